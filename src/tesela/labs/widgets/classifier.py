"""Lesson 14: how each word of a review pushes a classifier's verdict."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from tesela.labs.kit import Node, Problem, Ui, bars, h, mosaic, read_json, stats, tile
from tesela.models.classifier import Weights, probability, pushes, word_runs
from tesela.text.words import words

# Each example's model. Its review, being text, is in the strings.
EXAMPLES = {
    "mixed": "own",
    "negation": "own",
    "irony": "own",
    "english": "en",
    "lost": "en",
}
LONGEST_REVIEW = 20_000
MOST_NAMED = 20


def view(ui: Ui) -> None:
    files = {"own": _export(ui.lang), "en": _export("en")}
    _examples(ui)
    name = ui.choice("model", list(files), needs=files)
    model = read_json(ui.file(files[name]))
    text = ui.text("review", rows=2, limit=LONGEST_REVIEW)
    tokens = words(text, ui.lang)
    if not tokens:
        raise Problem(ui.t("no_words"))
    weights: Weights = model["weights"]
    found = pushes(text, weights)
    known = sum(token in found for token in tokens)
    if found:
        _verdict(ui, probability(text, weights))
        _doubts(ui, tokens, found, name)
    else:
        _no_verdict(ui, probability(text, weights))
    if found and known < len(tokens) / 2:
        ui.hint(ui.t("little_known", known=known, words=len(tokens)), role="status")
    runs = word_runs(tokens, weights["longest"])
    pairs = [run for run in runs[len(tokens) :] if run in found]
    _tiles(ui, tokens, pairs, found, known)
    _sum(ui, weights["bias"], found)
    accuracy = ui.number(model["accuracy"], ".1%")
    ui.note(ui.t(f"credit_{name}", reviews=model["reviews"], accuracy=accuracy))


def _export(lang: str) -> str:
    return f"exports/classifier-{lang}.json"


def _examples(ui: Ui) -> None:
    buttons = (
        ui.button(ui.t(f"example_{k}"), {"model": model, "review": ui.t(f"review_{k}")})
        for k, model in EXAMPLES.items()
    )
    ui.buttons(buttons, role="group", aria_label=ui.t("examples"))


def _verdict(ui: Ui, positive: float) -> None:
    verdict = ui.t("praise" if positive > 0.5 else "complaint")
    ui.stats({"probability": ui.number(positive, ".1%"), "verdict": verdict})
    track = h("span", h("i", style=f"left:{positive:.1%}"))
    ends = ui.t("complaint"), track, ui.t("praise")
    ui.add(h("div", *ends, class_="classifier-scale", aria_hidden="true"))


def _no_verdict(ui: Ui, positive: float) -> None:
    """With nothing known, the probability is the same for any text: the bias's."""
    figures = {
        "probability": (ui.number(positive, ".1%"), ui.t("bias_alone")),
        "verdict": (ui.t("no_verdict"), ui.t("verdict")),
    }
    ui.add(stats(figures))
    ui.hint(ui.t("none_known"), role="status")


def _doubts(
    ui: Ui, tokens: Sequence[str], found: Mapping[str, float], model: str
) -> None:
    """Say what a verdict leaves out, since one unknown word may be the deciding one."""
    if unknown := [f"«{word}»" for word in dict.fromkeys(tokens) if word not in found]:
        named = unknown[:MOST_NAMED] + ["…"] * (len(unknown) > MOST_NAMED)
        ui.hint(ui.t("not_counted", words=", ".join(named)), role="status")
    grammar = ui.t("function_words_english" if model == "en" else "function_words")
    if found.keys() & tokens <= set(grammar.split()):
        ui.hint(ui.t("only_function_words"), role="status")


def _tiles(
    ui: Ui,
    tokens: Sequence[str],
    pairs: Sequence[str],
    found: Mapping[str, float],
    known: int,
) -> None:
    # A repeated feature's push is shared out, so that the tiles add up to the score.
    times = Counter([*tokens, *pairs])
    shares = {run: push / times[run] for run, push in found.items()}
    strongest = max(map(abs, shares.values()), default=0) or 1
    with ui.panel("words"):
        ui.add(mosaic(_tile(ui, run, shares.get(run), strongest) for run in tokens))
        ui.note(ui.t("known", known=known, words=len(tokens)))
    with ui.panel("pairs"):
        if pairs:
            ui.add(mosaic(_tile(ui, run, shares[run], strongest) for run in pairs))
        else:
            ui.note(ui.t("no_pairs"))


def _tile(ui: Ui, run: str, push: float | None, strongest: float) -> Node:
    if push is None:
        return tile(run, "?", "unknown")
    side = "positive" if push > 0 else "negative"
    strength = f"--strength:{abs(push) / strongest:.0%}"
    return tile(run, ui.number(push, "+.2f"), side, style=strength)


def _sum(ui: Ui, bias: float, found: Mapping[str, float]) -> None:
    parts = {
        "bias": bias,
        "words": math.fsum(push for run, push in found.items() if " " not in run),
        "pairs": math.fsum(push for run, push in found.items() if " " in run),
    }
    parts["total"] = math.fsum(parts.values())
    rows = [(ui.t(f"sum_{k}"), n, ui.number(n, "+.2f")) for k, n in parts.items()]
    with ui.panel("sum"):
        ui.add(bars(rows))

"""Lesson 17: the HMM and the CRF cut one sentence, and each explains any gap."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from tesela.labs.kit import Child, Node, Ui, bars, h, read_json
from tesela.labs.support.chinese import choose_chinese, note_unseen, tagged_words
from tesela.labs.support.feature_names import describe
from tesela.models.crf import Crf, crf_segment, explain_gap
from tesela.models.hmm import Hmm, hmm_scores, hmm_segment
from tesela.models.tags import TAGS
from tesela.text.scores import spans
from tesela.text.whitespace import visible

EXAMPLES = ("zaragoza", "tarragona", "cervantes", "year", "objections")
STRONGEST = 6
GAPS_A_PAGE = 20
CONTEXT = 4  # words shown on each side of where a rival cut differs


def view(ui: Ui) -> None:
    ui.restart("gap", when=["chinese"])
    text = choose_chinese(ui, EXAMPLES)
    hmm = read_json(ui.file("exports/hmm-zh.json"))
    crf = _read_crf(ui.file("exports/crf-zh.json"))
    cuts = {"hmm": hmm_segment(text, hmm), "crf": crf_segment(text, crf)}
    with ui.row():
        for name, words in cuts.items():
            with ui.panel(name):
                ui.add(tagged_words(words, lang="zh", data_cut=name))
    note_unseen(ui, text, hmm["emission"])
    if len(text) > 1:
        with ui.panel("gaps"):
            gap = _choose_gap(ui, text, _disputed(text, *cuts.values()))
        for name, model in {"crf": crf, "hmm": _as_crf(text, hmm)}.items():
            _explain(ui, name, text, cuts[name], explain_gap(text, gap, model))
    ui.note(ui.t("credit", features=len(crf["weights"])))


@lru_cache(maxsize=1)
def _read_crf(path: Path) -> Crf:
    model = read_json(path)
    return {**model, "lexicon": set(model["lexicon"].split())}


def _as_crf(text: Sequence[str], hmm: Hmm) -> Crf:
    """An HMM scores paths like a CRF whose only feature is the character itself."""
    rows = zip(text, hmm_scores(text, hmm), strict=True)
    weights = {f"c0={character}": [row[t] for t in TAGS] for character, row in rows}
    return {**hmm, "weights": weights, "lexicon": ()}


def _disputed(text: Sequence[str], one: list[str], other: list[str]) -> list[int]:
    """The gaps where just one of two segmentations cuts."""
    ends = {end for _, end in spans(one)} ^ {end for _, end in spans(other)}
    return [gap for gap, end in enumerate(accumulate(map(len, text)), 1) if end in ends]


def _choose_gap(ui: Ui, text: Sequence[str], disputed: list[int]) -> int:
    gaps = {str(gap): gap for gap in range(1, len(text))}
    chosen = gaps.get(ui.state.get("gap", ""), max(disputed, default=1))
    # A page at a time, so that a gap's reasons stay beside its button.
    first = (chosen - 1) // GAPS_A_PAGE * GAPS_A_PAGE + 1
    shown = range(first, min(first + GAPS_A_PAGE, len(text)))
    row = [h("span", visible(text[first - 1]), lang="zh")]
    for gap in shown:
        differ = gap in disputed
        button = ui.button(
            "!" if differ else "·",
            {"gap": gap},
            aria_label=ui.t("gap_disputed" if differ else "gap", position=gap),
            aria_pressed="true" if gap == chosen else "false",
        )
        row += [button, h("span", visible(text[gap]), lang="zh")]
    if len(shown) < len(gaps):
        _turn_page(ui, shown, len(gaps))
    ui.add(h("div", *row, class_="segmenters-gaps"))
    ui.note(ui.t("gaps_note"))
    return chosen


def _turn_page(ui: Ui, shown: range, total: int) -> None:
    turns = {"earlier": shown[0] - 1, "later": shown[-1] + 1}
    ui.buttons(
        ui.button(ui.t(key), {"gap": gap}, disabled=not 0 < gap <= total)
        for key, gap in turns.items()
    )
    ui.note(ui.t("gaps_shown", first=shown[0], last=shown[-1], total=total))


def around_change(rival: list[str], chosen: list[str]) -> tuple[int, int]:
    """Which of a rival's words to show: those that differ, and a few on each side.

    >>> around_change([*"abcdef", "gh", *"ijklmn"], [*"abcdefghijklmn"])
    (2, 11)
    """
    agreed = spans(chosen)
    differ = [n for n, span in enumerate(sorted(spans(rival))) if span not in agreed]
    return max(differ[0] - CONTEXT, 0), differ[-1] + 1 + CONTEXT


def _rival(ui: Ui, name: str, rival: list[str], chosen: list[str]) -> Node:
    start, end = around_change(rival, chosen)
    tiles = tagged_words(rival[start:end], lang="zh", data_rival=name)
    tiles.children[:] = [
        "…" if start else None,
        *tiles.children,
        "…" if rival[end:] else None,
    ]
    return h("div", ui.t("rival"), tiles, class_="segmenters-rival")


def _explain(
    ui: Ui, name: str, text: Sequence[str], cut: list[str], why: dict[str, Any]
) -> None:
    rows: list[tuple[Child, float]] = []
    for reason in why["reasons"][:STRONGEST]:
        character = h("b", visible(text[reason["position"]]), lang="zh")
        told = describe(ui, reason["feature"]) if name == "crf" else [ui.t("emission")]
        rows.append((h("span", character, " ", *told), reason["push"]))
    if rest := why["reasons"][STRONGEST:]:
        rows.append((ui.t("rest", count=len(rest)), math.fsum(r["push"] for r in rest)))
    rows.append((ui.t("transitions"), why["transitions"]))
    # Pushes favour the model's choice; on screen, cutting is always to the right.
    sign, verdict = (1, "cuts") if why["cut"] else (-1, "joins")
    with ui.panel(f"{name}_{verdict}", margin=ui.number(why["margin"], ".2f")):
        ui.add(_rival(ui, name, why["rival"], cut))
        ui.add(h("p", ui.t("directions"), class_="lab-note segmenters-directions"))
        pushes = ((label, sign * push + 0.0) for label, push in rows)
        ui.add(bars([(label, push, ui.number(push, "+.2f")) for label, push in pushes]))

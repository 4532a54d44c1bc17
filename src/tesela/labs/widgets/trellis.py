"""Lesson 16: Viterbi fills the HMM's trellis, then walks back, one step at a time."""

import math
import re
from collections.abc import Iterator, Sequence

from tesela.labs.kit import Child, Node, Problem, Ui, h, read_json, table
from tesela.labs.support.chinese import (
    LONGEST_TEXT,
    choose_chinese,
    example,
    note_unseen,
    tagged_words,
)
from tesela.labs.support.trellis_picture import NARROW, picture
from tesela.models.hmm import Hmm, hmm_scores
from tesela.models.tags import BEFORE, TAGS, words_from_tags
from tesela.models.viterbi import Column, Row, fill_trellis, trace_back
from tesela.text.graphemes import graphemes
from tesela.text.words import words

EXAMPLES = ("objections", "gaudi", "cervantes")


def view(ui: Ui) -> None:
    ui.restart("step", when=["language", "chinese", "plain"])
    chinese = ui.choice("language", ["zh", "own"]) == "zh"
    text = choose_chinese(ui, EXAMPLES) if chinese else _own_text(ui)
    lang = "zh" if chinese else ui.lang
    hmm = read_json(ui.file(f"exports/hmm-{lang}.json"))
    trellis = fill_trellis(hmm_scores(text, hmm), hmm["start"], hmm["transition"])
    tags = trace_back(trellis)
    cut = words_from_tags(text, tags)
    # An example keeps its answer for the last step; the reader's own sentence has it
    # under the box too, where it follows every edit.
    is_example = "".join(text) in map(example, EXAMPLES)
    if not is_example:
        with ui.panel("result"):
            ui.add(tagged_words(cut, lang=lang, data_cut="hmm"))
            note_unseen(ui, text, hmm["emission"])

    # The picture goes over the slider and the sums under it: a phone shows all three.
    ui.add(above := h("div", class_="lab-panel"))
    # One step a character on the way there, and another on the way back.
    step = ui.slider("step", 1, 2 * len(text), min(3, len(text)))
    going = step <= len(text)
    here = step - 1 if going else 2 * len(text) - step
    filled = trellis[:step]
    with ui.panel("forward" if going else "back", position=here + 1, columns=len(text)):
        if going:
            _way_there(ui, filled, text[here], hmm)
        else:
            ui.add(h("p", _way_back(ui, tags, here), aria_live="polite"))
        if step == 2 * len(text):
            ui.add(tagged_words(cut, lang=lang, data_cut=is_example and "hmm"))
    _shortcuts(ui, len(text))
    whole = len(text) > NARROW and ui.switch("whole")
    above.children.append(
        picture(ui, text, filled, tags, here, going=going, lang=lang, whole=whole)
    )
    ui.note(ui.t("legend"))
    ui.note(ui.t("credit_zh" if chinese else "credit_own"))


def letters(text: str, lang: str) -> list[str]:
    """A text's letters and digits, in lower case. The dot of `l·l` is spelling.

    >>> "".join(letters("L'il·lús: 3,5 €!", "ca"))
    'lil·lús35'
    """
    joined = re.sub("(?<!l)·|·(?!l)", "", "".join(words(text, lang)))
    return [sign for sign in graphemes(joined) if sign[0].isalnum() or sign == "·"]


def _own_text(ui: Ui) -> list[str]:
    if not (text := letters(ui.text("plain", limit=LONGEST_TEXT), ui.lang)):
        raise Problem(ui.t("empty"))
    return text


def _shortcuts(ui: Ui, columns: int) -> None:
    steps = {"to_start": 1, "to_turn": columns, "to_end": 2 * columns}
    ui.buttons(ui.button(ui.t(key), {"step": step}) for key, step in steps.items())


def _way_there(ui: Ui, filled: Sequence[Column], character: str, hmm: Hmm) -> None:
    [emission] = hmm_scores([character], hmm)
    ui.add(_sums(ui, filled, emission, hmm))
    if character not in hmm["emission"]:
        ui.note(ui.t("unseen"))


def _sums(ui: Ui, filled: Sequence[Column], emission: Row, hmm: Hmm) -> Node:
    """Every way into the last filled column, with the winners marked."""
    rows: list[list[Child]] = []
    for previous, tag, carried, step in _ways_in(filled, hmm):
        terms = [ui.number(term, ".2f") for term in (carried, step, emission[tag])]
        total = ui.number(carried + step + emission[tag], ".2f")
        wins = filled[-1][tag][1] == previous
        result = h("td", total, class_="strong" if wins else "muted")
        rows.append([f"{previous} → {tag}{' ✓' if wins else ''}", *terms, result])
    step_name = "transition" if len(filled) > 1 else "start"
    head = [ui.t(key) for key in ("way", "carried", step_name, "emission", "total")]
    return table(ui.t("sums"), head, rows)


def _ways_in(
    filled: Sequence[Column], hmm: Hmm
) -> Iterator[tuple[str, str, float, float]]:
    if len(filled) == 1:
        yield from (("", tag, 0.0, log) for tag, log in hmm["start"].items())
        return
    for tag in TAGS:
        for previous in BEFORE[tag]:
            if (carried := filled[-2][previous][0]) > -math.inf:
                yield previous, tag, carried, hmm["transition"][previous][tag]


def _way_back(ui: Ui, tags: str, here: int) -> str:
    if here == len(tags) - 1:
        return ui.t("ending", tag=tags[here])
    key = "follow" if here else "done"
    return ui.t(key, tag=tags[here], following=tags[here + 1])

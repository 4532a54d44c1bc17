"""How close one way of cutting a text comes to another that is taken as right."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tesela.messages import explain
from tesela.text.arguments import as_token_lists, as_tokens, takes
from tesela.text.normalize import normalize


class Scores(NamedTuple):
    """Each is between 0 and 1."""

    precision: float
    recall: float
    f1: float


@takes(tokens=as_tokens)
def spans(tokens: Iterable[str]) -> set[tuple[int, int]]:
    """Give where each token starts and ends, not counting spaces.

    >>> sorted(spans(["Hola", ",", "món"]))
    [(0, 4), (4, 5), (5, 8)]
    """
    found, start = set(), 0
    for token in tokens:
        end = start + len("".join(token.split()))
        if end > start:
            found.add((start, end))
        start = end
    return found


@takes(cuts=as_token_lists, gold_cuts=as_token_lists)
def precision_recall_f1(
    cuts: Iterable[Sequence[str]], gold_cuts: Iterable[Sequence[str]]
) -> tuple[float, float, float]:
    """Score the cuts of many sentences. A token is right if both its ends are.

    >>> precision_recall_f1([["a", "b", "c", "de"]], [["abc", "de"]])
    (0.25, 0.5, 0.3333333333333333)
    """
    right = proposed = expected = 0
    for cut, gold in zip(cuts, gold_cuts, strict=True):
        found, wanted = spans(cut), spans(gold)
        right += len(found & wanted)
        proposed += len(found)
        expected += len(wanted)
    if right == 0:
        return 0.0, 0.0, 0.0
    return right / proposed, right / expected, 2 * right / (proposed + expected)


@takes(cuts=as_token_lists, gold_cuts=as_token_lists)
def score_cuts(
    cuts: Iterable[Sequence[str]], gold_cuts: Iterable[Sequence[str]]
) -> Scores:
    """Like `precision_recall_f1`, but refuse cuts that are not of the gold's text.

    >>> score_cuts([["Hola", "!"]], [["Hola", "!"]])
    Scores(precision=1.0, recall=1.0, f1=1.0)
    """
    found = [list(map(normalize, cut)) for cut in cuts]
    wanted = [list(map(normalize, cut)) for cut in gold_cuts]
    if len(found) != len(wanted):
        raise ValueError(explain("cut_count", cuts=len(found), gold=len(wanted)))
    for number, (cut, gold) in enumerate(zip(found, wanted, strict=True), 1):
        if _characters(cut) != _characters(gold):
            raise ValueError(explain("other_text", number=number))
    return Scores(*precision_recall_f1(found, wanted))


def _characters(tokens: Sequence[str]) -> str:
    # How these are spelled depends on their neighbours, which a cut takes away.
    alike = str.maketrans("’‘ʼ´`′·", "''''''.")
    return normalize("".join("".join(tokens).split())).translate(alike)

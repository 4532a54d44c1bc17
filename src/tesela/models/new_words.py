"""How a segmenter does on words that it never saw, which is where models differ."""

from collections.abc import Container, Iterable, Sequence

from tesela.models.checks import as_lexicon
from tesela.text.arguments import as_token_lists, takes
from tesela.text.scores import spans


@takes(cuts=as_token_lists, gold_cuts=as_token_lists, known=as_lexicon)
def new_word_recall(
    cuts: Iterable[Sequence[str]],
    gold_cuts: Iterable[Sequence[str]],
    known: Container[str],
) -> float:
    """Give the share of the gold's words not in `known` that were cut exactly right.

    With no such word there is no share, and the result is NaN.

    >>> new_word_recall([["el", "kiwi", "y", "a"]], [["el", "kiwi", "ya"]], {"el"})
    0.5
    """
    right = total = 0
    for cut, gold in zip(cuts, gold_cuts, strict=True):
        words = filter(str.strip, gold)
        places = zip(words, sorted(spans(gold)), strict=True)
        new = {span for word, span in places if word not in known}
        right += len(new & spans(cut))
        total += len(new)
    return right / total if total else float("nan")

"""A small SuperBPE (Liu et al. 2025): subwords first, then tokens that cross spaces.

The first stage is any byte-level BPE. The second, here, runs the same algorithm on that
tokenizer's output with no word boundaries. Unlike the paper's, the two stay two passes.
"""

from collections.abc import Iterable, Sequence
from itertools import islice

from tesela.subword.bpe import Pair
from tesela.subword.bpe_fast import iter_merges, merge_word, rank_merges
from tesela.text.arguments import as_token_lists, as_tokens, takes


def _as_pairs(value: Iterable[Iterable[str]], name: str) -> list[tuple[str, ...]]:
    return [tuple(pair) for pair in as_token_lists(value, name)]


@takes(tokens=as_tokens)
def learn_supermerges(tokens: Sequence[str], count: int) -> list[Pair]:
    """Learn up to `count` merges from a tokenized text, as if it were one long word.

    >>> learn_supermerges(["de", " la", " sal", ",", "de", " la", " mar"], 1)
    [('de', ' la')]
    """
    steps = iter_merges({tuple(tokens): 1})
    return [pair for pair, _ in islice(steps, count)]


@takes(tokens=as_tokens, merges=_as_pairs)
def apply_supermerges(tokens: Sequence[str], merges: Sequence[Pair]) -> list[str]:
    """Join the tokens of a text with the second stage's merges.

    >>> apply_supermerges(["de", " la", " luz"], [("de", " la")])
    ['de la', ' luz']
    """
    return merge_word(tokens, rank_merges(merges))

"""WordPiece training, as plainly as it can be written.

It merges pairs as BPE does, by a score of one's choice. The ratio of `score_pairs`,
which courses teach, spends the vocabulary on rarities; `tesela.train` goes by
`count_pairs`. `fast.wordpiece_training` gives the merges of both without recounting.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction

from tesela.subword.arguments import as_pair, as_spelled, as_symbols
from tesela.subword.bpe import Pair, Symbols, count_pairs
from tesela.text.arguments import takes

Score = Callable[[Mapping[Symbols, int]], Mapping[Pair, Fraction | int]]


def spell_pieces(word: str) -> Symbols:
    """Cut a word into characters, marking with ## those that continue it.

    >>> spell_pieces("sol")
    ('s', '##o', '##l')
    """
    return (*word[:1], *("##" + character for character in word[1:]))


def join_pieces(left: str, right: str) -> str:
    """Name the piece that two neighbours make.

    >>> join_pieces("s", "##o"), join_pieces("##o", "##l")
    ('so', '##ol')
    """
    return left + right.removeprefix("##")


@takes(words=as_spelled)
def count_symbols(words: Mapping[Symbols, int]) -> Counter[str]:
    """Count each symbol, as many times as its word occurs.

    >>> count_symbols({spell_pieces("oso"): 2})
    Counter({'o': 2, '##s': 2, '##o': 2})
    """
    counts: Counter[str] = Counter()
    for symbols, frequency in words.items():
        for symbol in symbols:
            counts[symbol] += frequency
    return counts


@takes(words=as_spelled)
def score_pairs(words: Mapping[Symbols, int]) -> dict[Pair, Fraction]:
    """Score each pair: its count over the product of its two symbols' counts.

    Fractions are exact, so rounding never makes or breaks a tie.

    >>> score_pairs({spell_pieces("la"): 3, spell_pieces("ya"): 1})
    {('l', '##a'): Fraction(1, 4), ('y', '##a'): Fraction(1, 4)}
    """
    counts = count_symbols(words)
    return {
        (left, right): Fraction(together, counts[left] * counts[right])
        for (left, right), together in count_pairs(words).items()
    }


@takes(symbols=as_symbols, pair=as_pair)
def merge_pieces(symbols: Symbols, pair: Pair) -> Symbols:
    """Join every occurrence of a pair in one word, from left to right.

    >>> merge_pieces(spell_pieces("sol"), ("##o", "##l"))
    ('s', '##ol')
    """
    merged: list[str] = []
    for symbol in symbols:
        if merged and (merged[-1], symbol) == pair:
            merged[-1] = join_pieces(*pair)
        else:
            merged.append(symbol)
    return tuple(merged)


@takes(words=as_spelled)
def learn_wordpiece(
    words: Mapping[Symbols, int], count: int, score: Score = score_pairs
) -> list[Pair]:
    """Learn `count` merges, or fewer if the pairs run out.

    The highest score wins; among equals, the smallest pair.

    >>> words = {spell_pieces("la"): 9, spell_pieces("qu"): 1}
    >>> learn_wordpiece(words, 1), learn_wordpiece(words, 1, count_pairs)
    ([('q', '##u')], [('l', '##a')])
    """
    merges: list[Pair] = []
    while len(merges) < count and (scores := score(words)):
        best = min(scores, key=lambda pair: (-scores[pair], pair))
        merged: Counter[Symbols] = Counter()
        for symbols, frequency in words.items():
            merged[merge_pieces(symbols, best)] += frequency
        words = merged
        merges.append(best)
    return merges

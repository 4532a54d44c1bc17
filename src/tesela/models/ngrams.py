"""N-gram language models, in their plainest form.

A token is anything hashable: a word, a subword, an id or a byte. A text is one stream
of tokens, so its first tokens have shorter contexts. `size` is the vocabulary's size.
`ngram_model.NgramModel` gives the same probabilities, faster, and checks its input.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from tesela.models.checks import as_stream, as_symbols
from tesela.text.arguments import as_list, as_text, takes

Token = TypeVar("Token", bound=Hashable)
# For each context, how often each token follows it.
Counts = dict[tuple[Token, ...], Counter[Token]]


def _as_context(value: Iterable[Token], name: str) -> tuple[Token, ...]:
    return tuple(as_symbols(value, name))


def context_at(tokens: Sequence[Token], position: int, n: int) -> tuple[Token, ...]:
    """Give the n - 1 tokens before a position, or as many as there are.

    >>> context_at(list("abcd"), 3, 3), context_at(list("abcd"), 1, 3)
    (('b', 'c'), ('a',))
    """
    return tuple(as_symbols(tokens, "tokens")[max(0, position - n + 1) : position])


@takes(tokens=as_stream)
def count_ngrams(tokens: Sequence[Token], n: int) -> Counts[Token]:
    """Count what follows every context of 0 to n - 1 tokens.

    >>> count_ngrams("abab", 2)[("a",)]
    Counter({'b': 2})
    """
    counts: Counts[Token] = {}
    for length in range(n):
        for position in range(length, len(tokens)):
            context = tuple(tokens[position - length : position])
            if context not in counts:
                counts[context] = Counter()
            counts[context][tokens[position]] += 1
    return counts


@takes(token=None, context=_as_context)
def add_one(
    token: Token, context: tuple[Token, ...], counts: Counts[Token], size: int
) -> float:
    """Give a token's probability as if every token had followed the context once more.

    >>> add_one("b", ("a",), count_ngrams("abab", 2), size=2)
    0.75
    """
    following = counts.get(context, Counter())
    return (following[token] + 1) / (following.total() + size)


@takes(token=None, context=_as_context)
def interpolated(
    token: Token,
    context: tuple[Token, ...],
    counts: Counts[Token],
    size: int,
    weight: float = 0.6,
) -> float:
    """Mix what followed this context with the estimate from a shorter one.

    >>> interpolated("b", ("a",), count_ngrams("abab", 2), size=2)
    0.8
    """
    if not context:
        return add_one(token, context, counts, size)
    shorter = interpolated(token, context[1:], counts, size, weight)
    if context not in counts:
        # An unseen context hands all its weight down, or the sum would fall below 1.
        return shorter
    following = counts[context]
    return weight * following[token] / following.total() + (1 - weight) * shorter


def continuation_counts(counts: Counts[Token], n: int) -> Counts[Token]:
    """Below the top order, count the different tokens that precede each n-gram.

    >>> continuation_counts(count_ngrams("ababcb", 2), 2)[()]
    Counter({'b': 2, 'a': 1, 'c': 1})
    """
    adjusted = {context: counts[context] for context in counts if len(context) == n - 1}
    for context, following in counts.items():
        if 0 < len(context) < n:
            adjusted.setdefault(context[1:], Counter()).update(following.keys())
    return adjusted


@takes(token=None, context=_as_context)
def kneser_ney(
    token: Token,
    context: tuple[Token, ...],
    counts: Counts[Token],
    size: int,
    discount: float = 0.75,
) -> float:
    """Take a discount off each count, and share it out as a shorter context would.

    `counts` come from `continuation_counts`.

    >>> kneser_ney("b", ("a",), continuation_counts(count_ngrams("abab", 2), 2), 2)
    0.8125
    """
    shorter = 1 / size
    if context:
        shorter = kneser_ney(token, context[1:], counts, size, discount)
    if context not in counts:
        return shorter
    following = counts[context]
    kept = max(following[token] - discount, 0)
    return (kept + discount * len(following) * shorter) / following.total()


@takes(probabilities=as_list)
def total_bits(probabilities: Iterable[float]) -> float:
    """Add up the surprise, in bits, of tokens that had these probabilities.

    >>> total_bits([1 / 2, 1 / 8]), total_bits([0])
    (4.0, inf)
    """
    return math.fsum(-math.log2(p) if p > 0 else math.inf for p in probabilities)


@takes(probabilities=as_list)
def perplexity(probabilities: Sequence[float]) -> float:
    """Give the number of equally likely choices that would be as surprising.

    >>> perplexity([1 / 2, 1 / 8])
    4.0
    """
    return 2 ** (total_bits(probabilities) / len(probabilities))


@takes(probabilities=None, text=as_text)
def bits_per_byte(probabilities: Sequence[float], text: str) -> float:
    """Share the surprise of a text's tokens among its UTF-8 bytes.

    >>> bits_per_byte([1 / 2, 1 / 8], "año")
    1.0
    """
    return total_bits(probabilities) / len(text.encode("utf-8"))


@takes(distribution=None, prompt=as_symbols)
def generate(
    distribution: Callable[[Sequence[Token]], dict[Token, float]],
    prompt: Sequence[Token],
    length: int,
    seed: int = 0,
) -> list[Token]:
    """Add `length` tokens to a prompt, each drawn from `distribution(tokens so far)`.

    >>> generate(lambda tokens: {"ja": 1.0, "no": 0.0}, ["ay"], 2)
    ['ay', 'ja', 'ja']
    """
    dice = random.Random(seed)
    tokens = list(prompt)
    for _ in range(length):
        options = distribution(tokens)
        tokens += dice.choices(list(options), weights=list(options.values()))
    return tokens

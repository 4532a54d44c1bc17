"""A text's n-gram counts, built one order at a time and only when asked for."""

from collections import Counter
from collections.abc import Sequence
from typing import Generic

from tesela.models.checks import as_stream
from tesela.models.ngrams import Token

# For each context of one length, how often each token follows it.
Table = dict[tuple[Token, ...], dict[Token, int]]


class NgramTables(Generic[Token]):
    """The counts of `count_ngrams` and `continuation_counts`, by length of context.

    >>> tables = NgramTables("ababcb")
    >>> tables.raw(1)[("a",)], tables.continuations(0)[()]
    ({'b': 2}, {'b': 2, 'a': 1, 'c': 1})
    """

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens = list(as_stream(tokens, "tokens"))
        self._raw: dict[int, Table[Token]] = {}
        self._continuations: dict[int, Table[Token]] = {}

    def raw(self, length: int) -> Table[Token]:
        """Give how often each token follows each context of this length."""
        if length not in self._raw:
            self._raw[length] = self._count(length)
        return self._raw[length]

    def continuations(self, length: int) -> Table[Token]:
        """Give how many different tokens precede each context and next token."""
        if length not in self._continuations:
            table: Table[Token] = {}
            for context, following in self.raw(length + 1).items():
                row = table.setdefault(context[1:], {})
                for token in following:
                    row[token] = row.get(token, 0) + 1
            self._continuations[length] = table
        return self._continuations[length]

    def _count(self, length: int) -> Table[Token]:
        tokens = self._tokens
        if length == 0:
            return {(): dict(Counter(tokens))}
        contexts = zip(*(tokens[shift:] for shift in range(length)), strict=False)
        table: Table[Token] = {}
        for context, token in zip(contexts, tokens[length:], strict=False):
            row = table.get(context)
            if row is None:
                table[context] = {token: 1}
            else:
                row[token] = row.get(token, 0) + 1
        return table

"""A vocabulary's merges as numbers, which are quicker to look up than strings."""

from collections.abc import Mapping, Sequence

from tesela.messages import explain
from tesela.subword.bpe import Pair
from tesela.subword.parts import TokenizerFileError

NO_TOKEN = -1  # closes a word, and so also stands before its first token


class MergeTable:
    """Cuts a short word as `bpe_fast.merge_word` does, with no string to build.

    >>> MergeTable({"a": 0, "l": 1, "la": 2}, [("l", "a")]).encode("ala")
    (0, 2)
    """

    def __init__(
        self, ids: Mapping[str, int], merges: Sequence[Pair], prefix: str = ""
    ) -> None:
        self.ids = ids
        self.made: list[int] = []  # the id that the merge of each rank makes
        rows: dict[int, dict[int, int]] = {}
        for rank, (left, right) in enumerate(merges):
            try:
                rows.setdefault(ids[left], {})[ids[right]] = rank
                self.made.append(ids[left + right.removeprefix(prefix)])
            except KeyError:
                raise TokenizerFileError(
                    explain("stray_merge", left=left, right=right)
                ) from None
        # A pair's rank, by its left id and then its right one.
        no_merges: dict[int, int] = {}
        self.rows = dict.fromkeys([NO_TOKEN, *ids.values()], no_merges) | rows

    def encode(self, symbols: Sequence[str]) -> tuple[int, ...]:
        """Give a word's ids, or a `KeyError` for a symbol outside the vocabulary."""
        ids, rows, made, never = self.ids, self.rows, self.made, len(self.made)
        tokens, waiting = [], []  # each token, and the rank of the pair that it ends
        row = rows[NO_TOKEN]
        for symbol in symbols:
            token = ids[symbol]
            tokens.append(token)
            waiting.append(row.get(token, never))
            row = rows[token]
        tokens.append(NO_TOKEN)
        waiting.append(never)
        while True:
            best = never
            for rank in waiting:  # on so short a list, a loop beats calling `min`
                if rank < best:
                    best = rank
            if best == never:
                tokens.pop()
                return tuple(tokens)
            place = waiting.index(best)
            del tokens[place], waiting[place]
            token = tokens[place - 1] = made[best]
            waiting[place - 1] = rows[tokens[place - 2]].get(token, never)
            waiting[place] = rows[token].get(tokens[place], never)

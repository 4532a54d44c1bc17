"""tiktoken's BPE: with no list of merges, it joins what makes the lowest id."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import repeat
from operator import add

from tesela.subword.bpe import Pair
from tesela.subword.bpe_fast import merge_long_word
from tesela.subword.fast.gc_pause import paused_gc
from tesela.subword.fast.merge_table import MergeTable
from tesela.subword.pipeline.models import BpeModel

LONG_CHUNK = 160  # from this many bytes on, a heap beats searching a list
NEVER = 2**30 - 1  # above any rank, yet small enough to compare quickly in a browser


class RankModel(BpeModel):
    """Each token's id is also its rank.

    >>> model = RankModel({"a": 0, "l": 1, "la": 2, "ala": 3})
    >>> model.encode("alal"), model.merges
    ((3, 1), [('l', 'a'), ('a', 'la')])
    """

    def __init__(self, ids: dict[str, int]) -> None:
        super().__init__({}, [], None)
        self.ids, self.ignore_merges = ids, True
        del self.merges, self.table  # worked out only if they are asked for

    def encode(self, word: str) -> tuple[int, ...]:
        if word in self.ids:
            return (self.ids[word],)
        return tuple(map(self.ids.__getitem__, self.join(word)))

    def join(self, word: str) -> list[str]:
        """Join neighbours, lowest rank and leftmost first, short of the whole word."""
        if len(word) >= LONG_CHUNK:
            return merge_long_word(word, PairRanks(self.ids, len(word)))
        rank, tokens = self.ids.get, list(word)
        waiting = list(map(rank, map(add, word, word[1:]), repeat(NEVER)))
        for last in range(len(word) - 2, 0, -1):
            if (best := min(waiting)) == NEVER:
                break
            place = waiting.index(best)
            del waiting[place]
            token = tokens[place] = tokens[place] + tokens.pop(place + 1)
            if place:
                waiting[place - 1] = rank(tokens[place - 1] + token, NEVER)
            if place < last:
                waiting[place] = rank(token + tokens[place + 1], NEVER)
        return tokens

    @cached_property
    def merges(self) -> list[Pair]:  # type: ignore[override]
        """The merges with which an ordinary BPE gives the same ids.

        Whatever surrounds a token, its bytes are joined in the same order. So it
        always comes from one pair: the last two parts left when it stands alone.
        """
        with paused_gc():
            halves = map(self.join, sorted(self.ids, key=self.ids.__getitem__))
            return [(parts[0], parts[1]) for parts in halves if len(parts) == 2]

    @cached_property
    def table(self) -> MergeTable:  # type: ignore[override]
        return MergeTable(self.ids, self.merges)


class PairRanks(Mapping[Pair, int]):
    """The rank of each pair that makes a token shorter than a limit."""

    def __init__(self, ids: Mapping[str, int], limit: int) -> None:
        self.ids, self.limit = ids, limit

    def __contains__(self, pair: Pair) -> bool:  # type: ignore[override]
        token = pair[0] + pair[1]
        return token in self.ids and all(pair) and len(token) < self.limit

    def __getitem__(self, pair: Pair) -> int:
        if pair not in self:
            raise KeyError(pair)
        return self.ids[pair[0] + pair[1]]

    def __iter__(self) -> Iterator[Pair]:
        cuts = ((token[:i], token[i:]) for token in self.ids for i in range(len(token)))
        return filter(self.__contains__, cuts)

    def __len__(self) -> int:
        return sum(1 for _ in self)

"""The `model` of a tokenizer.json: what turns one word into ids."""

from collections.abc import Callable
from functools import cached_property
from random import Random

from tesela.messages import explain
from tesela.subword.bpe_fast import LONG_WORD, merge_long_word, rank_merges
from tesela.subword.fast.dropout import drop_merges
from tesela.subword.fast.merge_table import MergeTable
from tesela.subword.parts import (
    Json,
    TokenizerFileError,
    build,
    refuse_if_set,
    unsupported,
)
from tesela.subword.pipeline.unigram_model import UnigramModel
from tesela.subword.wordpiece import CONTINUATION, UNKNOWN, longest_match


class BpeModel:
    """Merges a word's characters by rank."""

    def __init__(
        self,
        ids: dict[str, int],
        merges: list[tuple[str, str]],
        unknown: str | None,
        ignore_merges: bool = False,
    ) -> None:
        self.ids = ids
        self.merges = merges
        self.table = MergeTable(ids, merges)
        self.unknown = unknown
        self.ignore_merges = ignore_merges  # for a word that is itself a token

    @cached_property
    def ranks(self) -> dict[tuple[str, str], int]:
        return rank_merges(self.merges)

    def encode(self, word: str) -> tuple[int, ...]:
        if self.ignore_merges and word in self.ids:
            return (self.ids[word],)
        if len(word) >= LONG_WORD:
            symbols = word if self.ids.keys() >= set(word) else self.spell(word)
            tokens = merge_long_word(symbols, self.ranks)
            return tuple(map(self.ids.__getitem__, tokens))
        try:
            return self.table.encode(word)
        except KeyError:
            return self.table.encode(self.spell(word))

    def sample(self, word: str, dropout: float, random: Random) -> list[int]:
        if not dropout:
            return list(self.encode(word))
        tokens = drop_merges(self.spell(word), self.ranks, dropout, random)
        return [self.ids[token] for token in tokens]

    def spell(self, word: str) -> list[str]:
        """A character outside the vocabulary is dropped, if no token stands for it."""
        symbols = [char if char in self.ids else self.unknown for char in word]
        return list(filter(None, symbols))


class WordPieceModel:
    """Cuts a word by longest match. A word past the limit is unknown."""

    def __init__(self, ids: dict[str, int], unknown: str, limit: int) -> None:
        self.ids = ids
        self.unknown = unknown
        self.limit = limit

    def encode(self, word: str) -> tuple[int, ...]:
        if len(word) > self.limit:
            return (self.ids[self.unknown],)
        if word in self.ids:
            return (self.ids[word],)
        pieces = longest_match(word, self.ids, self.unknown)
        return tuple(map(self.ids.__getitem__, pieces))


Model = BpeModel | WordPieceModel | UnigramModel


def read_model(part: Json) -> Model:
    """Build what a file's `model` describes.

    >>> read_model({"vocab": {"a": 0, "aa": 1}, "merges": ["a a"]}).encode("aaa")
    (1, 0)
    """
    return build("model", {"type": implied_type(part)} | part, BUILDERS)


def implied_type(part: Json) -> str:
    """Older files do not name their model, but its entries give it away."""
    if "merges" in part:
        return "BPE"
    if isinstance(part["vocab"], list):
        return "Unigram"
    return "WordPiece" if "max_input_chars_per_word" in part else "WordLevel"


def checked_ids(vocab: dict[str, int], unknown: str | None) -> dict[str, int]:
    ids = set(vocab.values())
    if len(ids) < len(vocab) or set(map(type, ids)) - {int} or min(ids, default=0) < 0:
        raise TokenizerFileError(explain("shared_ids"))
    if unknown is not None and unknown not in vocab:
        raise TokenizerFileError(explain("stray_unknown", token=unknown))
    return vocab


def bpe(
    vocab: dict[str, int],
    merges: list[str] | list[list[str]],
    unk_token: str | None = None,
    dropout: float | None = None,
    continuing_subword_prefix: str | None = None,
    end_of_word_suffix: str | None = None,
    fuse_unk: bool = False,
    byte_fallback: bool = False,
    ignore_merges: bool = False,
) -> Model:
    refuse_if_set(
        "model",
        "BPE",
        dropout=dropout,
        continuing_subword_prefix=continuing_subword_prefix,
        end_of_word_suffix=end_of_word_suffix,
        fuse_unk=fuse_unk,
        byte_fallback=byte_fallback,
    )
    pairs = (merge.split(" ") if isinstance(merge, str) else merge for merge in merges)
    ids = checked_ids(vocab, unk_token)
    listed = [(left, right) for left, right in pairs]
    return BpeModel(ids, listed, unk_token, ignore_merges)


def wordpiece(
    vocab: dict[str, int],
    unk_token: str = UNKNOWN,
    continuing_subword_prefix: str = CONTINUATION,
    max_input_chars_per_word: int = 100,
) -> Model:
    if continuing_subword_prefix != CONTINUATION:
        raise unsupported("the_prefix", usual=CONTINUATION)
    ids = checked_ids(vocab, unk_token)
    return WordPieceModel(ids, unk_token, int(max_input_chars_per_word))


def unigram(
    vocab: list[tuple[str, float]],
    unk_id: int | None = None,
    byte_fallback: bool = False,
) -> Model:
    if unk_id is None or unk_id not in range(len(vocab)):
        raise TokenizerFileError(explain("no_unknown_id"))
    return UnigramModel(vocab, unk_id, byte_fallback)


BUILDERS: dict[str, Callable[..., Model]] = {
    "BPE": bpe,
    "Unigram": unigram,
    "WordPiece": wordpiece,
}

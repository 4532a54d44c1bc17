"""The `model` of a tokenizer.json: what turns one word into ids."""

from collections.abc import Callable

from tesela.messages import explain
from tesela.subword.parts import (
    Json,
    TokenizerFileError,
    build,
    refuse_if_set,
    unsupported,
)
from tesela.subword.pipeline.bpe_model import BpeModel as BpeModel
from tesela.subword.pipeline.bpe_model import Spelling
from tesela.subword.pipeline.spans import Span, tiles
from tesela.subword.pipeline.unigram_model import UnigramModel
from tesela.subword.wordpiece import CONTINUATION, UNKNOWN, longest_match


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

    def spans(self, word: str) -> list[Span]:
        """Give the characters of a word that each of its tokens stands for."""
        if len(self.encode(word)) == 1:
            return [(0, len(word))]
        first, *rest = map(len, longest_match(word, self.ids, self.unknown))
        sizes = [first, *(size - len(CONTINUATION) for size in rest)]
        return tiles(sizes)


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
    refuse_if_set("model", "BPE", dropout=dropout)
    pairs = (merge.split(" ") if isinstance(merge, str) else merge for merge in merges)
    ids = checked_ids(vocab, unk_token)
    listed = [(left, right) for left, right in pairs]
    prefix, suffix = continuing_subword_prefix or "", end_of_word_suffix or ""
    spelling = Spelling(byte_fallback, fuse_unk, prefix, suffix)
    return BpeModel(ids, listed, unk_token, ignore_merges, spelling)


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

"""A tokenizer made of SentencePiece's own stages."""

from collections.abc import Callable
from functools import cached_property

from tesela.subword.fast.gc_pause import paused_gc
from tesela.subword.formats.sentencepiece.conversion import describe, special_entries
from tesela.subword.formats.sentencepiece.model_file import (
    CONTROL,
    UNKNOWN,
    USER_DEFINED,
    read_model_file,
)
from tesela.subword.formats.sentencepiece.models import (
    SentencePieceBpe,
    SentencePieceUnigram,
)
from tesela.subword.formats.sentencepiece.text import Cleaner, read_decoder
from tesela.subword.parts import Json
from tesela.subword.pipeline.decoders import Decoder
from tesela.subword.pipeline.normalizers import Normalizer
from tesela.subword.pipeline.tokenizer import Tokenizer


def read_sentencepiece(data: bytes) -> Tokenizer:
    """Read the contents of a SentencePiece `.model` file, BPE or Unigram.

    >>> read_sentencepiece(b"hola")
    Traceback (most recent call last):
    tesela.subword.parts.TokenizerFileError: not a SentencePiece model, or one that \
is damaged or cut short
    """
    with paused_gc():
        return SentencePieceTokenizer(data)


class SentencePieceTokenizer(Tokenizer):
    """Its control pieces and its unknown one are the special tokens."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.file = file = read_model_file(data)
        controls = file.ids(CONTROL)
        self.roles = {
            r: name for r, name in file.role_names.items() if name in controls
        }
        (self.roles["unk_token"],) = file.ids(UNKNOWN)
        kind = SentencePieceBpe if file.algorithm == "bpe" else SentencePieceUnigram
        cleaner = Cleaner(file.normalizer, file.ids(USER_DEFINED))
        self._set_up(
            {"added_tokens": special_entries(file)},
            kind(file),
            Normalizer(cleaner.normalize, cleaner.sources),
            read_decoder(file),
        )

    def __reduce__(self) -> tuple[Callable[..., Tokenizer], tuple[object, ...]]:
        return read_sentencepiece, (self.data,)

    @cached_property
    def description(self) -> Json:  # type: ignore[override]
        """The tokenizer.json that gives the same ids, or an error if none can."""
        return describe(self.file, self.model)

    def _decoding_added(self, decoder: Decoder) -> Decoder:
        return decoder

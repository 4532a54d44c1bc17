"""SentencePiece as the reference: published models, and small ones trained here."""

import io
import struct
from functools import cache
from pathlib import Path

import sentencepiece
from huggingface_hub import hf_hub_download

from tesela import corpora
from tesela.subword.formats.sentencepiece import read_sentencepiece
from tesela.subword.formats.sentencepiece.model_file import NORMAL, UNUSED, parse_piece
from tesela.subword.formats.sentencepiece.protobuf import fields

ON_THE_HUB = {"t5": "spiece.model", "xlmr": "sentencepiece.bpe.model"}
PUBLISHED = ["mistral", *ON_THE_HUB]
SYMBOLS = {
    "user_defined_symbols": ["##", "##a", "ﬁ", "\n", "a+", "▁la", "[UNK]"],
    "control_symbols": ["[CLS]", "<mask>"],
}
PLAIN = {"normalization_rule_name": "identity"}
SPACED = {"remove_extra_whitespaces": False, "allow_whitespace_only_pieces": True}
OPTIONS = {
    "usual": {},
    "as llama": PLAIN | SPACED | {"byte_fallback": True, "split_digits": True},
    "as gemma": PLAIN | SPACED | SYMBOLS | {"add_dummy_prefix": False},
    "symbols": PLAIN | SYMBOLS | {"byte_fallback": True},
    "folded": SYMBOLS | {"normalization_rule_name": "nmt_nfkc_cf", "unk_surface": ""},
    "suffix": {"treat_whitespace_as_suffix": True},
    "spaced suffix": PLAIN | SPACED | {"treat_whitespace_as_suffix": True},
    "phrases": PLAIN | {"split_by_whitespace": False, "add_dummy_prefix": False},
    "renumbered": SPACED | {"unk_id": 3, "pad_id": 0, "bos_id": -1, "unk_piece": "¿?"},
    "own rules": {
        "normalization_rule_tsv": str(Path(__file__).with_name("rules.tsv")),
        "denormalization_rule_tsv": str(Path(__file__).with_name("rules.tsv")),
    },
    "unused": PLAIN,
}
TRAINED = [f"{kind}, {name}" for kind in ("bpe", "unigram") for name in OPTIONS]


def field(number, data):
    """One field of a message, holding fewer than 2 ** 14 bytes."""
    return bytes([number << 3 | 2, len(data) & 127 | 128, len(data) >> 7]) + data


def with_pieces(data, change):
    """A model with no rules, and with its list of (text, score, kind) changed."""
    parts = list(fields(data))
    pieces = change([parse_piece(value) for number, value in parts if number == 1])
    entries = (
        field(1, text.encode()) + struct.pack("<BfBB", 0x15, score, 0x18, kind)
        for text, score, kind in pieces
    )
    settings = (field(number, value) for number, value in parts if number != 1)
    return b"".join([*(field(1, entry) for entry in entries), *settings])


def some_unused(pieces):
    return [
        piece._replace(kind=UNUSED) if piece.kind == NORMAL and id_ % 3 == 0 else piece
        for id_, piece in enumerate(pieces)
    ]


def trained(kind, **options):
    lines = corpora.ntrex("es")[:150] + ["1000 000 aaaa   la...  ##"] * 20
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(lines),
        model_writer=model,
        model_type=kind,
        vocab_size=700,
        minloglevel=2,
        num_threads=1,
        **options,
    )
    return model.getvalue()


@cache
def model_bytes(name):
    if name == "mistral":
        return corpora.tokenizer_file(name).read_bytes()
    if name in ON_THE_HUB:
        source = corpora.TOKENIZERS[name]
        path = hf_hub_download(
            source.repository, ON_THE_HUB[name], revision=source.revision
        )
        return Path(path).read_bytes()
    kind, options = name.split(", ")
    data = trained(kind, **OPTIONS[options])
    return with_pieces(data, some_unused) if options == "unused" else data


def both_ways(data):
    """The same model as read here and as read by the reference."""
    reference = sentencepiece.SentencePieceProcessor(model_proto=data)
    return read_sentencepiece(data), reference


@cache
def model_pair(name):
    return both_ways(model_bytes(name))

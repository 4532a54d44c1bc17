"""Hugging Face's `tokenizers` as the reference, and texts that try its corners."""

import unicodedata
from functools import cache
from random import Random

import tokenizers
from hypothesis import strategies as st

from tesela import corpora
from tesela.corpora.texts import NTREX_LANGUAGES
from tesela.locations import PACKAGE
from tesela.subword import assemble
from tesela.subword.formats.tokenizer_json import from_json

# fmt: off
AWKWARD = [
    " ", " ", "  ", "\n", "\r\n", "\r", "\t", "\x00", "\x1c", "\x85", "\xa0", "\u2028",
    "\u3000", "\u200b", "\u200d", "\u00ad", "\ufeff", "\ufffd", "\ue000", "\u0301",
    "\u0303", "\u0327", "\u07fd", "\u0600", "\ufe0f", "a", "e", "n", "la", "aaa", "año",
    "Él", "ΟΔΟΣ", "İ", "ß", "ﬁ", "ª", "ŀ", "l·l", "'", "’", "'s", "'ll", "'S", "0",
    "1999", "½", "²", "Ⅷ", "٣", ".", "...", ",", "¿", "$", "_", "€", "\u2e43", "中",
    "\uf900", "\U0002b820", "한", "\u1112\u1161", "क्षि", "ำ", "ሰ", "👨‍👩‍👧", "🇦🇩", "㋿",
    "##", "##a", "▁", "Ġ", "<0x41>", "<unk>", "[UNK]", "[CLS]", "<s>", "</s>", "<mask>",
    "<|endoftext|>", "<|im_start|>", "<extra_id_1>", "00", "ｶﾞ",
]
# fmt: on
known_characters = st.characters(exclude_categories=["Cn", "Cs"])
awkward_texts = st.lists(
    st.one_of(
        st.sampled_from(AWKWARD), st.sampled_from(AWKWARD[:26]), known_characters
    ),
    max_size=25,
).map("".join)

SPECIAL = ["<|endoftext|>", "[CLS]"]
KINDS = ["byte-bpe", "wordpiece", "unigram"]


@cache
def tiny(kind):
    """A small tokenizer of each kind, with pieces that look like parts of markers."""
    if kind == "byte-bpe":
        merges = ["l a", "Ġ la", "a a", "Ã ±", "Ġ Ġ", "# #", "aa a", "Ċ Ċ"]
        pairs = [tuple(merge.split()) for merge in merges]
        return assemble.byte_bpe_tokenizer(pairs, SPECIAL)
    if kind == "wordpiece":
        pieces = "a ##a la ##la l ##ñ ##o # [ ] UNK CLS < > , ▁ 中"
        return assemble.wordpiece_tokenizer(pieces.split(), SPECIAL)
    pieces = ["a", "l", " ", "la", " la", "aa", "0", "00", "<", ">", "unk", "▁", "l·l"]
    scores = {piece: -2 - rank / 7 for rank, piece in enumerate(pieces)}
    return assemble.unigram_tokenizer(scores, SPECIAL)


def reference_ids(reference, text, allow_special=False):
    reference.encode_special_tokens = not allow_special
    return reference.encode(text, add_special_tokens=False).ids


def both(json_text):
    """The same file as read here and as read by the reference."""
    return from_json(json_text), tokenizers.Tokenizer.from_str(json_text)


@cache
def assigned_characters():
    """Every character that this Python knows, but for most ideographs and syllables."""
    characters = map(chr, range(0x110000))
    return [
        character
        for character in characters
        if (category := unicodedata.category(character)) not in ("Cn", "Cs")
        and (ord(character) % 64 in (0, 63) or not is_plentiful(character, category))
    ]


def is_plentiful(character, category):
    wide = unicodedata.east_asian_width(character) == "W"
    return category == "Co" or (category == "Lo" and wide and character > "\u3400")


@cache
def news():
    """Every line of NTREX, in eleven languages."""
    return [line for code in NTREX_LANGUAGES for line in corpora.ntrex(code)]


@cache
def source_code():
    """Whole files of indented code."""
    files = sorted((PACKAGE / "text").glob("*.py"))
    return [file.read_text(encoding="utf-8") for file in files]


def seeded_texts(count, more=()):
    """Awkward texts, quicker to come by in the hundreds than from Hypothesis."""
    random, fragments = Random(0), [*AWKWARD, *more, *AWKWARD[:3] * 8, *"aeln" * 3]
    sizes = (random.choice([0, 1, 2, 3, 5, 10, 30]) for _ in range(count))
    return ["".join(random.choices(fragments, k=size)) for size in sizes]

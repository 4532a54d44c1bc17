"""Normalizers, pre-tokenizers and the rough cut, against those of `tokenizers`."""

import json
from unicodedata import category
from unittest.mock import patch

import pytest
import tokenizers
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Regex
from tokenizers import normalizers as n
from tokenizers import pre_tokenizers as p

from tesela import corpora
from tesela.subword.byte_bpe import pretokenize, to_symbols
from tesela.subword.fast.chunks import chunker, two_cuts
from tesela.subword.pipeline.normalizers import read_normalizer
from tesela.subword.pipeline.pre_tokenizers import UNIGRAM_WORDS, read_pretokenizer
from tests.subword.references import (
    assigned_characters,
    awkward_texts,
    both,
    reference_ids,
    tiny,
)

NORMALIZERS = {
    "uncased": n.BertNormalizer(),
    "cased": n.BertNormalizer(lowercase=False),
    "accents kept": n.BertNormalizer(False, False, False, True),
    "composed": n.NFC(),
    "compatible": n.Sequence([n.NFKC(), n.Lowercase()]),
    "decomposed": n.NFKD(),
    "squeezed": n.Sequence(
        [n.Strip(left=False), n.Replace(Regex(" {2,}"), "\\"), n.Replace("a", "")]
    ),
}
PRETOKENIZERS = {
    "gpt2": p.ByteLevel(add_prefix_space=False),
    "prefix space": p.ByteLevel(add_prefix_space=True),
    "digits": p.Sequence([p.Digits(True), p.ByteLevel(add_prefix_space=False)]),
    "numbers": p.Sequence([p.Digits(False), p.Metaspace()]),
    "bert": p.BertPreTokenizer(),
    "metaspace": p.Metaspace(),
    "no prefix": p.Metaspace(prepend_scheme="never"),
    "t5": p.Sequence([p.WhitespaceSplit(), p.Metaspace()]),
    "whitespace": p.Whitespace(),
    "unigram": p.Split(Regex(UNIGRAM_WORDS), "isolated"),
    "no regex": p.ByteLevel(use_regex=False),
    "one word": p.Metaspace(split=False),
    "gemma": p.Split(" ", "merged_with_previous"),
    "falcon": p.Sequence(
        [
            p.Punctuation("contiguous"),
            p.ByteLevel(),
            p.Split(Regex("[0-9]{3}"), "isolated"),
        ]
    ),
    "fixed": p.Sequence([p.CharDelimiterSplit("a"), p.FixedLength(3)]),
}


def described(part):
    return json.loads(part.__getstate__())


def every_character(template):
    """Texts that put each character of Unicode in the places of a template."""
    characters = assigned_characters()
    for start in range(0, len(characters), 100):
        yield "".join(map(template.format, characters[start : start + 100]))


def check_cut(reference, texts):
    part = described(reference)
    cut, rough_cut = read_pretokenizer(part), chunker(part)
    first, rest = two_cuts(part)
    second = read_pretokenizer(rest)
    for text in texts:
        expected = [word for word, _ in reference.pre_tokenize_str(text)]
        assert cut(text) == expected
        assert [word for chunk in rough_cut(text) for word in cut(chunk)] == expected
        assert [word for chunk in first(text) for word in second(chunk)] == expected


@pytest.mark.parametrize("name", NORMALIZERS)
@given(text=awkward_texts)
def test_a_normalizer_matches_on_awkward_text(name, text):
    reference = NORMALIZERS[name]
    assert read_normalizer(described(reference))(text) == reference.normalize_str(text)


@pytest.mark.parametrize("name", ["uncased", "compatible"])
def test_a_normalizer_matches_on_every_character(name):
    reference = NORMALIZERS[name]
    normalize = read_normalizer(described(reference))
    for text in every_character("a\u0345{0}\u0334 {0}\u0301 "):
        assert normalize(text) == reference.normalize_str(text)


def test_the_precompiled_map_matches_on_every_character():
    path = corpora.tokenizer_file("t5")
    reference = tokenizers.Tokenizer.from_file(str(path)).normalizer
    normalize = read_normalizer(described(reference))
    # What becomes of `ª` tells whether its neighbour joins it in one grapheme.
    for text in every_character("{0}\u0301 ª{0} ª\u0301{0} {0}ª\u0301 "):
        assert normalize(text) == reference.normalize_str(text)


@pytest.mark.parametrize("name", PRETOKENIZERS)
@settings(max_examples=200)
@given(text=awkward_texts.filter(bool))
def test_a_pretokenizer_matches_on_awkward_text_whole_and_by_chunks(name, text):
    check_cut(PRETOKENIZERS[name], [text])


@pytest.mark.parametrize("name", ["gpt2", "numbers", "bert", "whitespace", "unigram"])
def test_a_pretokenizer_matches_on_every_character(name):
    check_cut(PRETOKENIZERS[name], every_character("a{0}1{0} "))


@pytest.mark.parametrize("name", ["gpt2", "numbers", "bert", "whitespace", "unigram"])
def test_a_pretokenizer_matches_on_characters_newer_than_this_python(name):
    spans = (range(0x0500, 0x3400), range(0xA700, 0xA800), range(0x10000, 0x1FC00))
    new = [c for span in spans for c in map(chr, span) if category(c) == "Cn"]
    check_cut(PRETOKENIZERS[name], ["".join(f"a{c}1{c} " for c in new[::3])])


FIRST = p.Metaspace(prepend_scheme="first")


@pytest.mark.parametrize(
    "pre_tokenizer",
    [
        FIRST,
        p.Metaspace(prepend_scheme="first", split=False),
        p.Sequence([p.WhitespaceSplit(), FIRST]),
        p.Sequence([p.Digits(True), FIRST, p.Punctuation()]),
        p.Sequence([p.Split(Regex(UNIGRAM_WORDS), "isolated"), FIRST]),
        None,
    ],
)
@pytest.mark.parametrize("normalizer", [None, n.Strip(), n.BertNormalizer()])
@settings(max_examples=40)
@given(text=st.lists(st.sampled_from([*"al1,  \n▁\0", "[CLS]"])).map("".join))
def test_only_the_opening_of_a_text_is_marked_first(pre_tokenizer, normalizer, text):
    parts = {"pre_tokenizer": pre_tokenizer, "normalizer": normalizer}
    changed = {role: part and described(part) for role, part in parts.items()}
    ours, reference = both(json.dumps(tiny("unigram").description | changed))
    expected = reference_ids(reference, text, allow_special=True)
    assert ours.encode(text, allow_special=True) == expected


@given(text=awkward_texts)
def test_the_plain_pretokenizer_is_gpt2s(text):
    expected = [word for word, _ in PRETOKENIZERS["gpt2"].pre_tokenize_str(text)]
    assert list(map(to_symbols, pretokenize(text))) == expected


@pytest.mark.parametrize("name", PRETOKENIZERS)
@given(text=awkward_texts)
def test_taking_a_text_in_blocks_changes_no_chunk(name, text):
    rough_cut = chunker(described(PRETOKENIZERS[name]))
    text = f"{text} {text}  1 a\n {text}"
    whole = list(rough_cut(text))
    with patch("tesela.subword.fast.chunks.BLOCK", 1):
        assert list(rough_cut(text)) == whole

"""Each token's span in the text, as `tokenizers` gives it."""

import unicodedata
from functools import cache

import pytest
from hypothesis import given

import tesela
from tesela import corpora
from tesela.subword.character_bpe import CharacterBPE
from tests.subword.families import FAMILIES, family_pair
from tests.subword.references import (
    KINDS,
    assigned_characters,
    awkward_texts,
    both,
    news,
    seeded_texts,
    source_code,
    tiny,
)
from tests.subword.sentencepiece_models import TRAINED, model_pair

HUB = ["gpt2", "smollm2", "distilbert", "mbert", "t5", "xlmr"]
TEXTS = seeded_texts(500)


@cache
def pair_of(name):
    if name in FAMILIES:
        return family_pair(name)
    if name in KINDS:
        return both(tiny(name).to_json())
    return both(corpora.tokenizer_file(name).read_text(encoding="utf-8"))


def check(pair, texts, allow_special=False):
    ours, reference = pair
    reference.encode_special_tokens = not allow_special
    for text in texts:
        expected = reference.encode(text, add_special_tokens=False).offsets
        assert ours.offsets(text, allow_special=allow_special) == expected, text


@pytest.mark.parametrize("name", [*KINDS, *FAMILIES, *HUB])
def test_offsets_match(name):
    decomposed = [unicodedata.normalize("NFD", line) for line in news()[::500]]
    check(pair_of(name), [*TEXTS, *news()[::200], *decomposed, source_code()[1]])
    check(pair_of(name), TEXTS, allow_special=True)


@pytest.mark.parametrize("name", ["wordpiece", "fusing", "whole unigram", "t5"])
@given(text=awkward_texts)
def test_offsets_match_through_normalizers_on_any_characters(name, text):
    check(pair_of(name), [text])


def test_ranks_have_the_offsets_of_their_tokenizer_json():
    ranks = tesela.load("qwen")
    check((ranks, both(ranks.to_json())[1]), TEXTS + news()[::200], allow_special=True)


@pytest.mark.parametrize("name", ["t5", *TRAINED])
def test_a_sentencepiece_model_has_a_span_for_each_id_in_order(name):
    ours, _ = model_pair(name)
    for text in TEXTS[:150]:
        spans = ours.offsets(text)
        assert len(spans) == len(ours.encode(text)), text
        assert all(0 <= start < end <= len(text) for start, end in spans), text
        assert spans == sorted(spans), text


def test_a_sentencepiece_model_follows_its_rules_back():
    ours, text = model_pair("t5")[0], "  ﬁne   ｄay\x01 𓀀𓀀 "
    assert ours.tokenize(text) == ["▁fine", "▁day", "▁", "<unk>"]
    spans = [text[start:end] for start, end in ours.offsets(text)]
    assert spans == ["ﬁne", "   ｄay", " ", "𓀀𓀀"]


def test_character_bpe_points_at_the_text_as_it_was_typed():
    tokenizer = CharacterBPE("", [("o", "s"), ("os", " ")])
    text = "\ufeffL’an\u0303os, EE. UU. ¡coŀ\xadla!"
    spans = [text[start:end] for start, end in tokenizer.offsets(text)]
    assert "|".join(spans) == "L|’||a|n\u0303|os|E|E|.|U|U|.||c|o|ŀ|ŀ|l|a|"


def test_character_bpe_finds_every_character_where_it_is():
    tokenizer, characters = CharacterBPE(""), assigned_characters()
    for text in [*(f"{text} x" for text in TEXTS), "x x".join(characters)]:
        tokens, spans = tokenizer.tokenize(text), tokenizer.offsets(text)
        found = [text[a:b] for t, (a, b) in zip(tokens, spans, strict=True) if t == "x"]
        assert found
        assert set(found) <= {"x", "X"}


def test_a_text_is_checked_as_for_encode():
    assert tiny("byte-bpe").offsets("a\ud800") == [(0, 1), (1, 2), (1, 2), (1, 2)]
    with pytest.raises(TypeError, match="text"):
        tiny("byte-bpe").offsets(b"a")

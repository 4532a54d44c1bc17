"""The six published tokenizers give the ids and texts that `tokenizers` gives."""

import json
from pathlib import Path

import pytest
import tokenizers
from hypothesis import given, settings
from hypothesis import strategies as st

from tesela import corpora, load
from tesela.corpora.texts import NTREX_LANGUAGES
from tesela.subword.alignment import align
from tesela.subword.byte_bpe import byte_bpe_tokens
from tests.subword.references import AWKWARD, awkward_texts, reference_ids

SENTENCE = "Mañana iré a la panadería con mi hermano."


ON_THE_HUB = [
    "answerdotai/ModernBERT-base@8949b909ec900327062f0ebf497f51aef5e6f0c8",
    "FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b",
]


@pytest.mark.parametrize("hub_id", ON_THE_HUB)
def test_a_hub_id_gives_the_ids_and_text_of_tokenizers(hub_id):
    ours = load(hub_id)
    reference = tokenizers.Tokenizer.from_file(str(corpora.hub_tokenizer(hub_id)))
    lines = [line for code in NTREX_LANGUAGES for line in corpora.ntrex(code)[:200]]
    code = Path(json.decoder.__file__).read_text(encoding="utf-8")
    for text in [*lines, code, " ".join(AWKWARD) + " [MASK] |||IP_ADDRESS|||"]:
        ids = ours.encode(text, allow_special=True)
        assert ids == reference_ids(reference, text, allow_special=True)
        assert ours.decode(ids) == reference.decode(ids, skip_special_tokens=False)


@pytest.fixture(scope="module", params=list(corpora.TOKENIZERS))
def pair(request):
    path = corpora.tokenizer_file(request.param)
    return load(path), tokenizers.Tokenizer.from_file(str(path))


def test_ids_match_on_every_line_of_news_in_eleven_languages(pair):
    ours, reference = pair
    reference.encode_special_tokens = True
    for language in NTREX_LANGUAGES:
        lines = corpora.ntrex(language)
        expected = reference.encode_batch_fast(lines, add_special_tokens=False)
        for line, encoding in zip(lines, expected, strict=True):
            assert ours.encode(line) == encoding.ids, line


@settings(max_examples=300)
@given(text=awkward_texts, allow_special=st.booleans())
def test_ids_match_on_awkward_text(pair, text, allow_special):
    ours, reference = pair
    expected = reference_ids(reference, text, allow_special)
    assert ours.encode(text, allow_special=allow_special) == expected


def test_ids_match_where_segmentations_tie(pair):
    ours, reference = pair
    for unit in [*"0123456789aeos.-!_=*ー哈к", "ja", "ab"]:
        text = " ".join(f"{unit * n} x{unit * n}" for n in range(1, 40))
        assert ours.encode(text) == reference_ids(reference, text), unit


def test_ids_match_on_one_very_long_word(pair):
    ours, reference = pair
    text = "a" * 10_000 + "enunlugardelamancha" * 500
    assert ours.encode(text) == reference_ids(reference, text)


@given(text=awkward_texts, extra=st.lists(st.integers(0, 30_000)), skip=st.booleans())
def test_decoding_matches(pair, text, extra, skip):
    ours, reference = pair
    ids = ours.encode(text, allow_special=True) + extra
    expected = reference.decode(ids, skip_special_tokens=skip)
    assert ours.decode(ids, skip_special=skip) == expected


def test_the_vocabulary_matches(pair):
    ours, reference = pair
    assert ours.vocabulary == reference.get_vocab()
    assert ours.vocab_size == reference.get_vocab_size()


def test_saved_again_it_is_the_same_tokenizer_with_its_post_processor(pair, tmp_path):
    ours, reference = pair
    ours.save(tmp_path / "tokenizer.json")
    saved = tokenizers.Tokenizer.from_file(str(tmp_path / "tokenizer.json"))
    assert saved.encode(SENTENCE).ids == reference.encode(SENTENCE).ids
    assert json.loads(saved.to_str()) == json.loads(reference.to_str())


@given(text=awkward_texts)
def test_groups_hold_every_id_and_no_stray_replacement_character(pair, text):
    ours, _ = pair
    groups = align(ours, text)
    assert [piece.id for group in groups for piece in group.pieces] == ours.encode(text)
    assert "\ufffd" in text or not any("\ufffd" in group.text for group in groups)


def test_the_plain_code_of_the_lesson_reproduces_gpt2():
    gpt2 = load(corpora.tokenizer_file("gpt2"))
    tokens = byte_bpe_tokens(SENTENCE, gpt2.model.ranks)
    assert (
        " ".join(tokens)
        == "Ma Ã± ana Ġir Ã© Ġa Ġla Ġpan ader ÃŃa Ġcon Ġmi Ġher man o ."
    )
    assert gpt2.tokenize(SENTENCE) == tokens
    assert gpt2.encode(SENTENCE)[:6] == [21467, 12654, 2271, 4173, 2634, 257]

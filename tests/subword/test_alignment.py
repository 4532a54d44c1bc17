"""Tokens are shown in groups of whole graphemes."""

import pytest
from hypothesis import given

from tesela import corpora, load
from tesela.subword.alignment import align, align_ids
from tesela.text.graphemes import graphemes
from tests.subword.references import awkward_texts, tiny

FAMILY = "👨\u200d👩\u200d👧"


def texts(groups):
    return [group.text for group in groups]


@pytest.mark.parametrize("kind", ["byte-bpe", "unigram"])
@given(text=awkward_texts)
def test_groups_are_whole_graphemes_that_join_to_the_text(kind, text):
    groups = align(tiny(kind), text)
    assert [one for group in groups for one in graphemes(group.text)] == graphemes(text)
    for group in groups:
        assert b"".join(piece.data for piece in group.pieces) == group.text.encode()


def test_gpt2_shows_half_characters_whole_with_their_bytes():
    groups = align(load(corpora.tokenizer_file("gpt2")), f"¿Qué?{FAMILY}🇦🇩")
    assert texts(groups) == ["¿", "Qu", "é", "?", FAMILY, "🇦🇩"]
    halves = [(piece.data, piece.text) for piece in groups[0].pieces]
    assert halves == [(b"\xc2", None), (b"\xbf", None)]


@pytest.mark.parametrize(
    ("name", "seen"), [("distilbert", "el ano , [UNK]"), ("xlmr", " El Año, <unk>")]
)
def test_a_lossy_tokenizer_shows_the_text_as_it_sees_it(name, seen):
    groups = align(load(corpora.tokenizer_file(name)), "El  Año,\n𓀀")
    assert "".join(texts(groups)) == seen


def test_stray_bytes_are_written_out():
    assert texts(align_ids(tiny("byte-bpe"), [0xC2, 97])) == ["\\xc2", "a"]


def test_an_allowed_special_token_is_one_group():
    assert texts(align(tiny("unigram"), "a[CLS]", allow_special=True)) == ["a", "[CLS]"]

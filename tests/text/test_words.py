import unicodedata
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tesela
from tesela.corpora import quijote
from tesela.text.normalize import strip_accents
from tesela.text.words import count_words

TRICKY = st.text("aelmsL10@ñ'’-·.,« \n\u0301\u094d\u200d\u00a0\u00ad_Σİ") | st.text()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("  Hola\r\n\n\tMÓN\u00a0sí ", "hola món sí"),
        ("—¿Vienes? ¡«Sí»! 👍🏽❤️", "vienes sí"),
        ("col·lecció coŀlegi COĿLEGI a·b", "col·lecció col·legi col·legi a b"),
        ("l'home d'«Or» s'hi L'11", "l' home d' or s' hi l' 11"),
        ("se'n va i me'ls dona", "se 'n va i me 'ls dona"),
        ("porta'm anar-se'n posar-s'hi", "porta'm anar-se'n posar-s'hi"),
        ("vint-i-u O'Donnell -sí- 'no'", "vint-i-u o'donnell sí no"),
        ("3.500,75 €, 1.º y 2, 3.", "3.500,75 1.º y 2 3"),
        ("d'@anna #8M ana@s.es bit.ly/3x", "d' anna 8m ana s es bit ly 3x"),
        ("tod@s.Es hora, el sol.La luna", "tod@s es hora el sol la luna"),
        ("gil.lopez@example.org porta'm.A", "gil lopez example org porta'm a"),
        ("el A.B.C. del PP. EE. UU.", "el a b c del pp ee.uu."),
        ("a_b a▁b ##a", "a b a b a"),
        ("car\u00adregades", "carregades"),
        ("a\ud800b", "a b"),
        ("हिन्दी भाषा। مُحَمَّد", "हिन्दी भाषा مُحَمَّد"),
        ("می\u200cخواهم", "می\u200cخواهم"),
    ],
)
@pytest.mark.parametrize("lang", ["es", "ca"])
def test_words_are_the_same_however_the_text_was_typed(text, expected, lang):
    curly = text.replace("'", "’")
    for spelling in text, curly, unicodedata.normalize("NFD", text):
        assert tesela.words(spelling, lang) == expected.split()


def test_every_combining_mark_stays_in_its_word():
    characters = map(chr, range(0x110000))
    marks = [mark for mark in characters if unicodedata.category(mark)[0] == "M"]
    assert len(tesela.words(" ".join(f"x{mark}x" for mark in marks))) == len(marks)


@given(TRICKY)
def test_the_fast_count_is_the_plain_one_in_the_same_order(text):
    assert list(count_words(text).items()) == list(Counter(tesela.words(text)).items())


@pytest.mark.parametrize("function", [tesela.words, count_words, tesela.split])
def test_an_unknown_language_is_named(function):
    with pytest.raises(ValueError, match="'fr'"):
        function("bonjour", "fr")


def test_the_quijote_has_its_known_counts():
    counts = count_words(quijote())
    assert (counts.total(), len(counts)) == (383_640, 22_950)
    top = {"que": 20_769, "de": 18_410, "y": 18_272, "la": 10_492, "a": 9_876}
    assert dict(counts.most_common(5)) == top
    assert sum(count == 1 for count in counts.values()) == 11_158
    for ranks, share in (10, 0.29), (100, 0.55):
        covered = sum(count for _, count in counts.most_common(ranks))
        assert round(covered / counts.total(), 2) == share
    assert len(set(quijote().lower())) == 62


def test_folding_accents_merges_words_of_the_quijote():
    distinct = count_words(quijote())
    spanish_accents = str.maketrans("áéíóúü", "aeiouu")
    assert len({word.translate(spanish_accents) for word in distinct}) == 22_504
    # strip_accents also folds the few à, ï and ù.
    all_accents = str.maketrans("áéíóúüàïù", "aeiouuaiu")
    assert all(strip_accents(word) == word.translate(all_accents) for word in distinct)

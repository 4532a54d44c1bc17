import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.text.normalize import normalize, strip_accents, unicode_form


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("man\u0303ana", "mañana"),
        ("coŀlegi COĿLEGI", "col·legi COL·LEGI"),
        ("l’any l´any lʼany d’«Or»", "l'any l'any l'any d'«Or»"),
        ("l´any", "l'any"),
        ("‘hola’ ", "‘hola’ "),
        ("\ufeffcol.legi, EE. UU.", "col·legi, EE.UU."),
        ("la ‘l’ o • la", "la ‘l’ o • la"),
        ("a\ud800", "a\ufffd"),
        ("ir\u00adritar", "irritar"),
        ("  Sí\r\n\u00a0", "  Sí\r\n\u00a0"),
    ],
)
def test_texts_that_look_the_same_get_one_spelling(text, expected):
    assert normalize(text) == expected


@given(st.text("alLŀn’‘«.•@\u0303\u00ad ") | st.text())
def test_normalising_twice_changes_nothing(text):
    assert normalize(normalize(text)) == normalize(text)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_stripping_accents_keeps_other_letters(form):
    text = unicodedata.normalize(form, "año Él més mà caça pingüí й हिन्दी")
    assert strip_accents(text) == "año El mes ma caça pingui й हिन्दी"


@given(
    st.text("\u0301\u0316\u0f73\u0344\u093c\u0903≠¨", min_size=60, max_size=90),
    st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]),
)
def test_a_pile_of_accents_is_normalised_as_python_does(marks, form):
    assert unicode_form(form, f"á{marks}e") == unicodedata.normalize(form, f"á{marks}e")

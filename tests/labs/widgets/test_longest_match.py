import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.labs.widgets.longest_match import lookups
from tesela.subword.wordpiece import longest_match
from tesela.subword.wordpiece_training import (
    count_symbols,
    join_pieces,
    learn_wordpiece,
    spell_pieces,
)

TOYS = {
    "es": {"gato": 6, "gatos": 3, "gata": 4, "plato": 5, "platos": 2},
    "ca": {"gat": 6, "gats": 3, "gata": 4, "plat": 5, "plats": 2},
}


def texts(page, selector):
    return [element.get_text() for element in page.select(selector)]


def result(page):
    return texts(page, '[data-panel="result"] bdi')


@given(st.text("ab", max_size=6), st.sets(st.from_regex(r"\A(##)?[ab]{1,3}\Z")))
def test_the_steps_are_the_questions_that_longest_match_asks(word, pieces):
    asked = []

    class Listening:
        def __contains__(self, piece):
            asked.append((piece, piece in pieces))
            return piece in pieces

    longest_match(word, Listening())
    assert [(step.piece, step.found) for step in lookups(word, pieces)] == asked


@pytest.mark.parametrize("lang", TOYS)
def test_the_small_vocabulary_is_the_one_that_the_lesson_learns(draw, lang):
    corpus = {spell_pieces(word): count for word, count in TOYS[lang].items()}
    learned = {join_pieces(*pair) for pair in learn_wordpiece(corpus, 6)}
    [pieces] = texts(draw("longest_match", lang), '[name="pieces"]')
    assert set(pieces.split()) == learned | set(count_symbols(corpus))


def test_it_opens_on_the_first_piece_found(draw):
    page = draw("longest_match")
    assert texts(page, ".match-tries b") == ["plata", "plat", "pla", "pl"]
    assert texts(page, ".match-tries .found b") == ["pl"]
    assert result(page) == ["pl", "##at", "##a"]


def test_a_dead_end_loses_the_word_but_not_the_next(draw):
    page = draw("longest_match", text="gatito gata", step=7)
    assert "[UNK]" in page.select_one(".lab-hint").get_text()
    assert result(page) == ["[UNK]", "gat", "##a"]


def test_each_real_vocabulary_normalizes_in_its_own_way(draw):
    page = draw("longest_match", vocabulary="distilbert", text="Año")
    assert result(page) == ["an", "##o"]
    page = draw("longest_match", vocabulary="mbert", text="l’any")
    assert result(page) == ["l", "[UNK]", "any"]


@pytest.mark.parametrize(
    ("pieces", "text", "expected"),
    [
        ("Gat gat ##o", "Gato gato", "Gat ##o gat ##o"),
        ("Gat ##O", "GatO gatO", "Gat ##O [UNK]"),
        ("[CLS] gat ##o", "GATO", "gat ##o"),
        ("an\u0303 ##o", "año", "añ ##o"),
        ("Añ ##o", "An\u0303o", "Añ ##o"),
        ("l’ ceŀ ##la", "l'ce l’cel·la", "l' [UNK] l' cel· ##la"),
        ("¿ sí", "¿sí?", "¿ sí [UNK]"),
    ],
)
def test_a_piece_matches_as_it_was_typed(draw, pieces, text, expected):
    assert result(draw("longest_match", pieces=pieces, text=text)) == expected.split()


def test_a_word_is_followed_as_far_as_bert_follows_it(draw):
    state = {"pieces": "a ##a", "text": "a" * 100}
    assert len(result(draw("longest_match", **state))) == 100
    page = draw("longest_match", vocabulary="distilbert", text="한" * 34)
    assert "102" in page.select_one(".lab-problem").text

import json

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from tesela import words
from tesela.corpora.reviews import model_written_reviews
from tesela.text.numbers import format_number


def stat(page, key):
    return page.select_one(f'[data-stat="{key}"]').text


def hints(page):
    return " ".join(hint.text for hint in page.select(".lab-hint"))


def numbers(elements):
    return [float(e.text.replace("−", "-").replace(",", ".")) for e in elements]


@pytest.mark.parametrize(
    "review", ["No, no està gens malament!", "L’habitació és exceŀlent", "kiwi"]
)
def test_the_catalan_probability_is_scikit_learns_on_the_written_reviews(
    draw, data, review
):
    export = json.loads((data / "exports/classifier-ca.json").read_bytes())
    vectorizer = TfidfVectorizer(
        tokenizer=words,
        token_pattern=None,
        ngram_range=(1, export["weights"]["longest"]),
        sublinear_tf=True,
    )
    model = make_pipeline(vectorizer, LogisticRegression(C=export["c"]))
    model.fit(*zip(*model_written_reviews(), strict=True))
    assert set(export["weights"]["features"]) == set(vectorizer.vocabulary_)
    expected = format_number(model.predict_proba([review])[0, 1], "ca", ".1%")
    assert stat(draw("classifier", "ca", review=review), "probability") == expected


def test_the_tiles_and_the_bias_add_up_to_the_total_even_with_repeats(draw):
    page = draw("classifier", review="muy mala, muy mala, muy mala")
    bias, *_, total = numbers(page.select(".lab-bars li > :last-child"))
    tiles = numbers(page.select(".tile small"))
    assert bias + sum(tiles) == pytest.approx(total, abs=0.005 * (len(tiles) + 2))


def test_words_push_their_own_way_and_unknown_ones_not_at_all(draw):
    page = draw("classifier", review="excelente aburrida xyzzy")
    marks = [tile["class"][1] for tile in page.select('[data-panel="words"] .tile')]
    assert marks == ["positive", "negative", "unknown"]


@pytest.mark.parametrize("lang", ["es", "ca"])
def test_the_examples_show_what_they_are_there_for(draw, lang):
    buttons = draw("classifier", lang).select("[data-set]")
    pages = [draw("classifier", lang, **json.loads(b["data-set"])) for b in buttons]
    praised = [stat(page, "verdict").startswith("elogi") for page in pages]
    _, negated_praise, ironic_complaint, english_praise, lost_complaint = praised
    assert not negated_praise
    assert ironic_complaint and english_praise and lost_complaint


def test_the_catalan_model_is_credited_as_model_written(draw):
    assert "escrites i etiquetades per un model" in draw("classifier", "ca").text


def test_a_review_with_no_words_is_refused(draw):
    assert "ninguna palabra" in draw("classifier", review="¡!").text


def test_each_export_is_a_small_download(data):
    sizes = [path.stat().st_size for path in data.glob("exports/classifier-*.json")]
    assert len(sizes) == 3
    assert max(sizes) < 600_000


@pytest.mark.parametrize(("lang", "none"), [("es", "ninguno"), ("ca", "cap")])
@pytest.mark.parametrize("model", ["own", "en"])
@pytest.mark.parametrize("review", ["xyzzy plugh", "这部电影很好"])
def test_unknown_words_get_no_verdict(draw, lang, none, model, review):
    page = draw("classifier", lang, model=model, review=review)
    assert stat(page, "verdict") == none
    assert "no h" in page.select_one(".lab-hint").text
    assert not page.select(".classifier-scale")


def test_a_verdict_on_a_few_of_the_words_comes_with_a_warning(draw):
    page = draw("classifier", review="excelente xyzzy plugh")
    assert "1 de las 3" in hints(page)
    assert not hints(draw("classifier", review="una película excelente"))


@pytest.mark.parametrize(
    ("review", "unknown"),
    [
        ("La peli és dolenta, no la recomano", "«és», «dolenta», «recomano»."),
        ("La comida estaba asquerosa, asquerosa", ": «asquerosa»."),
        ("excelente " + " ".join(f"x{n}z" for n in range(99)), "«x19z», …"),
    ],
)
def test_the_words_that_a_verdict_leaves_out_are_named(draw, review, unknown):
    said = hints(draw("classifier", review=review))
    assert unknown in said and "gramaticales" not in said


@pytest.mark.parametrize(
    ("lang", "model", "review"),
    [("es", "own", "xyzzy de"), ("ca", "own", "és a l'xyzzy"), ("ca", "en", "it is")],
)
def test_a_verdict_on_function_words_alone_is_doubted(draw, lang, model, review):
    assert "gramatical" in hints(draw("classifier", lang, model=model, review=review))

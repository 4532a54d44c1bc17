import pytest

import tesela
from tesela import corpora
from tesela.labs.support.held_out import HeldOut, Settings
from tesela.models.ngrams import context_at, count_ngrams, interpolated, perplexity
from tesela.text.languages import LANGUAGES


def number(element):
    return float(element.text.strip("%\xa0\u202f ").replace(",", "."))


def stat(page, key):
    return number(page.select_one(f'[data-stat="{key}"]'))


def suggestions(page):
    rows = page.select('[data-panel="next"] li')
    return {row.contents[0].text: number(row.contents[-1]) for row in rows}


def generated(page):
    return [word.text for word in page.select('[data-panel="generated"] bdi')]


@pytest.fixture(scope="module")
def corpus():
    return HeldOut(tesela.words(corpora.opening("es")))


@pytest.mark.parametrize(("lang", "word"), [("es", "quijote"), ("ca", "ha")])
def test_the_likeliest_word_comes_first_and_can_be_added(draw, lang, word):
    page = draw("ngrams", lang)
    assert next(iter(suggestions(page))) == word
    assert page.select_one(".lab-bars button")["data-set"].endswith(f' {word}"}}')


@pytest.mark.parametrize("smoothing", ["interpolation", "kneser-ney", "add-one"])
@pytest.mark.parametrize("context", ["dijo don", "kiwi don don", ""])
def test_the_bars_add_up_whether_or_not_the_context_was_seen(draw, smoothing, context):
    page = draw("ngrams", smoothing=smoothing, context=context, n=3)
    assert sum(suggestions(page).values()) == pytest.approx(100, abs=0.4)


def test_the_perplexity_is_that_of_the_lessons_functions(draw, corpus):
    counts, size = count_ngrams(corpus.train, 3), len(corpus.vocabulary)
    chances = [
        interpolated(word, context_at(corpus.test, at, 3), counts, size, 0.35)
        for at, word in enumerate(corpus.test)
    ]
    shown = stat(draw("ngrams", n=3, weight=0.35), "test")
    assert shown == pytest.approx(perplexity(chances), abs=0.05)


@pytest.mark.parametrize("n", [2, 3, 4])
def test_the_curve_passes_through_the_models_scores(corpus, n):
    for weight, value in corpus.weight_curve(n):
        assert value == pytest.approx(
            corpus.score(Settings(n, "interpolation", weight)).test
        )


def test_with_no_weight_the_context_does_not_matter(draw):
    assert suggestions(draw("ngrams", weight=0)) == suggestions(draw("ngrams", n=1))


def test_full_weight_is_infinite_and_says_why(draw):
    page = draw("ngrams", weight=1)
    assert page.select_one('[data-stat="test"]').text == "∞"
    assert "probabilidad cero" in page.select_one(".lab-hint").text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_trigrams_fit_the_training_text_better_and_the_test_worse(draw, lang):
    two, three = draw("ngrams", lang, n=2), draw("ngrams", lang, n=3)
    assert stat(three, "train") < stat(two, "train")
    assert stat(three, "test") > stat(two, "test")
    assert stat(three, "unseen") > max(stat(two, "unseen"), 50)


def test_generation_follows_the_seed(draw):
    first, again, other = (generated(draw("ngrams", seed=seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert first[:2] == ["dijo", "don"]


def test_a_text_too_short_to_split_is_refused(draw):
    assert (
        "50 palabras" in draw("ngrams", own=b"la mar").select_one(".lab-problem").text
    )


@pytest.mark.parametrize("text", ["la " * 50, " ".join(f"p{i}" for i in range(50))])
def test_a_text_of_one_token_is_never_surprising(draw, text):
    assert stat(draw("ngrams", own=text.encode(), n=4), "test") == pytest.approx(1)

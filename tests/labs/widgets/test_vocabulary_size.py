import pytest

from tesela.text.languages import LANGUAGES


def stat(page, key):
    return page.select_one(f'[data-stat="{key}"]').text


def length(page):
    return float(stat(page, "length").replace(",", "."))


def parameters(page):
    return [row.contents[-1].text for row in page.select(".lab-bars li")]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_doubling_shortens_the_text(draw, lang):
    pages = [draw("vocabulary_size", lang, doublings=n) for n in range(8)]
    lengths = list(map(length, pages))
    assert lengths == sorted(set(lengths), reverse=True)
    assert {len(tile.text) for tile in pages[0].select(".tile bdi")} == {1}
    assert len(pages[-1].select(".tile")) < len(pages[0].select(".tile")) / 3


def test_news_take_more_tokens_than_the_book(draw):
    news, book = (draw("vocabulary_size", text=text) for text in ["news", "unseen"])
    assert length(news) > length(book)


def test_untied_tables_double_the_parameters_but_not_the_work(draw):
    state = {"doublings": 7, "model": "medium"}
    tied, untied = (draw("vocabulary_size", "ca", tied=n, **state) for n in (1, 0))
    assert parameters(tied) == ["25.165.824", "84.934.656"]
    assert parameters(untied) == ["25.165.824", "84.934.656", "25.165.824"]
    assert stat(tied, "share") == "22,9\u00a0%"
    assert stat(untied, "share") == "37,2\u00a0%"
    assert stat(tied, "extra") == stat(untied, "extra")


def test_a_larger_model_is_best_with_a_larger_vocabulary(draw):
    def verdict(model):
        return draw("vocabulary_size", "ca", model=model).select_one(".lab-hint").text

    assert "1.024" in verdict("tiny")
    assert "4.096" in verdict("small")
    assert "encara baixa amb 32.768" in verdict("large")

import json

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from tesela.text.languages import LANGUAGES


def rows(page, panel):
    return {
        row.th.text: [float(cell.text.replace(",", ".")) for cell in row.select("td")]
        for row in page.select(f'[data-panel="{panel}"] tbody tr')
    }


def ranking(page):
    return [row.text[0] for row in page.select(".lab-bars li")]


def example(draw, lang, position, **changes):
    button = draw("tfidf", lang).select(".lab-buttons button")[position]
    return draw("tfidf", lang, **json.loads(button["data-set"]) | changes)


def test_it_opens_on_the_lessons_example(draw):
    page = draw("tfidf")
    assert rows(page, "counts")["el"] == [1, 1, 2, 3, 1]
    assert rows(page, "weights")["pan"] == [0.63, 0, 0]
    assert ranking(page) == ["A", "C", "B"]


@pytest.mark.parametrize("use_idf", [True, False])
def test_weights_and_similarities_are_scikit_learns(draw, use_idf):
    texts = ["sol y mar y sal", "la mar", "la casa y la sal"]
    reference = TfidfVectorizer(analyzer=str.split, use_idf=use_idf)
    matrix = reference.fit_transform(texts).toarray()
    page = draw("tfidf", documents="\n\n".join(texts), use_idf=int(use_idf))
    columns = zip(reference.get_feature_names_out(), matrix.T.round(2), strict=True)
    assert rows(page, "weights") == {word: list(column) for word, column in columns}
    expected = (matrix @ matrix.T).round(2).tolist()
    assert list(rows(page, "similarities").values()) == expected


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_example_shows_what_the_lesson_says(draw, lang):
    assert rows(example(draw, lang, 1), "similarities")["A"][:3] == [1, 1, 1]
    assert ranking(example(draw, lang, 2))[0] == "B"
    assert ranking(example(draw, lang, 2, use_idf=0))[0] != "B"
    _, same_meaning, opposite = rows(example(draw, lang, 3), "similarities")["A"]
    assert same_meaning == 0 < opposite


def test_a_query_of_unknown_words_finds_nothing_and_says_so(draw):
    page = draw("tfidf", query="kiwi")
    assert not ranking(page)
    assert page.select_one(".tile.unknown bdi").text == "kiwi"


def test_a_document_with_no_words_is_similar_to_nothing(draw):
    assert rows(draw("tfidf", documents="sol\n¿?"), "similarities")["B"] == [0, 0]


def test_too_many_documents_are_refused(draw):
    page = draw("tfidf", documents="sol\n" * 51)
    assert "51 documentos" in page.select_one(".lab-problem").text


def test_words_left_out_of_the_tables_still_count(draw):
    page = draw("tfidf", documents=" ".join(f"p{i}" for i in range(100)))
    assert list(rows(page, "weights").values()) == [[0.1]] * 30
    assert "30 palabras de 100" in page.text


def test_the_pages_of_the_tables_hold_every_word(draw):
    vocabulary = [f"p{i:02}" for i in range(100)]
    pages = (draw("tfidf", documents=" ".join(vocabulary), page=n) for n in range(1, 5))
    assert [word for page in pages for word in rows(page, "counts")] == vocabulary


def test_fifty_long_sentences_are_searched(draw):
    lines = [f"noticia{n} " + "palabra " * 45 for n in range(50)]
    page = draw("tfidf", documents="\n".join(lines), query="NOTICIA49")
    assert len(rows(page, "similarities")) == 50
    assert [row.text[:3] for row in page.select(".lab-bars li")] == ["AX:"]


def test_a_document_with_no_word_of_the_query_is_named_but_not_ranked(draw):
    page = draw("tfidf", query="pan")
    assert ranking(page) == ["A"]
    assert "(similitud 0): B, C." in page.text

"""Each box states its limit, takes that much, and has room for what people bring."""

import re

import pytest

SENTENCE, PARAGRAPH, PAGE = 600, 1500, 5000
# A widget's box, what else must be set to see it, and the least that it must take.
BOXES = [
    ("splitters", "text", {}, PARAGRAPH),
    ("merges", "corpus", {}, PAGE),
    ("merges", "unseen", {}, SENTENCE),
    ("bytes_to_tokens", "text", {}, PARAGRAPH),
    ("longest_match", "text", {}, SENTENCE),
    ("longest_match", "pieces", {}, PAGE),
    ("compare", "text", {}, PAGE),
    ("blind_spots", "word", {}, 50),
    ("tfidf", "documents", {}, PAGE),
    ("tfidf", "query", {}, SENTENCE),
    ("classifier", "review", {}, PAGE),
    ("batches", "sentences", {}, PAGE),
    ("trellis", "chinese", {}, SENTENCE),
    ("trellis", "plain", {"language": "own"}, SENTENCE),
    ("segmenters", "chinese", {}, SENTENCE),
]


@pytest.mark.parametrize(("lab", "box", "state", "least"), BOXES)
def test_a_box_takes_what_it_says_and_no_more(draw, lab, box, state, least):
    page = draw(lab, **state)
    stated = page.find(id=page.select_one(f"[name={box}]")["aria-describedby"])
    limit = int(re.sub(r"\D", "", stated.text))
    assert limit >= least
    text = ("Mañana iré a la panadería, 他们有意见. " * limit)[:limit]
    assert not draw(lab, **state, **{box: text}).select(".lab-problem")
    assert draw(lab, **state, **{box: text + "a"}).select(".lab-problem")


@pytest.mark.parametrize(
    ("lab", "stated"),
    [
        ("merges", "hasta 200 fusiones"),
        ("longest_match", "hasta 100 caracteres"),
        ("compare", "hasta 500 trozos"),
        ("tfidf", "hasta 50 documentos"),
        ("batches", "hasta 50 frases"),
        ("batches", "256 tokens"),
    ],
)
def test_other_limits_are_stated_from_the_start(draw, lab, stated):
    assert stated in draw(lab).text

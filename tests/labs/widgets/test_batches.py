import pytest
from transformers import AutoTokenizer

from tesela import corpora

SENTENCES = ["¡Sí!", "Mañana iré a la panadería con mi hermano.", "Una col·lecció"]


def stat(page, key):
    return page.select_one(f'[data-stat="{key}"]').text.replace("\xa0", " ")


def masks(page):
    return [
        [int(cell.text) for cell in row.select("i")]
        for row in page.select(".batches-mask > div")
    ]


def ids(page):
    rows = page.select("tbody tr")
    return [[int(cell.contents[0]) for cell in row.select("td")] for row in rows]


@pytest.mark.parametrize("side", ["right", "left"])
@pytest.mark.parametrize("max_length", [3, 8, 24])
@pytest.mark.parametrize("name", ["mbert", "gpt2"])
def test_ids_and_mask_are_those_of_transformers(draw, name, max_length, side):
    tokenizer = AutoTokenizer.from_pretrained(corpora.model_folder(name))
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    expected = tokenizer(
        SENTENCES,
        padding=True,
        padding_side=side,
        truncation=True,
        max_length=max_length,
    )
    state = {"tokenizer": name, "side": side, "max_length": max_length}
    page = draw("batches", sentences="\n".join(SENTENCES), **state)
    assert (ids(page), masks(page)) == (expected.input_ids, expected.attention_mask)


def test_grouping_by_length_wastes_less(draw):
    state = {"sentences": "a\nb b b\nc\nd d d", "size": 2}
    mixed, grouped = draw("batches", **state), draw("batches", sort=1, **state)
    assert (stat(mixed, "waste"), stat(mixed, "cells")) == ("33 %", "12")
    assert (stat(grouped, "waste"), stat(grouped, "cells")) == ("0 %", "8")
    assert [name.text for name in grouped.select(".batches-mask b")] == list("ACBD")


def test_truncated_tokens_are_counted(draw):
    page = draw("batches", sentences="a b c d e\n\na", max_length=3)
    assert masks(page) == [[1, 1, 1], [1, 0, 0]]
    assert stat(page, "lost") == "2"


def test_a_sentence_with_no_words_is_all_padding(draw):
    assert masks(draw("batches", sentences="sí\n¡!")) == [[1], [0]]


@pytest.mark.parametrize("lang", ["es", "ca"])
def test_the_preset_has_a_real_id_0_under_gpt2(draw, lang):
    assert any(0 in row for row in ids(draw("batches", lang, tokenizer="gpt2")))


@pytest.mark.parametrize(
    ("sentences", "message"), [("", "ninguna palabra"), ("a\n" * 51, "Hay 51 frases")]
)
def test_too_little_or_too_much_is_refused(draw, sentences, message):
    page = draw("batches", sentences=sentences)
    assert message in page.select_one(".lab-problem").text


def test_long_sentences_fit_whole_in_one_large_batch(draw):
    page = draw("batches", sentences=("a " * 60 + "\n") * 30, max_length=60, size=30)
    assert masks(page) == [[1] * 60] * 30
    assert len(page.select(".batches-mask")) == 1

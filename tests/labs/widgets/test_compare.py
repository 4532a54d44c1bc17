import pytest
from tokenizers import Tokenizer

import tesela
from tesela import corpora
from tesela.labs.kit.published import NAMES, vocabulary_file

FAMILY = "👨‍👩‍👧"


def row(page, name, kind):
    return [cell.text for cell in page.select(f"#compare-{name}-{kind} .tile")]


@pytest.mark.parametrize("name", ["o200k", "cl100k", "qwen", "mistral"])
def test_todays_tokenizers_are_on_offer(draw, name):
    page = draw("compare", text="Año 2024", **{f"tokenizer_{name}": 1})
    ids = tesela.load(name).encode("Año 2024")
    assert row(page, name, "ids") == list(map(str, ids))


@pytest.mark.parametrize("name", corpora.TOKENIZERS)
def test_the_ids_are_those_of_hugging_face(draw, data, name):
    text = f"¿Mañana  2024?\n{FAMILY} col·lecció"
    page = draw("compare", text=text, **{f"tokenizer_{name}": 1})
    reference = Tokenizer.from_file(str(data / vocabulary_file(name)))
    ids = reference.encode(text, add_special_tokens=False).ids
    assert row(page, name, "ids") == list(map(str, ids))


def test_graphemes_are_whole_and_whitespace_shows(draw):
    page = draw("compare", text=f"¿{FAMILY} a\n")
    assert row(page, "gpt2", "text") == ["¿", FAMILY, "␣a", "↵"]
    assert [t.text for t in page.select('[data-link="gpt2-0"]')] == ["¿", "126", "123"]
    assert "\ufffd" not in page.text


def test_it_says_what_a_tokenizer_loses(draw):
    page = draw("compare", text="Año 🙂")
    assert page.select_one("#compare-gpt2 [data-trip]")["data-trip"] == "exact"
    assert page.select_one("#compare-distilbert [data-trip] bdi").text == "ano [UNK]"
    assert [t.text for t in page.select(".tile.unknown")] == ["[UNK]", "100"]
    counts = [bar.contents[-1].text for bar in page.select(".lab-bars li")]
    assert counts == ["3", "3 (1 UNK)"]


def test_wordpiece_shows_its_own_mark_and_no_space_that_was_not_typed(draw):
    page = draw("compare", text="año明天.")
    assert row(page, "distilbert", "text") == ["an", "##o", "明", "天", "."]
    assert not page.select('#compare-distilbert [aria-label*="Bytes"]')


def test_a_flag_and_chinese_characters_stay_whole(draw):
    assert row(draw("compare", text="🇲🇽面包"), "gpt2", "text") == ["🇲🇽", "面", "包"]


def test_a_special_token_is_text_until_it_is_allowed(draw):
    assert not draw("compare", text="<|endoftext|>").select(".special")
    page = draw("compare", text="<|endoftext|>", allow_special=1)
    assert [t.text for t in page.select(".special")] == ["<|endoftext|>", "50256"]


def test_a_long_text_is_counted_whole_and_drawn_in_part(draw):
    page = draw("compare", text="a " * 550, tokenizer_gpt2=0)
    assert page.select_one(".lab-bars li").contents[-1].text == "550"
    assert len(row(page, "distilbert", "ids")) == 500
    assert "Solo se dibuja el comienzo" in page.text


def test_with_no_vocabulary_it_names_them_and_uses_the_readers_own(draw):
    page = draw("compare", text="a", without=map(vocabulary_file, NAMES))
    assert "GPT-2, SmolLM2" in page.text
    assert row(page, "own", "ids") == ["97"]


def test_with_none_chosen_it_asks_for_one(draw):
    page = draw("compare", tokenizer_gpt2=0, tokenizer_distilbert=0)
    assert page.select_one(".lab-problem").text == "Marca al menos un tokenizador."

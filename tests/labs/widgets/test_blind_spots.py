import pytest

from tesela.labs import blind_spots
from tesela.labs.kit.published import vocabulary_file

OFFERED = [*blind_spots.TOKENIZERS, *blind_spots.RECENT]
VOCABULARIES = list(map(vocabulary_file, OFFERED))


def line(page, key):
    return [tile.text for tile in page.select(f'[data-line="{key}"] .tile bdi')]


def favourite(page, ending):
    return page.select_one(f'[data-ending="{ending}"] .lab-bars bdi').text


def test_a_space_makes_strawberry_one_token_and_spelling_makes_it_ten(draw):
    page = draw("blind_spots")
    assert line(page, "bare") == ["st", "raw", "berry"]
    assert line(page, "spaced") == ["␣strawberry"]
    assert line(page, "spelled") == [f"␣{letter}" for letter in "strawberry"]


def test_the_switch_leaves_only_ids(draw):
    page = draw("blind_spots", blind=1)
    assert line(page, "spaced") == ["41236"]
    assert {tile.text.isdigit() for tile in page.select(".tile")} == {True}


def test_a_readers_number_is_cut_by_the_chosen_tokenizer(draw):
    assert line(draw("blind_spots", number=2018), "plus_one") == ["2019"]
    page = draw("blind_spots", number=2018, tokenizer="smollm2")
    assert line(page, "plus_one") == list("2019")
    assert line(draw("blind_spots", number=2018, tokenizer="o200k"), "plus_one") == [
        "201",
        "9",
    ]


def test_a_character_of_several_tokens_stays_whole(draw):
    page = draw("blind_spots", word="🍓")
    assert line(page, "bare") == ["🍓"]
    assert "+" in page.select_one('[data-line="bare"] small').text


@pytest.mark.parametrize("number", ["", "-3", "1,5", "²", "1" * 61])
def test_what_is_no_number_stops_only_its_own_panel(draw, number):
    page = draw("blind_spots", number=number)
    assert page.select('[data-panel="digits"] .lab-problem')
    assert line(page, "bare") and favourite(page, "clean") == "␣York"


def test_the_ending_of_a_prompt_changes_the_prediction(draw):
    assert favourite(draw("blind_spots"), "space") == "vern"
    assert favourite(draw("blind_spots", ending="half"), "half") == "ke"


@pytest.mark.parametrize("tokenizer", OFFERED)
def test_the_examples_need_no_vocabulary(draw, tokenizer):
    for word, number in zip(blind_spots.WORDS, blind_spots.NUMBERS, strict=True):
        state = {"tokenizer": tokenizer, "word": word, "number": number}
        page = draw("blind_spots", without=VOCABULARIES, **state)
        assert not page.select(".lab-problem")


def test_another_word_names_the_vocabulary_that_is_missing(draw):
    page = draw("blind_spots", without=VOCABULARIES, word="sol")
    assert "gpt2" in page.select_one('[data-panel="letters"] .lab-problem').text

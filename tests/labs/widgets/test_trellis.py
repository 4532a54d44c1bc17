import pytest


def cells(page, style):
    return [cell["data-tag"] for cell in page.select(f".trellis-columns .{style}")]


def rows(page):
    return [[c.text for c in row.select("th, td")] for row in page.select("tbody tr")]


def cut(page):
    return [word.text for word in page.select("[data-cut] bdi")]


def test_a_path_starts_in_b_or_s(draw):
    page = draw("trellis", step=1)
    assert cells(page, "reached") == ["B", "S"]
    assert [row[-1] for row in rows(page)] == ["−6,57", "−5,84"]


def test_each_step_fills_a_column_and_shows_both_ways_into_each_cell(draw):
    page = draw("trellis", step=3)
    assert len(cells(page, "reached")) == 2 + 4 + 4
    assert not cells(page, "chosen")
    assert rows(page)[-2:] == [
        ["S → S", "−14,30", "−0,79", "−4,69", "−19,78"],
        ["E → S ✓", "−12,25", "−0,53", "−4,69", "−17,46"],
    ]


def test_the_way_back_starts_at_the_end_and_finishes_with_the_words(draw):
    turning, finished = draw("trellis", step=7), draw("trellis", step=10)
    assert cells(turning, "chosen") == list("BE")
    assert not cut(turning)
    assert cells(finished, "chosen") == list("BESBE")
    assert cut(finished) == ["他们", "有", "意见"]


def test_only_an_example_is_glossed(draw):
    assert "yìjiàn" in draw("trellis").select_one(".chinese-glosses").text
    assert not draw("trellis", chinese="他们").select(".chinese-glosses")


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("es", "¡No lo se\u0301!", "no lo sé"),
        ("ca", "Una mica de pa", "una mica de pa"),
    ],
)
def test_the_readers_language_loses_its_spaces_first(draw, lang, text, expected):
    page = draw("trellis", lang, language="own", plain=text, step=99)
    assert cut(page) == expected.split()


def test_an_unseen_grapheme_is_one_column_and_is_explained(draw):
    page = draw("trellis", chinese="👨‍👩‍👧", step=1)
    assert len(page.select(".trellis-columns svg")) == 1
    assert "<UNK>" in page.select_one("[data-panel=forward]").text


@pytest.mark.parametrize("text", ["", "¿?", "a" * 1001])
def test_no_words_or_too_many_get_a_message(draw, text):
    assert draw("trellis", language="own", plain=text).select(".lab-problem")


@pytest.mark.parametrize(
    ("lang", "text", "kept"),
    [
        (
            "es",
            "Mañana iré a la panadería con mi hermano.",
            "mañanairéalapanaderíaconmihermano",
        ),
        (
            "ca",
            "Demà aniré a la fleca amb el meu germà.",
            "demàaniréalaflecaambelmeugermà",
        ),
        ("ca", "L’home va anar-se'n del coŀlegi", "lhomevaanarsendelcol·legi"),
        ("es", "¿3.500,75 €, O'Donnell? a_b·c 1.º 👍", "350075odonnellabc1º"),
        ("es", "La sal. " * 125, "lasal" * 125),
    ],
)
@pytest.mark.parametrize("step", [1, 3, 9999])
def test_a_readers_sentence_shows_its_cut_at_any_step(draw, lang, text, kept, step):
    page = draw("trellis", lang, language="own", plain=text, step=step)
    assert "".join(cut(page)) == kept


def test_an_edited_example_shows_its_cut_at_once(draw):
    assert cut(draw("trellis", chinese="我们有意见")) == ["我们", "有", "意见"]


def test_the_picture_follows_the_step_unless_it_is_wanted_whole(draw):
    def headings(selector, **state):
        page = draw("trellis", language="own", plain="abcdefghijlmnop", **state)
        return "".join(top.text for top in page.select(f"svg{selector} .top"))

    assert headings("", step=12) == "defghijlmn"
    assert headings(":not(.far)", step=12) == "ijlmn"
    assert headings(".here", step=12) == headings(".here", step=19) == "m"
    assert headings(":not(.far)", step=12, whole=1) == "abcdefghijlmnop"


@pytest.mark.parametrize(
    ("lab", "state", "warning"),
    [
        ("trellis", {"language": "own", "plain": "привет"}, "a ciegas"),
        ("trellis", {"language": "own", "plain": "un kilo"}, "entrenamiento: k"),
        ("trellis", {"chinese": "hola"}, "ningún carácter chino"),
        ("segmenters", {"chinese": "hola"}, "ningún carácter chino"),
        ("segmenters", {"chinese": "龘靐"}, "a ciegas"),
    ],
)
def test_a_cut_made_with_no_evidence_says_so(draw, lab, state, warning):
    assert warning in draw(lab, **state).text
    assert warning not in draw(lab).text

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.labs.widgets.lattice import likeliest_cuts
from tesela.subword.unigram import segmentations

PIECES = st.text("ab", min_size=1, max_size=3)


def cut(page, panel):
    return [tile.get_text() for tile in page.select(f'[data-panel="{panel}"] bdi')]


def stat(page, key):
    return int(page.select_one(f'[data-stat="{key}"]').get_text())


@given(st.text("ab", max_size=7), st.dictionaries(PIECES, st.integers(-9, -1)))
def test_the_ranking_is_the_top_of_all_segmentations(word, scores):
    def totals(cuts):
        return [sum(map(scores.get, pieces)) for pieces in cuts]

    everything = sorted(totals(segmentations(word, scores)), reverse=True)
    assert totals(likeliest_cuts(word, scores, 3)) == everything[:3]


@pytest.mark.parametrize(
    ("lang", "best"), [("es", "▁pa na de ría"), ("ca", "▁can t aven")]
)
def test_it_draws_every_edge_and_marks_both_paths(draw, lang, best):
    page = draw("lattice", lang)
    assert cut(page, "best") == best.split()
    assert page.select_one(".lab-bars code").get_text() == best
    assert len(page.select("path.best")) == len(best.split())
    assert len(page.select("path.best, path.edge")) == stat(page, "edges")
    assert len(page.select("path.drawn")) == len(cut(page, "drawn"))


def test_draws_vary_but_spell_the_same_word(draw):
    cuts = {tuple(cut(draw("lattice", draw=n), "drawn")) for n in range(1, 9)}
    assert len(cuts) > 2
    assert set(map("".join, cuts)) == {"▁panadería"}


def test_at_alpha_zero_every_cut_is_as_likely(draw):
    page = draw("lattice", word="de", alpha=0)
    shares = [share.get_text() for share in page.select(".lab-bars li > :last-child")]
    assert stat(page, "cuts") == 4
    assert shares == ["25,0\u00a0%"] * 4


def test_a_character_with_no_piece_is_named(draw):
    assert "🥝" in draw("lattice", word="un🥝").select_one(".lab-problem").get_text()


def test_two_words_are_refused(draw):
    assert "una sola" in draw("lattice", word="a b").select_one(".lab-problem").text


def test_xlmr_cuts_as_published(draw):
    assert cut(draw("lattice", vocabulary="xlmr"), "best") == ["▁pana", "de", "ría"]


def test_a_word_that_grows_when_normalized_is_refused(draw):
    page = draw("lattice", vocabulary="xlmr", word="ﬃ" * 20)
    assert "60" in page.select_one(".lab-problem").get_text()


@pytest.mark.parametrize("word", ["electroencefalografista", "“" * 50, "W" * 50])
def test_a_long_or_unlikely_word_has_its_shares(draw, word):
    page = draw("lattice", "ca", word=word, alpha=1)
    assert "".join(cut(page, "best")) == f"▁{word}"
    share = page.select_one(".lab-bars li > :last-child").text
    assert 0 < float(share.split()[0].replace(",", ".")) <= 100


@pytest.mark.parametrize(("typed", "clean"), [("l’any", "l'any"), ("ceŀla", "cel·la")])
def test_a_word_is_spelled_as_the_book_was(draw, typed, clean):
    assert "".join(cut(draw("lattice", "ca", word=typed), "best")) == f"▁{clean}"

from tesela.subword import bpe
from tesela.text.words import count_words

CORPUS = "Tres tristes tigres tragaban trigo en un trigal, y aaaaa: tres tigres."


def cuts(page):
    lines = page.select("[data-panel=words] .merges-word")
    return [[tile.text for tile in line.select("bdi")] for line in lines]


def test_every_step_is_the_plain_algorithms(draw):
    corpus = {bpe.spell(word): n for word, n in count_words(CORPUS).items()}
    for done, pair in enumerate(bpe.learn_merges(corpus, 99), start=1):
        corpus = bpe.merge_everywhere(corpus, pair)
        expected = [[*map(bpe.show, symbols)] for symbols in corpus]
        assert cuts(draw("merges", corpus=CORPUS, done=done)) == expected


def test_a_large_corpus_shows_its_commonest_words_and_says_so(draw):
    page = draw("merges", corpus=" ".join(f"p{n}" for n in range(150)) + " y y")
    assert cuts(page)[-1] == ["y", "_"]
    assert "100 palabras más frecuentes, de 151" in page.text

"""Lesson 04: BPE one merge at a time, with the pair counts that decide each."""

from collections import Counter
from functools import lru_cache
from itertools import islice

from tesela.labs.kit import Node, Problem, Ui, bars, h, mosaic, tile
from tesela.subword import bpe
from tesela.subword.bpe import END, Pair, Symbols, show
from tesela.subword.bpe_fast import iter_merges
from tesela.text.words import count_words

LONGEST_CORPUS, LONGEST_UNSEEN = 5000, 1000
MOST_MERGES = 200
PAIRS_SHOWN, WORDS_SHOWN = 7, 100


def view(ui: Ui) -> None:
    ui.restart("done", when=["corpus"])
    text = ui.text("corpus", rows=2, limit=LONGEST_CORPUS)
    ui.note(ui.t("about", most=MOST_MERGES))
    counts, learned = _learn(text, ui.lang)
    if not counts:
        raise Problem(ui.t("no_words"))
    done = ui.slider("done", 0, len(learned), 0)
    merges = learned[:done]
    newest = "".join(merges[-1]) if merges else None
    corpus = {_cut(word, merges): frequency for word, frequency in counts.items()}
    # The pairs go first: on a phone, a long list of words would part them from "+".
    with ui.row():
        with ui.panel("pairs"):
            _pairs(ui, bpe.count_pairs(corpus), next(iter(learned[done:]), None))
        with ui.panel("words"):
            _words(ui, corpus, newest)
    total = sum(len(symbols) * frequency for symbols, frequency in corpus.items())
    ui.stats({"tokens": total})
    with ui.panel("encoding"):
        unseen = count_words(ui.text("unseen", limit=LONGEST_UNSEEN), ui.lang)
        lines = (_word(_cut(word, merges), newest) for word in unseen)
        ui.add(h("div", *lines, class_="merges-words"))


@lru_cache(maxsize=2)
def _learn(text: str, lang: str) -> tuple[Counter[str], list[Pair]]:
    counts = count_words(text, lang)
    found = iter_merges({word + END: count for word, count in counts.items()})
    return counts, [pair for pair, _ in islice(found, MOST_MERGES)]


def _cut(word: str, merges: list[Pair]) -> Symbols:
    # Most merges are of letters that the word lacks, and are not worth replaying.
    spelled = word + END
    fitting = (pair for pair in merges if pair[0] + pair[1] in spelled)
    return bpe.apply_merges(bpe.spell(word), fitting)


def _words(ui: Ui, corpus: dict[Symbols, int], newest: str | None) -> None:
    shown = dict(Counter(corpus).most_common(WORDS_SHOWN))
    lines = (
        _word(s, newest, f"× {ui.number(corpus[s])}") for s in corpus if s in shown
    )
    ui.add(h("div", *lines, class_="merges-words"))
    if len(corpus) > len(shown):
        ui.note(ui.t("capped", shown=len(shown), total=len(corpus)))


def _word(symbols: Symbols, newest: str | None, times: str = "") -> Node:
    tiles = (tile(show(s), mark="new" if s == newest else "") for s in symbols)
    return h("div", mosaic(tiles), h("span", times), class_="merges-word")


def _pairs(ui: Ui, counts: Counter[Pair], upcoming: Pair | None) -> None:
    def written(pair: Pair) -> str:
        return " + ".join(map(show, pair))

    ranked = sorted(counts, key=lambda pair: (-counts[pair], pair))[:PAIRS_SHOWN]
    if ranked:
        ui.add(
            bars([(h("code", written(p)), counts[p], str(counts[p])) for p in ranked])
        )
    if upcoming is None:
        verdict = ui.t("limit", most=MOST_MERGES) if counts else ui.t("exhausted")
    else:
        tied = list(counts.values()).count(counts[upcoming])
        verdict = ui.t("tie" if tied > 1 else "next", pair=written(upcoming))
    ui.hint(verdict, aria_live="polite")

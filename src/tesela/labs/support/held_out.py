"""A text split as in lesson 12, with n-gram scores quick enough to follow a slider."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tesela.models.ngram_model import NgramModel
from tesela.models.ngrams import perplexity
from tesela.text.vocabulary import UNK

# How many words are scored, of the test text and of the training text.
SCORED = 300
WEIGHTS = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


class Settings(NamedTuple):
    n: int
    smoothing: str
    weight: float = 0.6


class Score(NamedTuple):
    """Two perplexities, and how many test words had no probability at all."""

    test: float
    train: float
    zeros: int


class HeldOut:
    """Trains on nine tenths of some words; those seen once there become `<UNK>`.

    >>> corpus = HeldOut(["la", "mar"] * 9 + ["la", "sal"])
    >>> corpus.test, corpus.unseen_share(2)
    (['la', '<UNK>'], 1.0)
    """

    def __init__(self, words: Sequence[str]) -> None:
        cut = int(0.9 * len(words))
        counts = Counter(words[:cut])
        self.vocabulary = {UNK, *(word for word in counts if counts[word] > 1)}
        self.train = self.known(words[:cut])
        self.test = self.known(words[cut : cut + SCORED])
        self._base = NgramModel(self.train, 1, vocabulary=[UNK])
        # Each instance has its own caches, so that they go when it goes.
        self.model = lru_cache(maxsize=2)(self._model)
        self.score = cache(self._score)
        self.weight_curve = cache(self._weight_curve)
        self.unseen_share = cache(self._unseen_share)

    def known(self, words: Iterable[str]) -> list[str]:
        """The words, with `<UNK>` for those outside the vocabulary."""
        return [word if word in self.vocabulary else UNK for word in words]

    def times_seen(self, context: tuple[str, ...]) -> int:
        """How often training saw a word after this context."""
        return sum(self._base.following(context).values())

    def _model(self, settings: Settings) -> NgramModel[str]:
        n, smoothing, weight = settings
        return self._base.variant(n, smoothing, weight=weight)

    def _score(self, settings: Settings) -> Score:
        model = self.model(settings)
        chances = model.probabilities(self.test)
        on_train = model.perplexity(self.train[-SCORED:])
        return Score(perplexity(chances), on_train, chances.count(0))

    def _weight_curve(self, n: int) -> list[tuple[float, float]]:
        """The test perplexity of interpolation at each weight."""
        models = (self._model(Settings(n, "interpolation", each)) for each in WEIGHTS)
        return [(model.weight, model.perplexity(self.test)) for model in models]

    def _unseen_share(self, n: int) -> float:
        """The share of the test's n-grams that training never saw."""
        grams = [self.test[at : at + n] for at in range(len(self.test) - n + 1)]
        unseen = sum(gram[-1] not in self._base.following(gram[:-1]) for gram in grams)
        return unseen / len(grams)

"""A trained review classifier, run from its weights with no scikit-learn.

It repeats what `TfidfVectorizer(tokenizer=words, sublinear_tf=True)` followed by
`LogisticRegression` computes for labels 0 and 1.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from tesela.messages import explain
from tesela.models.tfidf import unit_length
from tesela.text.arguments import as_list, as_texts, as_tokens, takes
from tesela.text.words import words


class Weights(TypedDict):
    """A classifier as plain data. Each feature has its IDF and then its weight."""

    longest: int
    bias: float
    features: dict[str, list[float]]


@takes(texts=as_texts, labels=as_list)
def check_examples(texts: Iterable[str], labels: Iterable[int]) -> None:
    """Refuse examples from which no classifier can be learned.

    >>> check_examples(["bien", "muy bien"], [1, 1])
    Traceback (most recent call last):
    ValueError: every review has label 1: give examples of both classes, 0 and 1
    """
    if not any(words(text) for text in texts):
        raise ValueError(explain("no_reviews"))
    classes = set(labels)
    if not classes or classes - {0, 1}:
        raise ValueError(explain("no_labels"))
    if len(classes) == 1:
        raise ValueError(explain("one_class", label=classes.pop()))


def sigmoid(score: float) -> float:
    """Turn any score into a probability: 1 / (1 + e^-score), which never overflows.

    >>> sigmoid(0), round(sigmoid(2), 2), sigmoid(-1000)
    (0.5, 0.88, 0.0)
    """
    return (1 + math.tanh(score / 2)) / 2


@takes(tokens=as_tokens)
def word_runs(tokens: Sequence[str], longest: int) -> list[str]:
    """Give every run of up to `longest` words, named as scikit-learn names them.

    >>> word_runs(["no", "va", "bé"], 2)
    ['no', 'va', 'bé', 'no va', 'va bé']
    """
    return [
        " ".join(tokens[start : start + size])
        for size in range(1, longest + 1)
        for start in range(len(tokens) - size + 1)
    ]


def pushes(text: str, weights: Weights) -> dict[str, float]:
    """Give what each known feature of a text adds to its score.

    >>> pushes("Mal, kiwi", {"longest": 1, "bias": 0, "features": {"mal": [3, -2]}})
    {'mal': -2.0}
    """
    known = weights["features"]
    runs = word_runs(words(text), weights["longest"])
    counts = Counter(run for run in runs if run in known)
    vector = {run: (1 + math.log(n)) * known[run][0] for run, n in counts.items()}
    return {run: value * known[run][1] for run, value in unit_length(vector).items()}


def probability(text: str, weights: Weights) -> float:
    """Give the probability that a text is positive.

    >>> probability("kiwi", {"longest": 1, "bias": 0, "features": {"mal": [3, -2]}})
    0.5
    """
    return sigmoid(weights["bias"] + math.fsum(pushes(text, weights).values()))


def weights_of(pipeline: Any, digits: int = 5) -> Weights:
    """Copy the numbers out of a fitted scikit-learn pipeline, rounded to `digits`."""
    vectorizer, regression = pipeline
    options = vectorizer.get_params()
    expected = {
        "tokenizer": words,
        "preprocessor": None,
        "analyzer": "word",
        "strip_accents": None,
        "stop_words": None,
        "binary": False,
        "sublinear_tf": True,
        "use_idf": True,
        "norm": "l2",
    }
    if others := [name for name, value in expected.items() if options[name] != value]:
        raise ValueError(explain("other_vectorizer", options=", ".join(others)))
    if list(regression.classes_) != [0, 1]:
        raise ValueError(explain("other_classes"))
    names = vectorizer.get_feature_names_out()
    rows = zip(names, vectorizer.idf_, regression.coef_[0], strict=True)
    return {
        "longest": int(vectorizer.ngram_range[1]),
        "bias": round(float(regression.intercept_[0]), digits),
        "features": {
            name: [round(float(number), digits) for number in numbers]
            for name, *numbers in rows
        },
    }

"""TF-IDF and cosine similarity, with the formulas of scikit-learn's defaults.

A document is a list of words. A vector is a dictionary that leaves out its zeros.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tesela.models.checks import as_training_texts, as_vector
from tesela.text.arguments import ITEM, as_list, as_token_lists, as_tokens, takes

Vector = Mapping[str, float]


def _as_vectors(value: Iterable[Vector], name: str) -> list[Vector]:
    return [as_vector(item, name + ITEM) for item in as_list(value, name)]


@takes(documents=as_token_lists)
def inverse_document_frequencies(
    documents: Sequence[Sequence[str]],
) -> dict[str, float]:
    """Weigh each word: 1 if every document has it, and more the fewer that do.

    >>> idf = inverse_document_frequencies([["el", "pan"], ["el"]])
    >>> idf["el"], round(idf["pan"], 2)
    (1.0, 1.41)
    """
    holders = Counter(word for document in documents for word in set(document))
    return {
        word: math.log((1 + len(documents)) / (1 + holders[word])) + 1
        for word in sorted(holders)
    }


@takes(vector=as_vector)
def unit_length(vector: Vector) -> dict[str, float]:
    """Divide a vector by its Euclidean norm.

    >>> unit_length({"el": 3, "pan": 4})
    {'el': 0.6, 'pan': 0.8}
    """
    norm = math.hypot(*vector.values())
    return {word: value / norm for word, value in vector.items() if value}


@takes(document=as_tokens, idf=as_vector)
def tfidf_vector(document: Sequence[str], idf: Vector) -> dict[str, float]:
    """Multiply each known word's count by its weight, and scale to length 1.

    >>> tfidf_vector(["el", "el", "el", "pan", "kiwi"], {"el": 1, "pan": 4})
    {'el': 0.6, 'pan': 0.8}
    """
    counts = Counter(word for word in document if word in idf)
    return unit_length({word: count * idf[word] for word, count in counts.items()})


def cosine_similarity(one: Vector, other: Vector) -> float:
    """Give the cosine of the angle between two vectors, or 0 if one is all zeros.

    >>> cosine_similarity({"el": 3, "pan": 4}, {"pan": 2})
    0.8
    """
    one, other = unit_length(one), unit_length(other)
    return math.fsum(value * other.get(word, 0) for word, value in one.items())


@takes(query=as_vector, vectors=_as_vectors)
def rank_by_similarity(
    query: Vector, vectors: Sequence[Vector]
) -> list[tuple[int, float]]:
    """Give each vector's position and similarity to the query, most similar first.

    >>> rank_by_similarity({"pan": 1}, [{"el": 1}, {"pan": 2}])
    [(1, 1.0), (0, 0.0)]
    """
    similarities = [cosine_similarity(query, vector) for vector in vectors]
    return sorted(enumerate(similarities), key=lambda pair: -pair[1])


@takes(documents=as_training_texts)
def fit_tfidf(
    documents: Sequence[Sequence[str]],
) -> tuple[dict[str, float], list[dict[str, float]]]:
    """Check the input, then give the words' weights and each document's vector.

    >>> fit_tfidf([["pan"], ["pan", "pan"]])
    ({'pan': 1.0}, [{'pan': 1.0}, {'pan': 1.0}])
    """
    idf = inverse_document_frequencies(documents)
    return idf, [tfidf_vector(document, idf) for document in documents]

"""Lesson 14's accuracies, measured again with scikit-learn and none of its cells.

The split is stratified, 80 / 20, with seed 0, over the reviews in the order that
`tesela.corpora` gives them. Another order sets other reviews aside, and moves a figure
by several points.
"""

import json
from pathlib import Path

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline

from tesela import corpora, words
from tesela.notebook.results import RESULTS_TYPE

LESSONS = Path(__file__).parents[2] / "lessons"
TUNED = {"ngram_range": (1, 2), "sublinear_tf": True}


def marks(reviews, c=1, **options):
    """How many of the reviews set aside a model gets right, and how many they are."""
    labels = [label for _, label in reviews]
    seen, unseen = train_test_split(
        reviews, test_size=0.2, stratify=labels, random_state=0
    )
    model = make_pipeline(TfidfVectorizer(min_df=2, **options), LogisticRegression(C=c))
    model.fit(*zip(*seen, strict=True))
    return round(model.score(*zip(*unseen, strict=True)) * len(unseen)), len(unseen)


def stated(lang):
    """The results that the lesson writes into its prose."""
    notebook = json.loads((LESSONS / lang / "14-classification.ipynb").read_bytes())
    outputs = (out for cell in notebook["cells"] for out in cell.get("outputs", []))
    glued = (out.get("data", {}).get(RESULTS_TYPE, {}) for out in outputs)
    return {name: text for each in glued for name, text in each.items()}


def assert_reproduced(accuracy, c, reviews):
    tokens = {"tokenizer": words, "token_pattern": None}
    right, total = marks(reviews, float(c.replace(",", ".")), **TUNED, **tokens)
    assert accuracy.split() == [f"{100 * right / total:.1f}".replace(".", ","), "%"]


def test_amazon_with_scikit_learns_own_tokens():
    assert marks(corpora.amazon()) == (1108, 1292)  # 0.858


def test_muchocine_gains_from_bigrams_sublinear_counts_and_a_looser_penalty():
    reviews = [(text, stars > 3) for text, stars in corpora.muchocine() if stars != 3]
    assert marks(reviews) == (447, 525)  # 0.851
    assert marks(reviews, c=10, **TUNED) == (457, 525)  # 0.870


def test_multibooked_without_its_repeats():
    assert marks(corpora.multibooked()) == (185, 234)  # 0.791


def test_the_lessons_english_accuracy_is_reproduced():
    spanish, catalan = stated("es"), stated("ca")
    assert spanish["accuracy"] == catalan["accuracy"]
    assert_reproduced(spanish["accuracy"], spanish["best_c"], corpora.amazon())


@pytest.mark.parametrize("lang", ["es", "ca"])
def test_the_lessons_accuracy_in_its_own_language_is_reproduced(lang):
    said = stated(lang)
    reviews = corpora.labelled_reviews(lang)
    assert_reproduced(said["own_accuracy"], said["own_c"], reviews)

"""Reviews with their authors' verdicts, in English, Spanish and Catalan."""

import hashlib
import html
import json
import re
import tarfile
import zlib
from pathlib import Path
from typing import NamedTuple

from tesela.corpora.download import fetch, read_lines, read_text
from tesela.corpora.sources import read_table, sources
from tesela.corpora.treebanks import SPLITS
from tesela.text.arguments import as_text, takes
from tesela.text.languages import check_language
from tesela.text.words import words

REVIEW_FILE = r"[^/]+/reviews_\d+/xml/([^/]+\.xml)"
ELISION = re.compile(r"\b([dlmnst]') (?=\w)", re.IGNORECASE)


class Review(NamedTuple):
    """A review, with label 1 if it is positive and 0 if it is negative."""

    text: str
    label: int


class FilmReview(NamedTuple):
    """A review, with 1 to 5 stars."""

    text: str
    stars: int


def amazon() -> list[Review]:
    """6,459 product reviews in English. Those with three stars are left out."""
    rows = (line.split(" ", 1) for line in read_lines("amazon_polarity_sample.txt"))
    return [Review(text, int(label == "__label__2")) for label, text in rows]


def multibooked() -> list[Review]:
    """Sentences from hotel reviews in Catalan, for non-commercial use only.

    They come already tokenized. Only those of one polarity are kept, and each once,
    so that no sentence can fall on both sides of a split.
    """
    reviews: dict[str, Review] = {}
    for split in SPLITS:
        for sentence in json.loads(read_text(f"multibooked_ca_{split}.json")):
            polarities = {opinion["Polarity"] for opinion in sentence["opinions"]}
            if polarities in ({"Positive"}, {"Negative"}):
                text = sentence["text"]
                reviews.setdefault(text, Review(text, int("Positive" in polarities)))
    return list(reviews.values())


def muchocine() -> list[FilmReview]:
    """3,878 film reviews in Spanish: each one's summary, a line end and its body."""
    archive = fetch(sources()["muchocine.tar.gz"], reviews_digest)
    return [parse_film_review(file.decode("latin-1")) for file in _files(archive)]


def labelled_reviews(lang: str) -> list[Review]:
    """Real reviews in a language: Muchocine without its three stars, or MultiBooked.

    Of those that differ only in case or punctuation, the first is kept: to a model
    of words they are one review, which a split could put on both sides.
    """
    check_language(lang)
    if lang == "es":
        found = [Review(text, int(n > 3)) for text, n in muchocine() if n != 3]
    else:
        # Its tokenizer left "l' hotel", where people write "l'hotel".
        found = [Review(ELISION.sub(r"\1", t), label) for t, label in multibooked()]
    distinct: dict[str, Review] = {}
    for review in found:
        distinct.setdefault(" ".join(words(review.text, lang)), review)
    return list(distinct.values())


def model_written_reviews() -> list[Review]:
    """Hotel sentences in Catalan that a language model wrote and labelled.

    They were made for the course, and describe no real stay.

    >>> model_written_reviews()[6]
    Review(text="Hi tornarem segur l'estiu que ve.", label=1)
    """
    rows = read_table("model_written_reviews_ca.tsv")
    return [Review(text, int(label)) for label, text in rows]


def publishable_reviews(lang: str) -> list[Review]:
    """Reviews whose licence lets a model trained on them go on the site.

    MultiBooked's does not, so the Catalan ones are `model_written_reviews`.
    """
    return model_written_reviews() if lang == "ca" else labelled_reviews(lang)


@takes(markup=as_text)
def parse_film_review(markup: str) -> FilmReview:
    r"""Read a review with patterns, since hundreds of them are not well-formed XML.

    >>> parse_film_review('<review rank="4"><summary>A & B</summary><body>Sí</body>')
    FilmReview(text='A & B\nSí', stars=4)
    """
    (stars,) = re.findall(r' rank="(\d)"', markup)
    parts = re.findall(r"<(summary|body)>(.*?)</\1>", markup, re.DOTALL)
    text = "\n".join(html.unescape(part).strip() for _, part in parts)
    return FilmReview(text, int(stars))


def reviews_digest(archive: Path) -> str:
    """A SHA-256 of the reviews alone: the archive's own bytes change over time."""
    try:
        reviews = _files(archive)
    except (tarfile.TarError, EOFError, OSError, zlib.error):
        return "not an archive"
    digests = b"".join(hashlib.sha256(file).digest() for file in reviews)
    return hashlib.sha256(digests).hexdigest()


def _files(archive: Path) -> list[bytes]:
    """The review files, in the order of their names. Nothing is unpacked to disk."""
    found = []
    with tarfile.open(archive, "r:gz") as tar:
        for member in tar:
            name = re.fullmatch(REVIEW_FILE, member.name)
            if name and member.isfile() and (file := tar.extractfile(member)):
                found.append((name[1], file.read()))
    return [content for _, content in sorted(found)]

"""The examples that lesson 09 cuts ahead of time for its widget."""

from tesela.subword.alignment import align
from tesela.subword.pipeline.tokenizer import Tokenizer
from tesela.text.graphemes import graphemes

TOKENIZERS = ("gpt2", "smollm2", "xlmr")
RECENT = ("o200k", "cl100k", "qwen", "mistral")  # in a file that is fetched if chosen
WORDS = ("strawberry", "ferrocarril", "Barcelona")
NUMBERS = ("1234", "520", "2019")

Cut = list[tuple[str, list[int]]]


def cut(tokenizer: Tokenizer, text: str) -> Cut:
    """A text as whole graphemes, each stretch with the ids that write it."""
    groups = align(tokenizer, text)
    return [(group.text, [piece.id for piece in group.pieces]) for group in groups]


def spellings(word: str) -> dict[str, str]:
    """Ways to write a word that a person reads as the same.

    >>> list(spellings("Sol").values())
    ['Sol', ' Sol', ' sol', ' SOL', ' S o l']
    """
    first = word[:1].swapcase() + word[1:]
    return {
        "bare": word,
        "spaced": f" {word}",
        "first_letter": f" {first}",
        "capitals": f" {word.upper()}",
        "spelled": "".join(f" {letter}" for letter in graphemes(word)),
    }


def neighbours(digits: str) -> dict[str, str]:
    """A number, and others that differ from it in a simple way.

    >>> list(neighbours("99").values())
    ['99', '100', '1099', '99000']
    """
    number = int(digits)
    return {
        "number_itself": digits,
        "plus_one": str(number + 1),
        "plus_thousand": str(number + 1000),
        "times_thousand": str(number * 1000),
    }


def examples() -> list[str]:
    """Every text that the buttons lead to; the lesson exports their cuts."""
    tables = [*map(spellings, WORDS), *map(neighbours, NUMBERS)]
    return [text for table in tables for text in table.values()]

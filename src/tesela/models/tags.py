"""Segmentation as tagging: a character Begins, is in the Middle of or Ends a word,
or is a Single one."""

from collections.abc import Iterable, Sequence

from tesela.models.checks import as_characters
from tesela.text.arguments import as_tokens, takes

TAGS = "BMES"
# The two tags that may come before each tag. The first is one that can open a text.
BEFORE = {"B": "SE", "M": "BM", "E": "BM", "S": "SE"}
FIRST_TAGS = "BS"
LAST_TAGS = "SE"


def as_tags(value: Iterable[str], name: str) -> str:
    """Read tags, given as one string or one by one.

    >>> as_tags(iter(["B", "E"]), "tags")
    'BE'
    """
    return "".join(as_characters(value, name))


@takes(words=as_tokens)
def tags_from_words(words: Iterable[str]) -> str:
    """Give each character the tag of its place in its word.

    >>> tags_from_words(["sol", "y", "luna"])
    'BMESBMME'
    """
    tags = ""
    for word in filter(None, words):
        tags += "S" if len(word) == 1 else "B" + "M" * (len(word) - 2) + "E"
    return tags


@takes(text=as_characters, tags=as_tags)
def words_from_tags(text: Sequence[str], tags: str) -> list[str]:
    """Cut a text after every E and every S.

    >>> words_from_tags("solyluna", "BMESBMME")
    ['sol', 'y', 'luna']
    """
    words, start = [], 0
    for end, tag in enumerate(tags, 1):
        if tag in LAST_TAGS or end == len(tags):
            words.append("".join(text[start:end]))
            start = end
    return words


@takes(tags=as_tags)
def is_legal(tags: str) -> bool:
    """Say whether the tags spell whole words.

    >>> is_legal("BES"), is_legal("BSE"), is_legal("SB")
    (True, False, False)
    """
    # A legal path is one that could stand between two one-character words.
    pairs = zip("S" + tags, tags + "S", strict=True)
    return all(previous in BEFORE.get(tag, "") for previous, tag in pairs)

"""Unicode's classes and cases, the same on every Python.

Oniguruma, the engine of `tokenizers`, and tiktoken both follow Unicode 16.
`unicode_properties.tsv` holds what the first answers for each character.
"""

from collections import defaultdict
from functools import cache

from tesela.subword.patterns.spans import Spans, intersection, spans_of, union
from tesela.text.unicode_tables import Characters, read_tables


@cache
def tables() -> dict[str, Characters]:
    rows = read_tables("unicode_properties.tsv").items()
    return {name: table for names, table in rows for name in names.split()}


def loose(name: str) -> str:
    return name.upper().translate(dict.fromkeys(b" _-"))


def is_property(name: str) -> bool:
    return loose(name) in tables()


@cache
def having(name: str) -> Spans:
    """The characters of a category, a script or another property, however spelled.

    >>> having("Line_Separator") == having("zl") == spans_of("\\u2028")
    True
    """
    edges = tables()[loose(name)].edges
    return tuple(zip(edges[::2], edges[1::2], strict=True))


@cache
def word_characters() -> Spans:
    return union(*map(having, ["Alphabetic", "M", "Nd", "Pc"]))


@cache
def cases() -> list[str]:
    """Each group of characters that differ only in case, such as `s`, `S` and `ſ`."""
    groups: defaultdict[str, str] = defaultdict(str)
    for character in tables()["(REGULARCASE)"]:
        groups[character.casefold()] += character
    return list(groups.values())


@cache
def in_any_case(spans: Spans) -> Spans:
    """Add to a set the other cases of its letters.

    >>> in_any_case(spans_of("s")) == spans_of("sSſ")
    True
    """
    cased = intersection(spans, having("(regular case)"))
    members = {chr(code) for span in cased for code in range(*span)}
    groups = (group for group in cases() if not members.isdisjoint(group))
    return union(spans, spans_of("".join(groups)))


@cache
def long_foldings() -> tuple[str, ...]:
    """The runs of letters that are one character in another case, as `ss` is `ß`."""
    foldings = map(str.casefold, tables()["(IRREGULARCASE)"])
    return tuple(folding for folding in foldings if len(folding) > 1)

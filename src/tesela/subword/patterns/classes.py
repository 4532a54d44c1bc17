"""The characters that one piece of a pattern matches, as Oniguruma reads it."""

from collections import deque

from tesela.subword.parts import unsupported
from tesela.subword.patterns.properties import (
    having,
    in_any_case,
    is_property,
    word_characters,
)
from tesela.subword.patterns.spans import (
    END,
    Spans,
    between,
    complement,
    intersection,
    spans_of,
    union,
)

CONTROLS = dict(zip("tnvfrae", "\t\n\v\f\r\a\x1b", strict=True))
SHORTHANDS = {"s": "White_Space", "d": "Nd", "h": "ASCII_Hex_Digit"}
# Out of brackets, Oniguruma's `\w` looks in a table of Latin-1 that has these too.
LATIN_1_NUMBERS = "²³¹¼½¾"


def literal(text: str) -> str | None:
    r"""The one character that a piece stands for, if it is not a class.

    >>> literal("a"), literal(r"\x{F1}"), literal(r"\."), literal(r"\s")
    ('a', 'ñ', '.', None)
    """
    if text == "\\" or not text.startswith("\\"):
        return text if len(text) == 1 and text != "\\" else None
    letter, digits = text[1], text[2:].strip("{}")
    if text[1:3] == "x{" or (letter in "xu" and text[2:].isalnum()):
        # `\xE9` is a byte, and so only a part of a character.
        limit = 0x80 if len(text) == 4 else END
        is_code = digits and not digits.strip("0123456789abcdefABCDEF")
        return chr(int(digits, 16)) if is_code and int(digits, 16) < limit else None
    return CONTROLS.get(letter) if letter.isascii() and letter.isalnum() else letter


def named_class(text: str, in_brackets: bool) -> Spans:
    r"""The characters of `\s`, `\P{Han}`, `[:alpha:]` and their like."""
    letter, negated = text[1:].lower()[:1], text[1:2].isupper()
    if letter == "w":
        found = union(
            word_characters(), spans_of("" if in_brackets else LATIN_1_NUMBERS)
        )
        return complement(found) if negated else found
    name = SHORTHANDS.get(letter, "")
    if letter == ":" or text[1:3].lower() == "p{":
        name = (
            text.replace("^", "", 1) if letter == ":" else text[3:-1].removeprefix("^")
        )
        negated ^= "^" in text
    if not is_property(name):
        raise unsupported("the_construct", text=text)
    return complement(having(name)) if negated else having(name)


def in_brackets(parts: list[str], ignore_case: bool) -> Spans:
    """The characters of a whole `[...]`.

    >>> in_brackets(["[", "a", "-", "c", "&&", "[^", "b", "]", "]"], False)
    ((97, 98), (99, 100))
    """
    negated = parts[0] == "[^"
    found = members(deque(parts[1:]))
    if ignore_case:
        irregular = having("(irregular case)")
        held = intersection(found, irregular)
        # With `ß` in them, brackets would also match the two letters of `ss`.
        if held and not (negated and held == irregular):
            raise unsupported("the_construct", text=f"(?i:{''.join(parts)})")
        found = in_any_case(found)
    return complement(found) if negated else found


def members(parts: deque[str]) -> Spans:
    """Take the parts up to the bracket that closes, and give what they hold."""
    sides: list[list[Spans]] = [[]]
    while (part := parts.popleft()) != "]" or sides == [[]]:
        if part == "&&":
            sides.append([])
        elif part in ("[", "[^"):
            inner = members(parts)
            sides[-1].append(complement(inner) if part == "[^" else inner)
        else:
            sides[-1].append(member(part, parts))
    if not all(sides):
        raise unsupported("the_construct", text="&&")
    return intersection(*(union(*side) for side in sides))


def member(part: str, following: deque[str]) -> Spans:
    first = literal(part)
    if following[0] != "-" or following[1] in ("]", "&&"):
        return spans_of(first) if first else named_class(part, in_brackets=True)
    dash, end = following.popleft(), following.popleft()
    last = literal(end)
    if not first or not last or last < first or end == "[":
        raise unsupported("the_construct", text=part + dash + end)
    return between(first, last)

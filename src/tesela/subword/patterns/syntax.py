"""The pieces that a regular expression is written with."""

import re

from tesela.subword.parts import unsupported

ESCAPE = r"""\\(?: [pPxu]\{[^}]*\} | [pP][A-Z] | x[0-9A-Fa-f]{2} | u[0-9A-Fa-f]{4}
    | U[0-9A-Fa-f]{8} | . )"""
OUTSIDE = rf"""(?sx) (?P<flags> \(\?[a-zA-Z-]+[:)] )
    | (?P<group> \( (?: \? (?: <?[=!] | P?<\w+> | . ) )? )
    | (?P<repeat> (?: [?*+] | \{{ (?: [0-9]+,?[0-9]* | ,[0-9]+ ) \}} ) [?+]? )
    | (?P<anchor> [$^] | \\[AzZbB] ) | (?P<bracket> \[\^? )
    | (?P<close> \) ) | (?P<choice> \| ) | (?P<character> {ESCAPE} | . )"""
INSIDE = rf"(?sx) \[:\^?[a-z]+:\] | \[\^? | && | {ESCAPE} | ."

Piece = tuple[str, list[str]]  # its kind and its text, which brackets have in parts


def pieces(pattern: str) -> list[Piece]:
    """Cut a pattern into its pieces.

    >>> pieces("[^a]+")
    [('bracket', ['[^', 'a', ']']), ('repeat', ['+'])]
    """
    found, place = [], 0
    while match := re.compile(OUTSIDE).match(pattern, place):
        kind, parts = str(match.lastgroup), [match[0]]
        if kind == "bracket":
            parts = bracket_parts(pattern, place)
        found.append((kind, parts))
        place += sum(map(len, parts))
    return found


def bracket_parts(pattern: str, start: int) -> list[str]:
    parts: list[str] = []
    depth = 0
    for match in re.compile(INSIDE).finditer(pattern, start):
        closes = match[0] == "]" and parts[-1] not in ("[", "[^")
        depth += (match[0] in ("[", "[^")) - closes
        parts.append(match[0])
        if not depth:
            return parts
    raise unsupported("the_construct", text=pattern[start:])

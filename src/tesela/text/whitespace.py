"""Signs for the characters that leave no mark on a screen."""

from tesela.text.arguments import as_text

SIGNS = {" ": "␣", "\n": "↵", "\r": "␍", "\t": "⇥", "\u00a0": "⍽"}
# Unprintable alone, but a part of the emoji or the letter that they stand in.
JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}


def visible(token: str) -> str:
    r"""A token with every blank or unprintable character made visible.

    >>> visible(" a\n"), visible("\x00")
    ('␣a↵', '‹0000›')
    """
    joined = not JOINERS.issuperset(as_text(token, "token"))
    return "".join(
        SIGNS.get(character, character)
        if character in SIGNS
        or character.isprintable()
        or (joined and character in JOINERS)
        else f"‹{ord(character):04X}›"
        for character in token
    )

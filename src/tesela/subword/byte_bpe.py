"""Byte-level BPE as GPT-2 does it: cut into words, spell in bytes, merge by rank."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import pairwise
from random import Random

from tesela.subword.arguments import as_mapping
from tesela.text.arguments import as_text, takes

Ranks = Mapping[tuple[str, str], int]


def byte_alphabet() -> list[str]:
    """Give each of the 256 bytes a visible character.

    A byte that is a visible Latin-1 character stands for itself. The others take,
    in order, the characters from U+0100 on.

    >>> byte_alphabet()[ord("a")], byte_alphabet()[ord(" ")]
    ('a', 'Ġ')
    """
    alphabet = [chr(byte) for byte in range(256)]
    hidden = [byte for byte in range(256) if byte == 32 or not chr(byte).isprintable()]
    for position, byte in enumerate(hidden):
        alphabet[byte] = chr(256 + position)
    return alphabet


BYTE_ALPHABET = byte_alphabet()
BYTE_VALUES = {symbol: byte for byte, symbol in enumerate(BYTE_ALPHABET)}


def to_symbols(text: str) -> str:
    """Spell a text with one visible character for each of its UTF-8 bytes.

    >>> to_symbols(" año")
    'ĠaÃ±o'
    """
    return "".join(BYTE_ALPHABET[byte] for byte in text.encode("utf-8"))


def to_bytes(symbols: str) -> bytes:
    """Give back the bytes that a token stands for.

    >>> to_bytes("ĠaÃ±o").decode("utf-8")
    ' año'
    """
    return bytes(BYTE_VALUES[symbol] for symbol in symbols)


GPT2_PATTERN = re.compile(
    r"'s|'t|'re|'ve|'m|'ll|'d| ?[A-Za-z]+| ?\d+| ?[^\sA-Za-z\d]+|\s+(?!\S)|\s+",
    re.ASCII,
)


def stand_in(character: str) -> str:
    """Pick an ASCII character of the same kind: letter, number, space or other.

    GPT-2's pattern asks for any letter and any number, which `re` cannot say. So
    the pattern is matched against an ASCII outline of the text.

    >>> "".join(map(stand_in, "¿Año ½?"))
    '!Aao 0?'
    """
    if character.isascii():
        return character
    if character.isspace():
        return "\t"
    return {"L": "a", "N": "0"}.get(unicodedata.category(character)[0], "!")


@takes(text=as_text)
def pretokenize(text: str) -> list[str]:
    """Cut a text into the words that no token may cross. A word keeps its space.

    >>> pretokenize("¿Qué tal?  Bien")
    ['¿', 'Qué', ' tal', '?', ' ', ' Bien']
    """
    outline = "".join(map(stand_in, text))
    matches = GPT2_PATTERN.finditer(outline)
    return [text[match.start() : match.end()] for match in matches]


@takes(word=None, ranks=as_mapping)
def merge_by_rank(word: str, ranks: Ranks) -> list[str]:
    """Join the neighbours whose merge was learned first, until none can be joined.

    >>> merge_by_rank("cosas", {("a", "s"): 0, ("s", "a"): 1, ("c", "o"): 2})
    ['co', 's', 'as']
    """
    symbols = list(word)
    while True:
        pairs = enumerate(pairwise(symbols))
        options = [(ranks[pair], place) for place, pair in pairs if pair in ranks]
        if not options:
            return symbols
        _, place = min(options)
        symbols[place : place + 2] = [symbols[place] + symbols[place + 1]]


@takes(text=None, ranks=as_mapping)
def byte_bpe_tokens(text: str, ranks: Ranks) -> list[str]:
    """Tokenize a text. With GPT-2's ranks, these are GPT-2's tokens.

    >>> byte_bpe_tokens("y yo", {("Ġ", "y"): 0})
    ['y', 'Ġy', 'o']
    """
    words = map(to_symbols, pretokenize(text))
    return [token for word in words for token in merge_by_rank(word, ranks)]


@takes(word=None, ranks=as_mapping)
def merge_with_dropout(
    word: str, ranks: Ranks, dropout: float, random: Random
) -> list[str]:
    """BPE-dropout: at every step, overlook each possible merge with some chance.

    >>> merge_with_dropout("sol", {("s", "o"): 0}, 1.0, Random(0))
    ['s', 'o', 'l']
    """
    symbols = list(word)
    while True:
        pairs = enumerate(pairwise(symbols))
        options = [(ranks[pair], place) for place, pair in pairs if pair in ranks]
        kept = [option for option in options if random.random() >= dropout]
        if not kept:
            return symbols
        _, place = min(kept)
        symbols[place : place + 2] = [symbols[place] + symbols[place + 1]]

"""Decoders: from tokens back to text."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from tesela.subword.byte_bpe import BYTE_VALUES, to_bytes, to_symbols
from tesela.subword.parts import Json, build, unsupported

BYTE_PIECE = re.compile("<0x[0-9A-Fa-f]{2}>")
STRAY = re.compile("[\udc80-\udcff]")  # what "surrogateescape" makes of a lone byte
# BERT's guesses at the spaces that English does not write.
CLEAN_UP = {" .": ".", " ?": "?", " !": "!", " ,": ",", " ' ": "'", " n't": "n't"} | {
    " 'm": "'m",
    " do not": " don't",
    " 's": "'s",
    " 've": "'ve",
    " 're": "'re",
}


class Verbatim(str):
    """An added token. It is plain text: nothing in it is a mark or a byte's symbol."""


class Decoder(NamedTuple):
    """`join` makes a text of tokens; `spell` gives one token's bytes in mid-text."""

    join: Callable[[list[str]], str]
    spell: Callable[[str], bytes]


def read_decoder(part: Json | None) -> Decoder:
    """Build what a file's `decoder` describes. With none, spaces join the tokens.

    >>> read_decoder({"type": "WordPiece"}).join(["dos", "gat", "##os", "."])
    'dos gatos.'
    """
    if part is None:
        return Decoder(" ".join, lambda token: f" {token}".encode())
    return build("decoder", part, BUILDERS)


def byte_level(
    add_prefix_space: bool = True, trim_offsets: bool = True, use_regex: bool = True
) -> Decoder:
    """Read GPT-2's byte alphabet. Part of a character comes out as U+FFFD."""

    def spell(token: str) -> bytes:
        if isinstance(token, Verbatim) or not BYTE_VALUES.keys() >= set(token):
            return token.encode()
        return to_bytes(token)

    def join(tokens: list[str]) -> str:
        spelled = {token: spell(token) for token in set(tokens)}
        return b"".join(map(spelled.__getitem__, tokens)).decode("utf-8", "replace")

    return Decoder(join, spell)


def wordpiece(prefix: str = "##", cleanup: bool = True) -> Decoder:
    """Put a space before each piece that does not continue a word."""

    def spaced(token: str) -> str:
        continues = token.startswith(prefix) and not isinstance(token, Verbatim)
        return token[len(prefix) :] if continues else " " + token

    def cleaned(text: str) -> str:
        for loose, tight in CLEAN_UP.items():
            text = text.replace(loose, tight)
        return text

    def join(tokens: list[str]) -> str:
        texts = [*tokens[:1], *map(spaced, tokens[1:])]
        return "".join(map(cleaned, texts) if cleanup else texts)

    return Decoder(join, lambda token: spaced(token).encode())


def metaspace(
    replacement: str,
    add_prefix_space: bool = True,
    prepend_scheme: str = "always",
    split: bool = True,
) -> Decoder:
    """Turn `▁` back into a space, but for the one that was put before the text."""
    opening = "" if add_prefix_space and prepend_scheme != "never" else " "

    def spaced(token: str, space: str = " ") -> str:
        return (
            token if isinstance(token, Verbatim) else token.replace(replacement, space)
        )

    def join(tokens: list[str]) -> str:
        first = [spaced(token, opening) for token in tokens[:1]]
        return "".join([*first, *map(spaced, tokens[1:])])

    return Decoder(join, lambda token: spaced(token).encode())


def byte_fallback() -> Decoder:
    """Read `<0xC3>` as a byte. In a run that is not UTF-8, each byte is a U+FFFD."""

    def is_byte(token: str) -> bool:
        return BYTE_PIECE.fullmatch(token) is not None

    def spell(token: str) -> bytes:
        return bytes.fromhex(token[3:5]) if is_byte(token) else token.encode()

    def read(data: bytes) -> str:
        try:
            return data.decode("utf-8")
        except UnicodeDecodeError:
            return "\ufffd" * len(data)

    def join(tokens: list[str]) -> str:
        runs = groupby(tokens, is_byte)
        return "".join(read(b"".join(map(spell, run))) for _, run in runs)

    return Decoder(join, spell)


def respelling(token: str) -> Json:
    """The step that keeps `tokenizers` from taking a special token's `ñ` for a byte.

    >>> respelling("<año>")["content"]
    '<aÃ±o>'
    """
    whole = {"Regex": rf"\A{re.escape(token)}\z"}
    return {"type": "Replace", "pattern": whole, "content": to_symbols(token)}


def sequence(decoders: list[Json]) -> Decoder:
    """One decoder, perhaps after `respelling` steps, or before a needless `Fuse`."""
    names = [decoder["type"] for decoder in decoders]
    if names[-1:] == ["ByteLevel"] and set(names[:-1]) == {"Replace"}:
        *steps, last = decoders
        tokens = [byte_level().join([step["content"]]) for step in steps]
        if steps == list(map(respelling, tokens)):
            return keeping_verbatim(read_decoder(last), tokens)
    if not names or set(names[1:]) - {"Fuse"}:
        raise unsupported("the_decoders", names=names)
    return read_decoder(decoders[0])


def keeping_verbatim(decoder: Decoder, tokens: list[str]) -> Decoder:
    """Make a decoder give some tokens back as they are written.

    >>> keeping_verbatim(byte_level(), ["señor"]).join(["SÃŃ", "Ġ", "señor"])
    'Sí señor'
    """
    # The rest decode as themselves anyway, and mostly there is no other.
    marked = {
        token: Verbatim(token)
        for token in tokens
        if decoder.spell(Verbatim(token)) != decoder.spell(token)
    }
    if not marked:
        return decoder
    return Decoder(
        lambda tokens: decoder.join([marked.get(token, token) for token in tokens]),
        lambda token: decoder.spell(marked.get(token, token)),
    )


def reading_strays(decoder: Decoder, tokens: list[str]) -> Decoder:
    """Make a decoder read some tokens as written, where their bytes are not UTF-8.

    Added to a byte-level vocabulary, `§` gets the id of the byte that it stands for.

    >>> reading_strays(byte_level(), ["§"]).join(["Ã", "§", "§"])
    'ç§'
    """
    readings = {decoder.spell(t).decode("utf-8", "surrogateescape"): t for t in tokens}
    strays = {read: token for read, token in readings.items() if STRAY.search(read)}

    def join(tokens: list[str]) -> str:
        text = b"".join(map(decoder.spell, tokens)).decode("utf-8", "surrogateescape")
        for stray in sorted(strays, key=len, reverse=True):
            text = text.replace(stray, strays[stray])
        return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")

    return Decoder(join, decoder.spell) if strays else decoder


BUILDERS: dict[str, Callable[..., Decoder]] = {
    "ByteFallback": byte_fallback,
    "ByteLevel": byte_level,
    "Fuse": lambda: Decoder("".join, str.encode),
    "Metaspace": metaspace,
    "Sequence": sequence,
    "WordPiece": wordpiece,
}

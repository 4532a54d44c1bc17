"""Pre-tokenizers: they cut a text into the words that no token may cross."""

import re
from codecs import charmap_decode
from collections.abc import Callable
from itertools import accumulate, pairwise

from tesela.subword.byte_bpe import BYTE_ALPHABET, GPT2_PATTERN, stand_in
from tesela.subword.fast.memo import Memo
from tesela.subword.parts import Json, build, refuse_if_set, unsupported
from tesela.subword.pipeline.unicode_classes import (
    PUNCTUATION,
    WHITESPACE,
    is_word_character,
    major_category,
)

Cutter = Callable[[str], list[str]]

# The words of a Unigram trained here. Marks stay with their letter and `l·l` stays
# whole, while `<unk>` or `<0x41>` in a text can never reach the model in one piece.
UNIGRAM_WORDS = (
    r" ?[\p{L}\p{M}]+(?:·[\p{L}\p{M}]+)*| ?\p{N}+| ?[^\s\p{L}\p{M}\p{N}]+|\s+(?!\S)|\s+"
)
UNIGRAM_OUTLINE = r" ?a+(?:·a+)*| ?0+| ?[!·]+|\s+(?!\S)|\s+"
SYMBOLS = "".join(BYTE_ALPHABET)


def read_pretokenizer(part: Json | None) -> Cutter:
    """Build the function that a file's `pre_tokenizer` describes.

    >>> read_pretokenizer({"type": "BertPreTokenizer"})("¿l'any 20?")
    ['¿', 'l', "'", 'any', '20', '?']
    """
    if part is None:
        raise unsupported("no_pre_tokenizer")
    cut = read_step(part)
    if len(cut("a b")) < 2:
        raise unsupported("no_cut_at_spaces", name=part["type"])
    return cut


def read_step(part: Json) -> Cutter:
    return build("pre_tokenizer", part, BUILDERS)


def by_outline(pattern: str | re.Pattern[str], draw: Callable[[str], str]) -> Cutter:
    """Cut a text where a pattern cuts its outline, drawn a character at a time.

    The pattern's matches must cover the whole outline.
    """
    find_all = re.compile(pattern).findall
    table: Memo[int, str] = Memo(lambda code: draw(chr(code)))

    def cut(text: str) -> list[str]:
        outline = text.translate(table)
        words = find_all(outline)
        if outline == text:
            return words
        if len(words) == 1:
            return [text]
        edges = accumulate(map(len, words), initial=0)
        return [text[start:end] for start, end in pairwise(edges)]

    return cut


def between_spaces(isolated: Callable[[str], bool]) -> Cutter:
    """Cut at white space, dropping it, and around each character to be isolated."""

    def spaced(code: int) -> str:
        if chr(code) in WHITESPACE:
            return " "
        return f" {chr(code)} " if isolated(chr(code)) else chr(code)

    table = Memo(spaced)
    return lambda text: list(filter(None, text.translate(table).split(" ")))


def outline_of(character: str) -> str:
    """Do what `byte_bpe.stand_in` does, also for characters newer than this Python."""
    if (drawn := stand_in(character)) == "!":
        return {"L": "a", "N": "0"}.get(major_category(character), "!")
    return drawn


def byte_level(
    add_prefix_space: bool = True, trim_offsets: bool = True, use_regex: bool = True
) -> Cutter:
    """GPT-2's words, spelled in its byte alphabet: `byte_bpe` does the same, slowly."""
    words = by_outline(GPT2_PATTERN, outline_of)

    def cut(text: str) -> list[str]:
        if add_prefix_space and not text.startswith(" "):
            text = " " + text
        if not use_regex or text.removeprefix(" ").isalpha():
            return [charmap_decode(text.encode(), "strict", SYMBOLS)[0]]
        return [charmap_decode(w.encode(), "strict", SYMBOLS)[0] for w in words(text)]

    return cut


def digits(individual_digits: bool = False) -> Cutter:
    """Set numbers apart, whole or digit by digit."""
    return by_outline(
        "0|a+" if individual_digits else "0+|a+",
        lambda character: "0" if outline_of(character).isdigit() else "a",
    )


def metaspace(
    replacement: str,
    add_prefix_space: bool = True,
    prepend_scheme: str = "always",
    split: bool = True,
) -> Cutter:
    """SentencePiece's way: a space becomes `▁`, and opens the word that follows it."""
    if prepend_scheme not in ("always", "never"):
        raise unsupported("the_scheme", scheme=prepend_scheme)
    prepends = add_prefix_space and prepend_scheme == "always"
    mark = re.escape(replacement)
    find_all = re.compile(f"{mark}[^{mark}]*|[^{mark}]+" if split else "(?s).+").findall

    def cut(text: str) -> list[str]:
        text = text.replace(" ", replacement)
        if prepends and not text.startswith(replacement):
            text = replacement + text
        return find_all(text)

    return cut


def split(pattern: Json, behavior: str, invert: bool = False) -> Cutter:
    """The cut of a Unigram trained here. Other patterns are in a dialect `re` lacks."""
    refuse_if_set("pre_tokenizer", "Split", invert=invert)
    if pattern != {"Regex": UNIGRAM_WORDS} or behavior != "Isolated":
        raise unsupported("the_split", pattern=pattern, behavior=behavior)

    def draw(character: str) -> str:
        if character in WHITESPACE or character == "·":
            return character
        kind = major_category(character)
        return {"L": "a", "M": "a", "N": "0"}.get(kind, "!")

    return by_outline(UNIGRAM_OUTLINE, draw)


def whitespace() -> Cutter:
    """Runs of word characters and runs of signs, without the space between them."""
    runs = by_outline("a+|!+", lambda char: "a" if is_word_character(char) else "!")
    return in_turn([between_spaces(lambda _: False), runs])


def in_turn(steps: list[Cutter]) -> Cutter:
    """Let each pre-tokenizer cut the words of the one before."""

    def cut(text: str) -> list[str]:
        words = [text]
        for step in steps:
            words = [part for word in words for part in step(word)]
        return words

    return cut


BUILDERS: dict[str, Callable[..., Cutter]] = {
    "BertPreTokenizer": lambda: between_spaces(PUNCTUATION.__contains__),
    "ByteLevel": byte_level,
    "Digits": digits,
    "Metaspace": metaspace,
    "Sequence": lambda pretokenizers: in_turn(list(map(read_step, pretokenizers))),
    "Split": split,
    "Whitespace": whitespace,
    "WhitespaceSplit": lambda: between_spaces(lambda _: False),
}

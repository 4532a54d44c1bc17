"""Normalizers: what a tokenizer does to a text before it cuts anything."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial, reduce
from typing import Literal

from tesela.subword.fast.memo import Memo
from tesela.subword.parts import Json, build, unsupported
from tesela.subword.pipeline import unicode_classes as classes

Normalizer = Callable[[str], str]


def read_normalizer(part: Json | None) -> Normalizer:
    """Build the function that a file's `normalizer` describes.

    >>> read_normalizer({"type": "BertNormalizer"})("Año")
    'ano'
    """
    return str if part is None else build("normalizer", part, BUILDERS)


def normal_form(form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    r"""Normalize as Unicode 9 did, passing over the characters that came later.

    >>> normal_form("NFKC", "½\u32ff")
    '1⁄2㋿'
    """
    if unicodedata.is_normalized(form, text):
        return text
    newer = "".join(filter(classes.NEVER_NORMALIZED.__contains__, set(text)))
    stretches = re.split(f"([{newer}])", text) if newer else [text]
    stretches[::2] = [unicodedata.normalize(form, part) for part in stretches[::2]]
    return "".join(stretches)


def each_character(change: Normalizer) -> Normalizer:
    """Apply a change to every character, working it out once for each distinct one."""
    table: Memo[int, str] = Memo(lambda code: change(chr(code)))
    return lambda text: text.translate(table)


def in_turn(steps: list[Normalizer]) -> Normalizer:
    """Chain several normalizers."""
    return lambda text: reduce(lambda result, step: step(result), steps, text)


def bert(
    clean_text: bool = True,
    handle_chinese_chars: bool = True,
    strip_accents: bool | None = None,
    lowercase: bool = True,
) -> Normalizer:
    """BERT's clean-up. Unless told otherwise, it strips accents if it lower-cases."""
    strips = lowercase if strip_accents is None else strip_accents

    def clean(character: str) -> str:
        if clean_text and character in classes.INVISIBLE:
            return ""
        if clean_text and character in classes.WHITESPACE:
            return " "
        if handle_chinese_chars and character in classes.IDEOGRAPHS:
            return f" {character} "
        return character

    def fold(character: str) -> str:
        if strips and character in classes.ACCENTS:
            return ""
        return character.lower() if lowercase else character

    steps = [each_character(clean)]
    if strips:
        steps.append(partial(normal_form, "NFD"))
    if strips or lowercase:
        steps.append(each_character(fold))
    return in_turn(steps)


def precompiled(precompiled_charsmap: str) -> Normalizer:
    """SentencePiece's table of replacements."""
    # Imported here, so that the other tokenizers start without its patterns.
    from tesela.subword.pipeline.character_map import CharacterMap

    return CharacterMap(precompiled_charsmap).normalize


def replace(pattern: Json, content: str) -> Normalizer:
    """Replace a string, or the runs of spaces that SentencePiece squeezes."""
    if pattern == {"Regex": " {2,}"}:
        return lambda text: re.sub("  +", lambda _: content, text)
    if not pattern.get("String"):
        raise unsupported("the_replacement", pattern=pattern)
    return lambda text: text.replace(pattern["String"], content)


def strip(strip_left: bool, strip_right: bool) -> Normalizer:
    """Drop the white space at either end."""
    left = classes.WHITESPACE if strip_left else ""
    right = classes.WHITESPACE if strip_right else ""
    return lambda text: text.lstrip(left).rstrip(right)


BUILDERS: dict[str, Callable[..., Normalizer]] = {
    "BertNormalizer": bert,
    # One character at a time: `str.lower` would treat a final sigma differently.
    "Lowercase": lambda: each_character(str.lower),
    "NFC": lambda: partial(normal_form, "NFC"),
    "NFD": lambda: partial(normal_form, "NFD"),
    "NFKC": lambda: partial(normal_form, "NFKC"),
    "NFKD": lambda: partial(normal_form, "NFKD"),
    "Precompiled": precompiled,
    "Replace": replace,
    "Sequence": lambda normalizers: in_turn(list(map(read_normalizer, normalizers))),
    "Strip": strip,
}

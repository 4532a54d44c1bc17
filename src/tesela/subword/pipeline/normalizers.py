"""Normalizers: what a tokenizer does to a text before it cuts anything."""

import re
import unicodedata
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial, reduce
from typing import Literal

from tesela.subword.byte_bpe import to_symbols
from tesela.subword.fast.memo import Memo
from tesela.subword.parts import Json, build
from tesela.subword.patterns.matching import read_pattern
from tesela.subword.pipeline import unicode_classes as classes
from tesela.subword.pipeline.spans import Sources, follow, repeated, through
from tesela.text.normalize import unicode_form

Form = Literal["NFC", "NFD", "NFKC", "NFKD"]
NMT_DROPS = re.compile("[\x01-\x08\x0b\x0e-\x1f\x7f\x8f\x9f]")
NMT_SPACES = re.compile("[\t\n\f\r\u1680\u200b-\u200f\u2028\u2029▁\ufeff\ufffd]")


class Normalizer:
    """Call it to rewrite a text. `sources` says where each new character comes from."""

    def __init__(
        self, rewrite: Callable[[str], str], sources: Callable[[str], Sources]
    ) -> None:
        self.rewrite = rewrite
        self.sources = sources

    def __call__(self, text: str) -> str:
        return self.rewrite(text)


def read_normalizer(part: Json | None) -> Normalizer:
    """Build what a file's `normalizer` describes.

    >>> normalize = read_normalizer({"type": "BertNormalizer"})
    >>> normalize("Año"), normalize.sources("Año")
    ('ano', [0, 1, 2])
    """
    return in_turn([]) if part is None else build("normalizer", part, BUILDERS)


def normal_form(form: Form, text: str) -> str:
    r"""Normalize as Unicode 9 did, passing over the characters that came later.

    >>> normal_form("NFKC", "½\u32ff")
    '1⁄2㋿'
    """
    if unicodedata.is_normalized(form, text):
        return text
    newer = "".join(filter(classes.NEVER_NORMALIZED.__contains__, set(text)))
    stretches = re.split(f"([{newer}])", text) if newer else [text]
    stretches[::2] = [unicode_form(form, part) for part in stretches[::2]]
    return "".join(stretches)


def in_form(form: Form) -> Normalizer:
    r"""A character's place passes to the first of its parts, wherever that ends up.

    >>> in_form("NFKC").sources("n\u0303½")
    [0, 2, 2, 2]
    """
    parts = Memo(partial(normal_form, "NFKD" if "K" in form else "NFD"))

    def sources(text: str) -> Sources:
        if (normalized := normal_form(form, text)) == text:
            return range(len(text))
        is_first: defaultdict[str, deque[bool]] = defaultdict(deque)
        for character in text:
            for place, part in enumerate(parts[character]):
                is_first[part].append(not place)
        return follow(
            [sum(is_first[part].popleft() for part in parts[new]) for new in normalized]
        )

    return Normalizer(partial(normal_form, form), sources)


def each_character(change: Callable[[str], str]) -> Normalizer:
    """Apply a change to every character, working it out once for each distinct one."""
    table: Memo[int, str] = Memo(lambda code: change(chr(code)))
    return Normalizer(
        lambda text: text.translate(table),
        lambda text: repeated(len(table[ord(character)]) for character in text),
    )


def in_turn(steps: list[Normalizer]) -> Normalizer:
    """Chain several normalizers."""

    def sources(text: str) -> Sources:
        found: Sources = range(len(text))
        for step in steps:
            found, text = through(found, step.sources(text)), step(text)
        return found

    return Normalizer(partial(reduce, lambda text, step: step(text), steps), sources)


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
        steps.append(in_form("NFD"))
    if strips or lowercase:
        steps.append(each_character(fold))
    return in_turn(steps)


def precompiled(precompiled_charsmap: str) -> Normalizer:
    """SentencePiece's table of replacements."""
    # Imported here, so that the other tokenizers start without its patterns.
    from tesela.subword.pipeline.character_map import CharacterMap

    table = CharacterMap(precompiled_charsmap)
    return Normalizer(table.normalize, table.sources)


def prepend(prepend: str) -> Normalizer:
    """Put something before any text that is not empty, such as Llama 2's `▁`."""
    return Normalizer(
        lambda text: text and prepend + text,
        lambda text: [0] * len(prepend) + list(range(len(text))) if text else [],
    )


def replace(pattern: Json, content: str) -> Normalizer:
    """Replace each match. The content comes from the match's last character.

    >>> squeeze = replace({"Regex": " {2,}"}, "▁")
    >>> squeeze("a  b"), squeeze.sources("a  b")
    ('a▁b', [0, 2, 3])
    """
    matches, string = read_pattern(pattern).spans, pattern.get("String")

    def kept(text: str) -> list[range]:
        """The stretches around the matches. An empty text has no match."""
        edges = [
            0,
            *(edge for span in matches(text) for edge in span if text),
            len(text),
        ]
        return list(map(range, edges[::2], edges[1::2]))

    def rewrite(text: str) -> str:
        if string:
            return text.replace(string, content)
        return content.join([text[part.start : part.stop] for part in kept(text)])

    def sources(text: str) -> Sources:
        if string and len(string) == len(content) == 1:
            return range(len(text))
        first, *rest = kept(text)
        found = list(first)
        for part in rest:
            found += [part.start - 1] * len(content)
            found += part
        return found

    return Normalizer(rewrite, sources)


def strip(strip_left: bool, strip_right: bool) -> Normalizer:
    """Drop the white space at either end."""
    left = classes.WHITESPACE if strip_left else ""
    right = classes.WHITESPACE if strip_right else ""
    return Normalizer(
        lambda text: text.lstrip(left).rstrip(right),
        lambda text: range(len(text) - len(text.lstrip(left)), len(text.rstrip(right))),
    )


BUILDERS: dict[str, Callable[..., Normalizer]] = {
    "BertNormalizer": bert,
    "ByteLevel": lambda: each_character(to_symbols),
    # One character at a time: `str.lower` would treat a final sigma differently.
    "Lowercase": lambda: each_character(str.lower),
    "NFC": lambda: in_form("NFC"),
    "NFD": lambda: in_form("NFD"),
    "NFKC": lambda: in_form("NFKC"),
    "NFKD": lambda: in_form("NFKD"),
    "Nmt": lambda: each_character(lambda c: NMT_SPACES.sub(" ", NMT_DROPS.sub("", c))),
    "Precompiled": precompiled,
    "Prepend": prepend,
    "Replace": replace,
    "Sequence": lambda normalizers: in_turn(list(map(read_normalizer, normalizers))),
    "Strip": strip,
    "StripAccents": lambda: each_character(lambda c: c * (c not in classes.OLD_MARKS)),
}

"""Write `src/tesela/text/unicode_tables.tsv`: run `python tools/unicode_tables.py`.

Unicode's properties come from the `regex` package, and what `tokenizers` does with a
character comes from asking it. Several tables hold only what the oldest supported
Python lacks, so this runs on that one.
"""

import sys
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

import regex
from tokenizers import Regex, normalizers, pre_tokenizers

TARGET = Path(__file__).parents[1] / "src" / "tesela" / "text" / "unicode_tables.tsv"
OLDEST_UNICODE = "14.0.0"  # that of Python 3.11
# Planes 4 to 13 are empty, and `tokenizers` takes no surrogate.
CODES = [*range(0xD800), *range(0xE000, 0x40000), *range(0xE0000, 0x110000)]
EVERY = "".join(map(chr, CODES))
KNOWN = {character for character in EVERY if unicodedata.category(character) != "Cn"}

Table = tuple[str, str, set[str]]  # its name, its meaning and its characters


def having(properties: str) -> set[str]:
    """The characters in a set of the `regex` package, by the latest Unicode."""
    return set(regex.findall(f"(?V1)[{properties}]", EVERY))


def in_categories(*names: str) -> set[str]:
    """The characters whose category, in this Python, starts with one of the names."""
    return {known for known in KNOWN if unicodedata.category(known).startswith(names)}


def unicode_properties() -> Iterator[Table]:
    yield "white space", "Unicode's white space", having(r"\p{White_Space}")
    yield "marks", "Combining marks", having(r"\p{M}")


def grapheme_kinds() -> Iterator[Table]:
    """The characters whose part in a grapheme does not follow from their category."""
    extending, spacing = having(r"\p{GCB=Extend}"), having(r"\p{GCB=SpacingMark}")
    linkers, consonants = having(r"\p{InCB=Linker}"), having(r"\p{InCB=Consonant}")
    kinds = {
        "r": ("Carriage return", {"\r"}),
        "n": ("Line feed", {"\n"}),
        "z": ("The zero-width joiner", {"\u200d"}),
        "x": ("The zero-width non-joiner", {"\u200c"}),
        "f": ("Regional indicators: two make a flag", having(r"\p{GCB=RI}")),
        "L": ("Hangul initial consonants", having(r"\p{GCB=L}")),
        "V": ("Hangul vowels", having(r"\p{GCB=V}")),
        "T": ("Hangul final consonants", having(r"\p{GCB=T}")),
        "e": ("Pictographs, and the room kept for more", having(r"\p{ExtPict}")),
        "p": ("Signs written before their base", having(r"\p{GCB=Prepend}")),
        "v": ("Viramas, which tie two consonants", linkers & extending),
        "w": ("Letters that tie a consonant as a virama does", linkers - extending),
        "k": ("The consonants that they tie", consonants),
        "m": ("Other extending characters", extending - in_categories("Mn", "Me")),
        "s": ("Spacing marks of other categories", spacing - in_categories("Mc")),
        "o": ("Spacing marks that stand alone", in_categories("Mc") - spacing),
    }
    taken: set[str] = set()
    for kind, (meaning, members) in kinds.items():
        wanted = members if kind == "e" else members & KNOWN
        yield f"grapheme {kind}", meaning, wanted - taken
        taken |= wanted


def kept_by(cutter: pre_tokenizers.PreTokenizer, characters: Iterable[str]) -> set[str]:
    words = cutter.pre_tokenize_str("".join(characters))
    return set("".join(word for word, _ in words))


def newer_categories() -> Iterator[Table]:
    """What `tokenizers` knows to be a letter, a mark or a number, unlike Python."""
    for kind, name in {"L": "Letters", "M": "Marks", "N": "Numbers"}.items():
        only = pre_tokenizers.Split(Regex(rf"\P{{{kind}}}+"), "removed")
        yield f"newer {kind}", f"{name} since Unicode 14", kept_by(only, EVERY) - KNOWN


def word_symbols() -> Iterator[Table]:
    cut = pre_tokenizers.Whitespace().pre_tokenize_str
    others = KNOWN - in_categories("L", "M", "Nd", "Nl", "Pc", "Co")
    found = {other for other in others if len(cut(f"a{other}a")) == 1}
    yield "word symbols", "Joiners, and letters in circles and squares", found


def changed_by_bert(option: str) -> dict[str, str]:
    """What BERT's normalizer, with one option on, makes of what it changes."""
    off = ["clean_text", "handle_chinese_chars", "strip_accents", "lowercase"]
    bert = normalizers.BertNormalizer(**dict.fromkeys(off, False) | {option: True})
    results = zip(EVERY, map(bert.normalize_str, EVERY), strict=True)
    return {before: after for before, after in results if before != after}


def dropped_by_bert(option: str) -> set[str]:
    return {before for before, after in changed_by_bert(option).items() if not after}


def bert_classes() -> Iterator[Table]:
    cut = pre_tokenizers.BertPreTokenizer().pre_tokenize_str
    signs = {known for known in KNOWN if len(cut(f"a{known}a")) == 3}
    ideographs = set(changed_by_bert("handle_chinese_chars"))
    yield "invisible", "What BERT drops", dropped_by_bert("clean_text")
    yield "ideographs", "What BERT sets apart as words", ideographs
    yield "punctuation", "BERT's punctuation", signs
    yield "accents", "What an uncased BERT strips", dropped_by_bert("strip_accents")


def never_normalized() -> Iterator[Table]:
    """What this Python normalizes and `tokenizers` does not, and all that is newer."""
    theirs = normalizers.NFKD().normalize_str
    found = having(r"\P{Cn}") - KNOWN
    for known in KNOWN:
        # Any mark moves when it stands between those of the last and the first class.
        probe = f"a\u0345{known}\u0334"
        if theirs(probe) != unicodedata.normalize("NFKD", probe):
            found |= {known, *unicodedata.normalize("NFD", known)}
    yield "never normalized", "Too new for the NFC of tokenizers", found


def ranges(characters: Iterable[str]) -> str:
    """Write characters as `Characters` reads them.

    >>> ranges("cñab")
    '61-63 F1'
    """
    spans = []
    codes = enumerate(sorted(map(ord, characters)))
    for _, run in groupby(codes, key=lambda pair: pair[1] - pair[0]):
        first, *rest = (f"{code:X}" for _, code in run)
        spans.append("-".join([first, *rest[-1:]]))
    return " ".join(spans)


def tables() -> str:
    """The text of the file: a line for each table."""
    rows = [
        *unicode_properties(),
        *grapheme_kinds(),
        *newer_categories(),
        *word_symbols(),
        *bert_classes(),
        *never_normalized(),
    ]
    lines = (f"{name}\t{meaning}\t{ranges(found)}\n" for name, meaning, found in rows)
    return "# Written by tools/unicode_tables.py: do not edit.\n" + "".join(lines)


if __name__ == "__main__":
    if unicodedata.unidata_version != OLDEST_UNICODE:
        sys.exit(f"Run this on Python 3.11, whose Unicode is {OLDEST_UNICODE}.")
    TARGET.write_text(tables(), encoding="utf-8", newline="\n")

"""The classes that a pattern may name, as the engine of `tokenizers` has them.

`unicode_tables.py` writes them. Their names come from the `regex` package.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from regex._regex import get_properties
from tokenizers import Regex, pre_tokenizers

Table = tuple[str, str, set[str]]  # its name, its meaning and its characters
OTHERS = [
    "ALPHABETIC ALPHA [:ALPHA:]",
    "UPPERCASE UPPER [:UPPER:]",
    "LOWERCASE LOWER [:LOWER:]",
    "WHITESPACE SPACE [:SPACE:]",
    "ASCIIHEXDIGIT [:XDIGIT:]",
    "ASCII [:ASCII:]",
    "[:DIGIT:]",
    "[:ALNUM:]",
    "[:PUNCT:]",
    "IDEOGRAPHIC",
    "EMOJI",
    "EMOJIPRESENTATION",
    "EMOJIMODIFIER",
    "EXTENDEDPICTOGRAPHIC",
]


def runs(names: list[str], text: str) -> list[str]:
    """The runs of a text whose characters all have one of the properties."""
    classes = (f"[{n.lower()}]+" if ":" in n else rf"\p{{{n}}}+" for n in names)
    only = pre_tokenizers.Split(Regex("|".join(classes)), "removed", invert=True)
    return [run for run, _ in only.pre_tokenize_str(text)]


def values(property_name: str) -> list[list[str]]:
    """The names of each value of a property, but for those that Oniguruma lacks."""
    names = defaultdict(list)
    for name, number in sorted(get_properties()[property_name][1].items()):
        with suppress(Exception):  # `tokenizers` raises nothing narrower
            Regex(rf"\p{{{name}}}")
            names[number].append(name)
    return [sorted(group, key=len) for group in names.values()]


def by_runs(
    groups: list[list[str]], all_runs: list[str], meaning: str
) -> Iterator[Table]:
    """A run's first character answers for it, which spares most of the asking."""
    by_first = {run[0]: run for run in all_runs}
    for names in groups:
        firsts = "".join(runs(names[:1], "".join(by_first)))
        yield " ".join(names), meaning, set("".join(map(by_first.__getitem__, firsts)))


def cases(every: str, known: set[str]) -> Iterator[Table]:
    cased = set("".join(runs(["Changes_When_Casemapped"], every)))
    regular = {
        c for c in cased & known if len(c.casefold()) == 1 and c.lower() != c.upper()
    }
    yield "(REGULARCASE)", "Cases that every Python pairs one to one", regular
    yield "(IRREGULARCASE)", "Newer cases, and those such as ß", cased - regular


def property_tables(every: str, known: set[str]) -> Iterator[Table]:
    categories, scripts = values("GC"), values("SC")
    finest = [names[0] for names in categories if len(names[0]) == 2]
    finest.remove("LC")
    yield from by_runs(categories, runs(finest, every), "Category")
    yield from by_runs(scripts, runs([names[0] for names in scripts], every), "Script")
    for names in OTHERS:
        yield names, "Property", set("".join(runs(names.split()[:1], every)))
    yield from cases(every, known)

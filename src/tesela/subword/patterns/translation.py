"""From the dialect of a tokenizer.json's patterns, Oniguruma's, to that of `re`."""

from tesela.subword.parts import unsupported
from tesela.subword.patterns.classes import in_brackets, literal, named_class
from tesela.subword.patterns.properties import long_foldings
from tesela.subword.patterns.spans import Spans, complement, spans_of
from tesela.subword.patterns.syntax import pieces

Translation = list[str | Spans]  # text for `re`, and sets that are yet to be written
GROUPS = ("(?:", "(?=", "(?!", "(?<=", "(?<!", "(?>")
ANCHORS = {
    "^": r"(?:\A|(?<=\n)(?!\Z))",
    "$": r"(?=\n|\Z)",
    r"\A": r"\A",
    r"\Z": r"(?=\n?\Z)",
    r"\z": r"\Z",
}


class Translator:
    """Reads a pattern's pieces in turn, each with the method named for its kind."""

    def __init__(self) -> None:
        self.output: Translation = []
        self.start = 0  # where the output has what a quantifier would repeat
        self.flags: frozenset[str] = frozenset()
        # For each open group: its start, the flags outside, and whether `)` is due.
        self.groups: list[tuple[int, frozenset[str], bool]] = []
        self.caseless_run = ""

    def add(self, *items: str | Spans) -> None:
        self.start = len(self.output)
        self.output += items

    def open(self, opening: str, explicit: bool = True) -> None:
        self.groups.append((len(self.output), self.flags, explicit))
        self.add(opening)

    def on_group(self, text: str) -> None:
        captures = text == "(" or (text.startswith("(?<") and text.endswith(">"))
        if not captures and text not in GROUPS:
            raise unsupported("the_construct", text=text)
        self.open("(?:" if captures else text)

    def on_flags(self, text: str) -> None:
        """A bare `(?i)` opens a group that lasts as long as the one around it."""
        on, _, off = text[2:-1].partition("-")
        if set(on + off) - set("im"):
            raise unsupported("the_construct", text=text)
        self.open("(?:", explicit=text.endswith(":"))
        self.flags = self.flags.union(on).difference(off)

    def on_close(self, text: str) -> None:
        explicit = False
        while not explicit:
            if not self.groups:
                raise unsupported("the_construct", text=text)
            self.start, self.flags, explicit = self.groups.pop()
            self.output.append(")")

    def on_choice(self, text: str) -> None:
        self.caseless_run = ""
        self.add(text)

    def on_repeat(self, text: str) -> None:
        """Here `{1,3}+` is not possessive, nor `{2}?` lazy: they repeat again."""
        if text.endswith("}+") or (text.endswith("}?") and "," not in text):
            self.on_repeat(text[:-1])
            text = text[-1]
        repeated = self.output[self.start :]
        if repeated in ([], ["|"]) or repeated[-1] in GROUPS:
            raise unsupported("the_construct", text=text)
        if len(repeated) > 1:
            self.output[self.start :] = ["(?:", *repeated, ")"]
        self.output.append(text)

    def on_anchor(self, text: str) -> None:
        if text in ANCHORS:
            self.add(ANCHORS[text])
            return
        word = named_class(r"\w", in_brackets=False)
        one, other = ("(?!", "(?=") if text == r"\b" else ("(?=", "(?!")
        after_word: Translation = ["(?<=", word, ")", one, word, ")"]
        self.add("(?:", *after_word, "|", "(?<!", word, ")", other, word, ")", ")")

    def on_bracket(self, *parts: str) -> None:
        self.caseless_run = ""
        self.add(in_brackets(list(parts), "i" in self.flags))

    def on_character(self, text: str) -> None:
        if text == ".":
            self.add(complement(spans_of("" if "m" in self.flags else "\n")))
        elif not (character := literal(text)):
            self.add(named_class(text, in_brackets=False))
        elif "i" in self.flags:
            self.caseless_run = self.caseless_run[-2:] + character.casefold()
            if self.caseless_run.endswith(long_foldings()):
                raise unsupported("the_construct", text=f"(?i:{self.caseless_run})")
            self.add(in_brackets(["[", text, "]"], ignore_case=True))
        else:
            self.add(spans_of(character))


def translate(pattern: str) -> Translation:
    r"""Translate a pattern, or refuse by name what `re` cannot do exactly.

    >>> translate(r"(a)\z")
    ['(?:', ((97, 98),), ')', '\\Z']
    """
    translator = Translator()
    for kind, parts in pieces(pattern):
        getattr(translator, f"on_{kind}")(*parts)
    if any(explicit for _, _, explicit in translator.groups):
        raise unsupported("the_construct", text="(")
    return translator.output + [")" for _ in translator.groups]

"""Pre-tokenizers: they cut a text into the words that no token may cross."""

import re
from codecs import charmap_decode
from collections.abc import Callable

from tesela.subword.byte_bpe import BYTE_ALPHABET
from tesela.subword.fast.memo import Memo
from tesela.subword.parts import Json, build, unsupported
from tesela.subword.patterns.matching import Pattern, compile_pattern, read_pattern
from tesela.subword.patterns.named import PATTERNS
from tesela.subword.patterns.spans import spans_of
from tesela.subword.patterns.tiktoken_dialect import WORD
from tesela.subword.pipeline.splitting import Cutter as Cutter
from tesela.subword.pipeline.splitting import splitter
from tesela.subword.pipeline.unicode_classes import DIGITS, PUNCTUATION, WHITESPACE

# The words of a Unigram trained here. Marks stay with their letter and `l·l` stays
# whole, while `<unk>` or `<0x41>` in a text can never reach the model in one piece.
UNIGRAM_WORDS = (
    r" ?[\p{L}\p{M}]+(?:·[\p{L}\p{M}]+)*| ?\p{N}+| ?[^\s\p{L}\p{M}\p{N}]+|\s+(?!\S)|\s+"
)
SYMBOLS = "".join(BYTE_ALPHABET)
DROP_SPACES = ("BertPreTokenizer", "Whitespace", "WhitespaceSplit")
SETTLED = "\u0530"  # below this, every Unicode since 14 has the same letters


def read_pretokenizer(part: Json | None, opening: bool = True) -> Cutter:
    """Build the function that a file's `pre_tokenizer` describes.

    It is for the `opening` of a text, or else for a stretch that comes later.

    >>> read_pretokenizer({"type": "BertPreTokenizer"})("¿l'any 20?")
    ['¿', 'l', "'", 'any', '20', '?']
    """
    steps = steps_of(part)
    later = list(map(read_step, map(past_the_opening, steps)))
    if not opening or not any(map(marks_only_the_opening, steps)):
        return later[0] if len(later) == 1 else in_turn(later)
    place = max(i for i, step in enumerate(steps) if marks_only_the_opening(step))
    for step in steps[:place]:
        # After these, a word does not show whether it is the one that opens the text.
        if (
            step["type"] in ("ByteLevel", "Metaspace")
            or step.get("behavior") == "Removed"
        ):
            raise unsupported("the_first_after", name=step["type"])
    before, after = in_turn(later[:place]), in_turn(later[place:])
    after_first = in_turn(list(map(read_step, steps[place:])))

    def cut(text: str) -> list[str]:
        words = before(text)
        first = after_first(words.pop(0)) if words and text.startswith(words[0]) else []
        return first + [part for word in words for part in after(word)]

    return cut


def read_step(part: Json) -> Cutter:
    return build("pre_tokenizer", part, BUILDERS)


def sequence(steps: list[Json]) -> Json:
    return {"type": "Sequence", "pretokenizers": steps}


def steps_of(part: Json | None) -> list[Json]:
    """List the steps of a `pre_tokenizer`, out of any `Sequence`."""
    if part is None:
        return []
    if part["type"] != "Sequence":
        return [part]
    inner: list[Json] = build(
        "pre_tokenizer", part, {"Sequence": lambda pretokenizers: pretokenizers}
    )
    return [step for each in inner for step in steps_of(each)]


def marks_only_the_opening(step: Json) -> bool:
    return step.get("prepend_scheme") == "first"


def past_the_opening(step: Json) -> Json:
    return step | {"prepend_scheme": "never"} if marks_only_the_opening(step) else step


def between_spaces(isolated: Callable[[str], bool]) -> Cutter:
    """Cut at white space, dropping it, and around each character to be isolated."""

    def spaced(code: int) -> str:
        if chr(code) in WHITESPACE:
            return " "
        return f" {chr(code)} " if isolated(chr(code)) else chr(code)

    table = Memo(spaced)
    return lambda text: list(filter(None, text.translate(table).split(" ")))


def byte_level(
    add_prefix_space: bool = True, trim_offsets: bool = True, use_regex: bool = True
) -> Cutter:
    """GPT-2's words, spelled in its byte alphabet: `byte_bpe` does the same, slowly."""

    def cut(text: str) -> list[str]:
        if add_prefix_space and not text.startswith(" "):
            text = " " + text
        if not use_regex or (text.removeprefix(" ").isalpha() and max(text) < SETTLED):
            return [charmap_decode(text.encode(), "strict", SYMBOLS)[0]]
        words = compile_pattern(PATTERNS["gpt2"]).fitting(text).findall(text)
        return [charmap_decode(word.encode(), "strict", SYMBOLS)[0] for word in words]

    return cut


def digits(individual_digits: bool = False) -> Cutter:
    """Set numbers apart, whole or digit by digit."""
    digit = spans_of("".join(DIGITS))
    return splitter(Pattern([digit, "" if individual_digits else "+"]), "Isolated")


def metaspace(
    replacement: str,
    add_prefix_space: bool = True,
    prepend_scheme: str = "always",
    split: bool = True,
) -> Cutter:
    """SentencePiece's way: a space becomes `▁`, and opens the word that follows it."""
    if prepend_scheme not in ("always", "first", "never"):
        raise unsupported("the_scheme", scheme=prepend_scheme)
    prepends = add_prefix_space and prepend_scheme != "never"
    mark = re.escape(replacement)
    find_all = re.compile(f"{mark}[^{mark}]*|[^{mark}]+" if split else "(?s).+").findall

    def cut(text: str) -> list[str]:
        text = text.replace(" ", replacement)
        if prepends and not text.startswith(replacement):
            text = replacement + text
        return find_all(text)

    return cut


def split(pattern: Json, behavior: str, invert: bool = False) -> Cutter:
    """Cut at the matches of a regular expression, or at a plain string."""
    return splitter(read_pattern(pattern), behavior, invert)


def punctuation(behavior: str = "Isolated") -> Cutter:
    """Cut at each of BERT's punctuation marks."""
    return splitter(Pattern([spans_of("".join(PUNCTUATION))]), behavior)


def fixed_length(length: int = 5) -> Cutter:
    """Cut every so many characters."""
    return lambda text: [text[i : i + length] for i in range(0, len(text), length)]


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
    "CharDelimiterSplit": lambda delimiter: split({"String": delimiter}, "Removed"),
    "Digits": digits,
    "FixedLength": fixed_length,
    "Metaspace": metaspace,
    "Punctuation": punctuation,
    "Split": split,
    "Whitespace": lambda: split({"Regex": rf"[{WORD}]+|[^{WORD}\s]+"}, "Removed", True),
    "WhitespaceSplit": lambda: between_spaces(lambda _: False),
}

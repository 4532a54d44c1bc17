"""The patterns that today's tokenizers cut words with, as a tokenizer.json has them."""

from tesela.messages import explain
from tesela.subword.parts import Json
from tesela.subword.patterns.tiktoken_dialect import from_tiktoken

CONTRACTION = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)"
LEAD = r"[^\r\n\p{L}\p{N}]?"  # one space or sign may open a word
UPPER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]"
LOWER = r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
SIGNS = r" ?[^\s\p{L}\p{N}]+"
SPACES = r"\s+(?!\S)|\s+"  # the last space is left for the next word
BREAKS = rf"\s*[\r\n]+|{SPACES}"
WORDS = rf"{CONTRACTION}|{LEAD}\p{{L}}+"

PATTERNS = {
    "gpt2": rf"'s|'t|'re|'ve|'m|'ll|'d| ?\p{{L}}+| ?\p{{N}}+|{SIGNS}|{SPACES}",
    "cl100k": rf"{WORDS}|\p{{N}}{{1,3}}|{SIGNS}[\r\n]*|\s+\z|{BREAKS}",
    "o200k": rf"{LEAD}{UPPER}*{LOWER}+{CONTRACTION}?"
    rf"|{LEAD}{UPPER}+{LOWER}*{CONTRACTION}?|\p{{N}}{{1,3}}|{SIGNS}[\r\n/]*|{BREAKS}",
    "llama3": rf"{WORDS}|\p{{N}}{{1,3}}|{SIGNS}[\r\n]*|{BREAKS}",
    "qwen": rf"{WORDS}|\p{{N}}|{SIGNS}[\r\n]*|{BREAKS}",
}


def byte_level_cut(pattern: str, keep_unmatched: bool = True) -> Json:
    """The `pre_tokenizer` that cuts by a pattern, and spells the words in bytes.

    The pattern is a name in `PATTERNS`, or a regular expression as tiktoken reads it.

    >>> byte_level_cut("[0-9]+$|.")["pretokenizers"][0]["pattern"]
    {'Regex': '[0-9]+\\\\z|.'}
    """
    if pattern.replace("-", "_").isidentifier() and pattern not in PATTERNS:
        known = ", ".join(PATTERNS)
        raise ValueError(explain("unknown_pattern", value=pattern, known=known))
    isolates = keep_unmatched or pattern in PATTERNS
    split = {
        "type": "Split",
        "pattern": {"Regex": PATTERNS.get(pattern) or from_tiktoken(pattern)},
        "behavior": "Isolated" if isolates else "Removed",
        "invert": not isolates,
    }
    options = {"add_prefix_space": False, "trim_offsets": True, "use_regex": False}
    spell = {"type": "ByteLevel", **options}
    return {"type": "Sequence", "pretokenizers": [split, spell]}

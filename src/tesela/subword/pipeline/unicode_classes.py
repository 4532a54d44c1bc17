"""Classes of characters as Hugging Face `tokenizers` sees them.

That library carries older Unicode tables than Python does, so `unicodedata` would
give other ids for the scripts and marks added since. The tables are what it
answers when asked about each character; a test asks it again.
"""

from tesela.subword.patterns.matching import compile_pattern
from tesela.subword.patterns.tiktoken_dialect import WORD
from tesela.text.unicode_tables import TABLES

# Python's `isspace` adds four control characters to these.
WHITESPACE = "".join(TABLES["white space"])
DIGITS = TABLES["digits"]
# BERT drops control, format and private-use characters, and U+FFFD.
INVISIBLE = TABLES["invisible"]
IDEOGRAPHS = TABLES["ideographs"]
PUNCTUATION = TABLES["punctuation"]  # it takes in every ASCII symbol
ACCENTS = TABLES["accents"]
OLD_MARKS = TABLES["old marks"]  # what `StripAccents` drops
# Added after Unicode 9, so NFC and its kin neither change nor reorder them.
NEVER_NORMALIZED = TABLES["never normalized"]


def is_word_character(character: str) -> bool:
    r"""Say whether `\w` matches in Rust, where it takes marks and leaves fractions.

    >>> is_word_character("\u0301"), is_word_character("½")
    (True, False)
    """
    return bool(compile_pattern(f"[{WORD}]").fitting(character).match(character))

"""Classes of characters as Hugging Face `tokenizers` sees them.

That library carries older Unicode tables than Python does, so `unicodedata` would
give other ids for the scripts and marks added since. The tables are what it
answers when asked about each character; a test asks it again.
"""

import unicodedata

from tesela.text.unicode_tables import TABLES

# Python's `isspace` adds four control characters to these.
WHITESPACE = "".join(TABLES["white space"])
SINCE_UNICODE_14 = {kind: TABLES[f"newer {kind}"] for kind in "LMN"}
WORD_SYMBOLS = TABLES["word symbols"]
# BERT drops control, format and private-use characters, and U+FFFD.
INVISIBLE = TABLES["invisible"]
IDEOGRAPHS = TABLES["ideographs"]
PUNCTUATION = TABLES["punctuation"]  # it takes in every ASCII symbol
ACCENTS = TABLES["accents"]
# Added after Unicode 9, so NFC and its kin neither change nor reorder them.
NEVER_NORMALIZED = TABLES["never normalized"]


def major_category(character: str) -> str:
    r"""Give "L" for a letter, "M" for a mark, "N" for a number, and so on.

    It answers for Unicode 16, as `tokenizers` and Python 3.14 do, on an older one too.

    >>> major_category("ñ"), major_category("\U00031350")
    ('L', 'L')
    """
    newer = (kind for kind, added in SINCE_UNICODE_14.items() if character in added)
    return next(newer, unicodedata.category(character)[0])


def is_word_character(character: str) -> bool:
    r"""Say whether `\w` matches in Rust, where it takes marks and leaves fractions.

    >>> is_word_character("\u0301"), is_word_character("½")
    (True, False)
    """
    category = unicodedata.category(character)
    in_words = category[0] in "LM" or category in ("Nd", "Nl", "Pc")
    return in_words or character in WORD_SYMBOLS

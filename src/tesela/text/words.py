"""The words of a text: lower case, and no punctuation.

One rule serves both apostrophes (' and ’), here and in `split`:

- A word that leans on the next one is a word of its own: `l'` `home`, and
  the two pronouns in `se` `'n` `va`.
- Any other apostrophe or hyphen between letters stays inside its word. So a verb
  keeps the pronouns that follow it, in Catalan (`porta'm`, `anar-se'n`) as in
  Spanish (`dámelo`), and `vint-i-u` and `o'donnell` are whole.

Neither `l·l`, nor a combining mark, nor the separators in `3.500,75`, nor the `@` of
`niñ@s`, nor the stops of `EE.UU.` and `S.A.` cut a word. An address, a mention or a
hashtag, which `split` keeps whole, gives the words in it.
"""

import re
from collections import Counter
from functools import cache

from tesela.text.addresses import INCLUSIVE_ENDING
from tesela.text.languages import check_language
from tesela.text.letters import (
    ACRONYM,
    ELIDED,
    FIRST_PRONOUN,
    LATIN,
    SECOND_PRONOUN,
    WORD_TIES,
    compound,
)
from tesela.text.normalize import normalize, unicode_form

# Most words are this simple, so they are tried first: for speed, and nothing else.
PLAIN = rf"{LATIN}++(?![^ ,;\n])"
# «El A.B.C.» abbreviates nothing: it names three letters, and each is a word.
NOT_THE_ALPHABET = r"(?!(?i:a\.b\.c\b|(?<=\ba\.)b\.c\b))"


@cache
def word_pattern() -> re.Pattern[str]:
    """The regular expression that matches one word of a normalised text."""
    word = compound(*WORD_TIES, ending=INCLUSIVE_ENDING)
    kinds = PLAIN, ELIDED, FIRST_PRONOUN, NOT_THE_ALPHABET + ACRONYM, word
    return re.compile(rf"(?=[\w'])({'|'.join(kinds)}|{SECOND_PRONOUN}) ?")


def words(text: str, lang: str = "es") -> list[str]:
    """Cut a text into normalised, lower-case words.

    >>> words("L’home va anar-se'n del col·legi.", "ca")
    ["l'", 'home', 'va', "anar-se'n", 'del', 'col·legi']
    """
    check_language(lang)
    return _lowered(word_pattern().findall(normalize(text)))


def count_words(text: str, lang: str = "es") -> Counter[str]:
    """Count each word: the same as `Counter(words(text, lang))`, but faster.

    >>> count_words("Sí, sí, no.")
    Counter({'sí': 2, 'no': 1})
    """
    check_language(lang)
    find_words = word_pattern().findall
    written: dict[str, int] = {}
    # No word spans a plain space, so each distinct stretch between them is cut once.
    stretches = Counter(normalize(text).replace("\n", " ").split(" "))
    for stretch, times in stretches.items():
        for word in [stretch] if stretch.isalpha() else find_words(stretch):
            written[word] = written.get(word, 0) + times
    counts: Counter[str] = Counter()
    for word, times in zip(_lowered(list(written)), written.values(), strict=True):
        counts[word] = counts.get(word, 0) + times
    return counts


def _lowered(found: list[str]) -> list[str]:
    # Last, because a capital tells «tod@s.Es hora» from an address. One call is fast.
    return unicode_form("NFC", " ".join(found).lower()).split(" ") if found else []

"""Cutting a text into tokens by rule, keeping its case and its punctuation.

Apostrophes and hyphens follow the rule stated in `tesela.text.words`. Each part
below is a small regular expression; at each place, the first that fits is taken.
Every search ahead has a limit, so time grows linearly with the text.
"""

import re
from functools import cache

from tesela.text.abbreviations import ABBREVIATIONS, SHARED, Abbreviations
from tesela.text.addresses import ADDRESS, HANDLE, INCLUSIVE_ENDING
from tesela.text.languages import check_language
from tesela.text.letters import (
    ACRONYM,
    ELIDED,
    FIRST_PRONOUN,
    LETTER,
    REDUCED,
    SECOND_PRONOUN,
    STOP,
    WORD_TIES,
    compound,
    mark,
)
from tesela.text.normalize import normalize

CAPITAL = "[A-ZÀ-ÖØ-Þ]"
LOWER = "[a-zß-öø-ÿ]"
FIRST_HALF = rf"(?:{LOWER}|P)\."
SECOND_HALF = f"(?:{LOWER}{{1,2}}|C)"  # Of an abbreviation such as p. ej. or d. C.

# Most tokens are this simple, so they are tried first: for speed, and nothing else.
PLAIN = r"""
      [A-Za-zÀ-ÖØ-öø-ÿ]++ (?: (?![^ ,;)"\n]) | (?<=[a-zà-öø-ÿ]{6})(?=\.(?![^ \n])) )
    | [,.;:()"] (?![^ \nA-Za-z])
"""

# A quick test that spares most tokens the rules for addresses and abbreviations.
DOT_AHEAD = r"(?=[\w·+-]{1,64}+[.@:])"

TIES = (
    *WORD_TIES,  # anar-se'n, 2-1, 3.500,75, 1.º
    r":(?<=\d:)(?=\d)",  # 12:30
    r"[/_@]",  # km/h, 8/1972
    rf"[&+](?<={CAPITAL}.)(?={CAPITAL})",  # AT&T, I+D
    rf"\.(?:(?<=\b{LOWER}\.)|(?<=\b{LOWER}{{2}}\.))(?=\d)",  # p.3, km.24
)

# Spanish has no elision: before a capital, as in d'Alembert, it is part of a name.
# Catalan's short forms are also known where a space has been put beside them.
SHORT_FORMS = {
    "es": rf"{ELIDED}(?!{CAPITAL}(?!\.\w)) | {FIRST_PRONOUN} | {SECOND_PRONOUN}",
    "ca": f"""{ELIDED} | {FIRST_PRONOUN} | {SECOND_PRONOUN}
              | (?<!')[ldLD]' | (?<![^ ]){REDUCED}(?![-'·])""",
}

FLAG = r"[\U0001f1e6-\U0001f1ff]{2}"
EMOJI_PART = r"[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f] | \u200d[^\w\s]"


def abbreviation(lang: str) -> str:
    """A pattern for a short form together with its full stop.

    >>> re.findall(abbreviation("es"), "Sr. J. Gil, art. 3, etc.", re.VERBOSE)
    ['Sr.', 'J.', 'art.']
    """
    both = zip(SHARED, ABBREVIATIONS[lang], strict=True)
    known = Abbreviations(*("|".join(f"{one} {other}".split()) for one, other in both))
    return rf"""
        (?=[\w·]{{1,7}}+\.)
        (?: (?i:{known.always}) {STOP}
          | (?i:{known.inside_sentence}) \.(?=[ ]?[,;:)]|\s+(?:{LOWER}|[\d(])|[?!])
          | (?i:{known.before_number}) \.(?=\s+(?:\d|[IVX]+\b))
          | {CAPITAL}{STOP} (?=\s*+(?!(?:{known.openers})\b)[\w,;:)(-])  # J. Gómez
          | {LOWER}\. (?=[ ]?(?:{SECOND_HALF}\.|[IVX]{{2}}))  # p. ej., p.ex., s. XX
          | (?:(?<=\b{FIRST_HALF}[ ])|(?<=\b{FIRST_HALF})) {SECOND_HALF}{STOP}
          | {LETTER}{{1,4}}\. (?=[,;])           # no sentence ends before a comma
        )"""


@cache
def token_pattern(lang: str) -> re.Pattern[str]:
    """The regular expression that matches one token of a normalised text."""
    word = compound(*TIES, ending=INCLUSIVE_ENDING)
    return re.compile(
        rf"""
        (   {PLAIN}
          | {SHORT_FORMS[lang]}
          | {DOT_AHEAD} (?: {ADDRESS} | {ACRONYM} | {abbreviation(lang)} )
          | {HANDLE}
          | [cC]/(?=[ ])                                      # c/ Mayor
          | (?:−(?=\d))? {word} (?:(?<=\d)[%‰])?              # a word or a number
          | \.\.\. | --++                                     # an ellipsis, a dash
          | (?:{FLAG}|\S) (?:{EMOJI_PART}|{mark()})*          # any other sign, whole
        ) \s*+""",
        re.VERBOSE,
    )


def split(text: str, lang: str = "es") -> list[str]:
    """Cut a text into words, numbers and signs.

    Nothing is lost: but for spaces, the tokens join into `normalize(text)`.

    >>> split("—¿Son 3.500,75 €, Sr. Gómez?")
    ['—', '¿', 'Son', '3.500,75', '€', ',', 'Sr.', 'Gómez', '?']
    >>> split("L'home vol anar-se'n.", "ca")
    ["L'", 'home', 'vol', "anar-se'n", '.']
    """
    check_language(lang)
    return token_pattern(lang).findall(normalize(text))

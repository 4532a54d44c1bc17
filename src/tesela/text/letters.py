"""The parts of a regular expression that `words` and `split` share."""

import unicodedata
from functools import cache
from itertools import groupby

from tesela.text.unicode_tables import TABLES

LETTER = r"[^\W\d_]"
LETTER_OR_DIGIT = r"[^\W_]"
# An article, a preposition or a pronoun that lost its vowel: l'home, d'«Or», d'@anna.
BEFORE_WORD = r"""[«“‘"'(\[¿¡]{0,2}[@\#$€−]?_?"""
ELIDED = rf"[ldmnstLDMNST]'(?={BEFORE_WORD}{LETTER_OR_DIGIT})"
# Two pronouns before their verb are two words: se'n va, me'ls dona.
REDUCED = r"'(?i:ls|ns|[lmnst])(?!\w)"
FIRST_PRONOUN = rf"[mtsMTS][eE](?={REDUCED})"
SECOND_PRONOUN = rf"(?<=\b[mtsMTS][eE]){REDUCED}"
# What ties two runs of letters or digits into one word, if one follows.
HYPHEN_OR_APOSTROPHE = r"[-\u2010\u2011']"
DIGIT_SEPARATOR = r"[.,](?<=\d.)(?=\d)"
ORDINAL_STOP = r"\.(?=[ºª]|(?<=\d\.)(?i:er)\b)"
# A space that does not break, or a thin one, between thousands. A plain one may just
# as well part two numbers.
THOUSANDS_SPACE = (
    r"[\xa0\u2007\u2009\u200a\u202f](?=\d{3}(?!\d))"
    r"(?:(?<=\b\d.)|(?<=\b\d\d.)|(?<=\b\d\d\d.))"
)
WORD_TIES = (HYPHEN_OR_APOSTROPHE, DIGIT_SEPARATOR, ORDINAL_STOP, THOUSANDS_SPACE)

# Letters with stops between them: single ones, as in S.A., or pairs, as in EE.UU.
STOP = r"\.(?!\.\.|[ºª])"  # Not the dot that starts an ellipsis, nor that of M.ª.
LATIN = "[A-Za-zÀ-ÖØ-öø-ÿ]"
PAIR = f"(?i:{'|'.join(letter * 2 for letter in 'abcdefghjklmnopqrstuvwyz')})"
LAST_STOP = rf"(?:{STOP}|(?!\w|['·@]\w))"
PLURAL = rf"{PAIR}(?:\.{PAIR})+{LAST_STOP}"
ACRONYM = rf"(?=\w\w?\.\w)(?:{LATIN}(?:\.{LATIN})+{LAST_STOP}|{PLURAL})"


@cache
def mark() -> str:
    r"""A pattern for one combining mark or joiner, which `\w` leaves out.

    Without them, a word in Hindi or Arabic would fall apart at each vowel.

    >>> import re
    >>> re.findall(mark(), "कि")
    ['ि']
    """
    # As with letters, only those that this Python knows.
    marks = [ord(m) for m in TABLES["marks"] if unicodedata.category(m)[0] == "M"]
    ranges = ""
    for _, pairs in groupby(enumerate(marks), key=lambda pair: pair[1] - pair[0]):
        run = [chr(code) for _, code in pairs]
        ranges += f"{run[0]}-{run[-1]}"
    # The look-ahead spares spaces and common punctuation the long list.
    return rf"(?:(?![\0-\u02ff])[{ranges}]|[\u200c\u200d](?=\w))"


def compound(*ties: str, ending: str = "(?!)") -> str:
    """A pattern for runs of letters, digits and marks, joined by `l·l` or by `ties`.

    `ending` is a pattern for what else may follow a run, as part of the word.

    >>> import re
    >>> re.findall(compound("-"), "col·lecció a·b vint-i-u-")
    ['col·lecció', 'a', 'b', 'vint-i-u']
    """
    tie = "|".join(["·(?<=[lL]·)(?=[lL])", *ties])
    # The possessive ++ and *+ never give back a character, so time stays linear.
    # They go on single characters only: on a group, Python 3.11.2 matches wrongly.
    run = f"{LETTER_OR_DIGIT}++"
    after_tie = rf"(?=\w\w\.){PLURAL}|{run}"  # anti-EE.UU.
    return f"{run}(?:(?:{tie})(?:{after_tie})|{ending}|{mark()}{LETTER_OR_DIGIT}*+)*"

"""One spelling for texts that look the same."""

import re
import unicodedata
from itertools import groupby

from tesela.text.arguments import as_text
from tesela.text.letters import BEFORE_WORD, REDUCED
from tesela.text.stops import close_plurals, raise_stops

# Spelled out, to spare the browser the import of `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Form = Literal["NFC", "NFD", "NFKC", "NFKD"]

SURROGATE = re.compile("[\ud800-\udfff]")
# Elsewhere, these open or close a quotation.
APOSTROPHE = rf"""(?x) [’‘ʼ´`′] (?:
      (?<=\w.) (?=[«“"]?\w)                              # porta’m
    | (?<=\b[ldmnstLDMNST].) (?={BEFORE_WORD}\w)         # d’@anna, l’‘Avui’
    | (?<=\b[ldLD]’) (?<![‘'’]..) (?=[ ]\w)              # l’ home
    | (?<=\w[ ]’) (?={REDUCED[1:]})                      # porta ’m
)"""
DOTS = "•∙⋅‧․・･●⸱⸳ꞏ᛫˙"
RAISED_DOT = f"[{DOTS}](?<=[lL].)(?=[lL])"
SECOND_DOT = f"[.·\u0387{DOTS}](?<=[ŀĿ].)(?=[lL])"  # «ŀ» brings its own.
# A soft hyphen, a byte order mark, a word joiner, and the marks of direction.
INVISIBLE = r"[\xad\ufeff\u2060\u200e\u200f\u202a-\u202e\u2066-\u2069]"
# Most Spanish and Catalan is in Latin-1, where only `, ´ and the soft hyphen change.
MAY_CHANGE = re.compile(r"[^\0-_a-\xac\xae-\xb3\xb5-\xff]")
LONG_RUN_OF_SIGNS = r"[^\w\s]{64,}"


def replace_surrogates(text: str) -> str:
    r"""Replace each lone surrogate, which UTF-8 cannot write, with U+FFFD.

    >>> replace_surrogates("a\ud800")
    'a�'
    """
    return SURROGATE.sub("\ufffd", as_text(text))


def normalize(text: str) -> str:
    r"""Compose accents (NFC), and spell `l·l`, `EE.UU.` and the apostrophe in one way.

    Invisible marks, such as a soft hyphen or a byte order mark, are dropped, and a
    space of no width becomes a plain one.

    >>> normalize("l’any del coŀlegi"), normalize("n\u0303"), normalize("col.legi")
    ("l'any del col·legi", 'ñ', 'col·legi')
    """
    if MAY_CHANGE.search(as_text(text)):
        text = re.sub(INVISIBLE, "", replace_surrogates(text)).replace("\u200b", " ")
        text = re.sub(SECOND_DOT, "", text) if "ŀ" in text or "Ŀ" in text else text
        text = unicode_form("NFC", text.replace("ŀ", "l·").replace("Ŀ", "L·"))
        text = re.sub(APOSTROPHE, "'", re.sub(RAISED_DOT, "·", text))
    return raise_stops(close_plurals(text)) if "." in text else text


def strip_accents(text: str) -> str:
    """Take the accents and the diaeresis off vowels. `ñ` and `ç` are kept.

    >>> strip_accents("Él añadió: plaça, pingüí")
    'El añadio: plaça, pingui'
    """
    decomposed = unicode_form("NFD", text)
    bare = re.sub("(?<=[aeiouAEIOU])[\u0300\u0301\u0302\u0308]+", "", decomposed)
    return unicodedata.normalize("NFC", bare)


def unicode_form(form: "Form", text: str) -> str:
    r"""Give `unicodedata.normalize(form, text)`, quickly even under a pile of accents.

    Python puts a letter's marks in order in quadratic time, so long runs of them
    are handed to it already sorted.

    >>> unicode_form("NFC", "n\u0303")
    'ñ'
    """
    if unicodedata.is_normalized(form, as_text(text)):
        return text
    return unicodedata.normalize(form, re.sub(LONG_RUN_OF_SIGNS, _sort_marks, text))


def _sort_marks(run: re.Match[str]) -> str:
    parts = "".join(unicodedata.normalize("NFD", sign) for sign in run[0])
    groups = groupby(parts, key=lambda part: unicodedata.combining(part) > 0)
    return "".join(
        "".join(sorted(group, key=unicodedata.combining)) for _, group in groups
    )

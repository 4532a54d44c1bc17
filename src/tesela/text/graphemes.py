r"""What a reader sees as one character: Unicode's extended grapheme clusters.

Each character is given a letter for its kind, and the rules of Unicode's annex 29
are then one regular expression over those letters.
"""

import re
import unicodedata
from functools import lru_cache

from tesela.text.arguments import as_text
from tesela.text.unicode_tables import TABLES

CLUSTER = r"""
      rn | [rnc]                         # CR LF, or a control character alone
    | p*                                 # signs written before their base
      (?: L*(?:V+|WV*|X)T* | L+ | T+     # a Hangul syllable, whole or in parts
        | ff                             # a flag
        | e(?:[mvxz]*+(?<=z)e)*          # emoji tied by joiners
        | [vw][mz]*+k                    # a virama and the consonant that it ties
        | [^rnc]
      )
      (?: v[mz]*+k | [mvxzs] )*          # more of those, marks and skin tones
"""
# The kinds that do not follow from a category. `unicode_tables.tsv` explains each.
KINDS = {kind: TABLES[f"grapheme {kind}"] for kind in "rnzxfLVTepvwkmso"}
HANGUL_SYLLABLES = range(0xAC00, 0xD7A4)
FINALS = 28  # One Hangul syllable in 28 has no final consonant.
KIND_OF_CATEGORY = {"Mn": "m", "Me": "m", "Mc": "s"} | dict.fromkeys(
    ["Cc", "Cf", "Zl", "Zp"], "c"
)


@lru_cache(maxsize=1 << 14)
def _kind(character: str) -> str:
    for kind, members in KINDS.items():
        if character in members:
            return kind
    if ord(character) in HANGUL_SYLLABLES:
        return "X" if HANGUL_SYLLABLES.index(ord(character)) % FINALS else "W"
    return KIND_OF_CATEGORY.get(unicodedata.category(character), "o")


def graphemes(text: str) -> list[str]:
    """Cut a text into the characters that a reader sees.

    >>> graphemes("sí👍🏽🇦🇩")
    ['s', 'í', '👍🏽', '🇦🇩']
    """
    kinds = "".join(map(_kind, as_text(text)))
    clusters = re.finditer(CLUSTER, kinds, re.VERBOSE)
    return [text[cluster.start() : cluster.end()] for cluster in clusters]

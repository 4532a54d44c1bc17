"""What the CRF is told about each character.

A feature is a string, `template=value`. `c0` is the character, `c-1` the one before it
and `c+1` the one after. `begins`, `inside` and `ends` give the length of the longest
known word in which the character has that place, or 0.
"""

import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Sequence

from tesela.models.checks import as_characters, as_lexicon
from tesela.text.arguments import as_text, as_token_lists, takes

NUMERALS = "〇零一二两三四五六七八九十百千万亿"
LONGEST_WORD = 6


def character_type(character: str) -> str:
    """Say Digit, Chinese Numeral, Han (any caseless script), Letter, or else P.

    >>> [character_type(character) for character in "7七山ñ。"]
    ['D', 'N', 'H', 'L', 'P']
    """
    if as_text(character, "character") in NUMERALS:
        return "N"
    category = unicodedata.category(character[0])
    return {"Nd": "D", "Lo": "H", "Ll": "L", "Lu": "L"}.get(category, "P")


@takes(text=as_characters)
def window_features(text: Sequence[str]) -> list[list[str]]:
    """Describe each character by itself and its two neighbours on either side.

    >>> window_features("sol")[1][:3]
    ['c-2= ', 'c-1=s', 'c0=o']
    """
    padded = [" ", " ", *text, " ", " "]
    types = "".join(map(character_type, padded))
    rows = []
    for i in range(len(text)):
        a, b, c, d, e = padded[i : i + 5]
        singles = [f"c-2={a}", f"c-1={b}", f"c0={c}", f"c+1={d}", f"c+2={e}"]
        pairs = [f"c-2c-1={a}{b}", f"c-1c0={b}{c}", f"c0c+1={c}{d}", f"c+1c+2={d}{e}"]
        shapes = [f"types3={types[i + 1 : i + 4]}", f"types5={types[i : i + 5]}"]
        repeats = "".join(str(int(other == c)) for other in (a, b, d, e))
        rows.append([*singles, *pairs, f"c-1c+1={b}{d}", *shapes, f"repeats={repeats}"])
    return rows


@takes(sentences=as_token_lists)
def build_lexicon(sentences: Iterable[Sequence[str]]) -> dict[str, int]:
    """Count the words that have from 2 to `LONGEST_WORD` characters.

    >>> build_lexicon([["sal", "y", "sol"], ["sol"]])
    {'sal': 1, 'sol': 2}
    """
    words = (word for sentence in sentences for word in sentence)
    return dict(Counter(word for word in words if 2 <= len(word) <= LONGEST_WORD))


@takes(text=as_characters, lexicon=as_lexicon)
def lexicon_features(text: Sequence[str], lexicon: Container[str]) -> list[list[str]]:
    """Describe each character by the known words that it could be a part of.

    >>> lexicon_features("sol", {"sol"})[0][:4]
    ['begins=3', 'inside=0', 'ends=0', 'lengths=300']
    """
    begins, inside, ends = [0] * len(text), [0] * len(text), [0] * len(text)
    for length in range(2, LONGEST_WORD + 1):
        for i in range(len(text) - length + 1):
            if "".join(text[i : i + length]) in lexicon:
                begins[i] = ends[i + length - 1] = length
                inside[i + 1 : i + length - 1] = [length] * (length - 2)
    rows = []
    for c, b, m, e in zip(text, begins, inside, ends, strict=True):
        alone = [f"begins={b}", f"inside={m}", f"ends={e}", f"lengths={b}{m}{e}"]
        rows.append([*alone, f"c0&begins={c}{b}", f"c0&ends={c}{e}"])
    return rows


@takes(text=as_characters, lexicon=as_lexicon)
def text_features(text: Sequence[str], lexicon: Container[str]) -> list[list[str]]:
    """Give all the features of each character.

    >>> [len(row) for row in text_features("sol", {"sol"})]
    [19, 19, 19]
    """
    both = zip(window_features(text), lexicon_features(text, lexicon), strict=True)
    return [window + known for window, known in both]


@takes(sentences=as_token_lists)
def held_out_features(
    sentences: Sequence[Sequence[str]], folds: int = 10
) -> list[list[list[str]]]:
    """Give each training sentence's features, under a lexicon from the other folds.

    With its own words in the lexicon, a sentence would never have a new word, and the
    model would learn to trust the lexicon blindly.

    >>> "begins=0" in held_out_features([["sol"], ["sal"]])[0][0]
    True
    """
    lexicons = [
        build_lexicon(words for i, words in enumerate(sentences) if i % folds != fold)
        for fold in range(folds)
    ]
    return [
        text_features("".join(words), lexicons[i % folds])
        for i, words in enumerate(sentences)
    ]

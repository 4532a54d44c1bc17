"""A rough first cut, made at C speed, so that each distinct chunk is encoded once.

A chunk ends only where the pre-tokenizer would cut too, whatever lies on either side.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from tesela.subword.fast.gc_pause import paused_gc
from tesela.subword.parts import Json
from tesela.subword.pipeline.unicode_classes import WHITESPACE

# For any supported pre-tokenizer: cut where a space follows something visible.
BEFORE_SPACES = r"(?s)(?=.)\s*\S*(?:[^\S ]\s*\S*)*"
# For those that start by throwing the white space away.
BETWEEN_SPACES = f"[^{WHITESPACE}]+"
# GPT-2's own pattern, exact for words of Latin-1 letters and coarser for the rest.
GPT2_CHUNKS = (
    r" ?[A-Za-zÀ-ÖØ-öø-ÿªµº]++(?![^\0-ÿ])"
    f"| ?[^{WHITESPACE}]+|[{WHITESPACE}]+(?![^{WHITESPACE}])|[{WHITESPACE}]+"
)
# Every rough cut falls here, so a text can be taken a block at a time.
SPACE_AFTER_WORD = re.compile(r" (?<=\S )")
BLOCK = 16_000  # characters: few enough for their chunks to stay in the CPU's cache


def chunker(pretokenizer: Json) -> Callable[[str], Iterator[str]]:
    """Pick the finest rough cut that is safe before a file's `pre_tokenizer`.

    >>> rough_cut = chunker({"type": "ByteLevel", "add_prefix_space": False})
    >>> list(rough_cut("Sí, ¿y qué?"))
    ['Sí', ',', ' ¿y', ' qué', '?']
    """
    find_all = re.compile(chunk_pattern(pretokenizer)).findall
    return lambda text: chain.from_iterable(map(find_all, blocks(text)))


def chunk_pattern(pretokenizer: Json) -> str:
    first = pretokenizer.get("pretokenizers", [pretokenizer])[0]
    if first["type"] in ("BertPreTokenizer", "Whitespace", "WhitespaceSplit"):
        return BETWEEN_SPACES
    adds_space = first.get("add_prefix_space", True)
    if first["type"] == "ByteLevel" and first.get("use_regex", True) and not adds_space:
        return GPT2_CHUNKS
    return BEFORE_SPACES


def blocks(text: str) -> Iterator[str]:
    """Cut a long text between words, so that its chunks are never all in memory."""
    start = 0
    while space := SPACE_AFTER_WORD.search(text, start + BLOCK):
        yield text[start : space.start()]
        start = space.start()
    yield text[start:]


def in_alphabetical_order(
    encode: Callable[[str], Iterable[int]], chunks: Iterable[str]
) -> list[list[int]]:
    """Give the ids of each chunk, encoding the distinct ones from A to Z.

    >>> in_alphabetical_order(str.encode, ["y", "a", "y"])
    [[121], [97], [121]]
    """
    # Equal chunks are handed the same empty list, and then each list is filled.
    distinct: defaultdict[str, list[int]] = defaultdict(list)
    with paused_gc():
        sequence = list(map(distinct.__getitem__, chunks))
        for chunk in sorted(distinct):
            distinct[chunk] += encode(chunk)
    return sequence

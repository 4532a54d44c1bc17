"""SentencePiece's precompiled table of replacements, which T5 and XLM-R carry."""

import re
import struct
from binascii import a2b_base64

from tesela.messages import explain
from tesela.subword.fast.memo import Memo
from tesela.subword.parts import TokenizerFileError
from tesela.text.graphemes import graphemes

# Below U+0300, only CR and LF join each other in a grapheme. So graphemes need
# looking for only in stretches of CR and higher characters, and just around them.
HIGH = r"[^\0-\f\x0e-\u02ff]"
MAY_CLUSTER = re.compile(f"{HIGH}(?:.?{HIGH})*.?", re.DOTALL)
LONGEST_KEY = 5  # bytes of a grapheme that `tokenizers` will look up whole


class CharacterMap:
    """A trie over UTF-8 bytes, packed as a double array, and its replacements."""

    def __init__(self, encoded: str) -> None:
        data = a2b_base64(encoded)
        size = int.from_bytes(data[:4], "little")
        if size < 4 or size + 4 > len(data):
            raise TokenizerFileError(explain("short_charsmap"))
        self.nodes: tuple[int, ...] = struct.unpack_from(f"<{size // 4}I", data, 4)
        self.replacements = data[4 + size :]
        self.characters: Memo[int, str] = Memo(self.replace_character)
        self.graphemes = Memo(self.replace_grapheme)
        self.stretches = Memo(self.replace_stretch)

    def normalize(self, text: str) -> str:
        """Replace every grapheme of a text that the table knows."""
        parts: list[str] = []
        done = 0
        for stretch in MAY_CLUSTER.finditer(text):
            start, end = max(stretch.start() - 1, done), stretch.end()
            parts.append(text[done:start].translate(self.characters))
            parts.append(self.stretches[text[start:end]])
            done = end
        parts.append(text[done:].translate(self.characters))
        return "".join(parts)

    def replace_stretch(self, text: str) -> str:
        return "".join(map(self.graphemes.__getitem__, graphemes(text)))

    def replace_character(self, code: int) -> str:
        found = self.look_up(chr(code).encode("utf-8"))
        return chr(code) if found is None else found

    def replace_grapheme(self, grapheme: str) -> str:
        """Replace a short grapheme whole, and any other a character at a time.

        As in `tokenizers`, a key that matches only the start of a short grapheme
        replaces all of it: `ª` with an accent becomes a bare `a`.
        """
        key = grapheme.encode("utf-8")
        found = self.look_up(key) if len(key) <= LONGEST_KEY else None
        return grapheme.translate(self.characters) if found is None else found

    def look_up(self, key: bytes) -> str | None:
        """Find the replacement of the shortest entry that the key begins with."""
        place = children(self.nodes[0])
        for byte in key:
            place ^= byte
            if not byte or place >= len(self.nodes):
                return None
            node = self.nodes[place]
            if label(node) != byte:
                return None
            place ^= children(node)
            if ends_a_key(node):
                start = self.nodes[place] & 0x7FFFFFFF
                end = self.replacements.index(0, start)
                return self.replacements[start:end].decode("utf-8")
        return None


def label(node: int) -> int:
    """The byte that leads to a node. The top bit, set in leaves, matches no byte."""
    return node & 0x800000FF


def ends_a_key(node: int) -> bool:
    return bool(node & 0x100)


def children(node: int) -> int:
    """Where a node's children are: bits 10 and up, times 256 if bit 9 is set."""
    return (node >> 10) << (8 if node & 0x200 else 0)

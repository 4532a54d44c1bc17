"""SentencePiece's precompiled rules for normalizing, as its files store them."""

import struct
from collections.abc import Iterator

from tesela.messages import explain
from tesela.subword.parts import TokenizerFileError


class RuleTrie:
    """A trie over UTF-8 bytes, packed as a double array, and its replacements."""

    def __init__(self, data: bytes) -> None:
        size = int.from_bytes(data[:4], "little")
        if size < 4 or size + 4 > len(data) or data[-1]:
            raise TokenizerFileError(explain("short_charsmap"))
        self.nodes: tuple[int, ...] = struct.unpack_from(f"<{size // 4}I", data, 4)
        self.replacements = data[4 + size :]

    def matches(self, text: str, start: int = 0) -> Iterator[tuple[int, str]]:
        """Yield the end and the replacement of each rule that fits, shortest first."""
        nodes = self.nodes
        place = children(nodes[0])
        for index in range(start, len(text)):
            for byte in text[index].encode("utf-8"):
                place ^= byte
                if not byte or place >= len(nodes) or label(nodes[place]) != byte:
                    return
                node = nodes[place]
                place ^= children(node)
            if ends_a_key(node):
                yield index + 1, self.replacement(place)

    def replacement(self, leaf: int) -> str:
        try:
            start = self.nodes[leaf] & 0x7FFFFFFF
            return self.replacements[start : self.replacements.index(0, start)].decode()
        except (IndexError, ValueError):
            raise TokenizerFileError(explain("broken_charsmap")) from None

    def crosses_spaces(self) -> bool:
        """Say whether some rule has a space after its first character."""
        numbered = list(enumerate(self.nodes))
        parents = {n ^ ord(" ") for n, node in numbered if label(node) == ord(" ")}
        inner = ((n, children(node)) for n, node in numbered[1:] if label(node) < 256)
        return any(step and n ^ step in parents for n, step in inner)


def label(node: int) -> int:
    """The byte that leads to a node. The top bit, set in leaves, matches no byte."""
    return node & 0x800000FF


def ends_a_key(node: int) -> bool:
    return bool(node & 0x100)


def children(node: int) -> int:
    """Where a node's children are: bits 10 and up, times 256 if bit 9 is set."""
    return (node >> 10) << (8 if node & 0x200 else 0)

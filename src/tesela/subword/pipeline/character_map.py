"""SentencePiece's precompiled table of replacements, which T5 and XLM-R carry."""

import re
from binascii import a2b_base64

from tesela.subword.fast.memo import Memo
from tesela.subword.pipeline.rule_trie import RuleTrie
from tesela.subword.pipeline.spans import follow
from tesela.text.graphemes import graphemes

# Below U+0300, only CR and LF join each other in a grapheme. So graphemes need
# looking for only in stretches of CR and higher characters, and just around them.
HIGH = r"[^\0-\f\x0e-\u02ff]"
MAY_CLUSTER = re.compile(f"{HIGH}(?:.?{HIGH})*.?", re.DOTALL)
LONGEST_KEY = 5  # bytes of a grapheme that `tokenizers` will look up whole


class CharacterMap:
    """Applies the rules as `tokenizers` does, not quite as their maker does."""

    def __init__(self, encoded: str) -> None:
        self.rules = RuleTrie(a2b_base64(encoded))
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
        found = self.look_up(chr(code))
        return chr(code) if found is None else found

    def replace_grapheme(self, grapheme: str) -> str:
        return "".join(new for _, new in self.changes(grapheme))

    def changes(self, grapheme: str) -> list[tuple[str, str]]:
        """Replace a short grapheme whole, and any other a character at a time.

        As in `tokenizers`, a key that matches only the start of a short grapheme
        replaces all of it: `ª` with an accent becomes a bare `a`.
        """
        is_short = len(grapheme.encode("utf-8")) <= LONGEST_KEY
        if is_short and (found := self.look_up(grapheme)) is not None:
            return [(grapheme, found)]
        return [(character, self.characters[ord(character)]) for character in grapheme]

    def sources(self, text: str) -> list[int]:
        """Give the character that each normalized one comes from."""
        taken: list[int] = []
        changes = Memo(self.changes)
        for grapheme in graphemes(text):
            for old, new in changes[grapheme]:
                taken += [place < len(old) for place in range(len(new))]
                if taken and len(old) > len(new):
                    taken[-1] += len(old) - len(new)
        return follow(taken)

    def look_up(self, key: str) -> str | None:
        """Find the replacement of the shortest entry that the key begins with."""
        return next((found for _, found in self.rules.matches(key)), None)

"""Added tokens, special ones among them: found in a text before the model sees it."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tesela.messages import explain
from tesela.subword.parts import Json, TokenizerFileError
from tesela.subword.pipeline.unicode_classes import WHITESPACE, is_word_character


class AddedToken(NamedTuple):
    """An entry of `added_tokens`."""

    id: int
    content: str
    special: bool = False
    single_word: bool = False  # never found inside a word
    lstrip: bool = False  # swallows the white space before it
    rstrip: bool = False  # swallows the white space after it
    normalized: bool = True  # looked for after the normalizer has run


def read_added_tokens(entries: list[Json], ids: Mapping[str, int]) -> list[AddedToken]:
    """Read the entries. Each must have the model's id for it, or the next free one.

    `tokenizers` would quietly renumber any other, against what the file says.
    """
    tokens = [AddedToken(**entry) for entry in entries]
    known: dict[str, int] = {}
    free = len(ids)
    for token in tokens:
        if not isinstance(token.content, str) or not token.content:
            raise TokenizerFileError(explain("added_is_empty", id=token.id))
        expected = known.setdefault(token.content, ids.get(token.content, free))
        if token.id != expected:
            raise TokenizerFileError(
                explain("added_id", token=token.content, id=token.id, expected=expected)
            )
        free = max(free, expected + 1)
    return tokens


class TokenFinder:
    """Finds added tokens, leftmost and longest first, by the text that each has."""

    def __init__(self, tokens: Mapping[str, AddedToken]) -> None:
        self.tokens = tokens
        longest_first = sorted(filter(None, tokens), key=len, reverse=True)
        self.pattern = "|".join(map(re.escape, longest_first))
        self.has_ordinary = not all(token.special for token in tokens.values())

    def split(self, text: str, allow_special: bool) -> Iterator[str | int]:
        """Yield the ids of the tokens found, and the text between them.

        >>> finder = TokenFinder({"<s>": AddedToken(7, "<s>", special=True)})
        >>> list(finder.split("a<s>", True)), list(finder.split("a<s>", False))
        (['a', 7], ['a<s>'])
        """
        for start, end, id_ in self.stretches(text, allow_special):
            yield text[start:end] if id_ is None else id_

    def stretches(
        self, text: str, allow_special: bool
    ) -> Iterator[tuple[int, int, int | None]]:
        """Yield the start, the end and the id of each token, and of each gap."""
        done = 0
        for token, start, end in self.find(text, allow_special):
            if token.lstrip:
                start = min(start, done + len(text[done:start].rstrip(WHITESPACE)))
            while token.rstrip and end < len(text) and text[end] in WHITESPACE:
                end += 1
            if done < start:
                yield done, start, None
            yield start, end, token.id
            done = end
        if done < len(text):
            yield done, len(text), None

    def find(
        self, text: str, allow_special: bool
    ) -> Iterator[tuple[AddedToken, int, int]]:
        if not self.pattern or not (allow_special or self.has_ordinary):
            return
        for match in re.finditer(self.pattern, text):
            token = self.tokens[match.group()]
            start, end = match.span()
            neighbours = text[max(start - 1, 0) : start] + text[end : end + 1]
            if token.single_word and any(map(is_word_character, neighbours)):
                continue
            if allow_special or not token.special:
                yield token, start, end

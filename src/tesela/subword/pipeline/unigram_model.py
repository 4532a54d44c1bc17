"""A Unigram model as a tokenizer.json has it: with unknown characters and bytes."""

import math
from collections.abc import Callable, Container, Iterator
from functools import cached_property, partial
from itertools import groupby
from operator import itemgetter
from random import Random

from tesela.messages import explain
from tesela.subword.fast.memo import Memo
from tesela.subword.fast.running_viterbi import TOKENIZERS, RunningViterbi
from tesela.subword.fast.seams import SEVERAL_WORDS, SPACES, before_spaces, seam_cutter
from tesela.subword.parts import TokenizerFileError
from tesela.subword.pipeline.spans import Span, shared_spans
from tesela.subword.unigram import sample_segmentation, walk_back

UNKNOWN_PENALTY = 10.0  # how far an unknown character scores below the worst piece
LONGEST_KEPT = 200  # the longest word whose lattice is remembered
BYTE_PIECES = [f"<0x{byte:02X}>" for byte in range(256)]


def in_bytes(text: str, vocabulary: Container[str]) -> list[str]:
    """Spell a text in byte pieces, or give none if the vocabulary lacks any.

    >>> in_bytes("ñ", BYTE_PIECES)
    ['<0xC3>', '<0xB1>']
    """
    pieces = [BYTE_PIECES[byte] for byte in text.encode("utf-8")]
    return pieces if all(piece in vocabulary for piece in pieces) else []


def as_read_by_tokenizers(score: float) -> float:
    """Give the number that `tokenizers` gets when it reads a score from JSON.

    It rounds the digits to a float and then scales them, so it can be off in the
    last bit. That bit decides between cuts that tie, such as `0 00` and `00 0`.

    >>> as_read_by_tokenizers(-2.5), as_read_by_tokenizers(-2.0122928619384766)
    (-2.5, -2.012292861938477)
    """
    digits, _, exponent = repr(score).partition("e")
    whole, _, decimals = digits.partition(".")
    power = int(exponent or 0) - len(decimals)
    scale = float(f"1e{abs(power)}")
    number = float(whole + decimals)
    return number / scale if power < 0 else number * scale


class UnigramModel:
    """Cuts a word into its likeliest pieces."""

    def __init__(
        self, vocab: list[tuple[str, float]], unknown_id: int, byte_fallback: bool
    ) -> None:
        pieces = list(map(itemgetter(0), vocab))
        scores = list(map(itemgetter(1), vocab))
        if not math.isfinite(sum(scores)):
            raise TokenizerFileError(explain("infinite_score"))
        self.pieces: list[str] = pieces
        self.ids = dict(zip(pieces, range(len(pieces)), strict=True))
        self.longest = max(map(len, pieces))
        # The length of the longest piece that ends in each two characters.
        self.reach = {piece[-2:]: len(piece) for piece in sorted(pieces, key=len)}
        # Converted on first use: most of a large vocabulary never comes up.
        self.scores: Memo[str, float] = Memo(
            lambda piece: as_read_by_tokenizers(scores[self.ids[piece]])
        )
        self.unknown_score = as_read_by_tokenizers(min(scores)) - UNKNOWN_PENALTY
        self.unknown_id = unknown_id
        self.byte_fallback = byte_fallback
        self.latest: tuple[str, list[float], list[str]] = ("", [0.0], [""])

    @cached_property
    def running(self) -> RunningViterbi:
        scores = {piece: self.scores[piece] for piece in self.ids}
        return RunningViterbi(scores, self.unknown_score, TOKENIZERS)

    @cached_property
    def cut_at_seams(self) -> Callable[[str], Iterator[str]]:
        return seam_cutter(self.ids, partial(before_spaces, self.ids))

    def encode(self, word: str) -> tuple[int, ...]:
        return tuple(self.to_ids(self.cut(word)))

    def cut(self, word: str) -> list[str]:
        """Cut a word, or a whole text if the file has nothing to cut it into words."""
        if len(word) > SEVERAL_WORDS and any(map(word.strip(SPACES).count, SPACES)):
            return self.running.cut(self.cut_at_seams(word))
        return self.viterbi(word)

    def spans(self, word: str) -> list[Span]:
        """Give the characters of each token. Bytes share all of an unknown stretch."""
        return shared_spans(self.fused(self.cut(word)))

    def viterbi(self, word: str) -> list[str]:
        """Do what `unigram.viterbi` does, and let an unknown character stand alone."""
        ids, scores = self.ids, self.scores
        best, last = self.resume(word)
        for end in range(len(best), len(word) + 1):
            choice = word[end - 1]
            top = best[-1] + (scores[choice] if choice in ids else self.unknown_score)
            first = end - self.reach.get(word[end - 2 : end], 0)
            for start in range(end - 2, first - 1 if first > 0 else -1, -1):
                piece = word[start:end]
                if piece in ids and (score := best[start] + scores[piece]) >= top:
                    top, choice = score, piece
            best.append(top)
            last.append(choice)
        if len(word) <= LONGEST_KEPT:
            self.latest = word, best, last
        return walk_back(last)

    def resume(self, word: str) -> tuple[list[float], list[str]]:
        """Copy the work done on the latest word, as far as both begin alike."""
        latest, best, last = self.latest
        shared = 1
        for ours, theirs in zip(word, latest, strict=False):
            if ours != theirs:
                break
            shared += 1
        return best[:shared], last[:shared]

    def sample(self, word: str, alpha: float, random: Random) -> list[int]:
        scores = dict.fromkeys(word, self.unknown_score)
        for start in range(len(word)):
            for end in range(start + 1, min(start + self.longest, len(word)) + 1):
                if (score := self.score(word[start:end])) is not None:
                    scores[word[start:end]] = score
        return self.to_ids(
            sample_segmentation(word, scores, random, alpha, self.longest)
        )

    def score(self, piece: str) -> float | None:
        return self.scores[piece] if piece in self.ids else None

    def to_ids(self, pieces: list[str]) -> list[int]:
        """Look the pieces up. Unknown ones that touch are fused first."""
        found = [self.ids.get(piece, self.unknown_id) for piece in pieces]
        if self.unknown_id not in found:
            return found
        return [id_ for _, ids in self.fused(pieces) for id_ in ids]

    def fused(self, pieces: list[str]) -> Iterator[tuple[str, list[int]]]:
        """Yield each known piece and each unknown stretch, with its ids."""
        for id_, run in groupby(pieces, lambda p: self.ids.get(p, self.unknown_id)):
            if id_ == self.unknown_id:
                yield (text := "".join(run)), self.fall_back(text)
            else:
                yield from ((piece, [id_]) for piece in run)

    def fall_back(self, text: str) -> list[int]:
        """Spell an unknown stretch in bytes, or else give it one unknown id."""
        if text in self.ids:
            return [self.ids[text]]
        if self.byte_fallback and (pieces := in_bytes(text, self.ids)):
            return [self.ids[piece] for piece in pieces]
        return [self.unknown_id]

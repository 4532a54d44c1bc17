"""The size of a vocabulary in training: too small, filling up, or left unfilled."""

import warnings
from collections.abc import Callable, Iterator
from operator import index
from typing import TypeVar

from tesela.messages import explain
from tesela.text.arguments import refuse

Progress = Callable[[int, int], object]
Step = TypeVar("Step")


class VocabularyTooSmall(ValueError):
    """The size asked for cannot hold the alphabet; `least` is one that can."""

    least: int


class StoppedEarly(UserWarning):
    """The text ran out of things to learn before the vocabulary was full."""


class Budget:
    """The size asked for: it gives out the room left, and reports how it is used."""

    def __init__(self, size: int, progress: Progress | None) -> None:
        try:
            self.size = index(size)
        except TypeError:
            raise TypeError(explain("size_not_whole", size=size)) from None
        self.report: Progress = progress or (lambda done, total: None)
        self.room = self.size

    @classmethod
    def on_top_of(cls, size: int, count: int, progress: Progress | None) -> "Budget":
        """Make room for `count` ids more in a vocabulary that has `size`."""
        if not hasattr(count, "__index__"):
            refuse(count, "count", "whole_number")
        if count < 0:
            raise ValueError(explain("at_least", name="count", least=0, value=count))
        budget = cls(size + count, progress)
        budget.reserve(size)
        return budget

    def reserve(self, least: int) -> None:
        """Set aside the ids that a tokenizer has before it learns anything."""
        if self.size < least:
            error = VocabularyTooSmall(
                explain("too_small", size=self.size, least=least)
            )
            error.least = least
            raise error
        self.room = self.size - least

    def take(self, steps: Iterator[Step]) -> list[Step]:
        """Take as many steps as there is room for; each one adds a token."""
        taken = []
        stride = self.room // 100 + 1
        for done, step in zip(range(self.room), steps, strict=False):
            if done % stride == 0:
                self.report(done, self.room)
            taken.append(step)
        self.report(self.room, self.room)
        return taken

    def settle(self, learned: int, key: str) -> None:
        """Give the caller of `train` a warning, by its key, if room was left."""
        if learned < self.room:
            size = self.size - self.room + learned
            words = explain(key, learned=learned, room=self.room, size=size)
            warnings.warn(words, StoppedEarly, stacklevel=4)

"""Random choices that a seed repeats."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance(Random):
    """A source of random choices that uses `random()` alone.

    Only that method is the same on every Python, and a saved step must stay the same board.
    """

    def any_of(self, choices: Sequence[T]) -> T:
        return choices[int(self.random() * len(choices))]

    def some_of(self, choices: Sequence[T], count: int) -> list[T]:
        return sorted(choices, key=lambda _choice: self.random())[:count]

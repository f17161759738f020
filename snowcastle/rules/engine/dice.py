"""Seeded randomness whose whole state is two numbers, so that it saves like any other data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


@dataclass(slots=True)
class Dice:
    seed: int
    rolls: int = 0

    def fraction(self) -> float:
        """From 0 up to, but never reaching, 1. The generator is SplitMix64."""
        self.rolls += 1
        bits = (self.seed + self.rolls * 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
        return ((bits ^ bits >> 31) >> 11) / 2**53

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def whole(self, low: int, high: int) -> int:
        """A whole number; both ends can come up."""
        return low + int((high - low + 1) * self.fraction())

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[self.whole(0, len(options) - 1)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())

    def fork(self) -> "Dice":
        """New dice, so that one part of a game can roll more without changing another's luck."""
        return Dice(self.whole(0, 2**52))

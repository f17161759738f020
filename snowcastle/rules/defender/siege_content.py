"""The shape of sieges.toml, and of the sieges' part of rules.toml."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class SiegeKind:
    title: str
    about: str
    tier: int
    """Every siege of a tier comes once, in any order, before the next tier's."""
    enemies: dict[str, int]
    """How many in a run's first siege."""


@dataclass(frozen=True)
class Tunnels:
    counts: list[int]
    """On the road to each gate, in each siege. The last holds for all later ones."""
    closest: int
    widest: int
    """The least and the most tiles of road between them, and from the castle."""
    shift: float
    """How far they may stray from an even spacing, as a share of it."""

    def count_in(self, siege: int) -> int:
        return self.counts[min(siege, len(self.counts)) - 1]


@dataclass(frozen=True)
class LongWalk:
    """The further a siege's enemies must walk the tougher they come."""

    beyond: float
    """In units of road."""
    power: float

    def toughness(self, distance: float) -> float:
        return math.pow(max(1, distance / self.beyond), self.power)


@dataclass(frozen=True)
class Gate:
    siege: int
    share: float
    """Of that siege."""
    warning_seconds: float
    edges: list[int]
    """Of the castle, in order of preference."""
    tiles: int


@dataclass(frozen=True)
class SiegeRules:
    first_seconds: float
    every_seconds: float
    warning_seconds: float
    spawn_seconds: float
    longest_seconds: float
    strength: list[float]
    """The total health of each siege, as a multiple of its table's."""
    growth: float
    """Multiplies the strength for each siege past the end of that list."""
    size_per_siege: float
    largest_size: float
    """Part of the strength comes as more enemies, and the rest as more health for each."""
    bonus: int
    """Surviving the nth siege adds n times this much of each ore."""
    tunnels: Tunnels
    long_walk: LongWalk
    gate: Gate

    def strength_of(self, number: int) -> float:
        listed = min(number, len(self.strength))
        return self.strength[listed - 1] * self.growth ** (number - listed)

    def size_of(self, number: int) -> float:
        return min(self.largest_size, 1 + self.size_per_siege * (number - 1))

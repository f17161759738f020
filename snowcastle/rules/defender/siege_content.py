"""The shape of sieges.toml, and of the sieges' part of rules.toml."""

from dataclasses import dataclass
from typing import Literal

Breach = Literal["none", "tunnel", "gate"]


@dataclass(frozen=True)
class SiegeKind:
    title: str
    about: str
    tier: int
    """Every siege of a tier comes once, in any order, before the next tier's."""
    enemies: dict[str, int]
    """How many in a run's first siege."""


@dataclass(frozen=True)
class Tunnel:
    share: float
    """Of a siege's walkers."""
    depth: tuple[float, float]
    """How far out along a road it opens, as a share of the road."""
    tiles: tuple[int, int]
    """The fewest and most tiles of road between it and the castle."""


@dataclass(frozen=True)
class Gate:
    share: float
    warning_seconds: float
    edges: list[int]
    """Of the castle, in order of preference."""
    tiles: int
    room: int
    """The free hexes that its road must be able to grow into."""


@dataclass(frozen=True)
class SiegeRules:
    first_seconds: float
    every_seconds: float
    warning_seconds: float
    spawn_seconds: float
    strength: list[float]
    """The total health of each siege, as a multiple of its table's."""
    growth: float
    """Multiplies the strength for each siege past the end of that list."""
    size_per_siege: float
    largest_size: float
    """Part of the strength comes as more enemies, and the rest as more health for each."""
    first_breaches: list[Breach]
    later_breaches: list[Breach]
    bonus: int
    """Surviving the nth siege adds n times this much of each ore."""
    tunnel: Tunnel
    gate: Gate

    def strength_of(self, number: int) -> float:
        listed = min(number, len(self.strength))
        return self.strength[listed - 1] * self.growth ** (number - listed)

    def size_of(self, number: int) -> float:
        return min(self.largest_size, 1 + self.size_per_siege * (number - 1))

    def breach_of(self, number: int) -> Breach:
        later = number - 1 - len(self.first_breaches)
        if later < 0:
            return self.first_breaches[number - 1]
        return self.later_breaches[later % len(self.later_breaches)]

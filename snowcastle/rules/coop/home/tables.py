"""The tables of home.toml. Art pixels and seconds."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.terrain import Point

HOME = "home"
"""Its level id, and the name of its map."""
LAST_NIGHT = 99

FixtureName = Literal["trunk", "postcards", "keepsakes", "lantern", "signpost"]


@dataclass(frozen=True, slots=True)
class Allowance:
    """In coins."""

    start: int
    per_heart: int
    per_night: int

    def total(self, hearts: int, nights: int) -> int:
        return self.start + self.per_heart * hearts + self.per_night * nights


@dataclass(frozen=True, slots=True)
class Nights:
    coins: int
    coins_per_night: int
    snow: int
    first_budget: float
    budget_per_night: float
    most_budget: float
    wave_shares: tuple[float, ...]
    subwave_shares: tuple[float, ...]
    toughness_per_night: float
    strength_per_night: float
    kinds_at_first: int
    kinds_in_a_subwave: int
    saboteur: str
    saboteur_share: float
    boss_from_night: int
    spawn_seconds: float
    max_wait_seconds: float
    grace_seconds: float


@dataclass(frozen=True, slots=True)
class Fixture:
    title: str
    """What Use does at it."""
    at: Point
    half_width: float = 8


@dataclass(frozen=True, slots=True)
class DecorationKind:
    title: str
    sprite: str = ""
    """With none, it is the one of its own name in the sheet "home"."""
    light: float = 0.0
    flat: bool = False
    """It lies on the ground, under everyone's feet."""


@dataclass(frozen=True, slots=True)
class Keepsake:
    title: str
    blurb: str


@dataclass(frozen=True, slots=True)
class HomeTables:
    title: str
    intro: str
    arrival: tuple[Point, Point]
    most_decorations: int
    allowance: Allowance
    nights: Nights
    fixtures: dict[FixtureName, Fixture]
    pet_names: dict[str, str]
    decorations: dict[str, DecorationKind]
    keepsakes: dict[str, Keepsake]

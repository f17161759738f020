"""A level as its author wrote it, and the limits that every level keeps to."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from snowcastle.rules.arena.terrain import Cell
from snowcastle.rules.content_names import EnemyName, NameOf
from snowcastle.rules.coop.maps import Approach

MOST_WAVES = 200
MOST_SUBWAVES = 50
MOST_GROUPS = 50
MOST_IN_A_GROUP = 500
MOST_ALIVE = 1000
MOST_BUILDINGS = 400
MOST_TOYS = 20
MOST_RICHES = 1_000_000
MOST_SECONDS = 3600
LONGEST_NAME = 60
LONGEST_LINE = 300


@dataclass(frozen=True, slots=True)
class GroupPlan:
    enemy: EnemyName
    count: tuple[int, int]
    cooldown: tuple[float, float] = (1.0, 2.0)
    approach: str | None = None
    """Rolled when it is left out."""
    delay_seconds: float = 0.0

    def __post_init__(self) -> None:
        _require_range("count", self.count, MOST_IN_A_GROUP)
        _require_range("cooldown", self.cooldown, MOST_SECONDS)
        _require("delay_seconds", self.delay_seconds, 0, MOST_SECONDS)


@dataclass(frozen=True, slots=True)
class SubwavePlan:
    groups: tuple[GroupPlan, ...]
    max_wait_seconds: float | None = None

    def __post_init__(self) -> None:
        _require("the number of groups", len(self.groups), 1, MOST_GROUPS)
        _require("max_wait_seconds", self.max_wait_seconds or 0, 0, MOST_SECONDS)


@dataclass(frozen=True, slots=True)
class WavePlan:
    subwaves: tuple[SubwavePlan, ...]
    grace_seconds: float = 45.0
    toughness: float = 1.0
    """Multiplies its enemies' health."""
    strength: float = 1.0
    """Multiplies their damage."""

    def __post_init__(self) -> None:
        _require("the number of subwaves", len(self.subwaves), 1, MOST_SUBWAVES)
        _require("grace_seconds", self.grace_seconds, 0, MOST_SECONDS)
        _require("toughness", self.toughness, 0.1, 1000)
        _require("strength", self.strength, 0.1, 100)
        _require("the number of enemies alive at once", self._most_alive(), 0, MOST_ALIVE)

    def _most_alive(self) -> int:
        most = survivors = 0
        for subwave in self.subwaves:
            alive = survivors + sum(group.count[1] for group in subwave.groups)
            most = max(most, alive)
            if subwave.max_wait_seconds is not None:
                survivors = alive
        return most


@dataclass(frozen=True, slots=True)
class ReadyBuilding:
    """One that stands when the level opens."""

    kind: Annotated[str, NameOf("structure")]
    cell: Cell
    wrapped: bool = False


@dataclass(frozen=True, slots=True)
class ToyPlan:
    kind: Annotated[str, NameOf("toy")]
    cells: tuple[Cell, ...]
    """Its mechanism's `places` say what each one is."""


Countable = Literal[
    "hugs",
    "shatters",
    "pull_ups",
    "mugs",
    "heart_shells",
    "heartbursts",
    "unwraps",
    "freezes",
    "bowled",
    "toy_hits",
    "pets",
    "courtyards",
]


@dataclass(frozen=True, slots=True)
class Challenge:
    title: str
    count: Countable
    at_least: int = 0
    at_most: int | None = None
    keepsake: Annotated[str, NameOf("keepsake")] | None = None
    """Only the campaign's levels hand theirs out."""

    def __post_init__(self) -> None:
        _require("the length of title", len(self.title), 1, LONGEST_NAME)
        _require("at_least", self.at_least, 0, MOST_RICHES)
        if self.at_most is not None:
            _require("at_most", self.at_most, self.at_least, MOST_RICHES)
        elif not self.at_least:
            raise ValueError("a challenge needs at_least or at_most")


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    waves: tuple[WavePlan, ...] = ()
    endless: bool = False
    """After its own waves, if it has any, ever bigger ones are rolled."""
    map: Annotated[str, NameOf("map")] = "clearing"
    terrain: str = ""
    """A drawing, laid over the map. See `map_drawing`."""
    look: Annotated[str, NameOf("map")] | None = None
    """The map whose sky and plants it borrows."""
    coins: int = 80
    snow: int = 20
    snowfall: float = 1.0
    """Multiplies how fast dug patches fill again."""
    sight: float | None = None
    """Makes it night: without a radar, enemies show only this near a hero, or in lamplight."""
    approaches: dict[str, Approach] = field(default_factory=dict)
    """Besides the map's own."""
    buildings: tuple[ReadyBuilding, ...] = ()
    offers: tuple[Annotated[str, NameOf("offer")], ...] | None = None
    """What can be built and bought. With none, everything."""
    toys: tuple[ToyPlan, ...] = ()
    twist: str = ""
    intro: str = ""
    outro: str = ""
    challenge: Challenge | None = None

    def __post_init__(self) -> None:
        if not (self.waves or self.endless):
            raise ValueError("a level needs at least one [[waves]] table")
        _require("the number of waves", len(self.waves), 0, MOST_WAVES)
        _require("the length of name", len(self.name), 1, LONGEST_NAME)
        _require("coins", self.coins, 0, MOST_RICHES)
        _require("snow", self.snow, 0, MOST_RICHES)
        _require("snowfall", self.snowfall, 0.1, 100)
        _require("sight", 100 if self.sight is None else self.sight, 20, 1000)
        _require("the number of approaches", len(self.approaches), 0, MOST_GROUPS)
        _require("the number of buildings", len(self.buildings), 0, MOST_BUILDINGS)
        _require("the number of toys", len(self.toys), 0, MOST_TOYS)
        for key, line in (("twist", self.twist), ("intro", self.intro), ("outro", self.outro)):
            _require(f"the length of {key}", len(line), 0, LONGEST_LINE)


def _require(what: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise ValueError(f"{what} must be from {low:,} to {high:,}, not {str(value)[:20]}")


def _require_range(what: str, ends: tuple[float, float], most: float) -> None:
    for end in ends:
        _require(what, end, 0, most)
    if ends[0] > ends[1]:
        raise ValueError(f"{what} must run from low to high, not from {ends[0]:g} to {ends[1]:g}")

"""Everything in an arena that changes. Times are on the arena's own clock, `ArenaState.now`."""

import math
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from annotated_types import Interval

from snowcastle.rules.arena.terrain import Box, Point
from snowcastle.rules.content_names import EnemyName, NameOf, WeaponName
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.stored_keys import stored_as

# Checked only when a file is read, so that an edited save cannot hang the game.
Coordinate = Annotated[float, Interval(ge=-10_000, le=10_000)]
Velocity = Annotated[float, Interval(ge=-100_000, le=100_000)]
Extent = Annotated[float, Interval(ge=0, le=500)]

LONG_AGO = -1000.0


Button = Literal["throw", "use", "heart", "slide"]
HeroTask = Literal["dig", "work", "hug", "ride", "carry", "push"]
HeroActivity = Literal["idle", "walk", "slide", "down", HeroTask]
Status = Literal["flee", "dazed", "slip", "frozen"]
EnemyActivity = Literal[
    "idle",
    "walk",
    "wind_up",
    "strike",
    "wrap",
    "cast",
    "rush",
    "recover",
    "hide",
    "exposed",
    Status,
]
"""An ability announces itself with a "cast", and moves the enemy with a "rush"."""
Altitude = Literal["ground", "air", "underground"]


@dataclass(frozen=True, slots=True)
class HeroInput:
    """What a person or a bot is holding. It stays in force until the next one."""

    move_x: float = 0.0
    move_y: float = 0.0
    aim_x: float = 0.0
    aim_y: float = 0.0
    """With no aim, throws aim themselves."""
    throw: bool = False
    use: bool = False
    heart: bool = False
    slide: bool = False


@dataclass(slots=True, kw_only=True)
class Mover:
    """Whatever has a body in the physics. The position is where it touches the ground."""

    x: Coordinate
    y: Coordinate
    vx: Velocity = 0.0
    vy: Velocity = 0.0

    def distance_to(self, other: "Mover | Structure") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def angle_to(self, x: float, y: float) -> float:
        return math.atan2(y - self.y, x - self.x)


@dataclass(slots=True, kw_only=True)
class Actor(Mover):
    facing: float = math.pi / 2
    """Radians: 0 is east and a quarter turn is south."""
    since: float = 0.0
    """When it began what it is doing."""
    hit_at: float = LONG_AGO

    def ahead(self, distance: float) -> Point:
        return self.x + math.cos(self.facing) * distance, self.y + math.sin(self.facing) * distance


@dataclass(slots=True)
class Boosts:
    """How a mode has improved one hero. The first six multiply, and the others add."""

    damage: float = 1.0
    speed: float = 1.0
    recharge: float = 1.0
    reach: float = 1.0
    knockback: float = 1.0
    grip: float = 1.0
    """On ice."""
    balls: int = 0
    pierce: int = 0
    splash: float = 0.0
    chill_seconds: float = 0.0


@dataclass(slots=True, kw_only=True)
class Hero(Actor):
    seat: int
    health: float
    max_health: float
    weapon: WeaponName
    snow: int = 0
    max_snow: int = 0
    boosts: Boosts = field(default_factory=Boosts)
    auto_throw: bool = False
    present: bool = True
    """An absent hero has no body and is not drawn."""
    input: HeroInput = field(default_factory=HeroInput)
    presses: list[Button] = field(default_factory=list)
    """The buttons that went down since the last step, even if they are up again."""
    chore: HeroTask | None = None
    """Set by the mode. Any chore but pushing keeps both hands from throwing."""
    activity: HeroActivity = field(default="idle", metadata=stored_as("doing"))
    threw_at: float = LONG_AGO
    """Throwing goes on beside walking, so it is not an `activity`."""
    ready_at: float = 0.0
    slid_at: float = LONG_AGO

    @property
    def standing(self) -> bool:
        return self.present and self.health > 0


@dataclass(slots=True)
class AbilityState:
    """What one ability of one enemy remembers. Its module gives the fields their meaning."""

    ready_at: float = 0.0
    until: float = LONG_AGO
    target: int | None = None
    spot: tuple[Coordinate, Coordinate] | None = None
    amount: float = 0.0


@dataclass(slots=True, kw_only=True)
class Enemy(Actor):
    id: int
    kind: EnemyName
    health: float
    max_health: float
    speed: float
    damage: float
    activity: EnemyActivity = field(default="walk", metadata=stored_as("doing"))
    until: float = 0.0
    """When it next decides. A wind-up, a dive or a daze lasts from `since` to this."""
    target_seat: int | None = None
    target_structure: int | None = None
    blow_at: Point | None = None
    """Where the blow that it is winding up, or has just struck, lands."""
    waypoint: tuple[Coordinate, Coordinate] | None = None
    """It walks here before it does anything else."""
    phase: str | None = None
    abilities: dict[str, AbilityState] = field(default_factory=dict)
    using: str | None = None
    """The ability that began its present activity."""
    altitude: Altitude = "ground"
    guard: Literal["open", "closed"] | None = None
    """Of an enemy with a team task. Aiming favours it while open, and avoids it while closed."""
    rage: int = 0
    loot: int = 0
    """The coins that the mode has let it steal."""
    stuck: int = 0
    """How many decisions in a row have found it walking on the spot."""
    chilled_until: float = LONG_AGO
    hurried_until: float = LONG_AGO
    healed_at: float = LONG_AGO
    steady_until: float = LONG_AGO
    """Until then no status takes hold of it."""
    setback_until: float = LONG_AGO
    """When it will have made up for all the pushes so far."""
    fearless_until: float = LONG_AGO
    exposure: float = 1.0
    """Multiplies the damage that it takes."""
    veiled: bool = False
    """Set by the mode while it cannot be seen. Aiming ignores it, but a lucky ball still hits."""
    frosted_by: int | None = None
    frosted_until: float = LONG_AGO
    """A mark in one hero's colour, which the mode sets and gives meaning to."""

    @property
    def stunned(self) -> bool:
        return self.activity in ("dazed", "slip", "frozen")

    def frost(self, now: float) -> int | None:
        return self.frosted_by if now < self.frosted_until else None


@dataclass(slots=True, kw_only=True)
class Snowball(Mover):
    id: int
    weapon: Annotated[str, NameOf("snowball")]
    """A weapon's name, or for a hostile ball the kind of enemy that lobbed it."""
    seat: int | None = None
    hostile: bool = False
    damage: float
    radius: float
    thrown_at: float
    lands_at: float
    start_height: float
    arc: float
    pierce: int = 0
    splash: float = 0.0
    knockback: float = 0.0
    chill_seconds: float = 0.0
    overhead: bool = False

    def height(self, now: float) -> float:
        """Above its shadow, which is at (x, y)."""
        flown = min(1.0, (now - self.thrown_at) / (self.lands_at - self.thrown_at))
        height: float = arc_height(self.start_height, self.arc, flown)
        return height


def arc_height(start_height: Any, arc: Any, flown: Any) -> Any:
    """Of a ball that has flown this share of its way, or of an array of them."""
    return (start_height + 4 * arc * flown) * (1 - flown)


@dataclass(slots=True, kw_only=True)
class Structure:
    """Something built, which enemies can break. (x, y) is the centre of its footprint."""

    id: int
    kind: Annotated[str, NameOf("structure")]
    x: Coordinate
    y: Coordinate
    health: float
    max_health: float
    half_width: Extent = 12.0
    half_depth: Extent = 12.0
    height: float = 0.0
    """A lob that is lower than this hits it."""
    blocks: Literal["all", "creeps", "none"] = "all"
    defence: bool = False
    """Saboteurs gift-wrap defences."""
    room: bool = False
    """Thieves rob rooms, and burrowers come up beside them."""
    bait: float = 0.0
    """Enemies this close to it, with nothing in between, attack it in place of the goal."""
    wrapped: bool = False
    wrapping: float = 0.0
    """From 0 to 1: how much of the paper is on."""
    tampered_at: float = LONG_AGO
    built_at: float = LONG_AGO
    hit_at: float = LONG_AGO

    @property
    def box(self) -> Box:
        across, down = self.half_width, self.half_depth
        return Box(self.x - across, self.y - down, self.x + across, self.y + down)

    def gap_to(self, mover: Mover) -> float:
        """From the edge of the footprint."""
        across = abs(mover.x - self.x) - self.half_width
        down = abs(mover.y - self.y) - self.half_depth
        return math.hypot(across if across > 0 else 0.0, down if down > 0 else 0.0)


@dataclass(slots=True)
class ArenaState:
    dice: Dice
    ticks: int = 0
    now: float = 0.0
    heroes: dict[int, Hero] = field(default_factory=dict)
    """By seat."""
    enemies: dict[int, Enemy] = field(default_factory=dict, metadata=stored_as("creeps"))
    waiting: list[Enemy] = field(default_factory=list)
    """Spawned, but kept off the field until there is room."""
    snowballs: dict[int, Snowball] = field(default_factory=dict)
    structures: dict[int, Structure] = field(default_factory=dict)
    goal: int | None = None
    """The structure that enemies march on. It stays standing at 0 health. With none they idle."""
    quarry: int | None = None
    """The seat of a hero whom every enemy hunts, whatever else it would do."""
    last_id: int = 0
    """Of snowballs and structures. The mode numbers its enemies."""

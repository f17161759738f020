"""Everything in a co-op run that changes. Times are on the arena's clock, `arena.now`."""

import math
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval

from snowcastle.rules.arena.state import (
    LONG_AGO,
    Actor,
    ArenaState,
    Boosts,
    Coordinate,
    HeroInput,
    Mover,
)
from snowcastle.rules.arena.terrain import Cell, Point
from snowcastle.rules.content_names import EnemyName, NameOf, WeaponName
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.coop.endless.state import EndlessState
from snowcastle.rules.coop.home.tables import LAST_NIGHT
from snowcastle.rules.coop.level import Level
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.game import Difficulty
from snowcastle.rules.engine.schedule import WaveSchedule
from snowcastle.rules.engine.waves import Wave
from snowcastle.rules.stored_keys import stored_as

SEATS = (0, 1)

GiftName = Annotated[str, NameOf("gift")]
JobName = Annotated[str, NameOf("job")]
BranchName = Annotated[str, NameOf("branch")]
PetName = Annotated[str, NameOf("pet")]


@dataclass(slots=True)
class Buff:
    boosts: Boosts
    until: float


@dataclass(frozen=True, slots=True)
class Mug:
    seconds: float
    damage: float


@dataclass(frozen=True, slots=True)
class Climb:
    landing: Point
    progress: float


@dataclass(slots=True)
class Player:
    """What co-op adds to the arena's hero in the same seat."""

    weapons: list[WeaponName]
    shovel: Annotated[str, NameOf("shovel")]
    job: JobName
    job_used_at: float = LONG_AGO
    job_pet: PetName | None = None
    perks: list[GiftName] = field(default_factory=list)
    gift_choices: list[GiftName] = field(default_factory=list)
    """Perks from which this player may pick one for the partner."""
    gifts_ready_at: dict[GiftName, float] = field(default_factory=dict)
    keys: HeroInput = field(default_factory=HeroInput)
    """What is really held. With toggles on, the hero's input differs from it."""
    heart_at: float = LONG_AGO
    heading: float = math.pi / 2
    """The way that the hero last walked. Use and Slide follow it, whatever was thrown since."""
    task: str | None = None
    """The action that holding Use is doing."""
    effort: float = 0.0
    """From 0 to 1: towards the next scoop, shell or repair."""
    worked_at: float = LONG_AGO
    riding: int | None = None
    leaning: float = 0.0
    """For how long a rider has been walking off. Negative until the stick is first let go."""
    pushed_for: float = 0.0
    """For how long the hero has been walking into a wall."""
    climb: Climb | None = None
    mug: Mug | None = None
    buffs: dict[str, Buff] = field(default_factory=dict)
    thaw: float = 0.0
    """From 0 to 1, while frozen."""
    glow_until: float = LONG_AGO
    tossed_at: float = LONG_AGO
    bonked_at: float = LONG_AGO


@dataclass(slots=True)
class Tower:
    """What a tower adds to the arena's structure of the same id."""

    aim: float = 0.0
    automatic: bool = False
    perch: int | None = None
    """The turret that it stands on."""
    shells: int = 0
    fired_at: float = LONG_AGO
    ready_at: float = 0.0
    branch: BranchName | None = None
    ammo: float = 1.0
    """From 0 to 1. Only firing by itself uses it."""
    cheer: float = 1.0
    cheered_until: float = LONG_AGO


@dataclass(slots=True)
class Rubble:
    """A fallen piece. It is rebuilt under the same id."""

    kind: Annotated[str, NameOf("structure")]
    x: Coordinate
    y: Coordinate
    fell_at: float
    progress: float = 0.0
    tower: Tower | None = None


@dataclass(frozen=True, slots=True)
class Rally:
    """Where the pets have been sent."""

    x: float
    y: float
    radius: float
    until: float
    haste: float


@dataclass(slots=True, kw_only=True)
class Pet(Actor):
    kind: PetName
    owner: int
    activity: Literal["idle", "walk", "trick"] = field(default="idle", metadata=stored_as("doing"))
    ready_at: float = 0.0
    second_ready_at: float = 0.0


@dataclass(slots=True, kw_only=True)
class GiantSnowball(Mover):
    radius: float
    rolled: float = 0.0
    """The distance so far, which also says how far it has turned."""
    pushers: int = 0
    pushed_together: bool = False
    bowled_at: float | None = None
    bowler: int | None = None
    struck: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Toy:
    """Each mechanism uses what it needs of this."""

    kind: Annotated[str, NameOf("toy")]
    cells: tuple[Cell, ...]
    x: Coordinate
    y: Coordinate
    """Of the part that moves, if one does."""
    came_from: Point | None = None
    heading: float = 0.0
    charge: float = 0.0
    """From 0 to 1: the work done towards setting it off."""
    power: float = 0.0
    """How, or how hard, it is set to go off."""
    fired_at: float = LONG_AGO
    until: float = 0.0
    """When what it is doing ends."""
    ready_at: float = 0.0
    held_at: dict[int, float] = field(default_factory=dict)
    """When each handle was last worked."""
    crew: list[int] = field(default_factory=list)
    """The seats of those who ride, pull or carry it."""
    loader: int | None = None
    """The seat of whoever made it ready."""
    struck: list[int] = field(default_factory=list)
    spots: list[Point] = field(default_factory=list)
    """Where it has dropped things."""
    structure: int | None = None


@dataclass(slots=True)
class Rescue:
    """The Pookie is away from the keep: on a thief's back, in a hero's arms or in the snow."""

    x: float
    y: float
    began_at: float
    ends_at: float
    escape: Point
    thief: int | None = None
    carrier: int | None = None


@dataclass(slots=True)
class Patch:
    """A cell that has been dug."""

    cell: Cell
    snow: int
    refills_at: float


@dataclass(frozen=True, slots=True)
class Replaced:
    """A piece that made way for another, and what was paid back for it."""

    kind: Annotated[str, NameOf("structure")]
    cell: Cell
    health: float
    built_at: float
    coins: int
    snow: int
    bought_by: int | None = None
    """If it was new in this grace period."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """A purchase of this grace period, which can still be undone at no loss."""

    item: Annotated[str, NameOf("item")]
    seat: int
    coins: int
    snow: int
    structure: int | None = None
    replaced: Replaced | None = None


@dataclass(slots=True)
class RunStats:
    """Always the pair's, never one player's."""

    enemies_beaten: int = 0
    snowballs_thrown: int = 0
    snow_dug: int = 0
    pieces_built: int = 0
    hugs: int = 0
    shatters: int = 0
    thaws: int = 0
    heart_shells: int = 0
    heartbursts: int = 0
    rescues: int = 0


@dataclass(slots=True, kw_only=True)
class Progress:
    """All that a retry puts back."""

    dice: Dice
    arena: ArenaState
    schedule: WaveSchedule
    players: dict[int, Player]
    coins: int
    snow: int
    """The castle's store. Each hero carries more."""
    upcoming: Wave | None = None
    """Rolled ahead for the preview. Each group's tag is its approach."""
    cleared_at: float = LONG_AGO
    easiest: Difficulty | None = None
    """Of the difficulties that waves were played on. Records are kept under this one."""
    keep_stage: Annotated[str, NameOf("keep stage")]
    lowest_health: float = 1.0
    """The keep's, as a share."""
    towers: dict[int, Tower] = field(default_factory=dict, metadata=stored_as("cannons"))
    ready_at: dict[int, float] = field(default_factory=dict, metadata=stored_as("traps_ready_at"))
    """When each trap or room can act again."""
    rubble: dict[int, Rubble] = field(default_factory=dict)
    unpaid_rooms: list[int] = field(default_factory=list)
    """Those that have been dark at some moment of this wave."""
    rally: Rally | None = None
    pets: dict[PetName, Pet] = field(default_factory=dict)
    marked: int | None = None
    """The enemy that the fox is barking at."""
    patches: list[Patch] = field(default_factory=list)
    receipts: list[Receipt] = field(default_factory=list)
    love: float = 0.0
    """From 0 to 1."""
    hearts_held: float = 0.0
    """From 0 to 1 while both hold Heart to start a wave or a Heartburst."""
    hug_ends_at: float = LONG_AGO
    warm_hug_at: float = 0.0
    """A hug heals again from this time on."""
    giant: GiantSnowball | None = None
    giant_returns_at: float = 0.0
    toys: list[Toy] = field(default_factory=list)
    rescue: Rescue | None = None
    rescue_spent: bool = False
    challenge_count: int = 0
    met: list[EnemyName] = field(default_factory=list)
    """The kinds of enemy seen so far."""
    endless: EndlessState = field(default_factory=EndlessState)


@dataclass(slots=True, kw_only=True)
class CoopState(Progress):
    level: Level
    level_id: str
    """A bundled level's name, or the stem of the player's own file."""
    difficulty: Difficulty
    assists: dict[int, Assists]
    home_night: Annotated[int, Interval(ge=1, le=LAST_NIGHT)] | None = None
    ticks: int = 0
    outcome: Literal["won", "lost"] | None = None
    retries: int = 0
    day: str | None = None
    """Of an Endless run on the seed of the day."""
    stats: RunStats = field(default_factory=RunStats, metadata=stored_as("figures"))
    checkpoint: Progress | None = None
    """As things stood just before the running wave."""

"""Co-op's commands and events. The arena's and the wave engine's events pass through as well."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.terrain import Cell
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.coop.endless.state import Reward
from snowcastle.rules.engine.game import Difficulty
from snowcastle.rules.refusal import Refusal

Earning = Literal["enemy", "wave", "early", "room", "gift"]


@dataclass(frozen=True, slots=True)
class Build:
    seat: int
    kind: str
    cell: Cell
    """A room's top left one."""
    to: Cell | None = None
    """For walls and traps: the far corner of a line or a rectangle."""


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    structure: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class SetJob:
    seat: int
    job: str


@dataclass(frozen=True, slots=True)
class Sell:
    seat: int
    structure: int
    undo: bool = False
    """It also puts back what the piece replaced in this grace period."""


@dataclass(frozen=True, slots=True)
class UpgradeTower:
    seat: int
    structure: int
    branch: str | None = None
    """None buys the clockwork."""


@dataclass(frozen=True, slots=True)
class RepairAll:
    seat: int


@dataclass(frozen=True, slots=True)
class Buy:
    seat: int
    item: str
    """A weapon, a pet, "shovel" or "keep"."""


@dataclass(frozen=True, slots=True)
class Refund:
    seat: int
    item: str


@dataclass(frozen=True, slots=True)
class Equip:
    seat: int
    weapon: str


@dataclass(frozen=True, slots=True)
class GiveGift:
    seat: int
    """The giver's."""
    perk: str


@dataclass(frozen=True, slots=True)
class SetAssists:
    seat: int
    assists: Assists


@dataclass(frozen=True, slots=True)
class SetDifficulty:
    difficulty: Difficulty


@dataclass(frozen=True, slots=True)
class RetryWave:
    pass


Command = (
    Steer
    | Build
    | Sell
    | Move
    | UpgradeTower
    | SetJob
    | RepairAll
    | Buy
    | Refund
    | Equip
    | GiveGift
    | SetAssists
    | SetDifficulty
    | RetryWave
)


@dataclass(frozen=True, slots=True)
class Refused:
    reason: Refusal
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Built:
    seat: int
    id: int
    kind: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Sold:
    seat: int
    kind: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class CannonUpgraded:
    """Any tower."""

    seat: int
    id: int
    branch: str | None = None


@dataclass(frozen=True, slots=True)
class Repaired:
    seat: int
    id: int
    health: float


@dataclass(frozen=True, slots=True)
class Bought:
    seat: int
    item: str


@dataclass(frozen=True, slots=True)
class Refunded:
    seat: int
    item: str


@dataclass(frozen=True, slots=True)
class KeepGrew:
    stage: int


@dataclass(frozen=True, slots=True)
class Equipped:
    seat: int
    weapon: str


@dataclass(frozen=True, slots=True)
class CoinsEarned:
    coins: int
    x: float
    y: float
    reason: Earning


@dataclass(frozen=True, slots=True)
class Dug:
    seat: int
    x: float
    y: float
    stored: bool
    """The hero's pockets were full, so the snow went to the castle's store."""


@dataclass(frozen=True, slots=True)
class Restocked:
    """A hero beside the keep has filled empty pockets from the castle's store."""

    seat: int
    snow: int


@dataclass(frozen=True, slots=True)
class Bonked:
    seat: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Unwrapped:
    seat: int
    id: int


@dataclass(frozen=True, slots=True)
class PulledUp:
    seat: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Thawed:
    seat: int
    by_partner: bool


@dataclass(frozen=True, slots=True)
class Mounted:
    seat: int
    id: int


@dataclass(frozen=True, slots=True)
class Dismounted:
    seat: int


@dataclass(frozen=True, slots=True)
class ShellLoaded:
    seat: int
    id: int


@dataclass(frozen=True, slots=True)
class TrapSprung:
    id: int
    kind: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class PetActed:
    pet: str
    x: float
    y: float
    enemy_id: int | None = None
    second_trick: bool = False


@dataclass(frozen=True, slots=True)
class Hugged:
    x: float
    y: float
    warm: bool
    """It healed, which a hug soon after another does not."""


@dataclass(frozen=True, slots=True)
class Tossed:
    """A ping to the partner, with as much snow as could be spared."""

    seat: int
    snow: int


@dataclass(frozen=True, slots=True)
class Shattered:
    seat: int
    x: float
    y: float
    damage: float


@dataclass(frozen=True, slots=True)
class LoveFilled:
    pass


@dataclass(frozen=True, slots=True)
class Heartburst:
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class GiantBowled:
    seat: int


@dataclass(frozen=True, slots=True)
class GiantCrumbled:
    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class GiantDelivered:
    x: float
    y: float
    snow: int


@dataclass(frozen=True, slots=True)
class PookieTaken:
    thief: int


@dataclass(frozen=True, slots=True)
class PookieDropped:
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class PookiePickedUp:
    seat: int


@dataclass(frozen=True, slots=True)
class PookieRescued:
    pass


@dataclass(frozen=True, slots=True)
class GiftGiven:
    seat: int
    """The giver's."""
    perk: str


@dataclass(frozen=True, slots=True)
class GiftActed:
    seat: int
    """The owner's."""
    perk: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class EnemyIntroduced:
    """The first of its kind in this run."""

    enemy: str


@dataclass(frozen=True, slots=True)
class WaveChosen:
    seat: int
    side: int


@dataclass(frozen=True, slots=True)
class RewardWon:
    reward: Reward


@dataclass(frozen=True, slots=True)
class WaveLost:
    wave: int


@dataclass(frozen=True, slots=True)
class WaveRetried:
    wave: int


@dataclass(frozen=True, slots=True)
class LevelWon:
    hearts: int


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    id: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Rebuilt:
    seat: int
    id: int
    kind: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Melted:
    kind: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class CourtyardClosed:
    x: float
    y: float
    cells: int


@dataclass(frozen=True, slots=True)
class CourtyardBreached:
    x: float
    y: float
    rooms: int


@dataclass(frozen=True, slots=True)
class RoomWorked:
    """The place is where it had its effect."""

    id: int
    kind: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class SnowDelivered:
    snow: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class MugTaken:
    seat: int
    id: int


@dataclass(frozen=True, slots=True)
class MugShared:
    """The seat is the carrier's."""

    seat: int


@dataclass(frozen=True, slots=True)
class TowerFired:
    id: int
    weapon: str
    x: float
    y: float
    angle: float
    reach: float
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Climbed:
    seat: int


@dataclass(frozen=True, slots=True)
class JobUsed:
    seat: int
    job: str


@dataclass(frozen=True, slots=True)
class TreatTossed:
    seat: int
    x: float
    y: float
    healed: bool


@dataclass(frozen=True, slots=True)
class ToyCue:
    toy: str
    cue: str
    """work, take, set, go, run or hit."""
    x: float
    y: float
    radius: float

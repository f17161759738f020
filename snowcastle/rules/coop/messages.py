"""Co-op's commands and events. The arena's and the wave engine's events pass through as well."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.terrain import Cell
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.engine.game import Difficulty

Earning = Literal["enemy", "wave", "early"]


@dataclass(frozen=True, slots=True)
class Build:
    seat: int
    kind: str
    cell: Cell


@dataclass(frozen=True, slots=True)
class Sell:
    seat: int
    structure: int


@dataclass(frozen=True, slots=True)
class UpgradeCannon:
    seat: int
    structure: int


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
    | UpgradeCannon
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
    reason: str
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
    seat: int
    id: int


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
    enemy_id: int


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
class EnemyIntroduced:
    """The first of its kind in this run."""

    enemy: str


@dataclass(frozen=True, slots=True)
class WaveLost:
    wave: int


@dataclass(frozen=True, slots=True)
class WaveRetried:
    wave: int


@dataclass(frozen=True, slots=True)
class LevelWon:
    hearts: int

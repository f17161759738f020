"""The commands that Lane Wars obeys, and the events that it adds to those of its arenas."""

from dataclasses import dataclass

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.lanes.strip import Stall
from snowcastle.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Join:
    """A person takes the seat from its bot."""

    seat: int


@dataclass(frozen=True, slots=True)
class Leave:
    """A person hands the seat to a bot."""

    seat: int


@dataclass(frozen=True, slots=True)
class SetReady:
    seat: int
    ready: bool = True


@dataclass(frozen=True, slots=True)
class PickTeam:
    """Does what standing on that team's mat does."""

    seat: int
    team: int


@dataclass(frozen=True, slots=True)
class SetAutoThrow:
    seat: int
    on: bool


@dataclass(frozen=True, slots=True)
class Buy:
    seat: int
    stall: Stall
    ware: str
    """A name in `market.stock`."""


@dataclass(frozen=True, slots=True)
class SetShopping:
    """A player whose market is open cannot throw."""

    seat: int
    shopping: bool


@dataclass(frozen=True, slots=True)
class Aim:
    """Chooses the lane for a kind of creep or a blow. None spreads creeps, and lets a blow pick."""

    seat: int
    ware: str
    lane: int | None = None


@dataclass(frozen=True, slots=True)
class LayMine:
    seat: int


@dataclass(frozen=True, slots=True)
class ThrowCapsule:
    """Freezes the lane that the hero stands in."""

    seat: int


@dataclass(frozen=True, slots=True)
class Cheer:
    seat: int


Command = (
    Steer
    | Join
    | Leave
    | SetReady
    | PickTeam
    | SetAutoThrow
    | Buy
    | SetShopping
    | Aim
    | LayMine
    | ThrowCapsule
    | Cheer
)


@dataclass(frozen=True, slots=True)
class Refused:
    seat: int
    reason: Refusal


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int


@dataclass(frozen=True, slots=True)
class Left:
    seat: int


@dataclass(frozen=True, slots=True)
class ReadyChanged:
    seat: int
    ready: bool


@dataclass(frozen=True, slots=True)
class TeamChanged:
    """The player picked this team, or was moved to it."""

    seat: int
    team: int


@dataclass(frozen=True, slots=True)
class MatchStarted:
    pass


@dataclass(frozen=True, slots=True)
class IncomePaid:
    seat: int
    team: int
    gold: int


@dataclass(frozen=True, slots=True)
class CreepArrived:
    """Follows its `EnemySpawned`. A free enemy has no sender."""

    id: int
    enemy: str
    team: int
    lane: int
    sender: int | None = None


@dataclass(frozen=True, slots=True)
class CreepsOnSale:
    enemies: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class WaveSighted:
    """Its lanes are now fixed, and on show."""

    wave: int


@dataclass(frozen=True, slots=True)
class Aimed:
    seat: int
    team: int
    ware: str
    lane: int | None = None


@dataclass(frozen=True, slots=True)
class BlowCharged:
    team: int


@dataclass(frozen=True, slots=True)
class BlowFired:
    seat: int
    team: int
    blow: str
    target: int
    lane: int | None = None


@dataclass(frozen=True, slots=True)
class BlowBegan:
    team: int
    blow: str


@dataclass(frozen=True, slots=True)
class ImpactLanded:
    team: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class StallUnwrapped:
    team: int
    stall: str


@dataclass(frozen=True, slots=True)
class GoldMelted:
    team: int
    gold: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class BountyPaid:
    """A hero picked up a coin."""

    seat: int
    team: int
    gold: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Bought:
    seat: int
    team: int
    stall: Stall
    ware: str
    title: str
    """Untranslated, as in the table."""
    price: int


@dataclass(frozen=True, slots=True)
class SentryWarned:
    seat: int
    team: int


@dataclass(frozen=True, slots=True)
class SentryFired:
    seat: int
    team: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class HeroDied:
    seat: int
    team: int
    x: float
    y: float
    respawn_seconds: float


@dataclass(frozen=True, slots=True)
class HeroRespawned:
    seat: int
    team: int


@dataclass(frozen=True, slots=True)
class MineLaid:
    seat: int
    team: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class MineExploded:
    seat: int
    team: int
    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class LaneFrozen:
    seat: int
    team: int
    lane: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Cheered:
    seat: int
    team: int


@dataclass(frozen=True, slots=True)
class TeamKnockedOut:
    team: int


@dataclass(frozen=True, slots=True)
class MatchWon:
    team: int

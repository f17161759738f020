"""The tables that Lane Wars is played with. Prices are in gold."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.content import ArenaContent
from snowcastle.rules.arena.enemy_kinds import EnemyKind
from snowcastle.rules.lanes.strip import Strip

TomeEffect = Literal["health", "recharge", "speed", "damage", "menace"]


@dataclass(frozen=True, slots=True, kw_only=True)
class CreepOffer(EnemyKind):
    """A kind of enemy, with how it is sold."""

    title: str
    family: Literal["biter", "spitter"]
    price: int
    income: int
    bounty: int
    on_sale_from: float = 0.0
    """Seconds into the match."""


@dataclass(frozen=True, slots=True)
class WeaponTier:
    weapon: str
    title: str
    price: int


@dataclass(frozen=True, slots=True)
class ArmourTier:
    title: str
    price: int
    health: float


@dataclass(frozen=True, slots=True)
class RepairPack:
    title: str
    price: int
    health: float
    health_a_second: float


@dataclass(frozen=True, slots=True)
class Ammunition:
    title: str
    price: int
    throws: int
    most: int
    """Throws that one hero can carry."""
    damage: float = 1.0
    pierce: int = 0
    chill_seconds: float = 0.0


@dataclass(frozen=True, slots=True)
class Capsule:
    title: str
    price: int
    most: int
    freeze_seconds: float
    rest_seconds: float
    """From a lane's thaw until it can be frozen again, so that nobody can stall a match."""


@dataclass(frozen=True, slots=True)
class LandMine:
    title: str
    price: int
    most: int
    """For one player, counting those carried and those laid."""
    damage: float
    trigger_radius: float
    blast_radius: float
    knockback: float
    arming_seconds: float


@dataclass(frozen=True, slots=True)
class Items:
    weapons: tuple[WeaponTier, ...]
    armour: tuple[ArmourTier, ...]
    """Both are bought in order, and everyone starts with the first."""
    repair_pack: RepairPack
    ammunition: dict[str, Ammunition]
    capsule: Capsule
    mine: LandMine


@dataclass(frozen=True, slots=True)
class Tome:
    title: str
    gain: float
    """What each level adds, as a share of the plain value."""


@dataclass(frozen=True, slots=True)
class Tomes:
    price: int
    price_growth: float
    levels: int
    kinds: dict[TomeEffect, Tome]

    def price_after(self, levels_read: int) -> int:
        return round(self.price * self.price_growth**levels_read)


@dataclass(frozen=True, slots=True)
class Layouts:
    team_names: tuple[str, ...]
    most_members: int
    most_seats: int
    most_people: int


@dataclass(frozen=True, slots=True)
class WarmUp:
    seconds: float
    mat_seconds: float
    """How long a hero stands on a mat to pick its team."""
    dummy: str
    dummy_rest_seconds: float


@dataclass(frozen=True, slots=True)
class Waves:
    every_seconds: float
    spread_seconds: float
    """A wave's enemies leave the caves within this long."""
    free_growth_from: float
    free_growth: float
    """From then on, each wave's free enemies are this many times as strong as the last."""


@dataclass(frozen=True, slots=True)
class Rules:
    layouts: Layouts
    warm_up: WarmUp
    waves: Waves
    starting_gold: int
    base_income: int
    most_of_a_kind: int
    """In a team's army, for each member."""
    hearth_health: float
    """For each member."""
    market_healing: float
    """The share of a hero's health that comes back each second at the stalls."""
    respawn_seconds: float
    respawn_seconds_a_death: float
    sentry_warning_seconds: float
    harmless_weapon: str
    sample_seconds: float


@dataclass(frozen=True, slots=True)
class LanesContent:
    arena: ArenaContent
    strip: Strip
    rules: Rules
    creeps: dict[str, CreepOffer]
    items: Items
    tomes: Tomes

"""The tables that Lane Wars is played with. Prices are in gold."""

from dataclasses import dataclass, replace
from typing import Literal

from snowcastle.rules.arena.content import ArenaContent
from snowcastle.rules.arena.enemy_kinds import EnemyKind
from snowcastle.rules.engine.game import MatchLength
from snowcastle.rules.lanes.strip import Strip

TomeEffect = Literal["health", "recharge", "speed", "damage", "menace"]
BlowEffect = Literal["storm", "volley", "ice"]


@dataclass(frozen=True, slots=True, kw_only=True)
class CreepOffer(EnemyKind):
    """A kind of enemy, with how it is sold."""

    title: str
    blurb: str
    """Its role, short enough for the market."""
    about: str
    tip: str
    family: Literal["biter", "spitter"]
    price: int
    income: int
    bounty: int
    answers: tuple[str, ...]
    """What the item stall sells against it."""
    effort: float = 1.0
    """Multiplies its health in the forecast, for the time that its role costs a defender."""
    on_sale_from: float = 0.0
    """Seconds into the match."""
    brow: int = 0
    """How far below the top of its picture its face begins."""


@dataclass(frozen=True, slots=True)
class WeaponOffer:
    title: str
    blurb: str
    price: int
    icon: str
    pose: str
    """The weapon whose hero animations it borrows. Unless that is itself, its icon is held."""


@dataclass(frozen=True, slots=True)
class Mittens:
    title: str
    price: int
    damage: float
    """Multiplies that of every weapon and mine."""


@dataclass(frozen=True, slots=True)
class Armour:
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
    """Everyone starts with the first weapon, mittens and armour. The last two sell in order."""

    weapons: dict[str, WeaponOffer]
    mittens: dict[str, Mittens]
    armour: dict[str, Armour]
    repair_pack: RepairPack
    ammunition: dict[str, Ammunition]
    capsule: Capsule
    mine: LandMine


@dataclass(frozen=True, slots=True)
class Tome:
    title: str
    about: str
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
class Blow:
    """A direct attack on a rival. `hazards.py` has what each effect does."""

    title: str
    blurb: str
    tip: str
    """How to dodge it."""
    effect: BlowEffect
    sound: str
    warning_seconds: float
    seconds: float
    interval_seconds: float
    damage: float = 0.0
    radius: float = 0.0
    fall_seconds: float = 0.0
    enemy_speed: float = 1.0

    @property
    def hits_a_lane(self) -> bool:
        return self.effect != "volley"


@dataclass(frozen=True, slots=True)
class Blows:
    waves_a_charge: float
    """How many whole waves a team must kill from the front to charge one."""
    least_wave_worth: int
    """A cheaper wave counts as worth this much gold, so that one kill is not a whole wave."""
    full_trail: float
    """A team this far behind in hearth or income, as a share, charges the fastest."""
    trailing_rate: float
    damage_growth: float
    """For each wave."""
    kinds: dict[str, Blow]


@dataclass(frozen=True, slots=True)
class Layouts:
    team_names: tuple[str, ...]
    most_members: int
    most_seats: int
    most_people: int


@dataclass(frozen=True, slots=True)
class WarmUp:
    seconds: float
    between_rounds_seconds: float
    mat_seconds: float
    """How long a hero stands on a mat to pick its team."""
    dummy: str
    dummy_rest_seconds: float


@dataclass(frozen=True, slots=True)
class Waves:
    every_seconds: float
    spread_seconds: float
    """A wave's enemies leave the caves within this long."""
    sighted_seconds: float
    """This long before a wave, its lanes are fixed and shown to the defenders."""
    aimed_strength: float
    """Multiplies the health and damage of a kind that is sent down one lane."""
    free_growth_from: float
    free_growth: float
    """From then on, each wave's free enemies are this many times as strong as the last."""


@dataclass(frozen=True, slots=True)
class Gold:
    front_factor: float
    """Multiplies a bounty at the sentries' line, and falls to 1 where the lanes end."""
    melt_seconds: float
    pickup_radius: float


@dataclass(frozen=True, slots=True)
class Stalls:
    healing: float
    """The share of a hero's health that comes back each second."""
    calm_seconds: float
    """They heal nobody until the hero and the hearth have gone unhurt for this long."""
    busy_seconds: float
    """After a purchase, the hero cannot throw for this long."""
    unwrap_seconds: float


@dataclass(frozen=True, slots=True)
class Handicap:
    levels: int
    gain: float
    """What each level adds to a player's damage, health and wave pay."""


@dataclass(frozen=True, slots=True)
class Length:
    clock: float
    """Multiplies the times of waves, sales, repairs and blows, and the hearth's health."""
    throw_rate: float
    rounds_to_win: int


@dataclass(frozen=True, slots=True)
class Rules:
    layouts: Layouts
    warm_up: WarmUp
    waves: Waves
    gold: Gold
    stalls: Stalls
    handicap: Handicap
    lengths: dict[MatchLength, Length]
    starting_gold: int
    base_income: int
    most_of_a_kind: int
    """In a team's army, for each member."""
    hearth_health: float
    """For each member."""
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
    blows: Blows
    length: MatchLength = "classic"

    @property
    def rounds_to_win(self) -> int:
        return self.rules.lengths[self.length].rounds_to_win

    def at_length(self, name: MatchLength) -> "LanesContent":
        """Call it on the tables as they are written."""
        length, waves, pack = self.rules.lengths[name], self.rules.waves, self.items.repair_pack
        clock = length.clock
        creeps = {
            kind: replace(creep, on_sale_from=creep.on_sale_from * clock)
            for kind, creep in self.creeps.items()
        }
        waves = replace(
            waves,
            every_seconds=waves.every_seconds * clock,
            spread_seconds=waves.spread_seconds * clock,
            free_growth_from=waves.free_growth_from * clock,
        )
        blows = {
            kind: replace(blow, seconds=blow.seconds * clock)
            for kind, blow in self.blows.kinds.items()
        }
        weapons = {
            kind: replace(weapon, cooldown=weapon.cooldown / length.throw_rate)
            for kind, weapon in self.arena.weapons.items()
        }
        pack = replace(pack, health_a_second=pack.health_a_second / clock)
        return replace(
            self,
            length=name,
            creeps=creeps,
            arena=replace(self.arena.with_enemies(creeps), weapons=weapons),
            rules=replace(
                self.rules,
                waves=waves,
                sample_seconds=self.rules.sample_seconds * clock,
                hearth_health=self.rules.hearth_health * clock,
            ),
            items=replace(self.items, repair_pack=pack),
            blows=replace(self.blows, kinds=blows),
        )

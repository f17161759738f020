"""The co-op tables. resources/content/coop has one file for each field of `CoopContent`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from snowcastle.rules.arena.content import ArenaContent
from snowcastle.rules.arena.enemy_kinds import EnemyKind
from snowcastle.rules.arena.state import Boosts
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.bot_plans import BotPlans
from snowcastle.rules.coop.endless.tables import EndlessRules
from snowcastle.rules.coop.gift_kinds import GiftRules, Perk
from snowcastle.rules.coop.home.tables import HomeTables
from snowcastle.rules.coop.maps import MapPlan
from snowcastle.rules.coop.plugins import Plugin, from_package
from snowcastle.rules.coop.shop_items import Modifier, Shop
from snowcastle.rules.coop.toys.kind import ToyKind
from snowcastle.rules.engine.game import Difficulty

JointAct = Literal[
    "hug", "toss", "shatter", "thaw", "shell", "bowl", "rescue", "rebuild", "cocoa", "toy"
]


@dataclass(frozen=True, slots=True, kw_only=True)
class CoopEnemyKind(EnemyKind):
    """A kind of enemy, with what co-op calls it and pays for it."""

    title: str
    blurb: str
    tip: str
    bounty: int
    threat: int
    endless_from_wave: int | None = None
    """With none it comes only out of another enemy."""


def rank(table: Mapping[str, object], name: str) -> int:
    """How many rows come before this one, in a table that is bought in order."""
    return list(table).index(name)


def next_name(table: Mapping[str, object], name: str, step: int = 1) -> str | None:
    """Of the row after this one, or with -1 of the row before. None beyond either end."""
    return dict(enumerate(table)).get(rank(table, name) + step)


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    title: str
    blurb: str
    about: str
    """Its trait."""
    verb: str
    """What the Slide button is called for it."""
    icon: str
    sound: str = ""
    cooldown: float
    action: Annotated[Plugin, from_package("job_actions")]
    boosts: Boosts = field(default_factory=Boosts)
    modifiers: dict[Modifier, float] = field(default_factory=dict)
    pets: tuple[str, ...] = ()
    """It starts with the first of these that the castle lacks."""


@dataclass(frozen=True, slots=True)
class DifficultyScale:
    """What a difficulty multiplies."""

    toughness: float
    strength: float
    wave_bonus: float
    grace: float


@dataclass(frozen=True, slots=True)
class Work:
    reach: float
    store_reach: float
    thaw_seconds: float
    self_thaw_seconds: float
    thawed_health: float
    unwrap_seconds: float
    repair_per_second: float
    health_per_snow: float
    pull_up_damage: float
    pull_up_daze: float
    bonk_reach: float
    bonk_cooldown: float
    bonk_knockback: float
    snow_per_patch: int
    refill_seconds: float


@dataclass(frozen=True, slots=True)
class Economy:
    wave_bonus: int
    wave_snow: int
    early_start_coins: int
    resale_share: float


@dataclass(frozen=True, slots=True)
class TowerRules:
    perch_reach: float
    most_shells: int
    load_seconds: float
    load_snow: int
    ammo_seconds: float
    """How long a full tower can fire by itself."""
    ammo_per_load: float
    low_ammo: float
    full_ammo: float
    """Use offers to load a tower below the first of these shares, and stops at the second."""
    empty_haste: float
    hop_off_seconds: float


@dataclass(frozen=True, slots=True)
class CastleRules:
    rooms_per_courtyard: int
    sheltered_damage: float
    """The share of each blow that the keep takes inside a closed courtyard."""
    patched_health: float
    """The share that a piece has when it is rebuilt during a wave."""
    lean_seconds: float
    climb_seconds: float
    """From the first push. The hero starts up the wall after `lean_seconds`."""


@dataclass(frozen=True, slots=True)
class Together:
    hold_seconds: float
    near: float
    hug_reach: float
    hug_seconds: float
    hug_cooldown: float
    hug_healing: float
    glow_seconds: float
    glow_speed: float
    toss_snow: int
    toss_cooldown: float
    frost_seconds: float
    shatter_multiplier: float
    shatter_radius: float
    shatter_splash: float
    burst_damage: float
    burst_daze: float
    burst_knockback: float
    love_in_grace: float
    """Outside waves, the meter fills no further than this."""
    love: dict[JointAct, float]
    """The share of the meter that each joint act fills."""


@dataclass(frozen=True, slots=True)
class Rolling:
    start: Point
    smallest: float
    useful: float
    largest_alone: float
    largest: float
    growth: float
    push_speed: float
    bowl_speed: float
    bowl_seconds: float
    damage_per_radius: float
    snow_per_area: float
    return_seconds: float


@dataclass(frozen=True, slots=True)
class RescueRules:
    thief: str
    thief_toughness: float
    thief_speed: float
    head_start_seconds: float
    seconds: float
    restores: float
    relief_seconds: float


@dataclass(frozen=True, slots=True)
class Rules:
    heart: float
    """The health that one heart stands for."""
    most_extra_hearts: int
    gifts_offered: int
    toy_boss_share: float
    """Of a toy's damage, that a boss takes."""
    power_growth: float
    proud_health: float
    """A keep that never drops below this share earns one of the level's hearts."""
    hero_starts: tuple[Point, Point]
    difficulties: dict[Difficulty, DifficultyScale]
    gifts: GiftRules
    work: Work
    economy: Economy
    castle: CastleRules
    towers: TowerRules
    together: Together
    rolling: Rolling
    rescue: RescueRules
    endless: EndlessRules


@dataclass(frozen=True, slots=True)
class CoopContent:
    arena: ArenaContent
    enemies: dict[str, CoopEnemyKind]
    shop: Shop
    perks: dict[str, Perk]
    jobs: dict[str, Job]
    """The first is the default."""
    rules: Rules
    bots: BotPlans
    maps: dict[str, MapPlan]
    toys: dict[str, ToyKind]
    home: HomeTables

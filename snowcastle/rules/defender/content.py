"""The shape of the tables in resources/content/defender. Each table's keys are its names."""

import functools
import itertools
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from snowcastle.rules.defender.hexes import EDGES, Layout, turned
from snowcastle.rules.engine.game import Difficulty

Ore = Literal["iron", "gems", "florpus", "adamantite"]
ORES: tuple[Ore, ...] = get_args(Ore)

Goal = Literal["seconds", "ore", "kills", "tiles", "bosses"]
Effect = Literal[
    "damage", "attack_speed", "projectiles", "enemy_speed", "gold",
    "starting_gold", "lives", "piece_cooldown",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Look:
    """What the screens show and play for a row. The rules never read it."""

    sprite: str = ""
    """The name of another row's art to use; empty for its own."""
    sound: str = ""


@dataclass(frozen=True)
class Piece(Look):
    title: str
    about: str
    edges: Layout
    cost: int
    cooldown_seconds: float
    any_layout: bool = False
    """Turning it steps through every layout with as many edges, not only its own shape."""
    has_slots: bool = True
    camp: bool = False

    @functools.cached_property
    def layouts(self) -> tuple[Layout, ...]:
        """In the order that turning the card shows them."""
        shapes = [self.edges]
        if self.any_layout:
            shapes += itertools.combinations(EDGES, len(self.edges))
        return tuple(dict.fromkeys(turned(shape, step) for shape in shapes for step in EDGES))


@dataclass(frozen=True)
class TowerKind(Look):
    title: str
    about: str
    attack: str
    """The name of a module in attacks/."""
    cost: int
    damage: float
    """For a flame, each second of burning."""
    range: float
    interval_seconds: float
    hits_flyers: bool = False
    """Such a tower also shoots flyers first."""
    shot_speed: float = 0
    radius: float = 0
    """Of a blast or a fire patch, or the longest hop of lightning."""
    count: int = 1
    """Shots, pellets, or enemies in a chain."""
    spread_degrees: float = 0
    falloff: float = 1
    """The share of damage kept by each bounce, or dealt by an extra shot."""
    effect_seconds: float = 0
    """How long a burn or a slow lasts."""
    seconds_per_projectile: float = 0
    patch_seconds: float = 0
    slow_to: float = 1
    usual_hits: float = 1
    """Enemies that one attack hurts in ordinary traffic, for estimates."""


@dataclass(frozen=True)
class Boost:
    """Multiplies a tower's figures. A tower that deals no damage slows for longer instead."""

    damage: float = 1
    range: float = 1
    cost: float = 0
    """Of reaching this level, as a multiple of the tower's price."""


@dataclass(frozen=True)
class Brood:
    """Enemies that come as a variation of an ordinary kind."""

    enemy: str
    count: int
    count_per_wave: int = 0
    health: float = 1
    speed: float = 1
    gold: float = 1
    gap_seconds: float = 0


@dataclass(frozen=True)
class Muster:
    """How many come to each spawn point in a Battlefield wave."""

    first_wave: int
    count: int
    more: int
    every_waves: int
    gap_seconds: tuple[float, float]
    subwave: int


@dataclass(frozen=True)
class EnemyKind(Look):
    title: str
    about: str
    tip: str
    health: float
    speed: float
    gold: int
    radius: float
    gold_per_wave: int = 0
    ore: int = 0
    """Of each kind, for a kill."""
    flies: bool = False
    chance: float = 0
    """Of being picked for a Continuous spawn."""
    after_seconds: float = 0
    battlefield: Muster | None = None
    boss: bool = False
    abilities: dict[str, Any] = field(default_factory=dict)
    """By the name of a module in abilities/. Loading turns each table into that module's class."""


@dataclass(frozen=True)
class Upgrade(Look):
    title: str
    about: str
    ore: Ore
    cost: int
    cost_per_level: int = 0
    max_level: int = 1
    effects: dict[Effect, float] = field(default_factory=dict)
    """What each level adds."""
    unlocks: str | None = None
    """A tower that cannot be built without this."""

    def price(self, level: int) -> int:
        """Of the next level, for one who has `level`."""
        return self.cost + self.cost_per_level * level


@dataclass(frozen=True)
class Objective:
    title: str
    goal: Goal
    amount: int
    reward: dict[Ore, int]


@dataclass(frozen=True)
class Zone:
    last_ring: int
    """The outermost zone goes on for ever; its ore stops here."""
    health: float
    speed: float
    patches: dict[Ore, int]


@dataclass(frozen=True)
class Continuous:
    enemy: str
    pulse_seconds: float
    first_interval: float
    least_interval: float
    ramp_seconds: float
    health_seconds: float
    speed_seconds: float
    escape_seconds: float


@dataclass(frozen=True)
class Battlefield:
    health_per_wave: float
    speed_per_wave: float
    subwave_wait_seconds: float
    pause_seconds: float
    build_seconds: float
    bonus: int
    bonus_per_wave: int
    victory_wave: int


@dataclass(frozen=True)
class Mines:
    cost: int
    cost_growth: float
    seconds: float
    haul: int
    branches: int
    branch_tiles: int
    branch_bonus: int


@dataclass(frozen=True)
class Energy:
    every_waves: int
    tiles: tuple[int, int]
    reach: int
    overcharge: Boost


@dataclass(frozen=True)
class DifficultyRules:
    about: str
    lives: int
    enemies: float = 1
    bounties: float = 1
    mine_bonus: int = 0
    kept_on_death: float = 0


@dataclass(frozen=True)
class Rules:
    starting_gold: int
    starting_pieces: list[str]
    starting_tiles: int
    guide_towers: int
    sell_share: float
    lure_cost: int
    trade_rate: int
    boss: str
    lure: Brood
    camp: Brood
    levels: list[Boost]
    zones: list[Zone]
    continuous: Continuous
    battlefield: Battlefield
    mines: Mines
    energy: Energy
    difficulties: dict[Difficulty, DifficultyRules]


@dataclass(frozen=True)
class Content:
    rules: Rules
    pieces: dict[str, Piece]
    towers: dict[str, TowerKind]
    enemies: dict[str, EnemyKind]
    shop: dict[str, Upgrade]
    lab: dict[str, Upgrade]
    objectives: dict[str, Objective]

    @property
    def all_pieces(self) -> dict[str, Piece]:
        return self.pieces

    def zone_of(self, ring: int) -> int:
        """Counted from 1."""
        return 1 + sum(ring > zone.last_ring for zone in self.rules.zones[:-1])

"""The shape of the tables in resources/content/defender. Each table's keys are its names."""

import functools
import itertools
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from snowcastle.rules.defender.effects import Effect, Site
from snowcastle.rules.defender.hexes import EDGES, Layout, turned
from snowcastle.rules.defender.siege_content import SiegeKind, SiegeRules
from snowcastle.rules.engine.game import Difficulty

Ore = Literal["iron", "gems", "florpus", "adamantite"]
ORES: tuple[Ore, ...] = get_args(Ore)

Goal = Literal["seconds", "ore", "kills", "tiles", "bosses"]


@dataclass(frozen=True, kw_only=True)
class Look:
    """What the screens show and play for a row. The rules never read it."""

    sprite: str = ""
    """The name of another row's art to use; empty for its own."""
    sound: str = ""


@dataclass(frozen=True)
class Boost:
    """Multiplies a tower's figures. A tower that deals no damage slows for longer instead."""

    damage: float = 1
    range: float = 1
    cost: float = 0
    """Of reaching this level, as a multiple of the tower's price."""


@dataclass(frozen=True)
class Piece(Look):
    title: str
    about: str
    edges: Layout
    cost: int = 0
    cooldown_seconds: float = 0
    any_layout: bool = False
    """Turning it steps through every layout with as many edges, not only its own shape."""
    slots: int = 2
    camp: bool = False
    bridge: bool = False
    overpass: bool = False
    """Each road goes straight across, and joins no other."""
    slow_to: float = 1
    gold: float = 1
    """Multiplies the bounty of whatever dies on it."""
    boost: Boost = Boost()
    copies: int = 1
    """Of a rare piece in the deck."""

    @property
    def has_slots(self) -> bool:
        return self.slots > 0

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
    damage: float
    """For a flame, each second of burning."""
    range: float
    interval_seconds: float
    cost: int = 0
    branch_of: str | None = None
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
    effects: dict[Effect, float] = field(default_factory=dict)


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

    @property
    def gaps(self) -> tuple[float, float]:
        return self.gap_seconds, self.gap_seconds

    def size(self, wave: int) -> int:
        return self.count + self.count_per_wave * wave


@dataclass(frozen=True)
class Muster:
    """How many come to each spawn point in a Battlefield wave."""

    first_wave: int
    count: int
    more: int
    every_waves: int
    gap_seconds: tuple[float, float]
    subwave: int
    comes_every: int = 1
    siege: bool = False
    """Such enemies grow faster from wave to wave, and their source is "siege"."""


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
    leader: bool = False
    """It helps the others, so it is worth picking off. Bosses count as leaders too."""
    counts_as: str | None = None
    """The name that events give as `enemy`, for a variation of another kind."""
    siege_growth: float = 1
    """The power to which it takes its share of a siege's growth."""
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
class Blueprint(Upgrade):
    """Adds to what a run can be offered or dealt."""

    relics: list[str] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Relic(Look):
    title: str
    about: str
    effects: dict[Effect, float]
    attacks: list[str] = field(default_factory=list)
    site: Site | None = None
    """With `attacks` or `site`, only the towers that match get its effects."""
    needs: list[str] = field(default_factory=list)
    """It is offered only to players who have all these attacks, or a relic that `acts_as` them."""
    acts_as: list[str] = field(default_factory=list)
    needs_sieges: bool = False


@dataclass(frozen=True)
class Rank:
    title: str
    about: str
    goal: int
    """The sieges to survive in one run, which opens the next rank."""
    effects: dict[Effect, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Terrain(Look):
    title: str
    about: str
    clusters: list[int] = field(default_factory=list)
    """In each zone."""
    size: tuple[int, int] = (1, 1)
    first_ring: int = 1
    old_road: bool = False
    """It keeps the ground free for the road to the second gate."""
    blocks: bool = False
    needs_bridge: bool = False
    relic: bool = False
    boost: Boost = Boost()

    @property
    def in_the_way(self) -> bool:
        return self.blocks or self.needs_bridge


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
    boss: str | None = None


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
    objective_seconds: float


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
    victory_ore: int
    finale: dict[str, int]
    finale_gap_seconds: tuple[float, float]
    first_siege_wave: int
    siege_growth: float
    relic_every_waves: int


@dataclass(frozen=True)
class Mines:
    cost: int
    later_costs: list[int]
    cost_step: int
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
    furthest_reach: int
    overcharge: Boost


@dataclass(frozen=True)
class Stars:
    most: int
    cost: float
    cost_growth: float
    damage: float


@dataclass(frozen=True)
class WarCamp:
    after_bursts: int
    raid: Brood
    growth: float
    siege_health: float


@dataclass(frozen=True)
class Dealing:
    every_waves: int
    hand: int


@dataclass(frozen=True)
class HitRules:
    least_through_armour: float
    effect_seconds: float
    slowest_pace: float
    unhurt_share: float
    critical_every: int
    most_ore_counted: int
    burst_radius: float


@dataclass(frozen=True)
class DifficultyRules:
    about: str
    lives: int
    enemies: float = 1
    sieges: float = 1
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
    branch_cost: float
    longest_range: float
    turn_distance: float
    veto_seconds: float
    relic_choices: int
    home_steps: int
    lure: Brood
    camp: Brood
    levels: list[Boost]
    zones: list[Zone]
    continuous: Continuous
    battlefield: Battlefield
    mines: Mines
    energy: Energy
    stars: Stars
    war_camp: WarCamp
    dealing: Dealing
    hits: HitRules
    sieges: SiegeRules
    difficulties: dict[Difficulty, DifficultyRules]


@dataclass(frozen=True)
class Content:
    rules: Rules
    pieces: dict[str, Piece]
    """The permanent hand."""
    rare_pieces: dict[str, Piece]
    terrain: dict[str, Terrain]
    towers: dict[str, TowerKind]
    branches: dict[str, TowerKind]
    enemies: dict[str, EnemyKind]
    shop: dict[str, Upgrade]
    lab: dict[str, Upgrade]
    blueprints: dict[str, Blueprint]
    objectives: dict[str, Objective]
    sieges: dict[str, SiegeKind]
    relics: dict[str, Relic]
    ranks: list[Rank]

    @functools.cached_property
    def all_pieces(self) -> dict[str, Piece]:
        return self.pieces | self.rare_pieces

    @functools.cached_property
    def all_towers(self) -> dict[str, TowerKind]:
        return self.towers | self.branches

    @functools.cached_property
    def for_sale(self) -> dict[str, Upgrade]:
        """In the Lab."""
        return {**self.lab, **self.blueprints}

    @functools.cached_property
    def attack_bits(self) -> dict[str, int]:
        """One bit for each attack, above those for flying and being buried."""
        attacks = dict.fromkeys(kind.attack for kind in self.all_towers.values())
        return {attack: 4 << index for index, attack in enumerate(attacks)}

    def branches_of(self, tower: str) -> list[str]:
        return [name for name, branch in self.branches.items() if branch.branch_of == tower]

    def zone_of(self, ring: int) -> int:
        """Counted from 1."""
        return 1 + sum(ring > zone.last_ring for zone in self.rules.zones[:-1])

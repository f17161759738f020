"""Everything that a run is. Moments are counted in ticks of the run's clock."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from snowcastle.rules.content_names import EnemyName, NameOf
from snowcastle.rules.defender.columns import Columns, Floats, Wholes, no_floats, no_wholes
from snowcastle.rules.defender.content import ORES, Ore
from snowcastle.rules.defender.hexes import Hex, Layout, Point
from snowcastle.rules.defender.shapes import HUB
from snowcastle.rules.engine import Dice, WaveSchedule
from snowcastle.rules.engine.game import Difficulty, Outcome

Mode = Literal["continuous", "battlefield"]
Phase = Literal["build", "fight", "cleared", "shop"]
"""Continuous is one long fight. The clock stands still in the shop."""
Targeting = Literal["first", "last", "close", "strong"]
TARGETINGS: tuple[Targeting, ...] = get_args(Targeting)
Source = Literal["wave", "lure", "camp", "cart", "boss", "siege", "raid", "summon"]
"""A horde stores the index of each, so add new ones at the end."""
SOURCES: tuple[Source, ...] = get_args(Source)

Bought = Literal["piece", "tower", "mine", "lure"]
Plan = Literal["wave", "leave"]

PieceName = Annotated[str, NameOf("piece")]
TowerName = Annotated[str, NameOf("tower")]
BranchName = Annotated[str, NameOf("branch")]
RelicName = Annotated[str, NameOf("relic")]
SiegeName = Annotated[str, NameOf("siege")]

CASTLE_PIECE = "castle"


def no_ore() -> dict[Ore, int]:
    return dict.fromkeys(ORES, 0)


@dataclass(slots=True)
class Tile:
    at: Hex
    piece: PieceName
    """A name from the piece table, or `CASTLE_PIECE`."""
    edges: Layout
    mine_due: int | None = None
    """When its mine next pays in Continuous; None without a mine."""
    lure: bool = False
    lured_left: int = 0
    """Enemies that a sprung lure has yet to draw."""
    kills: int = 0
    overpass: bool = False
    bursts: int = 0
    """That a camp has sent."""
    walked_at: int | None = None
    """When an enemy last stepped onto it."""

    @property
    def has_mine(self) -> bool:
        return self.mine_due is not None


@dataclass(slots=True)
class Patch:
    at: Hex
    ore: Ore


@dataclass(slots=True)
class Feature:
    at: Hex
    kind: Annotated[str, NameOf("terrain")]


@dataclass(slots=True)
class Tower:
    id: int
    kind: TowerName
    at: Hex
    slot: int
    paid: int
    level: int = 1
    targeting: Targeting = "first"
    ready_at: float = 0
    fired_at: int | None = None
    facing: float = 0
    """Of its last shot, in radians clockwise from east."""
    damage: float = 0
    kills: int = 0
    branch: BranchName | None = None
    stars: int = 0
    stunned_until: int = 0
    hits: int = 0
    """Counted only while some of them are critical."""


@dataclass(eq=False)
class Horde(Columns):
    """The living enemies, in rising order of id."""

    id: Wholes = field(default_factory=no_wholes)
    kind: Wholes = field(default_factory=no_wholes)
    """An index into the state's `enemy_names`."""
    source: Wholes = field(default_factory=no_wholes)
    """An index into `SOURCES`."""
    lane: Wholes = field(default_factory=no_wholes)
    left: Floats = field(default_factory=no_floats)
    """The distance to the end of its lane."""
    speed: Floats = field(default_factory=no_floats)
    health: Floats = field(default_factory=no_floats)
    full_health: Floats = field(default_factory=no_floats)
    gold: Wholes = field(default_factory=no_wholes)
    pace: Floats = field(default_factory=no_floats)
    """1, less while it is slowed, or more while it is enraged."""
    slowed_until: Floats = field(default_factory=no_floats)
    burn: Floats = field(default_factory=no_floats)
    """Damage a second; 0 unless it is burning."""
    burns_until: Floats = field(default_factory=no_floats)
    burnt_by: Wholes = field(default_factory=no_wholes)
    hit_at: Wholes = field(default_factory=no_wholes)
    """0 until it is first hit."""
    born_at: Wholes = field(default_factory=no_wholes)
    armour: Floats = field(default_factory=no_floats)
    mark: Floats = field(default_factory=no_floats)
    """The share that is added to all damage that it takes."""
    marked_until: Wholes = field(default_factory=no_wholes)
    buried_until: Wholes = field(default_factory=no_wholes)
    turns: Wholes = field(default_factory=no_wholes)
    """How often a change of road has sent it the long way round."""
    bearing: Floats = field(default_factory=no_floats)
    """See `positions`."""


@dataclass(eq=False)
class Fires(Columns):
    """The patches of road that are on fire."""

    x: Floats = field(default_factory=no_floats)
    y: Floats = field(default_factory=no_floats)
    radius: Floats = field(default_factory=no_floats)
    burn: Floats = field(default_factory=no_floats)
    burn_ticks: Floats = field(default_factory=no_floats)
    ends_at: Floats = field(default_factory=no_floats)
    tower: Wholes = field(default_factory=no_wholes)


@dataclass(slots=True)
class Shot:
    attack: Annotated[str, NameOf("attack")]
    kind: Annotated[str, NameOf("tower or branch")]
    """Of the tower that fired it, which may since have been sold."""
    tower: int
    start: Point
    end: Point
    fired_at: int
    lands_at: int
    damage: float
    target: int = 0
    """An enemy's id; 0 for a pellet that misses."""


@dataclass(frozen=True, slots=True)
class Origin:
    """Why a scheduled enemy comes, and where it enters."""

    source: Source
    at: Hex | None = None
    """None for any spawn point, or the furthest for a boss."""
    edge: int = HUB
    zone: int | None = None
    """The zone that a boss guards."""
    gate: int | None = None
    """It enters at the far end of the road to this edge of the castle."""
    strength: float = 1
    """Multiplies its health."""


@dataclass(slots=True)
class Siege:
    number: int
    name: SiegeName
    starts_at: int
    breach: Literal["tunnel", "gate"] | None = None
    places: list[Hex] = field(default_factory=list)
    gates: list[int] = field(default_factory=list)
    """Besides its tunnels, it enters at the far end of the road to each of these."""
    launched: bool = False
    """Its enemies are in the schedule."""


@dataclass(slots=True)
class Sieges:
    names: list[SiegeName] = field(default_factory=list)
    """Of all that have been announced."""
    survived: int = 0
    coming: Siege | None = None
    current: Siege | None = None
    sealed_gate: int | None = None
    begun_before: dict[RelicName, int] = field(default_factory=dict)
    """How many had begun when each relic was taken."""


@dataclass(slots=True)
class Proposal:
    what: Plan
    player: int
    made_at: int
    steps_left: int


@dataclass(slots=True)
class Purchase:
    """Something bought since the enemy last moved, which `Undo` can take back."""

    what: Bought
    at: Hex
    gold: int
    player: int = 0
    slot: int = 0
    stamped: bool = False
    """It was bought together with the purchase before it."""


@dataclass(slots=True)
class Tally:
    kills: int = 0
    bosses: int = 0
    tiles: int = 0
    """Laid on new ground."""
    ore: int = 0
    """Gathered, whether or not it was spent since."""
    gold: int = 0
    towers_built: int = 0
    waves_cleared: int = 0
    leaks: dict[EnemyName, int] = field(default_factory=dict)
    """Lives lost to each kind of enemy."""


@dataclass(slots=True)
class DefenderState:
    mode: Mode
    seed: int
    difficulty: Difficulty
    dice: Dice
    energy_dice: Dice
    schedule: WaveSchedule
    phase: Phase
    lives: int
    max_lives: int
    gold: int
    enemy_names: list[EnemyName]
    tiles: list[Tile]
    """The castle comes first. A replacement takes its predecessor's place in the list."""
    patches: list[Patch]
    run_id: str = ""
    """Lets the profile tell whether this run has been banked. Empty for one that never is."""
    objective: Annotated[str, NameOf("objective")] | None = None
    """None in Battlefield."""
    lab: dict[Annotated[str, NameOf("Lab upgrade")], int] = field(default_factory=dict)
    cheats: bool = False
    guided: bool = False
    """The clock and other spending wait until the first towers stand."""
    advised: bool = False
    """The guide gives lessons, until it is skipped."""
    tick: int = 0
    outcome: Outcome | None = None
    victorious: bool = False
    """Battlefield's last wave is cleared; the player may leave or go on."""
    objective_met: bool = False
    escape_open: bool = False
    ore: dict[Ore, int] = field(default_factory=no_ore)
    upgrades: dict[Annotated[str, NameOf("upgrade")], int] = field(default_factory=dict)
    piece_ready_at: dict[PieceName, int] = field(default_factory=dict)
    zone: int = 1
    """Of the furthest piece ever placed."""
    boss_zone: int = 1
    """The furthest zone whose boss has been called."""
    lure_wave: int | None = None
    """The wave in which the last lure was set."""
    next_spawn_seconds: float = 0
    origins: dict[str, Origin] = field(default_factory=dict)
    """By the tag of a group in the schedule."""
    energized: list[Hex] = field(default_factory=list)
    towers: list[Tower] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    horde: Horde = field(default_factory=Horde)
    fires: Fires = field(default_factory=Fires)
    purchases: list[Purchase] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    terrain: list[Feature] = field(default_factory=list)
    sieges: Sieges = field(default_factory=Sieges)
    relics: list[RelicName] = field(default_factory=list)
    offer: list[RelicName] = field(default_factory=list)
    offers_waiting: int = 0
    dealt: list[PieceName] = field(default_factory=list)
    deal_progress: float = 0
    rank: int = 0
    day: str | None = None
    """The date, for a run on the seed of the day."""
    player_count: int = 1
    proposal: Proposal | None = None

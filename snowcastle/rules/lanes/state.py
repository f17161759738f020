"""Everything in a match that changes. Teams and seats count from 0.

Times are on one clock, `LanesState.now`, which every arena shares and which includes the warm-up.
"""

from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Interval

from snowcastle.rules.arena.state import ArenaState, Hero, Structure
from snowcastle.rules.content_names import EnemyName, NameOf, WeaponName
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.game import TICK, MatchLength
from snowcastle.rules.engine.schedule import WaveSchedule
from snowcastle.rules.lanes.content import TomeEffect
from snowcastle.rules.stored_keys import stored_as

AimedName = Annotated[str, NameOf("creep or blow")]


@dataclass(slots=True)
class PlayerStats:
    """One player's match, for the end screen."""

    kills: int = 0
    deaths: int = 0
    bounties: int = 0
    blows: int = 0
    creeps_sent: int = 0
    spent_on_creeps: int = 0
    spent_on_items: int = 0
    spent_on_tomes: int = 0


@dataclass(slots=True)
class Kit:
    """What a player has bought for themselves. Dying loses none of it."""

    weapon: WeaponName
    mittens: Annotated[str, NameOf("mittens")]
    armour: Annotated[str, NameOf("armour")]
    ammunition: dict[Annotated[str, NameOf("ammunition")], int] = field(default_factory=dict)
    """Throws left, by kind. A throw uses one of each."""
    capsules: int = 0
    mines: int = 0


@dataclass(slots=True, kw_only=True)
class Player:
    seat: int
    team: int
    person: bool = False
    ready: bool = False
    picked_team: bool = False
    on_mat_since: float | None = None
    handicap: Annotated[int, Interval(ge=0, le=100)] = 0
    shopping: bool = False
    gold: int = 0
    kit: Kit
    stats: PlayerStats = field(default_factory=PlayerStats, metadata=stored_as("figures"))
    respawn_at: float | None = None
    zap_at: float | None = None
    """When the sentries fire, unless the hero steps back over their line."""


@dataclass(frozen=True, slots=True)
class Mine:
    seat: int
    x: float
    y: float
    armed_at: float


@dataclass(frozen=True, slots=True)
class Coin:
    """What a fallen enemy drops."""

    x: float
    y: float
    gold: int
    melts_at: float


@dataclass(frozen=True, slots=True)
class Impact:
    """Where and when one shot of a volley lands."""

    x: float
    y: float
    lands_at: float


@dataclass(slots=True, kw_only=True)
class Hazard:
    """A rival's blow on this strip, from its announcement until it is over."""

    blow: Annotated[str, NameOf("blow")]
    lane: int | None = None
    starts_at: float
    ends_at: float
    next_pulse_at: float
    impacts: list[Impact] = field(default_factory=list)


@dataclass(slots=True)
class WaveRecord:
    """How one wave went for one team."""

    worth: int = 0
    """The price of its enemies."""
    load: float = 0.0
    """What `forecast.load` was as it began."""
    leak: float = 0.0
    """The damage that the hearth took."""


@dataclass(frozen=True, slots=True)
class Sample:
    """A point on the end screen's graphs."""

    seconds: float
    """Into the match."""
    income: int
    """What each member is paid a wave."""
    army: int
    """Its worth in gold."""
    hearth: float
    """From 0 to 1."""


@dataclass(slots=True, kw_only=True)
class Team:
    number: int
    arena: ArenaState
    army: dict[EnemyName, int] = field(default_factory=dict)
    """The creeps that it has bought, by kind. All of them march on its rivals in every wave."""
    aims: dict[AimedName, int] = field(default_factory=dict)
    """The lane chosen for a kind of creep or a blow. Creeps with none are spread over all."""
    marching_aims: dict[AimedName, int] = field(default_factory=dict)
    """The aims as they were when the latest wave was sighted."""
    charge: float = 0.0
    """Of its next blow, from 0 to 1."""
    hazards: list[Hazard] = field(default_factory=list)
    coins: list[Coin] = field(default_factory=list)
    this_wave: WaveRecord = field(default_factory=WaveRecord)
    last_wave: WaveRecord = field(default_factory=WaveRecord)
    rounds_won: int = 0
    tomes: dict[TomeEffect, int] = field(default_factory=dict)
    mines: list[Mine] = field(default_factory=list)
    mending: float = 0.0
    """Health that repair packs have still to give the hearth."""
    frozen_until: dict[int, float] = field(default_factory=dict)
    freezable_at: dict[int, float] = field(default_factory=dict)
    """Both are by lane."""
    dummies_due: dict[int, float] = field(default_factory=dict)
    """When each fallen dummy stands up again, by its id."""
    out_at: float | None = None
    history: list[Sample] = field(default_factory=list)

    @property
    def alive(self) -> bool:
        return self.out_at is None

    @property
    def hearth(self) -> Structure:
        assert self.arena.goal is not None
        return self.arena.structures[self.arena.goal]

    @property
    def stalls(self) -> dict[str, Structure]:
        return {each.kind: each for each in self.arena.structures.values() if each.defence}


@dataclass(slots=True, kw_only=True)
class LanesState:
    seed: int
    dice: Dice
    schedule: WaveSchedule
    teams: list[Team]
    players: list[Player]
    """By seat."""
    warm_up_ends_at: float
    length: MatchLength = "classic"
    waves_sighted: int = 0
    ticks: int = 0
    started_tick: int | None = None
    """When the warm-up ended."""
    winner: int | None = None

    @property
    def now(self) -> float:
        return self.ticks * TICK

    @property
    def warming_up(self) -> bool:
        return self.started_tick is None

    @property
    def match_seconds(self) -> float:
        return 0.0 if self.started_tick is None else (self.ticks - self.started_tick) * TICK

    @property
    def round(self) -> int:
        """Counted from 1."""
        return sum(team.rounds_won for team in self.teams) + (self.winner is None)

    @property
    def is_picking_teams(self) -> bool:
        return self.warming_up and self.round == 1

    @property
    def team_size(self) -> int:
        return len(self.players) // len(self.teams)

    def has_reached(self, moment: float) -> bool:
        # Sums of seconds miss their tick by a hair, one way or the other.
        return (self.ticks + 0.5) * TICK >= moment

    def members(self, team: Team) -> list[Player]:
        return [player for player in self.players if player.team == team.number]

    def rivals(self, team: Team) -> list[Team]:
        """Those still in the match."""
        return [other for other in self.teams if other is not team and other.alive]

    def hero(self, player: Player) -> Hero:
        return self.teams[player.team].arena.heroes[player.seat]

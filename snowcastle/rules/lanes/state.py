"""Everything in a match that changes. Teams and seats count from 0.

Times are on one clock, `LanesState.now`, which every arena shares and which includes the warm-up.
"""

from dataclasses import dataclass, field
from typing import Annotated

from snowcastle.rules.arena.state import ArenaState, Hero, Structure
from snowcastle.rules.content_names import EnemyName, NameOf
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.game import TICK
from snowcastle.rules.engine.schedule import WaveSchedule
from snowcastle.rules.lanes.content import TomeEffect
from snowcastle.rules.stored_keys import stored_as


@dataclass(slots=True)
class PlayerStats:
    """One player's match, for the end screen."""

    kills: int = 0
    deaths: int = 0
    bounties: int = 0
    creeps_sent: int = 0
    spent_on_creeps: int = 0
    spent_on_items: int = 0
    spent_on_tomes: int = 0


@dataclass(slots=True)
class Kit:
    """What a player has bought for themselves. Dying loses none of it."""

    weapon: int = 0
    armour: int = 0
    """Both count tiers from 0."""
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
    gold: int = 0
    kit: Kit = field(default_factory=Kit)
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


@dataclass(slots=True, kw_only=True)
class LanesState:
    seed: int
    dice: Dice
    schedule: WaveSchedule
    teams: list[Team]
    players: list[Player]
    """By seat."""
    warm_up_ends_at: float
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

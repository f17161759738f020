"""One tick of Lane Wars, read from top to bottom."""

from collections.abc import Sequence

from snowcastle.rules.arena import heroes, step
from snowcastle.rules.arena.messages import (
    EnemyKilled,
    EnemySpilled,
    HeroDowned,
    Steer,
    StructureDestroyed,
    StructureHit,
    Thrown,
)
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.engine.game import Outcome
from snowcastle.rules.lanes import (
    blows,
    coins,
    ending,
    gadgets,
    hazards,
    hero_stats,
    market,
    refusals,
    respawning,
    stalls,
    warm_up,
    waves,
)
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import (
    Aim,
    Buy,
    Cheer,
    Cheered,
    Command,
    Join,
    Joined,
    LayMine,
    Leave,
    Left,
    PickTeam,
    ReadyChanged,
    Refused,
    SetAutoThrow,
    SetReady,
    SetShopping,
    ThrowCapsule,
)
from snowcastle.rules.lanes.state import LanesState, Player, Team
from snowcastle.rules.refusal import Refusal

_TICKS_BETWEEN_PICKUPS = 4


class LanesGame(Match):
    def __init__(self, content: LanesContent, state: LanesState) -> None:
        super().__init__(content, state)
        self.arena_events: list[list[object]] = [[] for _ in state.teams]
        """By team: those of the last tick's events that its arena reported."""

    @property
    def seconds(self) -> float:
        return self.state.now

    @property
    def wave(self) -> int:
        return self.state.schedule.waves_started

    @property
    def outcome(self) -> Outcome | None:
        return None if self.state.winner is None else "won"

    def report(self) -> dict[str, object]:
        return {} if self.state.winner is None else {"winner": self.state.winner + 1}

    def refusal(self, command: Command) -> Refusal | None:
        return refusals.refusal(self, command)

    def step(self, commands: Sequence[Command]) -> list[object]:
        state = self.state
        self.events, self.arena_events = [], [[] for _ in state.teams]
        if state.winner is not None:
            return []
        for command in commands:
            if reason := self.refusal(command):
                self.events.append(Refused(command.seat, reason))
            else:
                self._obey(state.players[command.seat], command)
        if state.started_tick is None:
            warm_up.advance(self)
        if state.started_tick is not None:
            ending.keep_history(self)
        state.ticks += 1
        if state.started_tick is not None:
            waves.advance(self)
        for player in state.players:
            respawning.watch(self, player)
            stalls.serve(self, player)
        hearth_fell = False
        for team, arena in zip(state.teams, self.arenas, strict=True):
            gadgets.advance(self, team)
            if team.hazards:
                hazards.advance(self, team)
            if team.coins and state.ticks % _TICKS_BETWEEN_PICKUPS == 0:
                coins.sweep(self, team)
            step.step(arena)
            if arena.events:
                hearth_fell |= self._handle_arena_events(team)
        if hearth_fell:
            ending.settle_fallen_hearths(self)
        return self.events

    def _obey(self, player: Player, command: Command) -> None:
        match command:
            case Steer():
                heroes.steer(self.state.hero(player), command.input)
            case Buy():
                market.buy(self, command)
            case SetShopping():
                player.shopping = command.shopping
            case Aim():
                market.aim(self, command)
            case LayMine():
                gadgets.lay_mine(self, player)
            case ThrowCapsule():
                gadgets.throw_capsule(self, player)
            case SetAutoThrow():
                self.state.hero(player).auto_throw = command.on
            case Join() | Leave():
                self._swap_person_and_bot(player)
            case SetReady():
                player.ready = command.ready
                self.events.append(ReadyChanged(player.seat, player.ready))
            case PickTeam():
                warm_up.pick_team(self, player, command.team)
            case Cheer():
                self.events.append(Cheered(player.seat, player.team))

    def _swap_person_and_bot(self, player: Player) -> None:
        hero = self.state.hero(player)
        hero.input, hero.auto_throw = HeroInput(), False
        player.person, player.shopping = not player.person, False
        player.ready, player.picked_team, player.on_mat_since = False, False, None
        self.events.append(Joined(player.seat) if player.person else Left(player.seat))

    def _handle_arena_events(self, team: Team) -> bool:
        """Returns whether the team's hearth fell."""
        hearth_fell = False
        self.arena_events[team.number] = self.arenas[team.number].take_events()
        for event in self.arena_events[team.number]:
            self.events.append(event)
            match event:
                case Thrown(seat=int(seat)) if team.alive:
                    hero_stats.use_ammunition(self, self.state.players[seat])
                case EnemyKilled():
                    self._reward(team, event)
                case EnemySpilled():
                    waves.spawn_summoned(self, team, event)
                case HeroDowned():
                    respawning.die(self, self.state.players[event.seat])
                case StructureHit():
                    team.this_wave.leak += event.damage
                case StructureDestroyed():
                    hearth_fell = True
        return hearth_fell

    def _reward(self, team: Team, kill: EnemyKilled) -> None:
        if kill.enemy not in self.content.creeps:
            warm_up.knock_down_dummy(self, team, kill.id)
            return
        self.state.schedule.remove(kill.id)
        coins.drop(self, team, self.content.creeps[kill.enemy].bounty, kill.x, kill.y)
        if kill.seat is not None:
            killer = self.state.players[kill.seat]
            killer.stats.kills += 1
            blows.charge(self, killer, kill.enemy)

"""A co-op run: how it opens, and one tick of it from top to bottom."""

import dataclasses
from collections.abc import Mapping, Sequence

from snowcastle.rules.arena.messages import (
    EnemyEscaped,
    EnemyHit,
    EnemyKilled,
    EnemySpilled,
    EnemyStole,
    LootDropped,
    StructureDestroyed,
    StructureHit,
    Thrown,
)
from snowcastle.rules.arena.state import ArenaState, Structure
from snowcastle.rules.arena.step import step as step_arena
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop import (
    challenges,
    digging,
    economy,
    giant_snowball,
    gift_triggers,
    hero_stats,
    love,
    night,
    pets,
    players,
    rescue,
    theft,
    waves,
)
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.coop.castle import courtyards, pieces, repairs
from snowcastle.rules.coop.commands import obey, refusal
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.endless import choices
from snowcastle.rules.coop.hooks import role_of
from snowcastle.rules.coop.level import Level
from snowcastle.rules.coop.messages import Command
from snowcastle.rules.coop.state import SEATS, CoopState, Player
from snowcastle.rules.coop.towers import firing
from snowcastle.rules.coop.toys import play as toys
from snowcastle.rules.coop.world import BEAT_TICKS, CoopWorld
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.game import TICK, TICKS_PER_SECOND, Difficulty, Outcome
from snowcastle.rules.engine.schedule import WaveSchedule
from snowcastle.rules.refusal import Refusal

_KEEP_CELLS = 5, 3
_KEEP_HEIGHT = 100.0


class CoopGame(CoopWorld):
    def __init__(self, content: CoopContent, state: CoopState) -> None:
        super().__init__(content, state)
        waves.embody_extras(self)
        self._announced = self.layout

    @property
    def seconds(self) -> float:
        return self.state.ticks * TICK

    @property
    def wave(self) -> int:
        return self.state.schedule.waves_started

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def refusal(self, command: Command) -> Refusal | None:
        return refusal(self, command)

    def report(self) -> Mapping[str, object]:
        state = self.state
        return {
            "level": state.level_id,
            "difficulty": state.difficulty,
            "hearts": waves.hearts(self),
            "castle": round(self.keep.health),
            **dataclasses.asdict(state.stats),
        }

    def step(self, commands: Sequence[Command]) -> Sequence[object]:
        state = self.state
        for command in commands:
            obey(self, command)
        if state.outcome:
            return self.arena.take_events()
        state.ticks += 1
        for hero in state.arena.heroes.values():
            players.act(self, hero)
        if love.both_held_hearts(self):
            self.on_both_hearts()
        self._beat(state.arena.ticks)
        step_arena(self.arena)
        toys.tick(self)
        # Reactions add events of their own, which this loop then reaches too.
        for event in self.arena.events:
            self._react(event)
            challenges.note(self, event)
        if self.layout is not self._announced:
            courtyards.note_changes(self, self._announced)
            self._announced = self.layout
        if state.rescue:
            rescue.follow(self, state.rescue)
        elif not state.outcome:
            waves.advance(self)
        return self.arena.take_events()

    def on_both_hearts(self) -> None:
        (waves.start if self.in_grace else love.burst)(self)

    def _beat(self, ticks: int) -> None:
        """The slow work, spread over the ticks of a beat."""
        state = self.state
        match ticks % BEAT_TICKS:
            case 0:
                for hero in state.arena.heroes.values():
                    players.beat(self, hero)
                love.keep_warm(self)
                gift_triggers.beat(self)
            case 1:
                giant_snowball.roll(self)
                toys.beat(self)
            case 2 if state.arena.enemies:
                firing.fire_automatic(self)
            case 3:
                for piece in self.layout.with_roles:
                    if self.works(piece) and (role := role_of(self, piece)):
                        role.beat(self, piece)
            case 4 if ticks % (BEAT_TICKS * 2) == 4:
                for pet in state.pets.values():
                    pets.think(self, pet)
            case 4 if state.level.sight and state.arena.enemies:
                night.veil_the_unseen(self, state.level.sight)
            case 5 if ticks % TICKS_PER_SECOND == 5:
                digging.let_it_snow(self)

    def _react(self, event: object) -> None:
        state = self.state
        match event:
            case EnemyHit():
                love.frost_or_shatter(self, event)
            case Thrown() if event.seat is not None:
                state.stats.snowballs_thrown += 1
                economy.return_idle_throw(self, event, event.seat)
            case EnemyKilled():
                waves.reward(self, event)
                rescue.note_kill(self, event)
            case EnemySpilled():
                waves.spill(self, event)
            case EnemyStole() | LootDropped() | EnemyEscaped():
                theft.settle(self, event)
            case StructureHit() if event.id == state.arena.goal:
                share = self.keep.health / self.keep.max_health
                state.lowest_health = min(state.lowest_health, share)
            case StructureDestroyed() if event.id == state.arena.goal:
                rescue.keep_fell(self)
            case StructureDestroyed():
                repairs.leave_rubble(self, event)
        gift_triggers.react(self, event)


def new_game(
    content: CoopContent,
    level: Level,
    level_id: str,
    difficulty: Difficulty,
    seed: int,
    undealt: Sequence[str] | None = None,
) -> CoopGame:
    dice, first_weapon = Dice(seed), next(iter(content.shop.weapons))
    first_shovel, first_job = next(iter(content.shop.shovels)), next(iter(content.jobs))
    state = CoopState(
        level=level,
        level_id=level_id,
        difficulty=difficulty,
        assists=dict.fromkeys(SEATS, Assists()),
        arena=ArenaState(dice.fork()),
        schedule=WaveSchedule(dice.fork()),
        dice=dice,
        players={seat: Player([first_weapon], first_shovel, first_job) for seat in SEATS},
        keep_stage=next(iter(content.shop.keep)),
        coins=level.coins,
        snow=level.snow,
    )
    state.endless.dealt, state.endless.undealt = undealt is not None, list(undealt or ())
    game = CoopGame(content, state)
    _raise_keep(game)
    for ready in level.buildings:
        piece = pieces.place(game, ready.kind, ready.cell)
        if ready.wrapped and piece.defence:
            piece.wrapped, piece.wrapping = True, 1.0
    for seat in SEATS:
        hero = game.arena.add_hero(seat, content.rules.hero_starts[seat], first_weapon)
        hero_stats.refit(game, seat)
        hero.snow = hero.max_snow
    toys.set_up(game)
    choices.roll_next(game)
    return CoopGame(content, state)


def _raise_keep(world: CoopWorld) -> None:
    health = world.content.shop.keep[world.state.keep_stage].health
    keep = Structure(
        id=world.arena.new_id(),
        kind="keep",
        x=0,
        y=0,
        health=health,
        max_health=health,
        half_width=_KEEP_CELLS[0] * CELL / 2,
        half_depth=_KEEP_CELLS[1] * CELL / 2,
        height=_KEEP_HEIGHT,
    )
    world.state.arena.goal = keep.id
    world.arena.add_structure(keep)

"""The round of grace periods and waves: starting, spawning, paying, clearing and retrying."""

import copy
import dataclasses
from typing import Any, get_args

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import EnemyKilled, EnemySpilled
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import (
    economy,
    giant_snowball,
    gift_triggers,
    gifts,
    hero_stats,
    love,
    pets,
    wave_planning,
)
from snowcastle.rules.coop.castle import courtyards
from snowcastle.rules.coop.endless import choices
from snowcastle.rules.coop.level import MOST_ALIVE
from snowcastle.rules.coop.messages import EnemyIntroduced, LevelWon, SnowDelivered, WaveRetried
from snowcastle.rules.coop.state import SEATS, Progress
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.engine.game import TICK, Difficulty
from snowcastle.rules.engine.schedule import EnemyDue, GraceEnded, WaveCleared

_SCATTER = 20.0


def advance(world: CoopWorld) -> None:
    for event in world.state.schedule.advance(TICK):
        if isinstance(event, EnemyDue):
            approach = world.approaches[event.tag]
            entry = world.arena.terrain.field.nearest(*_near(world, approach.entry))
            _spawn(world, event.id, event.enemy, _near(world, approach.start), entry, "wave")
            continue
        world.report_event(event)
        if isinstance(event, WaveCleared):
            _clear(world, event)
        elif isinstance(event, GraceEnded) and world.state.upcoming:
            start(world)


def start(world: CoopWorld) -> None:
    state = world.state
    assert state.upcoming
    love.let_go_of_hearts(world)
    state.checkpoint = Progress(**_copied_progress(state))
    if left := state.schedule.grace_left:
        bonus = min(world.rules.economy.early_start_coins, round(left / 2))
        economy.earn(world, bonus, 0, 0, "early")
    state.receipts, state.rescue_spent = [], False
    state.easiest = min(state.difficulty, state.easiest or "hard", key=get_args(Difficulty).index)
    state.unpaid_rooms = []
    courtyards.note_dark_rooms(world)
    grace = state.upcoming.grace_seconds * world.rules.difficulties[state.difficulty].grace
    world.report_event(
        state.schedule.start(dataclasses.replace(state.upcoming, grace_seconds=grace))
    )
    state.upcoming = None
    choices.settle(world)


def retry(world: CoopWorld) -> None:
    """Back to just before the wave, with all the time in the world to think again."""
    state = world.state
    assert state.checkpoint
    keys = {seat: state.players[seat].keys for seat in SEATS}
    for name, value in _copied_progress(state.checkpoint).items():
        setattr(state, name, value)
    state.schedule.grace_ends_at = state.outcome = None
    state.retries += 1
    world.arena = Arena(world.content.arena, world.arena.terrain, state.arena)
    embody_extras(world)
    for seat in SEATS:
        state.players[seat].keys = world.hero(seat).input = keys[seat]
        hero_stats.refit(world, seat)
    world.report_event(WaveRetried(state.schedule.waves_started + 1))


def embody_extras(world: CoopWorld) -> None:
    """Gives bodies to what a new arena does not know of."""
    for pet in world.state.pets.values():
        pets.embody(world, pet)
    if world.state.giant:
        giant_snowball.embody(world, world.state.giant)
    for seat, player in world.state.players.items():
        if player.riding is not None:
            world.arena.physics.set_solid(world.hero(seat), False)
    courtyards.tell_arena(world)


def spill(world: CoopWorld, event: EnemySpilled) -> None:
    if len(world.state.arena.enemies) + len(world.state.arena.waiting) < MOST_ALIVE:
        child = world.state.schedule.add_offspring(event.parent)
        at = event.x, event.y
        if world.arena.terrain.is_barrier(*at):
            at = world.arena.open_ground_near(at)
        source = "boss" if event.parent in world.state.arena.enemies else "split"
        _spawn(world, child, event.enemy, at, None, source)


def reward(world: CoopWorld, kill: EnemyKilled) -> None:
    state = world.state
    state.schedule.remove(kill.id)
    state.stats.enemies_beaten += 1
    if state.marked == kill.id:
        state.marked = None
    economy.earn(world, world.content.enemies[kill.enemy].bounty, kill.x, kill.y, "enemy")


def hearts(world: CoopWorld) -> int:
    """One for winning, one for needing no retry, and one for a keep that stayed strong."""
    state = world.state
    if state.outcome != "won":
        return 0
    return 1 + (state.retries == 0) + (state.lowest_health >= world.rules.proud_health)


def _clear(world: CoopWorld, cleared: WaveCleared) -> None:
    state = world.state
    love.drop_lobs(world)
    love.let_go_of_hearts(world)
    state.checkpoint, state.cleared_at = None, world.now
    prize = choices.pay_reward(world)
    choices.roll_next(world)
    for seat in SEATS:
        hero = world.hero(seat)
        if hero.standing:
            hero.health = hero.max_health
        else:
            state.players[seat].thaw = 1.0
    if state.upcoming is None:
        state.outcome = "won"
        world.report_event(LevelWon(hearts(world)))
        return
    bonus = world.rules.economy.wave_bonus * world.rules.difficulties[state.difficulty].wave_bonus
    economy.earn(world, round(bonus), 0, 0, "wave")
    state.snow += world.rules.economy.wave_snow
    world.report_event(SnowDelivered(world.rules.economy.wave_snow, 0, 0))
    gift_triggers.react(world, cleared)
    courtyards.pay_rooms(world)
    for tower in state.towers.values():
        tower.ammo = 1.0
    state.ready_at.clear()
    gifts.offer(world, only_rare=prize == "rare_gifts")


def _spawn(
    world: CoopWorld, enemy_id: int, enemy: str, at: Point, via: Point | None, source: str
) -> None:
    state = world.state
    challenge = world.rules.difficulties[state.difficulty]
    toughness = wave_planning.toughness(world)
    spawned = world.arena.spawn(
        enemy_id,
        enemy,
        at,
        via=via,
        toughness=toughness * challenge.toughness,
        strength=wave_planning.strength(world)
        * world.upgraded("enemy_damage")
        * challenge.strength,
        source=source,
    )
    spawned.veiled = state.level.sight is not None
    if enemy not in state.met and source != "split":
        state.met.append(enemy)
        world.report_event(EnemyIntroduced(enemy))


def _near(world: CoopWorld, spot: Point) -> Point:
    dice = world.state.dice
    x, y = (middle + dice.between(-_SCATTER, _SCATTER) for middle in spot)
    return spot if world.arena.terrain.is_barrier(x, y) else (x, y)


def _copied_progress(source: Progress) -> dict[str, Any]:
    names = [field.name for field in dataclasses.fields(Progress)]
    return copy.deepcopy({name: getattr(source, name) for name in names})

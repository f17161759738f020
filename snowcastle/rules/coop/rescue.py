"""A second chance, once a wave: a gnome runs off with the Pookie, and the pair bring it home."""

import math

from snowcastle.rules.arena.messages import EnemyKilled
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.coop import love
from snowcastle.rules.coop.messages import (
    PookieDropped,
    PookiePickedUp,
    PookieRescued,
    PookieTaken,
    WaveLost,
)
from snowcastle.rules.coop.state import Rescue
from snowcastle.rules.coop.towers import riding
from snowcastle.rules.coop.world import CoopWorld

_TOUCH = 18.0
_HOME = 34.0
"""Far enough to hand the Pookie up over a wall that hugs the keep."""
_GONE = 30.0


def keep_fell(world: CoopWorld) -> None:
    state, rules, keep = world.state, world.rules.rescue, world.keep
    if state.rescue_spent:
        _lose(world)
        return
    state.rescue_spent = True
    ways_out = [approach.entry for approach in world.map.approaches.values()]
    longest = max(math.hypot(*entry) for entry in ways_out)
    escape = state.dice.pick([entry for entry in ways_out if math.hypot(*entry) > longest * 0.9])
    door = world.arena.open_ground_near(keep.box.grown(8).nearest(*escape))
    # The wave is held while the Pookie is away, so the thief takes an id but no place in it.
    state.schedule.last_id += 1
    thief = world.arena.spawn(
        state.schedule.last_id,
        rules.thief,
        door,
        via=escape,
        toughness=rules.thief_toughness * world.rules.difficulties[state.difficulty].toughness,
        source="thief",
    )
    thief.speed, thief.exposure = rules.thief_speed, 0.0
    thief.fearless_until = world.now + rules.seconds
    state.rescue = Rescue(*door, world.now, world.now + rules.seconds, escape, thief=thief.id)
    world.report_event(PookieTaken(thief.id))


def note_kill(world: CoopWorld, kill: EnemyKilled) -> None:
    rescue = world.state.rescue
    if rescue and rescue.thief == kill.id:
        _drop(world, rescue, kill.x, kill.y)


def follow(world: CoopWorld, rescue: Rescue) -> None:
    """One tick."""
    arena = world.state.arena
    if world.now >= rescue.ends_at:
        _lose(world)
    elif rescue.thief is not None:
        if thief := arena.enemies.get(rescue.thief):
            _follow_thief(world, rescue, thief)
    elif rescue.carrier is not None:
        _follow_carrier(world, rescue, arena.heroes[rescue.carrier])
    else:
        for hero in arena.heroes.values():
            if hero.standing and math.dist((hero.x, hero.y), (rescue.x, rescue.y)) <= _TOUCH:
                _pick_up(world, rescue, hero)
                break


def _follow_thief(world: CoopWorld, rescue: Rescue, thief: Enemy) -> None:
    rescue.x, rescue.y = thief.x, thief.y
    if world.now >= rescue.began_at + world.rules.rescue.head_start_seconds:
        thief.exposure = thief.exposure or 1.0
    if math.dist((thief.x, thief.y), rescue.escape) <= _GONE:
        _lose(world)


def _follow_carrier(world: CoopWorld, rescue: Rescue, hero: Hero) -> None:
    rescue.x, rescue.y = hero.x, hero.y
    if not hero.standing:
        _drop(world, rescue, hero.x, hero.y)
    elif world.keep.gap_to(hero) <= _HOME:
        state, rules = world.state, world.rules.rescue
        hero.chore = state.rescue = state.arena.quarry = None
        world.keep.health = world.keep.max_health * rules.restores
        state.stats.rescues += 1
        world.report_event(PookieRescued())
        love.fill(world, "rescue")
        love.sweep(world, rules.relief_seconds)


def _pick_up(world: CoopWorld, rescue: Rescue, hero: Hero) -> None:
    player = world.state.players[hero.seat]
    if player.riding is not None:
        riding.dismount(world, hero)
    player.task, hero.chore = None, "carry"
    rescue.carrier = world.state.arena.quarry = hero.seat
    world.report_event(PookiePickedUp(hero.seat))


def _drop(world: CoopWorld, rescue: Rescue, x: float, y: float) -> None:
    rescue.x, rescue.y = x, y = world.arena.terrain.field.nearest(x, y)
    rescue.thief = rescue.carrier = world.state.arena.quarry = None
    world.report_event(PookieDropped(x, y))


def _lose(world: CoopWorld) -> None:
    world.state.outcome = "lost"
    world.report_event(WaveLost(world.state.schedule.waves_started))

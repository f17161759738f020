"""The giant snowball: push it to grow it, then bowl it at a crowd or roll it home as snow."""

import math
from collections.abc import Iterator

from snowcastle.rules.arena import combat, status_effects, weapons
from snowcastle.rules.arena.physics import ROLLER
from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.coop import love
from snowcastle.rules.coop.messages import GiantBowled, GiantCrumbled, GiantDelivered
from snowcastle.rules.coop.state import GiantSnowball
from snowcastle.rules.coop.use.option import UseOption
from snowcastle.rules.coop.world import BEAT, CoopWorld

_MASS = 4.0
_PUSHED_GRIP, _RESTING_GRIP, _BOWLED_GRIP = 1400.0, 160.0, 40.0
_ARM = 8.0
_AIM_CONE = 0.6
_STOPPED = 40.0
_DAZE_SECONDS = 1.2
_KNOCKBACK = 240.0


def embody(world: CoopWorld, giant: GiantSnowball) -> None:
    grip = _RESTING_GRIP if giant.bowled_at is None else _BOWLED_GRIP
    world.arena.physics.add_walker(giant, ROLLER, int(giant.radius), _MASS, grip)


def can_bowl(world: CoopWorld, hero: Hero) -> bool:
    giant = world.state.giant
    if giant is None or giant.bowled_at is not None or giant.radius < world.rules.rolling.useful:
        return False
    return hero.distance_to(giant) <= giant.radius + world.rules.work.reach


def use_options(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    if (giant := world.state.giant) and can_bowl(world, hero):
        yield UseOption("bowl", giant.x, giant.y, lambda _: bowl(world, hero))


def bowl(world: CoopWorld, hero: Hero) -> None:
    """Away from the hero, bending towards an enemy that is nearly that way."""
    giant, rules = world.state.giant, world.rules.rolling
    assert giant
    angle, origin = hero.angle_to(giant.x, giant.y), (giant.x, giant.y)
    reach = rules.bowl_speed * rules.bowl_seconds
    if target := weapons.pick_target(world.arena, origin, reach, angle):
        towards = weapons.lead(origin, target, rules.bowl_speed)
        angle = towards if math.cos(towards - angle) > math.cos(_AIM_CONE) else angle
    giant.bowled_at, giant.bowler, giant.pushers = world.now, hero.seat, 0
    physics = world.arena.physics
    physics.place(giant, *origin)
    physics.shove(giant, angle, rules.bowl_speed)
    physics.drive(giant, 0.0, 0.0, _BOWLED_GRIP)
    world.report_event(GiantBowled(hero.seat))


def roll(world: CoopWorld) -> None:
    """One beat."""
    giant = world.state.giant
    pushers = [] if giant is None or giant.bowled_at is not None else _pushers(world, giant)
    for hero in world.state.arena.heroes.values():
        if hero.chore in (None, "push"):
            hero.chore = "push" if hero.seat in pushers else None
    if giant is None:
        if world.now >= world.state.giant_returns_at:
            _appear(world)
        return
    distance = math.hypot(giant.vx, giant.vy) * BEAT
    giant.rolled += distance
    if giant.bowled_at is not None:
        _flatten(world, giant, giant.bowled_at)
        return
    _follow_pushers(world, giant, pushers)
    if pushers:
        _grow(world, giant, distance)
    rules = world.rules.rolling
    if giant.radius >= rules.useful and world.keep.gap_to(giant) <= giant.radius + 2:
        snow = round(giant.radius**2 * rules.snow_per_area)
        world.state.snow += snow
        world.report_event(GiantDelivered(giant.x, giant.y, snow))
        _use_up(world, giant)


def _appear(world: CoopWorld) -> None:
    rules = world.rules.rolling
    x, y = world.arena.open_ground_near(rules.start)
    world.state.giant = GiantSnowball(x=x, y=y, radius=rules.smallest)
    embody(world, world.state.giant)


def _pushers(world: CoopWorld, giant: GiantSnowball) -> list[int]:
    touch = giant.radius + world.content.arena.heroes.radius + _ARM
    return [
        hero.seat
        for hero in world.state.arena.heroes.values()
        if hero.distance_to(giant) <= touch
        and hero.standing
        and hero.chore in (None, "push")
        and hero.input.move_x * (giant.x - hero.x) + hero.input.move_y * (giant.y - hero.y)
        > hero.distance_to(giant) * 0.3
    ]


def _follow_pushers(world: CoopWorld, giant: GiantSnowball, seats: list[int]) -> None:
    """A round thing slips off a round pusher, so the hands steer it back in front of them."""
    giant.pushers = len(seats)
    if not seats:
        world.arena.physics.drive(giant, 0.0, 0.0, _RESTING_GRIP)
        return
    pushers = [world.hero(seat) for seat in seats]
    angle = math.atan2(
        sum(hero.input.move_y for hero in pushers), sum(hero.input.move_x for hero in pushers)
    )
    ahead_x, ahead_y = math.cos(angle), math.sin(angle)
    aside = sum((hero.y - giant.y) * ahead_x - (hero.x - giant.x) * ahead_y for hero in pushers)
    correction, speed = 6 * aside / len(seats), world.rules.rolling.push_speed
    vx, vy = ahead_x * speed - ahead_y * correction, ahead_y * speed + ahead_x * correction
    world.arena.physics.drive(giant, vx, vy, _PUSHED_GRIP)


def _grow(world: CoopWorld, giant: GiantSnowball, distance: float) -> None:
    rules, both = world.rules.rolling, giant.pushers > 1
    most = rules.largest if both else rules.largest_alone
    if giant.radius >= most or cell_at(giant.x, giant.y) in world.arena.icy_cells:
        return
    before, giant.radius = giant.radius, min(most, giant.radius + distance * rules.growth)
    giant.pushed_together |= both
    if int(giant.radius) != int(before):
        world.arena.physics.resize(giant, int(giant.radius))


def _flatten(world: CoopWorld, giant: GiantSnowball, bowled_at: float) -> None:
    arena, rules = world.arena, world.rules.rolling
    damage = giant.radius * rules.damage_per_radius
    # It is looked at once a beat, so the circle is put halfway back along the ground it covered.
    x, y = giant.x - giant.vx * BEAT / 2, giant.y - giant.vy * BEAT / 2
    for enemy in arena.enemies_within(x, y, giant.radius + 4):
        if enemy.id not in giant.struck:
            giant.struck.append(enemy.id)
            status_effects.stun(arena, enemy, "dazed", _DAZE_SECONDS)
            away = giant.angle_to(enemy.x, enemy.y)
            combat.hurt_enemy(arena, enemy, damage, "giant", giant.bowler, away, _KNOCKBACK)
            if giant.pushed_together:
                love.fill(world, "bowl")
    if world.now >= bowled_at + rules.bowl_seconds or math.hypot(giant.vx, giant.vy) < _STOPPED:
        world.report_event(GiantCrumbled(giant.x, giant.y, giant.radius))
        _use_up(world, giant)


def _use_up(world: CoopWorld, giant: GiantSnowball) -> None:
    world.arena.physics.remove(giant)
    world.state.giant = None
    world.state.giant_returns_at = world.now + world.rules.rolling.return_seconds

"""The Heart button and the Love meter: hugs, tosses, shattered frost and the Heartburst."""

import math

from snowcastle.rules.arena import combat, snowballs, status_effects
from snowcastle.rules.arena.messages import EnemyHit
from snowcastle.rules.arena.state import LONG_AGO, Hero
from snowcastle.rules.coop import hero_stats, wave_planning
from snowcastle.rules.coop.content import JointAct
from snowcastle.rules.coop.messages import Heartburst, Hugged, LoveFilled, Shattered, Tossed
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.engine.game import TICK


def fill(world: CoopWorld, act: JointAct) -> None:
    state, rules = world.state, world.rules.together
    most = max(state.love, rules.love_in_grace) if world.in_grace else 1.0
    haste = 1 + world.castle_modifier("love_haste") + world.pair_modifier("love_haste")
    before, state.love = state.love, min(most, state.love + rules.love[act] * haste)
    if before < 1 <= state.love:
        world.report_event(LoveFilled())


def can_hug(world: CoopWorld) -> bool:
    one, other = world.hero(0), world.hero(1)
    close = one.distance_to(other) <= world.rules.together.hug_reach
    return close and one.standing and other.standing


def press_heart(world: CoopWorld, hero: Hero) -> None:
    if can_hug(world):
        _hug(world)
    else:
        _toss(world, hero)


def let_go_of_hearts(world: CoopWorld) -> None:
    """A hold that began for one thing must be made again for the next."""
    world.state.hearts_held = 0.0
    for player in world.state.players.values():
        player.heart_at = LONG_AGO


def both_held_hearts(world: CoopWorld) -> bool:
    """One tick of holding Heart together. True when they have held it for long enough."""
    state = world.state
    both = world.hero(0).input.heart and world.hero(1).input.heart
    ready = both and (world.in_grace or state.love >= 1)
    if ready and all(player.heart_at > LONG_AGO for player in state.players.values()):
        state.hearts_held += TICK / world.rules.together.hold_seconds
    else:
        state.hearts_held = 0.0
    return state.hearts_held >= 1


def keep_warm(world: CoopWorld) -> None:
    """One beat of what lingers: the hug itself, and its glow."""
    state, now = world.state, world.now
    for seat in SEATS:
        hero, player = world.hero(seat), state.players[seat]
        if hero.chore == "hug" and now >= state.hug_ends_at:
            hero.chore = None
        if LONG_AGO < player.glow_until <= now:
            player.glow_until = LONG_AGO
            hero_stats.refit(world, seat)


def frost_or_shatter(world: CoopWorld, hit: EnemyHit) -> None:
    """A hero's ball frosts what it hits, or shatters the partner's frost."""
    if hit.seat is None or hit.shielded or hit.cause not in world.content.arena.weapons:
        return
    enemy = world.state.arena.enemies.get(hit.id)
    frost = enemy.frost(world.now) if enemy else hit.frosted_by
    if frost is not None and frost != hit.seat:
        _shatter(world, hit, hit.seat)
    elif enemy:
        enemy.frosted_by = hit.seat
        enemy.frosted_until = world.now + world.rules.together.frost_seconds


def burst(world: CoopWorld) -> None:
    arena, rules = world.arena, world.rules.together
    let_go_of_hearts(world)
    world.state.love = 0.0
    world.state.stats.heartbursts += 1
    world.report_event(Heartburst(*world.between_heroes))
    sweep(world, rules.burst_daze, rules.burst_damage * wave_planning.power(world))
    for hero in arena.state.heroes.values():
        if hero.standing:
            combat.heal_hero(hero, rules.hug_healing)
        else:
            world.state.players[hero.seat].thaw = 1.0


def sweep(world: CoopWorld, daze_seconds: float, damage: float = 0.0) -> None:
    """Knocks every enemy in the clearing away from the keep, and every lob out of the air."""
    arena = world.arena
    for enemy in list(arena.state.enemies.values()):
        if arena.terrain.field.contains(enemy.x, enemy.y, margin=40):
            status_effects.stun(arena, enemy, "dazed", daze_seconds, sure=True)
            speed = world.rules.together.burst_knockback / arena.content.enemies[enemy.kind].mass
            arena.physics.shove(enemy, math.atan2(enemy.y, enemy.x), speed)
            if damage:
                combat.hurt_enemy(arena, enemy, damage, "heartburst")
    drop_lobs(world)


def drop_lobs(world: CoopWorld) -> None:
    for ball in [ball for ball in world.state.arena.snowballs.values() if ball.hostile]:
        snowballs.burst(world.arena, ball)


def _hug(world: CoopWorld) -> None:
    state, rules, now = world.state, world.rules.together, world.now
    if now < state.hug_ends_at:
        return
    warm = now >= state.warm_hug_at
    x, y = world.between_heroes
    state.hug_ends_at = now + rules.hug_seconds
    state.stats.hugs += 1
    world.report_event(Hugged(x, y, warm))
    for seat in SEATS:
        hero, partner = world.hero(seat), world.partner(seat)
        if hero.chore not in ("ride", "carry"):
            hero.chore, hero.facing = "hug", hero.angle_to(partner.x, partner.y)
        if warm:
            combat.heal_hero(hero, rules.hug_healing)
            state.players[seat].glow_until = now + rules.glow_seconds
            hero_stats.refit(world, seat)
    if warm:
        state.warm_hug_at = now + rules.hug_cooldown
        fill(world, "hug")


def _toss(world: CoopWorld, hero: Hero) -> None:
    rules, player = world.rules.together, world.state.players[hero.seat]
    partner = world.partner(hero.seat)
    if world.now < player.tossed_at + rules.toss_cooldown:
        return
    player.tossed_at = world.now
    snow = min(rules.toss_snow, hero.snow, partner.max_snow - partner.snow)
    # Only snow that was needed counts, or passing it to and fro would fill the meter.
    needed = partner.snow < rules.toss_snow < hero.snow - snow
    hero.snow -= snow
    partner.snow += snow
    world.report_event(Tossed(hero.seat, snow))
    if needed:
        fill(world, "toss")


def _shatter(world: CoopWorld, hit: EnemyHit, seat: int) -> None:
    arena, rules = world.arena, world.rules.together
    world.state.stats.shatters += 1
    world.report_event(Shattered(seat, hit.x, hit.y, hit.damage * rules.shatter_multiplier))
    fill(world, "shatter")
    enemy = arena.state.enemies.get(hit.id)
    if enemy:
        enemy.frosted_by = None
        # The hit's damage already includes the enemy's exposure.
        more = hit.damage * (rules.shatter_multiplier - 1) / (enemy.exposure or 1)
        combat.hurt_enemy(arena, enemy, more, "shatter", seat)
    shards = hit.damage * rules.shatter_splash
    combat.blast(arena, hit.x, hit.y, rules.shatter_radius, shards, "shatter", seat, spared=enemy)

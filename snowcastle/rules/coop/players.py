"""What co-op makes of each hero's buttons, beyond the arena's walking and throwing."""

import dataclasses
import math

from snowcastle.rules.arena import combat, heroes
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.coop import climbing, economy, hero_stats, jobs, love, thawing
from snowcastle.rules.coop.messages import Bonked, SetAssists
from snowcastle.rules.coop.roles import kitchen
from snowcastle.rules.coop.towers import riding
from snowcastle.rules.coop.use import button
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse

_HEART_LATCH_SECONDS = 4.0


def steer_refusal(world: CoopWorld, command: Steer) -> Refusal | None:
    return refuse("impossible") if heroes.input_refusal(command.input) else None


def steer(world: CoopWorld, command: Steer) -> None:
    hero, player = world.hero(command.seat), world.state.players[command.seat]
    before, keys = player.keys, command.input
    player.keys = held = keys
    if (keys.move_x or keys.move_y) and player.riding is None:
        player.heading = math.atan2(keys.move_y, keys.move_x)
    if keys.heart and not before.heart:
        player.heart_at = world.now
    if world.state.assists[command.seat].toggles:
        held = dataclasses.replace(
            keys,
            throw=hero.input.throw != (keys.throw and not before.throw),
            use=hero.input.use != (keys.use and not before.use),
            heart=hero.input.heart or (keys.heart and not before.heart),
        )
        if hero.input.heart and keys.heart and not before.heart:
            hero.presses.append("heart")
    heroes.steer(hero, held)


def assists_refusal(world: CoopWorld, command: SetAssists) -> Refusal | None:
    most = world.rules.most_extra_hearts
    fits = 0 <= command.assists.extra_hearts <= most
    return None if fits else refuse("impossible")


def set_assists(world: CoopWorld, command: SetAssists) -> None:
    world.state.assists[command.seat] = command.assists
    world.hero(command.seat).input = world.state.players[command.seat].keys
    hero_stats.refit(world, command.seat)


def act(world: CoopWorld, hero: Hero) -> None:
    """One tick, before the arena's."""
    player = world.state.players[hero.seat]
    if "use" in hero.presses:
        button.press(world, hero)
    elif player.task:
        (button.hold if hero.input.use else button.stop)(world, hero)
    if "heart" in hero.presses:
        love.press_heart(world, hero)
    if "slide" in hero.presses:
        jobs.press(world, hero)
    if player.riding is not None:
        riding.ride(world, hero, player.riding)


def beat(world: CoopWorld, hero: Hero) -> None:
    player = world.state.players[hero.seat]
    if not hero.standing:
        thawing.thaw_alone(world, hero)
    elif world.state.arena.enemies:
        economy.restock(world, hero.seat)
        _bonk(world, hero)
    if player.mug and hero.standing:
        kitchen.share_mug(world, hero, player.mug)
    if player.buffs:
        hero_stats.drop_spent_buffs(world, hero.seat)
    climbing.beat(world, hero)
    if world.state.assists[hero.seat].toggles:
        _release_latches(world, hero)


def _release_latches(world: CoopWorld, hero: Hero) -> None:
    player, held = world.state.players[hero.seat], hero.input
    heart = held.heart and (player.keys.heart or world.now < player.heart_at + _HEART_LATCH_SECONDS)
    working = hero.chore in ("dig", "work") and player.task is not None
    if heart != held.heart or (held.use and not working):
        hero.input = dataclasses.replace(held, heart=heart, use=held.use and working)


def _bonk(world: CoopWorld, hero: Hero) -> None:
    """A better shovel swats whatever comes close, unless the hands are busy."""
    player, work = world.state.players[hero.seat], world.rules.work
    damage = world.content.shop.shovels[player.shovel].bonk
    if not damage or world.now < player.bonked_at + work.bonk_cooldown:
        return
    near = world.arena.enemies_within(hero.x, hero.y, work.bonk_reach)
    near = [enemy for enemy in near if combat.can_hurt(world.arena, enemy)]
    if near and hero.chore in (None, "dig"):
        enemy = min(near, key=hero.distance_to)
        player.bonked_at, hero.facing = world.now, hero.angle_to(enemy.x, enemy.y)
        world.report_event(Bonked(hero.seat, enemy.x, enemy.y))
        knockback = work.bonk_knockback
        combat.hurt_enemy(world.arena, enemy, damage, "shovel", hero.seat, hero.facing, knockback)

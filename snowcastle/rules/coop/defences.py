"""Traps, the radar, and what can be seen at night."""

import math

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.arena.state import Enemy, Structure
from snowcastle.rules.coop.content import Trap
from snowcastle.rules.coop.messages import TrapSprung
from snowcastle.rules.coop.world import CoopWorld


def spring_traps(world: CoopWorld) -> None:
    state, now = world.state, world.now
    for trap_id, ready_at in state.traps_ready_at.items():
        base = state.arena.structures[trap_id]
        trap = world.content.shop.buildings[base.kind].trap
        if now < ready_at or base.wrapped or trap is None:
            continue
        near = world.arena.enemies_within(base.x, base.y, trap.radius)
        if caught := [enemy for enemy in near if _can_catch(world, base, enemy)]:
            state.traps_ready_at[trap_id] = now + trap.cooldown
            world.report_event(TrapSprung(trap_id, base.kind, base.x, base.y))
            for enemy in caught:
                _catch(world, base, trap, enemy)


def radar_works(world: CoopWorld) -> bool:
    kinds = world.content.shop.buildings
    return any(kinds[each.kind].role == "radar" and not each.wrapped for each in world.buildings())


def veil_the_unseen(world: CoopWorld, sight: float) -> None:
    """Hides the enemies that no hero, lamp, window, radar or fox shows."""
    state, keep = world.state, world.keep
    lights = [(prop.at, prop.light) for prop in world.map.props if prop.light]
    lights += [((hero.x, hero.y), sight) for hero in state.arena.heroes.values()]
    radar = radar_works(world)
    for enemy in state.arena.enemies.values():
        shown = radar or enemy.id == state.marked or keep.gap_to(enemy) <= sight / 2
        here = enemy.x, enemy.y
        enemy.veiled = not (shown or any(math.dist(here, at) <= far for at, far in lights))


def _can_catch(world: CoopWorld, base: Structure, enemy: Enemy) -> bool:
    # Saboteurs tread carefully round the trap that they have come for.
    kind = world.content.arena.enemies[enemy.kind]
    careful = "careful" in kind.traits and base.gap_to(enemy) > 0
    return not careful and enemy.activity not in ("hide", "slip")


def _catch(world: CoopWorld, base: Structure, trap: Trap, enemy: Enemy) -> None:
    if trap.slip_seconds and status_effects.stun(world.arena, enemy, "slip", trap.slip_seconds):
        world.arena.physics.shove(enemy, enemy.facing, enemy.speed)
    enemy.chilled_until = max(enemy.chilled_until, world.now + trap.chill_seconds)
    if trap.damage:
        combat.hurt_enemy(world.arena, enemy, trap.damage, base.kind)

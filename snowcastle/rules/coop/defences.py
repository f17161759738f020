"""Traps, the radar, and what can be seen at night."""

import math

from snowcastle.rules.arena import combat, conditions
from snowcastle.rules.arena.state import Creep, Structure
from snowcastle.rules.coop.content import Trap
from snowcastle.rules.coop.messages import TrapSprung
from snowcastle.rules.coop.world import World


def spring_traps(world: World) -> None:
    state, now = world.state, world.now
    for trap_id, ready_at in state.traps_ready_at.items():
        base = state.arena.structures[trap_id]
        trap = world.content.shop.buildings[base.kind].trap
        if now < ready_at or base.wrapped or trap is None:
            continue
        near = world.arena.creeps_within(base.x, base.y, trap.radius)
        if caught := [creep for creep in near if _can_catch(world, base, creep)]:
            state.traps_ready_at[trap_id] = now + trap.cooldown
            world.report_event(TrapSprung(trap_id, base.kind, base.x, base.y))
            for creep in caught:
                _catch(world, base, trap, creep)


def radar_works(world: World) -> bool:
    kinds = world.content.shop.buildings
    return any(kinds[each.kind].role == "radar" and not each.wrapped for each in world.buildings())


def veil_the_unseen(world: World, sight: float) -> None:
    """Hides the enemies that no hero, lamp, window, radar or fox shows."""
    state, keep = world.state, world.keep
    lights = [(prop.at, prop.light) for prop in world.map.props if prop.light]
    lights += [((hero.x, hero.y), sight) for hero in state.arena.heroes.values()]
    radar = radar_works(world)
    for creep in state.arena.creeps.values():
        shown = radar or creep.id == state.marked or keep.gap_to(creep) <= sight / 2
        here = creep.x, creep.y
        creep.veiled = not (shown or any(math.dist(here, at) <= far for at, far in lights))


def _can_catch(world: World, base: Structure, creep: Creep) -> bool:
    # Saboteurs tread carefully round the trap that they have come for.
    kind = world.content.arena.creeps[creep.kind]
    careful = kind.sabotage is not None and base.gap_to(creep) > 0
    return not careful and creep.doing not in ("hide", "slip")


def _catch(world: World, base: Structure, trap: Trap, creep: Creep) -> None:
    if trap.slip_seconds:
        conditions.stun(world.arena, creep, "slip", trap.slip_seconds)
        if creep.doing == "slip":
            world.arena.physics.shove(creep, creep.facing, creep.speed)
    creep.chilled_until = max(creep.chilled_until, world.now + trap.chill_seconds)
    if trap.damage:
        combat.hurt_creep(world.arena, creep, trap.damage, base.kind)

"""What can be seen at night."""

import math

from snowcastle.rules.coop.toys import play as toys
from snowcastle.rules.coop.world import CoopWorld


def radar_works(world: CoopWorld) -> bool:
    return world.castle_modifier("radar") > 0


def veil_the_unseen(world: CoopWorld, sight: float) -> None:
    """Hides the enemies that no hero, lamp, window, radar or fox shows."""
    state, keep = world.state, world.keep
    lights = [(prop.at, prop.light) for prop in world.map.props if prop.light]
    lights += [((hero.x, hero.y), sight) for hero in state.arena.heroes.values()]
    lights += toys.lights(world)
    radar = radar_works(world)
    for enemy in state.arena.enemies.values():
        shown = radar or enemy.id == state.marked or keep.gap_to(enemy) <= sight / 2
        here = enemy.x, enemy.y
        enemy.veiled = not (shown or any(math.dist(here, at) <= far for at, far in lights))

"""A hero who keeps walking into the castle's own pieces climbs over them."""

import math

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL, Point, cell_at, centre_of
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.messages import Climbed
from snowcastle.rules.coop.state import Climb
from snowcastle.rules.coop.use.option import WHOLE
from snowcastle.rules.coop.world import BEAT, CoopWorld

_FIRM_TILT = 0.6
_STANDING_STILL = 25.0
_TOUCHING = 3.0


def beat(world: CoopWorld, hero: Hero) -> None:
    player, rules = world.state.players[hero.seat], world.rules.castle
    free = hero.standing and player.task is None and hero.chore in (None, "carry", "work")
    landing = _landing(world, hero) if free else None
    if landing is None:
        if player.climb and hero.chore == "work":
            hero.chore = None
        player.climb, player.pushed_for = None, 0.0
        return
    hurry = world.modifier(hero.seat, "climbing") * (player.climb is not None)
    player.pushed_for += BEAT * (1 + hurry)
    if player.pushed_for < rules.lean_seconds * WHOLE:
        return
    share = (player.pushed_for - rules.lean_seconds) / (rules.climb_seconds - rules.lean_seconds)
    player.climb, hero.chore = Climb(landing, share), hero.chore or "work"
    if share >= WHOLE:
        world.arena.physics.place(hero, *landing)
        player.climb, player.pushed_for = None, 0.0
        hero.chore = None if hero.chore == "work" else hero.chore
        world.report_event(Climbed(hero.seat))


def _landing(world: CoopWorld, hero: Hero) -> Point | None:
    """The first free ground beyond the pieces that the hero is pushing against."""
    held, arena = hero.input, world.arena
    if math.hypot(held.move_x, held.move_y) < _FIRM_TILT:
        return None
    if math.hypot(hero.vx, hero.vy) > _STANDING_STILL:
        return None
    sideways = int(math.copysign(1, held.move_x)), 0
    upright = 0, int(math.copysign(1, held.move_y))
    pushes = sorted([(abs(held.move_x), sideways), (abs(held.move_y), upright)], reverse=True)
    touch = arena.content.heroes.radius + _TOUCHING
    for tilt, (across, down) in pushes:
        cell, crossed = cell_at(hero.x + across * touch, hero.y + down * touch), 0
        while tilt > 0.3 and (wall := arena.barriers.get(cell)) and wall.id != arena.state.goal:
            if wall.blocks != "all":
                break
            cell, crossed = (cell[0] + across, cell[1] + down), crossed + 1
        if crossed and cell not in arena.blocked_cells:
            beyond = centre_of(cell)
            spot = pieces.free_spot(world, beyond)
            if math.dist(spot, beyond) <= CELL and cell_at(*spot) != cell_at(hero.x, hero.y):
                return spot
    return None

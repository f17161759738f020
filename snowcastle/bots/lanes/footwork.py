"""Where a bot walks in a fight: within its own reach of the creeps, and out of theirs."""

import math

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Creep, Hero
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes.strip import Strip

_WAYS = [(math.cos(turn * math.tau / 8), math.sin(turn * math.tau / 8)) for turn in range(8)]
_STRIDE = 24.0
_WITHIN_REACH = 10.0
_ARRIVED = 14.0
_THREATS_WEIGHED = 6


def fight(arena: Arena, strip: Strip, hero: Hero, lane: float, wariness: float) -> float | None:
    """The angle to walk at, or None to stand and throw. It leans towards the lane at that x."""
    x, y, kinds, line = hero.x, hero.y, arena.content.creeps, strip.sentry_line
    nearest, threats = math.inf, []
    for creep in arena.state.creeps.values():
        distance = math.hypot(creep.x - x, creep.y - y)
        if distance < nearest and creep.y > line:
            nearest = distance
        if (room := distance - kinds[creep.kind].notice * wariness) < _STRIDE:
            threats.append((room, creep.id, creep))
    threats.sort()
    if threats and threats[0][0] < 0:
        return _retreat(arena, strip, hero, [creep for *_, creep in threats[:_THREATS_WEIGHED]])
    reach = arena.content.weapons[hero.weapon].reach - _WITHIN_REACH
    if nearest <= reach or threats:
        return None
    leader = max(arena.state.creeps.values(), key=lambda creep: creep.y - abs(creep.x - lane) / 3)
    return walk_to(arena, hero, (leader.x, max(leader.y, line + reach / 2)))


def walk_to(arena: Arena, hero: Hero, spot: Point) -> float | None:
    return None if math.dist(spot, (hero.x, hero.y)) < _ARRIVED else arena.heading(hero, spot)


def _retreat(arena: Arena, strip: Strip, hero: Hero, threats: list[Creep]) -> float | None:
    kinds, margin = arena.content.creeps, arena.content.heroes.radius
    best, best_room = None, -math.inf
    for across, down in _WAYS:
        x, y = hero.x + across * _STRIDE, hero.y + down * _STRIDE
        if y < strip.sentry_line + _STRIDE or not strip.field.contains(x, y, -margin / 2):
            continue
        if any(box.contains(x, y, margin) for box in (*strip.creeks, strip.hearth)):
            continue
        room = min(math.hypot(c.x - x, c.y - y) - kinds[c.kind].notice for c in threats)
        if room > best_room:
            best, best_room = math.atan2(down, across), room
    return best

"""Where a bot walks in a fight: within its own reach of the enemies, and out of theirs."""

import math

from snowcastle.bots.arena.navigation import STILL, Navigator, distance, stick
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes.strip import Strip

_WAYS = [stick(turn * math.tau / 8) for turn in range(8)]
_STRIDE = 24.0
_WITHIN_REACH = 10.0
_ARRIVED = 14.0
_THREATS_WEIGHED = 6


class Positioning:
    def __init__(self, strip: Strip, legs: Navigator, wariness: float) -> None:
        self._strip, self._legs, self._wariness = strip, legs, wariness

    def fight(self, arena: Arena, hero: Hero, lane: float) -> Point:
        """With nothing in reach, it goes for the leading enemy, leaning to the lane at that x."""
        x, y, kinds, line = hero.x, hero.y, arena.content.enemies, self._strip.sentry_line
        enemies = arena.state.enemies.values()
        nearest, threats = math.inf, []
        for enemy in enemies:
            gap = math.hypot(enemy.x - x, enemy.y - y)
            if gap < nearest and enemy.y > line:
                nearest = gap
            if (room := gap - kinds[enemy.kind].notice * self._wariness) < 0:
                threats.append((room, enemy.id, enemy))
        if threats:
            worst = [enemy for *_, enemy in sorted(threats)[:_THREATS_WEIGHED]]
            return self._retreat(arena, hero, worst)
        reach = arena.content.weapons[hero.weapon].reach - _WITHIN_REACH
        if nearest <= reach:
            return STILL
        leader = max(enemies, key=lambda enemy: enemy.y - abs(enemy.x - lane) / 3)
        return self.walk_to(arena, hero, (leader.x, max(leader.y, line + reach * 0.7)))

    def walk_to(self, arena: Arena, hero: Hero, spot: Point) -> Point:
        return STILL if distance(hero, spot) < _ARRIVED else self._legs.towards(arena, hero, spot)

    def _retreat(self, arena: Arena, hero: Hero, threats: list[Enemy]) -> Point:
        strip, kinds, margin = self._strip, arena.content.enemies, arena.content.heroes.radius
        best, best_room = STILL, -math.inf
        for across, down in _WAYS:
            x, y = hero.x + across * _STRIDE, hero.y + down * _STRIDE
            if y < strip.sentry_line + _STRIDE or not strip.field.contains(x, y, -margin / 2):
                continue
            if any(box.contains(x, y, margin) for box in (*strip.creeks, strip.hearth)):
                continue
            room = min(
                math.hypot(enemy.x - x, enemy.y - y) - kinds[enemy.kind].notice for enemy in threats
            )
            if room > best_room:
                best, best_room = (across, down), room
        return best

"""Pushes a bot's stick so that its hero gets somewhere."""

import math

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Hero, Mover, Structure
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.engine.dice import Dice

Place = Point | Mover | Structure

STILL = 0.0, 0.0
_STUCK_SECONDS = 0.7
_DETOUR_SECONDS = 0.4
_CRAWL = 15.0


def distance(hero: Hero, place: Place) -> float:
    if isinstance(place, Structure):
        return place.gap_to(hero)
    if isinstance(place, Mover):
        return hero.distance_to(place)
    return math.dist((hero.x, hero.y), place)


def bearing(hero: Hero, place: Place) -> float:
    if isinstance(place, Structure):
        return hero.angle_to(*place.box.nearest(hero.x, hero.y))
    return hero.angle_to(*place if isinstance(place, tuple) else (place.x, place.y))


def stick(angle: float) -> Point:
    """Rounded, so that a bot holding its course sends no new input."""
    return round(math.cos(angle), 1), round(math.sin(angle), 1)


class Navigator:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._moved_at = 0.0
        self._detour = STILL
        self._detour_began_at = -math.inf

    def towards(self, arena: Arena, hero: Hero, place: Place) -> Point:
        """Round whatever is in the way, with a step aside when the hero is caught on something."""
        now = arena.state.now
        if 0 <= now - self._detour_began_at < _DETOUR_SECONDS:
            return self._detour
        if hero.activity in ("idle", "work") or math.hypot(hero.vx, hero.vy) > _CRAWL:
            self._moved_at = now
        elif abs(now - self._moved_at) > _STUCK_SECONDS:
            return self.step_aside(arena)
        if isinstance(place, Structure) and place.id in arena.state.structures:
            return stick(arena.heading(hero, place))
        return stick(arena.heading(hero, place if isinstance(place, tuple) else (place.x, place.y)))

    def step_aside(self, arena: Arena) -> Point:
        now = arena.state.now
        if not 0 <= now - self._detour_began_at < _DETOUR_SECONDS:
            self._detour = stick(self._dice.between(0, math.tau))
            self._detour_began_at = self._moved_at = now
        return self._detour

"""Finds places along the edge of the view for signs, where they hide nothing that matters."""

import cmath
import math
from collections import deque
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from snowcastle.render.hud import Box
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.coop.castle import keep_outline
from snowcastle.ui.coop.play.context import PlayContext

_ARROW_ROOM, _GAP = 13, 3
_MOST_SLIDE, _LEAST_AIM = 170, 120
_LEANING = 12
_SLIDE_RATE, _MOST_GLIDE, _LEAST_TURN = 14, 200, 0.25
_HERO_WORTH = 10
# A sign that has gone round one side of the castle stays there until the other is much nearer.
_STUBBORNNESS = 0.6
_PIECE, _HERO = Box(-16, -46, 32, 58), Box(-12, -46, 24, 52)
_ENEMY = Box(-14, -38, 28, 40)
_COLUMN = Box(-52, -48, 104, 66)
"""As broad as a crowd that has been held up."""

_Area = tuple[float, float, float, float]
"""As a `Box`, but quicker to make by the hundred."""


class Spot(NamedTuple):
    """On the HUD, with the way and the distance to what it points at."""

    x: int
    y: int
    angle: float
    distance: float


class _Shown(NamedTuple):
    """A sign as it was last drawn, and how far along the edge it was making for."""

    name: Hashable
    place: complex
    angle: float
    shift: float


class OffscreenIndicators:
    def __init__(self, stage: PlayContext) -> None:
        self.room = Box(0, 0, 1, 1)
        """What the panels leave of the HUD."""
        self._stage = stage
        self._notch: Box | None = None
        self._taken: list[_Area] = []
        self._worth_seeing: list[_Area] = []
        self._shown: list[_Shown] = []
        self._last_shown: list[_Shown] = []
        self._windows: deque[tuple[int, int]] = deque(maxlen=3)
        self._drawn_at, self._inertia = 0.0, 0.0

    def begin_frame(self, room: Box, notch: Box | None = None) -> None:
        """The `notch` is a gap between the panels, through which a sign can reach the very top."""
        self.room, self._notch, self._taken, self._worth_seeing = room, notch, [], []
        # Nothing glides for two frames after a resize: the menus' boxes are a frame behind.
        self._windows.append(self._stage.app.world.window_size)
        self._last_shown, self._shown = self._shown if len(set(self._windows)) == 1 else [], []
        self._inertia = math.exp(_SLIDE_RATE * (self._drawn_at - self._stage.seconds))
        self._drawn_at = self._stage.seconds

    def keep_clear_of(self, boxes: Iterable[Box]) -> None:
        self._taken += boxes

    def towards(self, place: Point, width: float, height: float) -> Spot:
        """Where the way to a place leaves the room, or the place itself."""
        (x, y), (middle_x, middle_y) = self._stage.app.world.to_hud(*place), self.room.centre
        angle, rail = math.atan2(y - middle_y, x - middle_x), self._rail(width, height)
        to_edge = to_border(angle, rail.width / 2, rail.height / 2)
        away = math.hypot(x - middle_x, y - middle_y)
        reach = min(to_edge, away)
        x, y = middle_x + math.cos(angle) * reach, middle_y + math.sin(angle) * reach
        return Spot(round(x), round(y), angle, max(_LEAST_AIM, away - reach))

    def claim(
        self, name: Hashable, wish: Spot, width: float, height: float, leader: Point | None = None
    ) -> Spot | None:
        """Slides along the edge as little as will do. A `name` glides between frames.

        It also leaves room for a column of enemies to come into view behind their `leader`.
        """
        rail, last = self._rail(width, height), self._recall(name, wish)
        if wish.y <= rail.y + 1 and (docked := self._dock(wish, width, height)):
            return self._glide(name, docked, 0, last)
        upright = abs(math.cos(wish.angle)) * rail.height > abs(math.sin(wish.angle)) * rail.width
        box = _box_at(wish, width, height)
        low, high = (rail.y, rail.bottom) if upright else (rail.x, rail.right)
        start = wish.y if upright else wish.x
        whole = low - start - 1, high - start + 1
        near = max(-_MOST_SLIDE, whole[0]), min(_MOST_SLIDE, whole[1])
        sights = self._sights()
        enemies = [self._way_in(leader, rail), *self._enemies_along(box, upright)] if leader else []
        fewer_and_fewer = [sights + enemies, sights[:3] + enemies, sights[:3], []]
        for in_the_way in fewer_and_fewer:
            span = near if in_the_way else whole
            if free := _free_shifts(box, upright, self._taken + in_the_way, *span):
                break
        else:
            return None
        habit = last.shift if last else 0
        goal = min(free, key=lambda shift: abs(shift) + _STUBBORNNESS * abs(shift - habit))
        spot = _shifted(wish, upright, goal)
        self._taken.append(_box_at(spot, width, height))
        return self._glide(name, spot, goal, last)

    def harm_of(self, box: Box) -> float:
        """How much of the keep and the heroes a box would cover. A hero counts for more."""
        keep, *heroes = (_shared_area(box, sight) for sight in self._sights()[:3])
        return keep + _HERO_WORTH * sum(heroes)

    def _recall(self, name: Hashable, wish: Spot) -> _Shown | None:
        """Of the last frame's signs with that name, the nearest, unless it is on another edge."""

        def gap(shown: _Shown) -> float:
            return abs(shown.place - complex(wish.x, wish.y))

        last = min((each for each in self._last_shown if each.name == name), key=gap, default=None)
        if last is None or gap(last) > _MOST_GLIDE:
            return None
        self._last_shown.remove(last)
        return last

    def _glide(self, name: Hashable, goal: Spot, shift: float, last: _Shown | None) -> Spot:
        place, angle = complex(goal.x, goal.y), goal.angle
        if last:
            place += (last.place - place) * self._inertia
            # Or an arrow that aims between two of its pictures would flick from one to the other.
            if abs(math.remainder(angle - last.angle, math.tau)) < _LEAST_TURN:
                angle = last.angle
        self._shown.append(_Shown(name, place, angle, shift))
        return Spot(round(place.real), round(place.imag), angle, goal.distance)

    def _dock(self, wish: Spot, width: float, height: float) -> Spot | None:
        """In the notch, against a panel. Under the panels, a sign would float in the field."""
        notch = self._notch
        if not notch or height + _ARROW_ROOM > notch.height or not notch.x < wish.x < notch.right:
            return None
        y, inset = round(_ARROW_ROOM + height / 2), round(width / 2 + _GAP)
        target = complex(wish.x, wish.y) + cmath.rect(wish.distance, wish.angle)
        ends = round(notch.x + inset), round(notch.right - inset)
        # At the end away from the way in. Leaning keeps a sign for due north from hopping.
        for x in reversed(ends) if wish.x < notch.centre[0] - _LEANING else ends:
            aim = target - complex(x, y)
            spot = Spot(x, y, cmath.phase(aim), abs(aim))
            box = _box_at(spot, width, height)
            if not any(_shared_area(box, each) for each in self._taken + self._sights()[1:3]):
                self._taken.append(box)
                return spot
        return None

    def _enemies_along(self, box: Box, upright: bool) -> list[_Area]:
        """Those in view that a box could slide over."""
        world = self._stage.app.world
        (left, top), zoom = world.to_hud(_ENEMY.x, _ENEMY.y), world.camera.scale / world.hud_scale
        width, height = _ENEMY.width * zoom, _ENEMY.height * zoom
        enemies = self._stage.game.state.arena.enemies.values()
        if upright:
            low, high = (box.x - width - left) / zoom, (box.right - left) / zoom
            near = [each for each in enemies if low < each.x < high]
        else:
            low, high = (box.y - height - top) / zoom, (box.bottom - top) / zoom
            near = [each for each in enemies if low < each.y < high]
        seen = (each for each in near if not each.veiled and each.activity != "hide")
        return [(left + each.x * zoom, top + each.y * zoom, width, height) for each in seen]

    def _rail(self, width: float, height: float) -> Box:
        """Where the middle of a sign may be."""
        across, down, room = width / 2 + _ARROW_ROOM, height / 2 + _ARROW_ROOM, self.room
        return Box(room.x + across, room.y + down, room.width - 2 * across, room.height - 2 * down)

    def _way_in(self, leader: Point, rail: Box) -> _Area:
        """Where it will cross the rail, if it makes for the keep."""
        world = self._stage.app.world
        (x, y), (keep_x, keep_y) = world.to_hud(*leader), world.to_hud(0, 0)
        near_x, near_y = min(max(x, rail.x), rail.right), min(max(y, rail.y), rail.bottom)
        part = max((near_x - x) / (keep_x - x or 1), (near_y - y) / (keep_y - y or 1))
        part, zoom = min(1, max(0, part)), world.camera.scale / world.hud_scale
        x = min(max(x + (keep_x - x) * part, rail.x), rail.right)
        y = min(max(y + (keep_y - y) * part, rail.y), rail.bottom)
        dx, dy, width, height = _COLUMN
        return x + dx * zoom, y + dy * zoom, width * zoom, height * zoom

    def _sights(self) -> list[_Area]:
        """The keep and the two heroes, and then every building."""
        if not self._worth_seeing:
            world, game = self._stage.app.world, self._stage.game
            (left, top), zoom = world.to_hud(0, 0), world.camera.scale / world.hud_scale
            things = [(0.0, 0.0, keep_outline(world.sprites, game.keep_rank))]
            things += [(hero.x, hero.y, _HERO) for hero in game.state.arena.heroes.values()]
            self._worth_seeing = [
                (left + (x + dx) * zoom, top + (y + dy) * zoom, width * zoom, height * zoom)
                for x, y, (dx, dy, width, height) in things
            ]
            left, top = left + _PIECE.x * zoom, top + _PIECE.y * zoom
            width, height = _PIECE.width * zoom, _PIECE.height * zoom
            self._worth_seeing += [
                (left + piece.x * zoom, top + piece.y * zoom, width, height)
                for piece in game.buildings()
            ]
        return self._worth_seeing


def to_border(angle: float, half_width: float, half_height: float) -> float:
    """From a box's middle to its border."""
    return 1 / max(abs(math.cos(angle)) / half_width, abs(math.sin(angle)) / half_height)


def _shared_area(box: Box, other: _Area) -> float:
    left, top, width, height = other
    across = min(box.right, left + width) - max(box.x, left)
    down = min(box.bottom, top + height) - max(box.y, top)
    return max(0, across) * max(0, down)


def _box_at(spot: Spot, width: float, height: float) -> Box:
    return Box(spot.x - width / 2, spot.y - height / 2, width, height)


def _shifted(spot: Spot, upright: bool, shift: float) -> Spot:
    across, down = (0, round(shift)) if upright else (round(shift), 0)
    aim = cmath.rect(spot.distance, spot.angle) - complex(across, down)
    return Spot(spot.x + across, spot.y + down, cmath.phase(aim), abs(aim))


def _free_shifts(
    box: Box, upright: bool, obstacles: Iterable[_Area], least: float, most: float
) -> list[float]:
    """Of staying put and of stopping beside each obstacle, those that overlap nothing."""
    x, y, width, height = box.inset(-_GAP)
    if upright:
        blocked = [
            (top - y - height, top + tall - y)
            for left, top, wide, tall in obstacles
            if left - width < x < left + wide
        ]
    else:
        blocked = [
            (left - x - width, left + wide - x)
            for left, top, wide, tall in obstacles
            if top - height < y < top + tall
        ]
    blocked = _merged(blocked)
    shifts = {0.0, *(end for ends in blocked for end in ends if least <= end <= most)}
    return [each for each in shifts if not any(low < each < high for low, high in blocked)]


def _merged(stretches: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """A long wall becomes one obstacle."""
    merged: list[tuple[float, float]] = []
    for low, high in sorted(stretches):
        if merged and low < merged[-1][1]:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return merged

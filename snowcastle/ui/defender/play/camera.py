"""The camera: it pans, glides after the cursors, and zooms in three whole steps."""

import math
from collections.abc import Sequence

from snowcastle.render.world_canvas import Camera, WorldCanvas
from snowcastle.rules.defender import enemy_arrays
from snowcastle.rules.defender.hexes import Point
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board import castle
from snowcastle.ui.defender.board.projection import HEX_HEIGHT, middle_of, pixels

FAR, NORMAL, CLOSE = range(3)
_EASE = 14
_HAND_HEIGHT, _GUIDE_ROOM, _HEADROOM = 66, 36, 4
_CLEAR_OF_HUD = (96, 70, 128, 112)
"""How far from the left, top, right and bottom the cursor is kept, in HUD pixels."""
_SHARED_MARGINS = (70, 48, 100, 88)
"""The same for two cursors, which need more of the screen."""
_ZOOM_IN_SLACK = 50
"""Board pixels to spare before two cursors get a closer view back, so that it does not flicker."""


class BoardCamera:
    def __init__(self, canvas: WorldCanvas, world: DefenderWorld) -> None:
        self._canvas, self._world = canvas, world
        self.zoom = NORMAL
        self.covered_width = 0
        """HUD pixels on the right that a panel hides. The view slides out from under it."""
        self._slide = 0.0
        self._pivot = self._goal = (0.0, 0.0)
        self._choose_opening_view()
        self._chosen_zoom = self.zoom
        self._size = self._scale / canvas.hud_scale
        """Of an art pixel against a HUD pixel, so that resizing the window needs no glide."""
        self._x, self._y = self._goal

    @property
    def _scale(self) -> int:
        return self._scale_at(self.zoom)

    def _scale_at(self, zoom: int) -> int:
        hud = self._canvas.hud_scale
        return hud + (zoom - NORMAL) * (hud // 2 if zoom == FAR else (hud + 1) // 2)

    def _choose_opening_view(self) -> None:
        """Looks at the middle of the road, from further off if it is long."""
        world = self._world
        hexes = [tile.at for tile in world.state.tiles] + world.board.frontier
        xs, ys = zip(*map(middle_of, hexes), strict=True)
        middle = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2 - 12)
        if max(xs) - min(xs) > 560 or max(ys) - min(ys) > 300:
            self.zoom = FAR
            middle = min(map(middle_of, hexes), key=lambda place: math.dist(place, middle))
        self.look_at(middle[0] - _GUIDE_ROOM * world.state.guided, middle[1])
        if self.zoom == NORMAL:
            half_height = self._canvas.window_size[1] / self._scale / 2
            spires = castle.FEET[1] - castle.HEIGHT - _HEADROOM
            self._goal = self._goal[0], min(self._goal[1], spires + half_height)
        else:
            for place in self._places_of_fight():
                self.follow(*pixels(*place))

    def _places_of_fight(self) -> list[Point]:
        """What the view should hold of a road that may not fit it, the most important last."""
        enemies = enemy_arrays.enemies(self._world)
        if not len(enemies.id):
            return [max(self._world.board.spawn_points, key=lambda point: point.length).place]
        first, x, y = enemies.to_castle.argmin(), enemies.x, enemies.y
        return [(x.min(), y.min()), (x.max(), y.max()), (x.item(first), y.item(first))]

    def look_at(self, x: float, y: float) -> None:
        self._pivot = (0, 0)
        self._goal = self._bounded(x, y + _HAND_HEIGHT / 2 * self._canvas.hud_scale / self._scale)

    def pan(self, across: float, down: float) -> None:
        """By HUD pixels, at once."""
        self._goal = self._bounded(self._x + across / self._size, self._y + down / self._size)
        self._x, self._y = self._goal

    def follow(self, x: float, y: float, margins: Sequence[int] = _CLEAR_OF_HUD) -> None:
        """Glides just far enough to keep a place clear of the HUD."""
        left, top, right, bottom = self._clear_area(self.zoom, margins)
        goal_x = min(max(self._goal[0], x - right), x - left)
        goal_y = min(max(self._goal[1], y - bottom), y - top)
        self._goal = self._bounded(goal_x, goal_y)

    def frame(self, one: tuple[float, float], other: tuple[float, float]) -> bool:
        """Glides, and draws back if it must, to show both places. False if no zoom can."""
        for zoom in range(self._chosen_zoom, FAR - 1, -1):
            left, top, right, bottom = self._clear_area(zoom, _SHARED_MARGINS)
            slack = _ZOOM_IN_SLACK * (zoom > self.zoom)
            across, down = abs(one[0] - other[0]) + slack, abs(one[1] - other[1]) + slack
            if across <= right - left and down <= bottom - top:
                self.zoom, self._pivot = zoom, (0, 0)
                self.follow(*other, _SHARED_MARGINS)
                self.follow(*one, _SHARED_MARGINS)
                return True
        return False

    def shows(self, x: float, y: float) -> bool:
        """Whether a place is, or is about to be, on the screen and above the hand."""
        left, top, right, bottom = self._clear_area(self.zoom, (8, 8, 8, _HAND_HEIGHT))
        return left <= x - self._goal[0] <= right and top <= y - self._goal[1] <= bottom

    def stop(self) -> None:
        self._goal = self._x, self._y

    def zoom_to(self, zoom: int, about: tuple[float, float]) -> bool:
        """The place `about` stays where it is on the screen. False if nothing changes."""
        was, self.zoom = self.zoom, max(FAR, min(CLOSE, zoom))
        self._chosen_zoom = self.zoom
        self._pivot = ((about[0] - self._x) * self._size, (about[1] - self._y) * self._size)
        return self.zoom != was

    def reaches(self, x: float, y: float) -> bool:
        return self._bounded(x, y) == (x, y)

    def update(self, seconds: float) -> None:
        part = 1 - math.exp(-_EASE * seconds)
        wanted = self._scale / self._canvas.hud_scale
        size = (
            wanted if abs(wanted - self._size) < 0.01 else self._size + (wanted - self._size) * part
        )
        across, down = (offset * (1 / self._size - 1 / size) for offset in self._pivot)
        self._size, self._goal = size, (self._goal[0] + across, self._goal[1] + down)
        self._x += across + (self._goal[0] - self._x - across) * part
        self._y += down + (self._goal[1] - self._y - down) * part
        self._slide += (self.covered_width / 2 - self._slide) * part
        self.aim()

    def aim(self) -> None:
        scale = round(self._size * self._canvas.hud_scale, 6)
        self._canvas.camera = Camera(self._x + round(self._slide) / self._size, self._y, scale)

    def _clear_area(self, zoom: int, margins: Sequence[int]) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom, in board pixels from the middle of the view."""
        scale = self._scale_at(zoom)
        half_width, half_height = (side / scale / 2 for side in self._canvas.window_size)
        left, top, right, bottom = (each * self._canvas.hud_scale / scale for each in margins)
        return left - half_width, top - half_height, half_width - right, half_height - bottom

    def _bounded(self, x: float, y: float) -> tuple[float, float]:
        """As far as the last ore, or a little past the furthest tile."""
        furthest = max(tile.at.ring for tile in self._world.state.tiles)
        reach = HEX_HEIGHT * max(self._world.rules.zones[-1].last_ring + 1, furthest + 2)
        return max(-reach, min(reach, x)), max(-reach, min(reach, y))

"""Draws what a placement would lead to: courtyards closed or opened, and enemies' routes."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile

from snowcastle.gui import widgets
from snowcastle.i18n import ngettext, tr
from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import CELL, Cell, Point, cell_at, centre_of
from snowcastle.rules.coop.castle import previews
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.floor_plans import room_slots
from snowcastle.ui.coop.play.hud import strip
from snowcastle.ui.coop.play.panels import seat_panel

_HALF = CELL // 2
_STEP, _DOT_GAP, _STEPS_A_SECOND = 2, 6, 10
"""A route is walked in steps of so many pixels, with a dot at every few."""
_WARM = colours.mix(colours.AMBER, colours.CREAM, 0.55)


class PlanMarks:
    """Works its preview out again only when the command or the castle changes."""

    def __init__(self, stage: PlayContext, seat: int) -> None:
        self._stage, self._seat, self._game = stage, seat, stage.game
        self._key: object = None
        self._slots: list[Cell] = []
        self.preview = previews.Preview([], frozenset(), frozenset(), [], [], [])

    def plan(self, command: previews.Change) -> previews.Preview:
        game = self._game
        if (key := (command, game.layout, game.state.keep_stage)) != self._key:
            self._key, self.preview = key, previews.preview(game, command)
            self._slots = [at for yard in self.preview.courtyards for at in room_slots(game, yard)]
        return self.preview

    @property
    def verdict(self) -> str:
        if self.preview.opened:
            return tr("Opens a courtyard!")
        if not self.preview.courtyards:
            return ""
        if not (count := len(self._slots)):
            return tr("New courtyard, too tight for a room")
        words = ngettext("New courtyard for {count} room", "New courtyard for {count} rooms", count)
        return words.format(count=count)

    def draw(self, blocking: Collection[Cell] = ()) -> None:
        """`blocking` are the ghosts that would stand in an enemy's way."""
        world, preview = self._stage.app.world, self.preview
        for yard in preview.courtyards:
            hatch(world, yard, _WARM)
        hatch(world, preview.opened, colours.CRIMSON)
        for corner in self._slots:
            draw_room_slot(world, corner)
        barriers = (self._game.arena.barriers.keys() - {*preview.left}) | {*blocking}
        for route in preview.routes:
            _draw_route(world, route, barriers, self._stage.seconds)

    def draw_label(self, cell: Cell, words: str, ink: Colour = colours.CREAM) -> None:
        """Under the cursor, where the player is looking."""
        if not words:
            return
        hud, (x, y) = self._stage.app.hud, centre_of(cell)
        (x, y), width = self._stage.on_hud(x, y + _HALF), text_width(words) + 10
        side = seat_panel.WIDTH + 8
        left, right = (2, hud.width - side) if self._seat else (side, hud.width - 2)
        x = max(left, min(x - width // 2, right - width))
        box = Box(x, min(y + 4, hud.height - strip.HEIGHT - 15), width, 13)
        widgets.rounded(hud, box, colours.NIGHT, 0.9)
        widgets.border(hud, box, self._stage.colour(self._seat))
        hud.text(words, box.x + 5, box.y + 4, ink)


def hatch(world: WorldCanvas, cells: Collection[Cell], colour: Colour) -> None:
    """With stripes, so that it shows without its colour too."""
    corners = [(x - _HALF, y - _HALF) for x, y in map(centre_of, cells)]
    world.rects([(x, y, CELL, CELL) for x, y in corners], colour, 0.55, depth=MARKS + 1.5)
    stripes = [(x + at, y + CELL - 3 - at, 3, 3) for x, y in corners for at in range(0, CELL, 3)]
    world.rects(stripes, colours.darker(colour), 0.3, depth=MARKS + 1.6)


def draw_room_slot(world: WorldCanvas, corner: Cell) -> None:
    (x, y), side = centre_of(corner), 2 * CELL - 6
    x, y, ink = x - _HALF + 3, y - _HALF + 3, colours.darker(colours.AMBER)
    world.rect(x, y, side, side, colours.CREAM, 0.6, depth=MARKS + 1.7)
    marks = [(x + at, y + far, 3, 1) for at in range(0, side, 6) for far in (0, side - 1)]
    marks += [(x + far, y + at, 1, 3) for at in range(0, side, 6) for far in (0, side - 1)]
    x, y = x + side // 2, y + side // 2
    world.rects([*marks, (x - 5, y - 1, 10, 2), (x - 1, y - 5, 2, 10)], ink, depth=MARKS + 1.8)


def draw_corners(world: WorldCanvas, box: Box, colour: Colour, depth: float = OVERHEAD) -> None:
    """Four brackets round a thing on the ground."""
    arms = [
        arm
        for x, left in ((box.x, box.x), (box.right - 2, box.right - 6))
        for y, top in ((box.y, box.y), (box.bottom - 2, box.bottom - 6))
        for arm in (Box(left, y, 6, 2), Box(x, top, 2, 6))
    ]
    world.rects([arm.inset(-1) for arm in arms], colours.INK, depth=depth)
    world.rects(arms, colour, depth=depth + 0.1)


def box_round(*cells: Cell) -> Box:
    xs, ys = zip(*map(centre_of, cells), strict=True)
    return Box(min(xs) - _HALF, min(ys) - _HALF, max(xs) - min(xs) + CELL, max(ys) - min(ys) + CELL)


def _walk(route: Sequence[Cell]) -> Iterator[Point]:
    for (x, y), (next_x, next_y) in pairwise(map(centre_of, route)):
        steps = round(math.hypot(next_x - x, next_y - y) / _STEP)
        for step in range(steps):
            yield x + (next_x - x) * step / steps, y + (next_y - y) * step / steps


def _draw_route(
    world: WorldCanvas, route: Sequence[Cell], barriers: Collection[Cell], seconds: float
) -> None:
    """Marching dots, as far as the first thing that the enemies would hit."""
    trail = list(takewhile(lambda at: cell_at(*at) not in barriers, _walk(route)))
    if len(trail) <= _DOT_GAP:
        return
    tip, (from_x, from_y) = trail[-1], trail[-1 - _DOT_GAP]
    way = math.atan2(tip[1] - from_y, tip[0] - from_x)
    march = int(seconds * _STEPS_A_SECOND) % _DOT_GAP
    dots = [(round(x), round(y)) for x, y in trail[march : -_DOT_GAP // 2 : _DOT_GAP]]
    dots += [
        (round(tip[0] - far * math.cos(way + turn)), round(tip[1] - far * math.sin(way + turn)))
        for turn in (-0.7, 0.7)
        for far in range(0, 10, 2)
    ]
    world.rects([(x - 2, y - 2, 5, 5) for x, y in dots], colours.SNOW, depth=OVERHEAD - 2)
    world.rects([(x - 1, y - 1, 3, 3) for x, y in dots], colours.CRIMSON, depth=OVERHEAD - 1)

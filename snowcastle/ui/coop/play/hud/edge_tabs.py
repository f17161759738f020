"""Tabs on the very edge of the view, each for something that lies beyond it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.coop.play.context import PlayContext

Side = Literal["left", "top", "right", "bottom"]

_LENGTH, _FLANGE = 40, 6
_NEIGHBOURLY = 90
"""Tabs of one kind that would be closer than this become one."""
_GLIDE_RATE, _MOST_GLIDE = 8, 90


@dataclass
class Tab:
    place: Point
    """In the world."""
    colour: Colour = colours.CRIMSON
    count: int = 0
    icon: str = ""
    """Shown in place of the count."""
    urgent: bool = False
    caption: str = ""
    roster: Counter[str] = field(default_factory=Counter)
    """Who is still to come by this way."""


class PlacedTab(NamedTuple):
    tab: Tab
    side: Side
    box: Box


class EdgeTabs:
    def __init__(self, stage: PlayContext) -> None:
        self.placed: list[PlacedTab] = []
        self._stage = stage
        self._placed_at, self._view = 0.0, Box(0, 0, 0, 0)

    def place(self, tabs: Iterable[Tab], view: Box, obstacles: Sequence[Box]) -> None:
        """Each slides along its edge as little as will keep it clear. The earlier go first."""
        last, self.placed = self.placed if view == self._view else [], []
        inertia = math.exp(_GLIDE_RATE * (self._placed_at - self._stage.seconds))
        self._placed_at, self._view = self._stage.seconds, view
        taken = [each.inset(2 - _FLANGE) for each in obstacles]
        for tab, side, wish in self._merged(tabs, view):
            if (box := nearest_free(_box_of(tab, side, wish, view), side, view, taken)) is None:
                continue
            taken.append(box)
            along = _along(box, side)
            before = (_along(each.box, side) for each in last if _alike(each, tab, side))
            was = min(before, key=lambda each: abs(each - along), default=along)
            if abs(was - along) < _MOST_GLIDE:
                along += math.trunc((was - along) * inertia)
            self.placed.append(PlacedTab(tab, side, _box_of(tab, side, along, view)))

    def draw(self) -> None:
        hud, pulse = self._stage.app.hud, self._stage.seconds % 0.7 < 0.35
        for tab, side, box in self.placed:
            lit = tab.urgent and pulse
            _draw_shape(hud, box, side, colours.CREAM if lit else tab.colour)
            x, y = box.centre
            if tab.icon:
                hud.centred(tab.icon, x, y)
            else:
                ink = colours.CRIMSON if lit else colours.SNOW
                x, y = x - (side == "left") + (side == "right"), y - 3 - (side == "top")
                hud.text(str(tab.count or "?"), x, y, ink, "big", "centre")
            if tab.caption:
                plate = beside(box, side, text_width(tab.caption) + 8, 11, self._view)
                widgets.rounded(hud, plate, colours.CRIMSON)
                hud.text(tab.caption, plate.x + 4, plate.y + 3, colours.CREAM)

    def _merged(self, tabs: Iterable[Tab], view: Box) -> list[tuple[Tab, Side, float]]:
        groups: list[tuple[Tab, Side, list[float]]] = []
        for tab in tabs:
            side, along = _exit_towards(self._stage.app.world.to_hud(*tab.place), view)
            for first, its_side, alongs in groups:
                alike = (first.icon, first.colour, its_side) == (tab.icon, tab.colour, side)
                if alike and abs(alongs[0] - along) < _NEIGHBOURLY:
                    first.count += tab.count
                    first.roster += tab.roster
                    first.caption = first.caption or tab.caption
                    alongs.append(along)
                    break
            else:
                groups.append((tab, side, [along]))
        return [(tab, side, sum(alongs) / len(alongs)) for tab, side, alongs in groups]


def beside(tab: Box, side: Side, width: int, height: int, view: Box) -> Box:
    """A plate just inside a tab."""
    x, y = tab.centre[0] - width // 2, tab.centre[1] - height // 2
    x = {"left": tab.right + 2, "right": tab.x - 2 - width}.get(side, x)
    y = {"top": tab.bottom + 2, "bottom": tab.y - 2 - height}.get(side, y)
    return _within(Box(x, y, width, height), view)


def nearest_free(box: Box, side: Side, view: Box, obstacles: Sequence[Box]) -> Box | None:
    """Slides a box along its side of the view. None if the whole side is taken."""
    if side in ("left", "right"):
        ends = [y for each in obstacles for y in (each.y - box.height - 2, each.bottom + 2)]
        choices = [box._replace(y=y) for y in ends]
    else:
        ends = [x for each in obstacles for x in (each.x - box.width - 2, each.right + 2)]
        choices = [box._replace(x=x) for x in ends]
    inside = (_within(each, view) for each in (box, *choices))
    free = (each for each in inside if not any(map(each.overlaps, obstacles)))
    return min(free, key=lambda each: abs(each.x - box.x) + abs(each.y - box.y), default=None)


def _within(box: Box, view: Box) -> Box:
    x, y = min(box.x, view.right - box.width), min(box.y, view.bottom - box.height)
    return box._replace(x=max(view.x, x), y=max(view.y, y))


def _alike(placed: PlacedTab, tab: Tab, side: Side) -> bool:
    return (placed.side, placed.tab.icon) == (side, tab.icon)


def _along(box: Box, side: Side) -> float:
    return box.centre[side in ("left", "right")]


def _exit_towards(place: Point, view: Box) -> tuple[Side, float]:
    """Where the line from the middle of the view to a place crosses its edge."""
    middle_x, middle_y = view.centre
    dx, dy = place[0] - middle_x, place[1] - middle_y
    if abs(dx) * view.height > abs(dy) * view.width:
        return "right" if dx > 0 else "left", middle_y + dy * view.width / 2 / abs(dx)
    return "bottom" if dy > 0 else "top", middle_x + dx * view.height / 2 / (abs(dy) or 1)


def _box_of(tab: Tab, side: Side, along: float, view: Box) -> Box:
    start = round(along) - _LENGTH // 2
    if side in ("left", "right"):
        depth = 19 if tab.icon else max(13, text_width(str(tab.count), "big") + 7)
        return Box(view.x if side == "left" else view.right - depth, start, depth, _LENGTH)
    depth = 18 if tab.icon else 13
    return Box(start, view.y if side == "top" else view.bottom - depth, _LENGTH, depth)


@cached_draw
def _draw_shape(canvas: Canvas, box: Box, side: Side, colour: Colour) -> None:
    """A trapezium on a thin foot, inside a light line and a dark one."""
    upright = side in ("left", "right")
    depth = round(box.width if upright else box.height)
    for shrunk, ink in enumerate((colours.INK, colours.SNOW, colour)):
        slices = []
        for row in range(depth - shrunk):
            slope = round(9 * (row + shrunk) / depth)
            inset = shrunk + (-_FLANGE if row < 4 - shrunk else slope)
            out = row if side in ("left", "top") else depth - 1 - row
            if upright:
                slices.append((box.x + out, box.y + inset, 1, _LENGTH - 2 * inset))
            else:
                slices.append((box.x + inset, box.y + out, _LENGTH - 2 * inset, 1))
        canvas.rects(slices, ink)

"""Choices laid out freely on the screen, which keyboard, gamepad and mouse can all work."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from snowcastle.gui.app import App
from snowcastle.gui.menu import Item, Menu
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.system.input import Press
from snowcastle.ui.defender import style

T = TypeVar("T")


@dataclass(frozen=True)
class Option:
    box: Box
    label: str
    choose: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """Gets -1 or 1 for left or right. Confirming counts as right when there is no `choose`."""
    refusal: str | None = None
    note: str = ""
    ramp: style.Ramp = style.TIMBER
    paint: Callable[[Box, bool], object] | None = None
    """Draws it, chosen or not, in place of a plain button."""

    @property
    def item(self) -> Item:
        return Item(self.label, self.choose, self.adjust, refusal=self.refusal, note=self.note)


def cycled(values: Sequence[T], current: T, way: int) -> T:
    return values[(values.index(current) + way) % len(values)]


def nearest_towards(
    start: tuple[float, float], step: tuple[int, int], places: Sequence[tuple[float, float]]
) -> int | None:
    """The index of the place that a push in one direction most plainly means."""

    def effort(index: int) -> float:
        across, down = places[index][0] - start[0], places[index][1] - start[1]
        ahead, aside = across * step[0] + down * step[1], abs(across * step[1] + down * step[0])
        return ahead + 2 * aside if ahead > 0.5 else math.inf

    best = min(range(len(places)), key=effort, default=None)
    return best if best is not None and effort(best) < math.inf else None


class Chooser(Menu):
    """A menu whose items have boxes of their own, and are reached by where they lie."""

    def __init__(self, app: App, options: Callable[[], Sequence[Option]]) -> None:
        super().__init__(app, lambda: [option.item for option in options()])
        self._options = options

    def handle(self, press: Press) -> bool:
        """True when the press was the chooser's."""
        options = self._options()
        self.index = min(self.index, len(options) - 1)
        if press.step[0] and options[self.index].adjust:
            self._adjust(self.index, press.step[0])
        elif any(press.step):
            self._move(options, press.step)
        elif press.nav == "confirm":
            self._choose(self.index)
        else:
            return False
        return True

    def draw_options(self, clickable: bool = True) -> None:
        """It is not `clickable` while it belongs to a player who has no mouse."""
        hud, options = self._app.hud, self._options()
        self.index = min(self.index, len(options) - 1)
        for index, option in enumerate(options):
            box, chosen = option.box, index == self.index
            choose, point = partial(self._choose, index), partial(self._point_at, index)
            if option.paint:
                option.paint(box, chosen)
            else:
                ramp = style.PAPER if chosen and option.ramp == style.TIMBER else option.ramp
                ramp = style.DULL if option.refusal else ramp
                style.button(hud, box, option.label, choose, ramp, chosen=chosen)
            hud.hotspot(box, *(choose, point) if clickable else ())
            if option.adjust:
                for way, arrow, left in ((-1, "<", box.x), (1, ">", box.right - 16)):
                    ink = style.BARK if chosen else colours.SNOW
                    hud.text(arrow, left + 8, box.centre[1] - 4, ink, "big", "centre")
                    end = Box(left, box.y, 16, box.height)
                    if clickable:
                        hud.hotspot(end, partial(self._adjust, index, way), point)

    def draw_note(self, x: float, y: float, width: int) -> None:
        """Why the current choice is refused, or else what it does; centred on x."""
        option = self.current
        ink = style.SALMON if option.refusal else colours.MIST
        style.caption(self._app.hud, option.refusal or option.note, x, y, width, ink)

    def _move(self, options: Sequence[Option], step: tuple[int, int]) -> None:
        x, y = options[self.index].box.centre
        # The part of each box that is most in line, so that wide and narrow ones mix well.
        places = [
            (max(box.x, min(x, box.right)), box.centre[1]) if step[1] else box.centre
            for box in (option.box for option in options)
        ]
        if step[0]:
            here = options[self.index].box
            level = [o.box.y < here.bottom and here.y < o.box.bottom for o in options]
            places = [place if ok else (x, y) for place, ok in zip(places, level, strict=True)]
        found = nearest_towards((x, y), step, places)
        if found is None and step[1]:
            found = nearest_towards((x, y - step[1] * self._app.hud.height), step, places)
        if found is not None:
            self._point_at(found)

"""Marks at the edge of the board that point to what has happened out of sight."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender.hexes import Hex
from snowcastle.ui.defender.board.projection import hex_under

Place = tuple[float, float]

_SECONDS, _MOST = 8, 6
_ARROWS = {"↑": (0, -1), "↓": (0, 1), "←": (-1, 0), "→": (1, 0)}
_SIZE, _ARROW_SIZE, _ARROW_OFFSET, _STEP = 20, 14, 18, 12
_LEFT, _TOP, _RIGHT, _BOTTOM = 28, 76, 120, 104
"""From the window's sides to a beacon's middle, which leaves the HUD clear of its arrow."""


class Beacons:
    def __init__(self, app: App) -> None:
        self._app = app
        self._seconds_left: dict[tuple[str, Place], float] = {}

    def add(self, icon: str, place: Place) -> None:
        """One that is raised again only lasts longer."""
        others = [each for each in self._seconds_left.items() if each[0] != (icon, place)]
        self._seconds_left = dict([*others, ((icon, place), _SECONDS)][-_MOST:])

    def update(self, seconds: float) -> None:
        left = self._seconds_left.items()
        self._seconds_left = {beacon: each - seconds for beacon, each in left if each > 0}

    def draw(self, view: Box, taken: Sequence[Box], go_to: Callable[[Hex], object] | None) -> None:
        """Each takes the nearest free spot along the edge. A click on one goes there."""
        hud, taken = self._app.hud, list(taken)
        for icon, place in sorted(self._seconds_left):
            target = self._app.world.to_hud(*place)
            if view.holds(*target):
                continue
            for (x, y), arrow in self._spots(view, target):
                across, down = _ARROWS[arrow]
                box = _square(x, y, _SIZE)
                tip = _square(x + across * _ARROW_OFFSET, y + down * _ARROW_OFFSET, _ARROW_SIZE)
                if not any(other.overlaps(box) or other.overlaps(tip) for other in taken):
                    taken += box.inset(-1), tip
                    self._draw_one(icon, box, arrow, tip)
                    if go_to:
                        hud.hotspot(box, partial(go_to, hex_under(*place)))
                    break

    def _spots(self, view: Box, target: Place) -> list[tuple[Place, str]]:
        """With their arrows, along the sides that the target lies beyond. The best comes first."""
        right, bottom = self._app.hud.width - _RIGHT, self._app.hud.height - _BOTTOM
        x, y = round(max(_LEFT, min(right, target[0]))), round(max(_TOP, min(bottom, target[1])))
        xs, ys = (x, *range(_LEFT, right, _STEP)), (y, *range(_TOP, bottom, _STEP))
        sides: dict[str, tuple[float, list[Place]]] = {
            "↑": (view.y - target[1], [(each, _TOP) for each in xs]),
            "↓": (target[1] - view.bottom, [(each, bottom) for each in xs]),
            "←": (view.x - target[0], [(_LEFT, each) for each in ys]),
            "→": (target[0] - view.right, [(right, each) for each in ys]),
        }
        ranked = sorted(
            (math.dist(spot, (x, y)), -beyond, spot, arrow)
            for arrow, (beyond, spots) in sides.items()
            if beyond >= 0
            for spot in spots
        )
        return [(spot, arrow) for _, _, spot, arrow in ranked]

    def _draw_one(self, icon: str, box: Box, arrow: str, tip: Box) -> None:
        hud = self._app.hud
        widgets.rounded(hud, box, colours.INK)
        widgets.border(hud, box, colours.GOLD if self._app.time % 0.6 < 0.4 else colours.SNOW)
        hud.centred(icon, *box.centre)
        x, y = tip.centre[0], tip.y
        hud.text(arrow, x, y, colours.GOLD, "big", "centre", outline=colours.INK, scale=2)


def _square(x: float, y: float, side: int) -> Box:
    return Box(x - side // 2, y - side // 2, side, side)

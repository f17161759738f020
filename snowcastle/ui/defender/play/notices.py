"""What comes and goes: banners, toasts, refusals, and beacons for what happens out of sight."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from snowcastle.gui.app import App
from snowcastle.gui.banners import Banner, BannerQueue, BannerSkin, Size
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import headroom, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.defender import enemy_arrays
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board import castle
from snowcastle.ui.defender.board.projection import (
    HEX_HEIGHT,
    HEX_WIDTH,
    middle_of,
    pixels,
)
from snowcastle.ui.defender.play.beacons import Beacons

_TOAST_SECONDS, _REFUSAL_SECONDS = 4.5, 2.5
_TOAST_WIDTH, _MOST_TOASTS, _LETTERS_A_SECOND = 200, 2, 14
_BANNER_TOP = 51
_UNDER_THE_BARS, _HAND_ROOM, _ORDERS_ROOM, _MARGIN = 29, 74, 90, 3


@dataclass(frozen=True)
class _Toast:
    icon: str
    title: str
    line: str
    colour: Colour
    born: float

    @property
    def seconds(self) -> float:
        return max(_TOAST_SECONDS, len(self.line) / _LETTERS_A_SECOND)

    @property
    def lines(self) -> tuple[str, ...]:
        return style.evenly_wrapped(self.line, _TOAST_WIDTH) if self.line else ()

    @property
    def size(self) -> Size:
        widths = [text_width(self.title, "big"), *(text_width(each, "body") for each in self.lines)]
        return max(widths) + 39, 22 + 11 * len(self.lines)


class _Plaque(BannerSkin):
    opening_seconds = 0.12

    def seconds(self, banner: Banner) -> float:
        return max(2.2, len(banner.line) / _LETTERS_A_SECOND)

    def size(self, banner: Banner) -> Size:
        width = max(2 * text_width(banner.title, "big") + 90, text_width(banner.line, "body") + 24)
        return width, self._title_top(banner) + (36 if banner.line else 24)

    def draw(self, hud: Hud, banner: Banner, box: Box, opened: float) -> None:
        middle, half = box.centre[0], max(5, round(box.width * opened / 2))
        style.plaque(hud, box._replace(x=middle - half, width=2 * half), blocks=False)
        if opened == 1:
            top = box.y + self._title_top(banner)
            style.heading(hud, banner.title, middle, top, banner.colour)
            hud.text(banner.line, middle, top + 20, colours.FROST, "body", "centre")
            for side in (-1, 1):
                x = middle + side * (text_width(banner.title, "big") + 23)
                hud.sprite(banner.icon, x, top + 7, scale=2)

    def _title_top(self, banner: Banner) -> int:
        return 6 + 2 * max(1, headroom(banner.title, "big"))


class Notices:
    def __init__(self, app: App, world: DefenderWorld) -> None:
        self._app, self._world = app, world
        self._toasts: list[_Toast] = []
        self._waiting: deque[_Toast] = deque(maxlen=6)
        self._banners = BannerQueue(_Plaque())
        self.refusal, self._refused_at = "", 0.0
        self._beacons = Beacons(app)
        self.siege_bars: list[Box] = []
        """The layout keeps them current, so that nothing here covers a countdown."""
        self._toast_boxes: list[Box] = []
        self._toasts_have_room = True
        self._now = 0.0

    @property
    def ceiling(self) -> int:
        """What lies lower covers neither the bars along the top nor a banner."""
        box = self._banners.box
        return round(box.bottom) if box and box.y == self._banner_top else _UNDER_THE_BARS

    @property
    def floor(self) -> int:
        """What lies higher covers neither the hand nor a banner."""
        box = self._banners.box
        return round(box.y) - 2 if box and box.y != self._banner_top else self._above_hand

    @property
    def _banner_top(self) -> float:
        return max([_BANNER_TOP, *(bar.bottom + 2 for bar in self.siege_bars)])

    @property
    def _above_hand(self) -> int:
        return self._app.hud.height - _HAND_ROOM

    def refuse(self, reason: str) -> None:
        self._app.audio.play("menu_refuse")
        self.refusal, self._refused_at = reason, self._now

    def toast(self, icon: str, title: str, line: str, colour: Colour = colours.LIME) -> None:
        queue = self._toasts if len(self._toasts) < _MOST_TOASTS else self._waiting
        queue.append(_Toast(icon, title, line, colour, self._now))

    def banner(self, icon: str, title: str, line: str, colour: Colour) -> None:
        """Across the screen, for the turns of the battle. Each waits for the one before."""
        self._banners.post(Banner(title, line, colour, icon))

    def beacon(self, icon: str, place: tuple[float, float]) -> None:
        self._beacons.add(icon, place)

    def update(self, seconds: float, board_in_view: bool) -> None:
        self._now += seconds
        if not self._toasts_have_room:
            self._toasts = [replace(each, born=self._now) for each in self._toasts]
        self._toasts = [each for each in self._toasts if self._now - each.born < each.seconds]
        if self._waiting and len(self._toasts) < _MOST_TOASTS:
            self._toasts.append(replace(self._waiting.popleft(), born=self._now))
        self._banners.update(seconds)
        if board_in_view:
            self._beacons.update(seconds)

    def draw_toasts(
        self, bottom: float, panels: Sequence[Box] = (), cursors: Sequence[Box] = ()
    ) -> int:
        """They slide in from the left, the newest lowest. Returns how far right they reach.

        They stand beside a panel that is in their way, clear of the cursors, or else wait.
        """
        hud, right = self._app.hud, 0
        self._toast_boxes.clear()
        left = self._toasts_left(bottom, panels, cursors) if self._toasts else _MARGIN
        self._toasts_have_room = left is not None
        if left is None:
            return right
        for toast in reversed(self._toasts):
            lines, (width, height), age = toast.lines, toast.size, self._now - toast.born
            hidden = max(0, 1 - min(age, toast.seconds - age) / 0.2) ** 2
            slide = round(width * hidden) if left == _MARGIN else 0  # never across a panel
            box = Box(left - slide, bottom - height, width, height)
            self._toast_boxes.append(box._replace(x=left))
            style.plaque(hud, box, blocks=False)
            hud.centred(toast.icon, box.x + 16, box.centre[1] - 1)
            hud.text(toast.title, box.x + 30, box.y + 7, toast.colour, "big")
            hud.paragraph("\n".join(lines), box.x + 30, box.y + 18, _TOAST_WIDTH, colours.FROST)
            bottom, right = bottom - height - 2, max(right, left + width)
        return right

    def _toasts_left(
        self, bottom: float, panels: Sequence[Box], cursors: Sequence[Box]
    ) -> int | None:
        widths, heights = zip(*(toast.size for toast in self._toasts), strict=True)
        stack = Box(_MARGIN, bottom - sum(heights) - 2, max(widths), sum(heights) + 2)
        if not any(map(stack.overlaps, panels)):
            return _MARGIN
        for other in sorted([*panels, *cursors]):
            if other.overlaps(stack):
                stack = stack._replace(x=other.right + 2)
        return round(stack.x) if stack.right <= self._app.hud.width - _ORDERS_ROOM else None

    def place_banner(self) -> None:
        """It unrolls at the top, or above the hand if that hides less of the island."""
        hud = self._app.hud

        def places(width: int, height: int) -> list[Box]:
            tops = self._banner_top, self._above_hand - height
            return [Box(hud.width // 2 - width // 2, top, width, height) for top in tops]

        self._banners.place(places, self._hidden_by)

    def draw_banner(self) -> None:
        self._banners.draw(self._app.hud)

    def draw_refusal(self) -> None:
        age, hud = self._now - self._refused_at, self._app.hud
        if self.refusal and age < _REFUSAL_SECONDS:
            shudder = (2 if int(age * 30) % 2 else -2) * (age < 0.2)
            style.bubble(
                hud, [(self.refusal, style.SALMON)], hud.width // 2 + shudder, self.floor + 2
            )

    def draw_beacons(self, go_to: Callable[[Hex], object] | None) -> None:
        hud, banner = self._app.hud, self._banners.box
        taken = [*self.siege_bars, *self._toast_boxes, *([banner] if banner else [])]
        self._beacons.draw(Box(0, 0, hud.width, self._above_hand), taken, go_to)

    def _hidden_by(self, box: Box) -> tuple[float, float]:
        """How much of the castle and the bosses a box would hide, and how much of the tiles."""
        world, enemies = self._world, enemy_arrays.enemies(self._world)
        is_boss = np.array([kind.boss for kind in world.enemy_kinds])[enemies.kind]
        bosses = zip(*pixels(enemies.x[is_boss], enemies.y[is_boss]), strict=True)
        giants = [(x, y - castle.HEIGHT / 2) for x, y in (castle.FEET, *bosses)]
        middles = (middle_of(tile.at) for tile in world.state.tiles)
        return (
            sum(self._area_under(box, giant, castle.WIDTH, castle.HEIGHT) for giant in giants),
            sum(self._area_under(box, middle, HEX_WIDTH, HEX_HEIGHT) for middle in middles),
        )

    def _area_under(self, box: Box, middle: tuple[float, float], width: int, height: int) -> float:
        canvas, (x, y) = self._app.world, middle
        left, top = canvas.to_hud(x - width / 2, y - height / 2)
        right, bottom = canvas.to_hud(x + width / 2, y + height / 2)
        across = min(right, box.right) - max(left, box.x)
        return max(0, across) * max(0, min(bottom, box.bottom) - max(top, box.y))

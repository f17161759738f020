"""The canvas for menus and read-outs: drawn in call order, over the world, at its own scale."""

from collections.abc import Callable
from typing import NamedTuple

from snowcastle.render.canvas import Canvas
from snowcastle.render.sprites import Sprites
from snowcastle.render.text_cache import TextCache

MIN_WIDTH, MIN_HEIGHT = 640, 360
_SHRUNK_FROM = 1.5
"""From this scale up to 2, uneven pixels read better than letters of half the size."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def inset(self, pixels: float) -> "Box":
        return Box(
            self.x + pixels, self.y + pixels, self.width - 2 * pixels, self.height - 2 * pixels
        )


class Hotspot(NamedTuple):
    box: Box
    on_click: Callable[[], object] | None
    on_hover: Callable[[], object] | None


class Hud(Canvas):
    """At least 640x360, and as much larger as the window's shape leaves over."""

    def __init__(self, sprites: Sprites, text_cache: TextCache) -> None:
        super().__init__(sprites, text_cache)
        self.scale, self.width, self.height = 1, MIN_WIDTH, MIN_HEIGHT
        self.window_size = MIN_WIDTH, MIN_HEIGHT
        self.shrink = 1.0
        """Below 1 in a window a little too small for scale 2, which is laid out as if it fitted."""
        self.mouse: tuple[float, float] | None = None
        """None unless the mouse was the last thing used."""
        self._hotspots: list[Hotspot] = []

    @property
    def texts(self) -> list[tuple[str, Box]]:
        """What the last frame said, and where."""
        return [(text, Box(left, top, width, 5)) for text, left, top, width in self.written]

    @property
    def pixel_size(self) -> float:
        """In the window's own pixels."""
        return self.scale * self.shrink

    def fit(self, window_width: int, window_height: int) -> tuple[int, int]:
        """Returns the size that the world must be laid out for."""
        snug = min(window_width / MIN_WIDTH, window_height / MIN_HEIGHT)
        self.window_size = window_width, window_height
        self.shrink = snug / 2 if _SHRUNK_FROM <= snug < 2 else 1.0
        width, height = round(window_width / self.shrink), round(window_height / self.shrink)
        self.scale = max(1, min(width // MIN_WIDTH, height // MIN_HEIGHT))
        self.width, self.height = width // self.scale, height // self.scale
        return width, height

    def begin_layer(self) -> None:
        """What is already drawn stays visible, but can no longer be clicked."""
        self._hotspots.clear()

    def middle(self, width: int, height: int) -> Box:
        return Box((self.width - width) // 2, (self.height - height) // 2, width, height)

    def hotspot(
        self,
        box: Box,
        on_click: Callable[[], object] | None = None,
        on_hover: Callable[[], object] | None = None,
    ) -> bool:
        """Makes a box catch the mouse until the next frame. True while the mouse is over it."""
        self._hotspots.append(Hotspot(box, on_click, on_hover))
        return self.mouse is not None and box.holds(*self.mouse)

    def hotspot_at(self, x: float, y: float) -> Hotspot | None:
        return next((spot for spot in reversed(self._hotspots) if spot.box.holds(x, y)), None)

"""Draws a map's painted ground. It has one place in the atlas, which the maps take in turns."""

from weakref import WeakKeyDictionary

from snowcastle.render.canvas import GROUND, Canvas
from snowcastle.render.sprites import Sprites
from snowcastle.rules.coop.maps import Map
from snowcastle.ui.coop.map_looks import Look
from snowcastle.ui.coop.painter.lights import Tile
from snowcastle.ui.coop.painter.painting import Painting, paint
from snowcastle.ui.coop.painter.site import HEIGHT, WIDTH

_FADE_STEPS = 4
"""Each one has the kept ground painted again, as a smooth fade would in every frame."""

_loaded: WeakKeyDictionary[Sprites, "MapGround"] = WeakKeyDictionary()
_latest: list[tuple[Map, Look, Painting]] = []


class MapGround:
    def __init__(self, layout: Map, look: Look) -> None:
        self._plan = layout, look
        self._middle = layout.middle
        self._tiles: tuple[Tile, ...] = ()

    def draw(self, canvas: Canvas, calm: float = 0, lit: bool = False) -> None:
        """`calm` runs from 0 to 1. When it is `lit`, the candles and bulbs in it glow."""
        self._load(canvas.sprites)
        (x, y), calm = self._middle, round(calm * _FADE_STEPS) / _FADE_STEPS
        # Mirrored copies fill a window that is wider than the picture.
        for copy in (-1, 0, 1):
            for name, alpha in (("ground/day", float(calm < 1)), ("ground/calm", calm)):
                if alpha:
                    canvas.sprite(
                        name, x + copy * WIDTH, y, flip=bool(copy), alpha=alpha, depth=GROUND
                    )
        if lit:
            canvas.repeat((MapGround, x, y, self._tiles), lambda: self._draw_glow(canvas))

    def _draw_glow(self, canvas: Canvas) -> None:
        for tile in self._tiles:
            canvas.sprite("ground/glow", *self._middle, glow=1, depth=GROUND, crop=tile)

    def _load(self, sprites: Sprites) -> None:
        if _loaded.get(sprites) is not self:
            painting = _painting(*self._plan)
            for name in ("day", "calm", "glow"):
                sprites.add(f"ground/{name}", getattr(painting, name), (WIDTH // 2, HEIGHT // 2))
            self._tiles, _loaded[sprites] = tuple(painting.glow_tiles), self


def _painting(layout: Map, look: Look) -> Painting:
    """The join screen, the level and its postcard often want the same one in turn."""
    if not (_latest and _latest[0][:2] == (layout, look)):
        _latest[:] = [(layout, look, paint(layout, look))]
    return _latest[0][2]

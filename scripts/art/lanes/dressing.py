"""What makes a spit a team's home. Whatever lies where heroes walk is flat."""

import numpy as np

from art.kit.picture import Mask, Picture, around, flip, oval, recolour, shift, stand
from art.kit.winter import SHADE
from art.lanes.grids import TEAMS, shape_of
from art.world.ground import Ground
from art.world.litter import LITTER
from art.world.paint import PROPS, fill
from art.world.trees import pine
from snowcastle.rules.lanes.strip import Strip
from snowcastle.ui.coop.map_looks import Decal
from snowcastle.ui.coop.painter.snow import snow_angel

_PLANTS = ("snowdrop", "heather", "holly", "pebble", "snowdrop", "fern", "heather", "cone")
_ON_THE_SHORE = ("pine", "pine", "pine", "cane", "cane", "rock", "bush")
_FIRST_ON_THE_SHORE = 36


class Dressing:
    """Places are the strip's own. `top` is the row of the picture at which its y is 0."""

    def __init__(self, ground: Ground, strip: Strip, team: int, top: int) -> None:
        self._ground, self._strip, self._team, self._top = ground, strip, team, top
        self._xs, self._ys = ground.xs, ground.ys + ground.origin[1] - top

    def play_in_the_snow(self) -> None:
        """A snow angel on one side of the yard, and the team's shape stamped on the other."""
        ground, side = self._ground, 1 - self._team % 2 * 2
        y = int(self._strip.hearth.bottom) + self._top - ground.origin[1]
        snow_angel(ground, Decal("snow_angel"), side * 108, y - 2)
        stamp = np.zeros_like(ground.taken)
        shape = (shape_of(self._team, "1") > 0).repeat(3, axis=0).repeat(3, axis=1)
        stand(stamp, shape, *self._pixel(-side * 108, self._strip.hearth.bottom + 8))
        ground.press(stamp > 0)

    def lay_tiles(self) -> None:
        """A kerb with tiles of the team's colour, set into the paving round the hearth."""
        xs, ys = self._xs, self._ys - self._strip.hearth.bottom - 4
        out = np.hypot(xs / 52, ys / 25)
        turn = np.arctan2(ys / 25, xs / 52) * 22 / np.pi
        ring = (out > 0.86) & (out < 1)
        light, middle, _ = list(TEAMS[self._team][1])
        fill(self._ground.marks, ring, "56", turn % 1 < 0.2)
        self._ground.marks[around(ring)] = ord("6")
        tiles = ring & (turn % 2 > 1.2)
        fill(self._ground.marks, tiles, light + middle, shift(tiles, 0, 1))

    def plant(self, clear: Mask) -> None:
        ground = self._ground
        spots = ground.rng.permutation(np.argwhere(clear))
        for (y, x), kind in zip(spots, _PLANTS * 7, strict=False):
            if not ground.marks[y - 10 : y + 6, x - 8 : x + 9].any():
                kinds = [picture for name, picture in LITTER.items() if name.startswith(kind)]
                stand(ground.marks, kinds[ground.rng.integers(len(kinds))], x, y)

    def fill_creeks(self, picture: Picture) -> None:
        """With plates of ice, and reeds along the banks."""
        rng = self._ground.rng
        for creek in self._strip.creeks:
            middle = (creek.left + creek.right) / 2
            for y in range(44, int(creek.bottom) - 14, 31):
                x, row = self._pixel(
                    middle + int(rng.integers(-2, 3)), y + int(rng.integers(-10, 11))
                )
                plate = oval(picture, x, row, rng.uniform(2.5, 4.5), rng.uniform(1.5, 2.5))
                picture[shift(plate, 0, 2)] = ord("b")
                picture[shift(plate, 0, 1)] = ord("i")
                fill(picture, plate, "2K", shift(plate, 1, 1))
            for side, foot in ((-1, 62), (1, 104), (-1, creek.bottom - 2), (1, creek.bottom + 2)):
                reeds = PROPS["reeds"] if side < 0 else flip(PROPS["reeds"])
                stand(
                    picture, reeds, *self._pixel(middle + side * 7, foot + int(rng.integers(-4, 3)))
                )

    def line_the_shores(self, picture: Picture) -> None:
        """With saplings, stones and candy canes, just beyond where heroes can walk."""
        rng = self._ground.rng
        for side in (-1, 1):
            y = _FIRST_ON_THE_SHORE
            for kind in rng.permutation(_ON_THE_SHORE):
                seed = int(rng.integers(99))
                thing = pine(27 + seed % 5, seed, 0.32, 5) if kind == "pine" else PROPS[kind]
                x, foot = self._pixel(side * (self._strip.field.right + 3), y + len(thing))
                y += len(thing) + 3
                recolour(picture, oval(picture, x + 2, foot - 1, 7, 2.5), SHADE)
                stand(picture, thing if side < 0 or kind == "pine" else flip(thing), x, foot)

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(x) + self._ground.origin[0], round(y) + self._top

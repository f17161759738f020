"""The ground: a dark mainland forest, and the spit of snow that juts from it for each team."""

import numpy as np

from art.kit.picture import (
    Field,
    Mask,
    Picture,
    blank,
    coordinates,
    keys,
    noise,
    rect,
    shift,
    stand,
)
from art.kit.winter import SHADE
from art.lanes.buildings import cave
from art.lanes.dressing import Dressing
from art.world.ground import Ground
from art.world.paint import PROPS, WORLD, fill
from art.world.trees import pine
from snowcastle.rules.lanes.strip import Strip

ABOVE_CAVES, BELOW_CAVES = 60, 290
FOREST_HEIGHT = 260

_CLIFF = 7
_SEA_HEIGHT = 200
_NIGHT = np.array([20, 15, 43])


class Spit:
    """`xs` and `ys` are the strip's own coordinates."""

    def __init__(self, strip: Strip, team: int) -> None:
        self._strip, self._seed = strip, team
        self._ground = Ground(team, int(strip.width), ABOVE_CAVES + BELOW_CAVES)
        self._dressing = Dressing(self._ground, strip, team, ABOVE_CAVES)
        self._middle = self._ground.origin[1] - ABOVE_CAVES
        self.xs, self.ys = self._ground.xs, self._ground.ys + self._middle
        # Every team gets the same shoreline.
        self._wobble = noise(self.xs, 14, 16, 1) * 2.5 + noise(self.xs, 5, 5, 2)

    def picture(self) -> Picture:
        """RGBA, with the caves' shade on it."""
        ground, creeks = self._ground, self._creeks()
        land = self._shore() & ~creeks
        ground.undulate()
        ground.taken |= ~land
        self._tread_lanes()
        self._dressing.lay_tiles()
        self._dressing.play_in_the_snow()
        self._scatter(land)
        ground.tone[land & ~(shift(land, 3, 0) & shift(land, -3, -2))] = 2
        ground.tone[land & ~(shift(land, 1, 1) & shift(land, -1, -1))] = 1
        ground.tone += np.digitize(-self.ys + ground.checker * 3, [-34, -20, -8, 2, 10])
        picture = np.where(land, ground.picture(), 0).astype(np.uint8)
        self._add_water(picture, land, creeks)
        self._dressing.fill_creeks(picture)
        self._dressing.line_the_shores(picture)
        picture[self.ys < -24] = 0
        self._add_treeline(picture)
        for lane, x in enumerate(self._strip.lanes):
            stand(picture, cave(self._seed * 3 + lane), x + self._strip.width / 2, ABOVE_CAVES + 5)
        return WORLD.rgba(picture)

    def _add_treeline(self, picture: Picture) -> None:
        """It hides the seam between the spit and the forest."""
        middle = self._strip.width / 2
        for x, y in ((-146, -12), (-143, 2), (-48, -14), (48, -14), (146, -12), (143, 2)):
            tree = pine(34, self._seed + abs(x + y), 0.36, 2)
            stand(picture, SHADE[SHADE[SHADE[tree]]], middle + x, ABOVE_CAVES + y)

    def _shore(self) -> Mask:
        field = self._strip.field
        rounding = ((self.ys - field.bottom + 10).clip(0) / 42) ** 2.4 * 46
        inside: Mask = abs(self.xs) + self._wobble < field.right + 10 - rounding
        inside &= self.ys + self._wobble < field.bottom + 28
        return inside

    def _creeks(self) -> Mask:
        water = np.zeros(self.xs.shape, bool)
        for creek in self._strip.creeks:
            half = (creek.right - creek.left) / 2
            across = self.xs + self._wobble * 0.6 - creek.left - half
            water |= np.hypot(across, (self.ys - creek.bottom + 10).clip(0) * 0.7) < half
        return water

    def _tread_lanes(self) -> None:
        ground, strip = self._ground, self._strip
        join, foot = strip.creeks[0].bottom, strip.hearth.bottom
        yard = np.hypot((self.xs + self._wobble * 2) / 80, (self.ys - foot - 16) / 46) < 1
        bend = ((self.ys - join + 5) / 62).clip(0, 1) ** 2
        road = np.zeros_like(yard)
        for x in strip.lanes:
            meander = np.sin(self.ys / 23 + x) * 4 + ground.noise(8, 5) * 3
            road |= abs(self.xs - x * (1 - bend) + meander) < 16 + bend * abs(x) * 0.2
        road &= ~yard & (self.ys < foot)
        ground.tread(road)
        ground.tone[road] += 1
        for x in strip.lanes:
            ground.footprints((x, 10 - self._middle), (x, join - self._middle), 9, 2)
        ground.pave(yard, "3E4J", 0.3)

    def _scatter(self, land: Mask) -> None:
        ground = self._ground
        for x, y in ground.rng.integers((-140, 44), (140, 262), (90, 2)):
            ground.drift(x, y - self._middle, int(ground.rng.integers(11, 22)), 6)
        for y, x in ground.rng.permutation(np.argwhere(land))[:220]:
            ground.tone[y, x : x + ground.rng.integers(1, 6)] += ground.rng.choice([-2, -1, 1])
        clear = land & ~ground.taken & shift(land, 7, 0) & shift(land, -7, -4) & (self.ys > 44)
        for count, (y, x) in enumerate(ground.rng.permutation(np.argwhere(clear))[:9]):
            stand(ground.marks, PROPS["grass" if count % 3 else "twig"], x, y)
        self._dressing.plant(clear & (abs(self.xs) < self._strip.field.right - 10))

    def _add_water(self, picture: Picture, land: Mask, creeks: Mask) -> None:
        """Creeks are paler than the sea, which parts the teams."""
        ripples = (self.ys % 3 == 0) & (self._ground.noise(3, 2) > 0.3)
        fill(picture, creeks, "et", ripples)
        add_cliffs(picture, land, ~land & ~creeks, self.xs)
        fill(picture, creeks & ~shift(creeks, 2, 0), "8i", shift(creeks, 1, 0))


def frost(strip: Strip) -> Picture:
    """The ice that a capsule lays over a lane. It is dark, so that frozen enemies stand out."""
    width, height = 84, int(strip.hearth.bottom - strip.sentry_line) + 8
    sheet = blank(width, height)
    xs, ys = coordinates(sheet)
    inside = np.minimum(np.minimum(xs, width - xs), np.minimum(ys + 3, (height - ys) / 2))
    depth = inside + noise(sheet, 5, 5, 3) * 3 + (xs + ys) % 2 * 2
    shine = ((xs + ys) % 23 < 2) & (noise(sheet, 7, 7, 4) > 0.1)
    fill(sheet, depth > 5, "eI", shine | (depth < 8))
    return sheet


def sea(width: int) -> Picture:
    """RGBA that tiles both ways: dark water, with rows of wavelets and crumbs of ice."""
    water = blank(width, _SEA_HEIGHT, "9")
    rng = np.random.default_rng(3)
    for x, y, length in rng.integers((2, 1, 4), (width - 18, _SEA_HEIGHT // 2 - 1, 15), (150, 3)):
        rect(water, x, y * 2, length, 1, "8")
        if length > 11:
            rect(water, x + 3, y * 2 - 1, length - 6, 1, "7")
    for x, y, length in rng.integers((2, 2, 3), (width - 12, _SEA_HEIGHT - 4, 8), (7, 3)):
        rect(water, x - 2, y + 2, length + 4, 1, "a")
        rect(water, x, y + 1, length, 1, "i")
        rect(water, x, y, length, 1, "5")
    return WORLD.rgba(water)


def forest(width: int) -> Picture:
    """RGBA that tiles sideways. Its shore is near the bottom, and it fades upwards into night."""
    picture = blank(width, FOREST_HEIGHT)
    xs, ys = coordinates(picture)
    shore = FOREST_HEIGHT - 16 + np.sin(xs / width * 6 * np.pi) * 2
    land = ys < shore
    fill(picture, land, "76", ys > shore - 2)
    add_cliffs(picture, land, ~land, xs)
    rng = np.random.default_rng(5)
    for row, y in enumerate(range(20, FOREST_HEIGHT - 18, 13)):
        for x in range(row % 2 * 10, width, 20):
            tree = pine(int(rng.integers(32, 50)), x + y, 0.36, rng.uniform(1, 5))
            foot = x + int(rng.integers(-4, 5)), y + int(rng.integers(-3, 3))
            for wrap in (-width, 0, width):
                stand(picture, tree, foot[0] + wrap, foot[1])
    pixels = WORLD.rgba(picture)
    light = (np.floor(ys / 13 + (xs + ys) % 2 * 0.4) * 13 / FOREST_HEIGHT * 0.8)[..., None]
    pixels[..., :3] = _NIGHT + (pixels[..., :3] - _NIGHT) * light * (0.8, 0.85, 1)
    return pixels


def add_cliffs(picture: Picture, land: Mask, sea: Mask, xs: Field) -> None:
    foot = np.any([shift(land, 0, drop) for drop in range(_CLIFF + 1)], axis=0)
    picture[sea & (shift(foot, 4, 3) | shift(foot, -4, 3))] = ord("a")
    foam = (shift(foot, 2, 1) | shift(foot, -2, 1)) & (noise(picture, 4, 4, 7) > -0.3)
    picture[sea & foam] = ord("e")
    face = sea & (foot | shift(land, 1, 3) | shift(land, -1, 3))
    picture[face] = keys("j6i7i6")[(xs // 2 + xs // 7) % 6][face]

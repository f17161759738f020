"""The forms of the snow: dunes, mounds and shadows, and the marks that people leave in it."""

from collections.abc import Sequence

import numpy as np

from snowcastle.render.raster import Field, Mask, Point, blank, blit, recolour, shift, stand
from snowcastle.rules.coop.maps import FIELD
from snowcastle.ui.coop.map_looks import Decal, shared_looks
from snowcastle.ui.coop.painter.ground import Ground, heart_points, paces, steps
from snowcastle.ui.coop.painter.site import Site
from snowcastle.ui.coop.painter.stamps import stamps


def heap(site: Site, ground: Ground, depth: float, spacing: int, slant: float) -> None:
    """It lies level and bright round the keep, where people build, and deeper further out."""
    xs, ys = ground.xs.astype(np.float32), ground.ys.astype(np.float32)
    away = np.sqrt((xs / 300) ** 2 + ((ys - 10) / 200) ** 2)
    fading = np.minimum((away - 0.3) * 2, 1 - site.outside[ground.box] / 50)
    _dunes(ground, fading.clip(0, 1) * depth, spacing, slant)
    for prop in site.layout.props:
        _mound(ground, *prop.at, ground.rng.uniform(11, 16))
    ground.tone += steps(away + site.coarse[ground.box] * 0.1 + ground.dither(0.015), 0.6, 1) - 2
    site.ground.tone += 1


def _dunes(ground: Ground, depth: Field, spacing: int, slant: float) -> None:
    """Rows of crests, each lit from behind over a hollow. `depth` runs from 0, flat, to 1."""
    xs, sway = ground.xs.astype(np.float32), ground.noise(56, 40)
    downwind = ground.ys + xs * slant + ground.noise(110, 70) * (spacing * 0.5) + sway[::-1] * 5
    downwind -= np.abs(np.sin(xs / 17 + sway * 2.5)) * 3.5
    past = downwind - np.floor(downwind / spacing) * spacing
    size = (ground.noise(74, spacing) * 0.95 + 0.5).clip(0, 1) * depth
    size *= (size > 0.12) & ~ground.taken
    dither = ground.dither(1)
    for reach, blur in ((1.5, 0), (4, 0), (9, 0.7), (17, 2)):
        ground.tone += past + dither * blur < size * reach
    for reach, blur in ((2.4, 0), (7, 1), (16, 3)):
        ground.tone -= spacing - past + dither * blur < size * reach


def _mound(ground: Ground, x: float, y: float, radius: float) -> None:
    """The snow that has blown against something."""
    spot = ground.near(x, y, radius + 6)
    across, down = (spot.xs - x) / radius, (spot.ys - y) / radius * 2.4
    heaped = (np.hypot(across, down) < 1 + np.sin(across * 5 + x) * 0.12) & ~spot.taken
    lee = shift(heaped, 2, 2)
    spot.tone += (lee & ~heaped) * 2 - heaped - (heaped & ~lee)


def cast_long_shadows(site: Site, spared: Mask) -> None:
    """Of the trees on the field, and of the tall ones along its sunny sides."""
    ground, heights, box = (
        site.ground,
        shared_looks().long_shadows,
        FIELD.moved(*site.layout.middle),
    )
    trees = [
        (*prop.at, heights[prop.sprite]) for prop in site.layout.props if prop.sprite in heights
    ]
    edge = paces([(box.left, box.bottom), (box.left, box.top), (box.right - 60, box.top)], 52)
    trees += [(x - 20, y, int(ground.rng.integers(70, 170))) for x, y in edge]
    shadows = site.empty()
    for x, y, height in trees:
        shape = min(stamps().pictures["long_shadow"], key=lambda each: abs(2 * len(each) - height))
        blit(shadows, shape > 0, x - ground.left - 8, y - ground.top)
    darken(ground, shadows & ~spared)


def darken(ground: Ground, shadows: Mask) -> None:
    ground.shade(shadows, 2)
    recolour(ground.marks, shadows, stamps().shade)


def reserve(ground: Ground, where: Mask, decal: Decal) -> None:
    """Nothing will grow or drift there."""
    ground.taken |= where


def footprints(ground: Ground, path: Sequence[Point], decal: Decal) -> None:
    ground.footprints(path[0], path[-1], decal.size * 3.4, decal.size)


def sled_track(ground: Ground, path: Sequence[Point], decal: Decal) -> None:
    runner = ground.trace(path)
    runner |= shift(runner, 1, 0)
    grooves = (runner | shift(runner, 6, 4)) & ~ground.taken & (ground.noise(14, 14) < 0.55)
    ground.tone += grooves * 2 - (shift(grooves, 1, 1) & ~grooves) * 2


def snow_angel(ground: Ground, decal: Decal, x: float, y: float) -> None:
    """Its stamp is 1 where the body lay, 2 where arms and legs swept, and 3 for ridges."""
    depths = blank(*ground.marks.shape[::-1])
    stand(depths, stamps().pictures["angel"][0], x - ground.left, y - ground.top + 10)
    ground.press(depths > 0)
    ground.tone += (depths == ord("1")) * 1 - (depths == ord("3"))


def drawn_heart(ground: Ground, decal: Decal, x: float, y: float, size: float) -> None:
    """As if traced with a boot."""
    groove = ground.trace(heart_points(x, y, size))
    ground.press(groove | shift(groove, 1, 0) | shift(groove, 0, 1))

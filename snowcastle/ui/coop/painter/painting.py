"""Paints a whole map, from the bare snow up to the forest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from snowcastle.render.raster import Field, Mask, Picture, Point, grown, keys
from snowcastle.render.sprites import Pixels
from snowcastle.rules.coop import map_drawing
from snowcastle.rules.coop.maps import FIELD, Map
from snowcastle.ui.coop.map_looks import Decal, Look, shared_looks
from snowcastle.ui.coop.painter import barriers, floors, forest, ice, lights, plants, snow
from snowcastle.ui.coop.painter.ground import Ground, blurred, curve, steps
from snowcastle.ui.coop.painter.site import Site
from snowcastle.ui.coop.painter.stamps import stamps

AREA_BRUSHES: dict[str, Callable[[Ground, Mask, Decal], None]] = {
    brush.__name__: brush
    for brush in (
        *(floors.cobbles, floors.slabs, floors.boards, floors.brook, floors.furrows),
        *(plants.bed, plants.border, plants.sprinkle, snow.reserve),
    )
}
LINE_BRUSHES: dict[str, Callable[[Ground, Sequence[Point], Decal], None]] = {
    brush.__name__: brush
    for brush in (
        floors.stepping_stones,
        floors.railway,
        plants.row,
        snow.footprints,
        snow.sled_track,
    )
}
SPOT_BRUSHES: dict[str, Callable[..., None]] = {
    brush.__name__: brush
    for brush in (
        *(floors.rug, floors.peppermint, floors.rosette, floors.cogwheel, floors.mosaic),
        *(ice.skate_heart, ice.skate_loops, ice.frost_flower, ice.fishing_hole),
        *(floors.grate, plants.stamp, snow.snow_angel, snow.drawn_heart),
    )
}
_SEED = 7
_SPOT_REACH = 64
_DARKEST_SNOW = 8
_CLIFF_TOP_GLOOM = 110
_ICE = keys("njuiI")
_DIMMED = 0.92


@dataclass(frozen=True)
class Painting:
    """Each picture has the middle of the map in its middle."""

    day: Pixels
    calm: Pixels
    """Dimmer and flatter, for a fight to stand out on."""
    glow: Pixels
    glow_tiles: list[lights.Tile]


def paint(layout: Map, look: Look) -> Painting:
    site = Site(layout, _SEED)
    ground, terrain = site.ground, site.terrain
    paving = site.cells(layout.cells(map_drawing.PATH))
    water, quay = _water(site, paving)
    cliffs = site.rounded(site.cells(terrain.cliffs), 8, 0.03)
    closed = water | cliffs
    ground.undulate()
    ground.tread(site.near_trails + site.ragged * 0.012 + site.outside.clip(-90, 0) / 600 > 0.68)
    _fill(ground, site.ice, ice.freeze)
    paved = site.rounded(paving | quay & closed, 5, 0.03) & ~closed
    _fill(ground, paved, lambda part, road: floors.cobbles(part, road, Decal("", look.paving)))
    ground.taken |= closed
    for decal in look.decals:
        _apply(site, decal)

    box = FIELD.moved(*layout.middle).grown(50)
    seen = ground.window(box.left, box.top, box.right, box.bottom)
    snow.heap(site, seen, *look.dunes)
    plants.strew(seen, look.litter)
    snow.cast_long_shadows(site, spared=site.ice)
    ground.tone += steps(
        site.outside + site.coarse * 14 + site.fine * 2 + ground.dither(2), -46, -8
    )
    np.minimum(ground.tone, _DARKEST_SNOW, out=ground.tone)

    tops = site.empty()
    _fill(ground, water, lambda part, wet: barriers.flood(part, wet, quay[part.box]))
    if cliffs.any():
        part = ground.over(cliffs, 16)
        tops[part.box] = barriers.raise_cliffs(part, cliffs[part.box], look.rock)
    barriers.span(site)
    finished, wooded = _plant_forest(site, look, water | cliffs & ~tops, tops)
    glow, tiles = lights.glow(site, water & ~site.cells(terrain.bridges) & ~wooded)
    table = forest.gloomy_palette(stamps().palette)
    # What stops walkers keeps its contrast.
    calm = finished + (grown(closed) | wooded) * np.uint16(len(table))
    return Painting(
        forest.coloured(finished, table), forest.coloured(calm, _calm(table)), glow, tiles
    )


def _fill(ground: Ground, area: Mask, brush: Callable[[Ground, Mask], None]) -> None:
    if area.any():
        part = ground.over(area, 24)
        brush(part, area[part.box])


def _apply(site: Site, decal: Decal) -> None:
    ground = site.ground
    if brush := AREA_BRUSHES.get(decal.brush):
        _fill(ground, site.area(decal), lambda part, area: brush(part, area, decal))
    elif decal.brush in LINE_BRUSHES:
        for path in map(curve, decal.lines):
            LINE_BRUSHES[decal.brush](ground.along(path, 30), path, decal)
    else:
        for x, y, *sizes in decal.at:
            SPOT_BRUSHES[decal.brush](ground.near(x, y, _SPOT_REACH), decal, x, y, *sizes)


def _water(site: Site, paving: Mask) -> tuple[Mask, Mask]:
    """With where its bank is a quay: straight, beside paving. It runs on under any cliff."""
    terrain = site.terrain
    if not terrain.water:
        return site.empty(), site.empty()
    exact = site.cells(terrain.water | terrain.bridges)
    quay = blurred(paving, 8) > 0.03 if paving.any() else paving
    beside = exact | site.cells(terrain.cliffs) & (blurred(exact, 8) > 0.03)
    return np.where(quay, exact, site.rounded(beside, 9, 0.02)), quay


def _plant_forest(site: Site, look: Look, bare: Mask, tops: Mask) -> tuple[Field, Mask]:
    ground = site.ground
    field = site.outside < site.coarse.clip(-0.3) * 18 - 2
    open_ground = (field & ~tops) | site.trails | site.ice | bare
    depth = site.outside * (1 - site.near_trails * 0.55)
    barren = site.empty()
    if tops.any():
        barren = tops & (ground.noise(110, 90) * 0.5 + 0.5 > look.cliff_trees)
        depth = np.maximum(depth, (blurred(tops, 24) - 0.45) * tops * _CLIFF_TOP_GLOOM)
        for prop in site.layout.props:
            box = ground.near(*prop.at, 26).box
            open_ground[box] |= tops[box]
    return forest.plant(ground, _trees(look), open_ground, barren, depth)


def _trees(look: Look) -> list[Picture]:
    pines, bare = stamps().pictures[f"pine_{look.forest}"], stamps().pictures["bare_tree"]
    return pines + bare[: round(len(pines) * look.bare_trees)]


def _calm(table: Pixels) -> Pixels:
    """The table drawn towards one colour, and then as it is. Both are dimmed. Ice stays blue."""
    shared, calm = shared_looks(), np.stack([table, table])
    goal = np.tile(shared.calm_colour, (len(table), 1))
    goal[_ICE] = table[ord("i"), :3]
    lit = 1 - np.arange(len(table))[:, None] // forest.KEYS / (forest.GLOOMS - 1)
    calm[0, :, :3] = table[:, :3] + (goal - table[:, :3]) * shared.calm_share * lit**2
    calm[..., :3] = calm[..., :3] * _DIMMED
    return calm.reshape(-1, 4)

"""An island of reeds and shingle, in a ring of ice that skaters and anglers have marked."""

import numpy as np

from art.kit.picture import Picture, keys, shift
from art.kit.sheet import Sheet
from art.world import floors, lake, litter, plants
from art.world.maps import Site, bake


def draw() -> Sheet:
    return bake("lake", _dress)


def _dress(site: Site) -> Picture:
    site.flood()
    lake.deepen(site, site.ice)
    _mark_the_ice(site)
    quay = site.road(15, (0, 34), (0, 140)) | site.ellipse(0, 72, 80, 42)
    floors.cobble(site, quay, "K3E 2K3 E4H", "5")
    floors.rosette(site, 0, 82, 32, 8, "CAi")
    for side in (-1, 1):
        floors.boards(site, floors.block(site, side * 226, 56, 32, 12))
        floors.stepping_stones(site, [(side * 90, 66), (side * 188, 56)], "BAD")
        site.line_with("candle", [(side * 200, 46), (side * 252, 46)], 52)
    floors.boards(site, floors.block(site, 0, 164, 15, 26))
    floors.rug(site, 134, -112, 18, 9, "BAq")
    site.place("picnic", 134, -108)
    _plant(site)
    litter.snow_angel(site, -168, -20)
    litter.drawn_heart(site, 168, -14, 1.1)
    site.heap_snow(0.9, 40, -0.1)
    site.footprints((210, -40), (80, -110), 7, 2)
    return site.finish("stalk shard pebble heather", snowy=3, bare_share=0.3)


def _mark_the_ice(site: Site) -> None:
    for x, y, size in ((350, 10, 2.2), (-340, 20, 1.5), (-120, 226, 1.4), (40, -224, 1.2)):
        site.skate_heart(x, y, size)
    for x, y in ((404, -84), (338, -70), (-350, 150), (-410, 84), (170, 226), (-250, -190)):
        site.fishing_hole(x, y)
        site.place("candle", x + 14, y - 2)
    for loops in ((290, 146, 56, 18), (-290, -136, 52, 17), (90, 206, 50, 13), (-390, -10, 44, 22)):
        lake.skate_loops(site, site.ice, *loops)
    for flower in ((-282, 104, 30), (284, -112, 32), (-190, 190, 22), (190, -196, 22)):
        lake.frost_flower(site, *flower)


def _plant(site: Site) -> None:
    steps = ((26, 0), (-26, 0), (0, 20), (0, -20), (18, 14), (-18, 14), (18, -14), (-18, -14))
    near_ice = np.any([shift(site.ice, *step) for step in steps], axis=0)
    near_land = np.any([shift(~site.ice, *step) for step in steps], axis=0)
    reedy = site.noise(60, 44) > -0.05
    shallows = site.ice & near_land & reedy & (site.noise(22, 14) > 0.15)
    plants.sow(site, shallows & np.isin(site.marks, keys("nju")), "lily_a lily_a lily_b", 13)
    lit = site.patches(
        (-186, -112, 46, 20), (192, -106, 40, 18), (-110, 136, 52, 17), (112, 136, 52, 17)
    )
    plants.bed(site, lit, "Jxb", "fairy fairy spruce ling hellebore seedling", "straw crocus")
    wild = near_ice & reedy | site.round_props(34, "pine", "birch") | site.outskirts()
    plants.bed(site, wild, "Jxb", "bulrush bulrush straw spruce juniper", "straw bulrush")
    plants.sow(site, near_ice & ~site.taken & (site.noise(20, 12) > 0), "stone", 8)

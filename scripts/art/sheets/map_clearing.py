"""The first map: a winter garden with a cobbled path, a brook and a skating pond."""

from art.kit.picture import Picture, shift
from art.kit.sheet import Sheet
from art.world import floors, litter, plants
from art.world.floors import curve
from art.world.maps import Site, bake

_BROOK = curve(
    (-236, -290), (-206, -190), (-246, -130), (-224, -50),
    (-250, 0), (-244, 60), (-280, 100), (-284, 146),
)  # fmt: skip
_FIRESIDE = (-150, -196, 70, 52)
"""Left bare, because the join screen sets its scene there."""
_LIT_BEDS = (
    (-104, -134, 30, 12), (196, -128, 42, 15), (-196, 118, 40, 15),
    (4, -146, 58, 13), (250, -14, 34, 13),
)  # fmt: skip
_WILD_BEDS = (
    (-290, -160, 70, 26), (-130, -186, 70, 20), (116, -186, 60, 20), (304, -110, 66, 34),
    (290, 176, 64, 28), (180, 216, 76, 22), (-310, 64, 50, 24), (-204, 226, 50, 20),
)  # fmt: skip


def draw() -> Sheet:
    return bake("clearing", _dress)


def _dress(site: Site) -> Picture:
    site.flood()
    _lay_paths(site)
    _plant(site)
    litter.snow_angel(site, 150, -38)
    litter.snow_angel(site, 180, -30)
    litter.drawn_heart(site, -160, -24, 1.1)
    site.heap_snow(0.9, 46, 0.08)
    site.skate_heart(-330, 170, 1.3)
    site.footprints((80, -250), (150, -70), 6, 1.7)
    site.footprints((460, 130), (120, 96), 9, 2.4)
    litter.sled_track(site, (124, -152), (60, -110), (122, -56))
    return site.finish("snowdrop heather fern holly pebble", snowy=4, bare_share=0.08)


def _lay_paths(site: Site) -> None:
    water = site.road(4.5, *_BROOK) & ~site.ice
    floors.brook(site, water)
    plants.sow(site, (shift(water, 9, 0) | shift(water, -9, 0)) & ~water, "stone stone straw", 11)
    path = site.road(17, (0, 34), (0, 120), (-5, 170), (0, 250)) | site.ellipse(0, 70, 84, 42)
    path |= site.road(9, *curve((-60, 66), (-150, 60), (-180, 10), (-222, 2)))
    path |= site.road(9, *curve((-270, 2), (-300, -10), (-294, -104)))
    path |= site.ellipse(-296, -100, 36, 17)
    floors.cobble(site, path, "K3E CBA BAD", "5")
    litter.mosaic(site, 0, 78)
    floors.boards(site, floors.block(site, -246, 2, 24, 9))
    floors.stepping_stones(site, curve((-26, 186), (-90, 172), (-170, 186), (-246, 172)), "BAD")
    floors.stepping_stones(site, curve((92, 72), (170, 52), (250, 100), (306, 140)), "BAD")
    floors.rug(site, -168, -70, 17, 9, "CPp")
    site.place("picnic", -168, -66)
    for x in (-25, 23):
        site.line_with("candle", [(x, 134), (x - 3, 180), (x, 250)], 46)
    site.line_with("candle", curve((-134, 40), (-152, 26), (-172, -4), (-220, -10)), 52)
    site.line_with("candle", curve((196, 54), (226, 66), (250, 86)), 60)


def _plant(site: Site) -> None:
    site.taken |= site.ellipse(*_FIRESIDE)
    for x in (-76, 76):
        border = site.ellipse(x, 144, 36, 14)
        plants.thaw(site, border, "cba")
        plants.sow(site, border & shift(border, 0, 5), "poinsettia poinsettia hellebore", 8)
        site.line_with("fairy", curve((x - 34, 152), (x, 168), (x + 34, 152)), 13)
    heart = floors.heart(site, 196, 132, 2.1)
    plants.thaw(site, heart, "cba")
    plants.sow(site, heart & shift(heart, 0, 4), "poinsettia_b", 6)
    lit = site.round_props(36, "tree") | site.patches(*_LIT_BEDS)
    plants.bed(site, lit, "Jxb", "fairy fairy holly poinsettia hellebore", "sedge crocus")
    wild = site.round_props(27, "pine", "birch", "logs", "boulder") | site.patches(*_WILD_BEDS)
    woodland = "juniper juniper spruce holly bracken seedling sedge hellebore"
    plants.bed(site, wild | site.outskirts(), "Jxb", woodland, "seedling straw bracken crocus")

"""A camp on a moor, where the wind has heaped the snow and laid the rock bare."""

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world import floors, lake, plants
from art.world.floors import curve
from art.world.maps import Site, bake

_CRAGS = (
    (-196, -6, 38, 16), (196, 66, 44, 18), (92, 168, 54, 18),
    (-164, -138, 50, 18), (288, 8, 40, 16),
)  # fmt: skip
_HEATHS = (
    (-290, -110, 52, 24), (160, -140, 56, 20), (280, 150, 56, 26),
    (-130, 192, 60, 18), (-280, 74, 46, 16),
)  # fmt: skip


def draw() -> Sheet:
    return bake("blizzard", _dress)


def _dress(site: Site) -> Picture:
    site.flood()
    lake.deepen(site, site.ice)
    _lay_camp(site)
    # In the dark, what blocks the way shows only against bare snow.
    site.taken |= site.round_props(34, "boulder", "dead_tree", "crystals")
    crags = site.patches(*_CRAGS)
    plants.bed(site, crags, "x78", "stone stone quartz rime ling", "stone rime")
    heath = site.round_props(36, "pine") | site.patches(*_HEATHS)
    plants.bed(
        site, heath | site.outskirts(), "Jxb", "spruce spruce seedling rime ling", "rime straw"
    )
    site.heap_snow(1.25, 34, -0.22)
    site.footprints((440, 70), (110, 100), 13, 4)
    site.footprints((-440, -70), (-130, -110), 13, 4)
    return site.finish("stalk pebble shard", snowy=7, bare_share=0.22)


def _lay_camp(site: Site) -> None:
    yards = site.ellipse(0, 74, 104, 46) | site.ellipse(-318, 152, 48, 28)
    yards |= site.ellipse(334, -138, 44, 26)
    floors.cobble(site, yards, "K3E E4H BAD", "5", bare=0.15)
    floors.rosette(site, 0, 84, 30, 4, "CAD")
    for path in (
        curve((-30, 124), (-60, 160), (-170, 140), (-270, 154)),
        curve((96, -14), (170, -24), (220, -100), (296, -128)),
    ):
        walk = site.road(8, *path) & ~site.taken
        floors.cobble(site, walk, "K3E BAD", "5")
        site.line_with("candle", [(x, y - 10) for x, y in path[4:]], 52)
    floors.stepping_stones(site, curve((96, 100), (150, 140), (220, 150)), "3X5")
    floors.stepping_stones(site, curve((-104, 64), (-170, 70), (-244, 42)), "3X5")
    for x, y, wool in (
        (-290, 132, "BAq"),
        (-346, 170, "3dc"),
        (304, -152, "3dc"),
        (360, -122, "BAq"),
    ):
        floors.rug(site, x, y, 14, 8, wool)

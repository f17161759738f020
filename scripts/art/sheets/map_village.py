"""Streets of sugared cobbles that meet in a ring round the castle, and gardens of sweets."""

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world import floors, litter, plants
from art.world.floors import curve
from art.world.maps import Site, bake

_GARDENS = (
    (-214, -112, "gumdrop_a gumdrop_c"), (214, -116, "lolly"),
    (-222, 124, "lolly"), (222, 128, "gumdrop_b gumdrop_d"),
)  # fmt: skip
_BEDS = ((-112, -134, 46, 15), (112, -134, 46, 15), (-100, 160, 50, 16), (104, 162, 50, 16))


def draw() -> Sheet:
    return bake("village", _dress)


def _dress(site: Site) -> Picture:
    _lay_streets(site)
    _plant(site)
    litter.snow_angel(site, 236, -60)
    litter.drawn_heart(site, -240, -50, 1.1)
    site.heap_snow(0.8, 44, 0)
    site.footprints((-260, 170), (-60, 180), 6, 1.7)
    site.footprints((270, -150), (60, -160), 6, 1.7)
    return site.finish("sprinkles sprinkles peppermint button", snowy=2, bare_share=0.05)


def _lay_streets(site: Site) -> None:
    for x, y in site.places_of("house"):
        floors.cobble(site, site.ellipse(x, y + 30, 26, 14), "CBA CPA", "D")
        site.line_with("candle", [(x - 20, y + 40), (x + 20, y + 40)], 40)
    streets = site.road(22, (-500, 10), (-150, 10)) | site.road(22, (150, 10), (500, 10))
    streets |= site.road(20, (0, 34), (0, 290)) | site.road(20, (0, -290), (0, -110))
    streets |= site.ellipse(0, 10, 170, 128) & ~site.ellipse(0, 10, 136, 98)
    for x in (-360, 360):
        streets |= site.road(10, (x, -150), (x, 170))
    floors.cobble(site, streets, "BAD CBA CPA K3E", "D", bare=-0.1)
    floors.slabs(site, floors.block(site, -0.5, 72, 48, 24), "CBA")
    litter.mosaic(site, 0, 74)
    for x, y, radius in (
        (0, 126, 36),
        (-160, 10, 34),
        (160, 10, 34),
        (-360, 10, 36),
        (360, 10, 36),
    ):
        floors.peppermint(site, x, y, radius, "CPBp" if abs(x) != 160 else "CABD")
    for side in (-1, 1):
        for y in (-16, 40):
            site.line_with("jelly", [(side * 226, y), (side * 330, y)], 17)
        site.line_with("jelly", [(side * 26, 160), (side * 26, 262)], 17)
        site.line_with("jelly", [(side * 26, -130), (side * 26, -250)], 17)


def _plant(site: Site) -> None:
    for x, y, crop in _GARDENS:
        plants.thaw(site, site.ellipse(x, y, 42, 20), "AD6")
        plants.sow(site, site.ellipse(x, y + 2, 36, 14), crop, 11, in_rows=True)
        site.line_with("fairy", curve((x - 40, y + 12), (x, y + 36), (x + 42, y + 12)), 13)
    sweet = site.round_props(30, "lollipop", "big_cane", "gumdrops", "well") | site.patches(*_BEDS)
    plants.bed(site, sweet, "D67", "mint floss gumdrop lolly", "gumdrop lolly rime")
    green = site.round_props(50, "house", "tree", "stall", "pine") | site.outskirts()
    plants.bed(site, green, "Jxb", "holly juniper fairy poinsettia", "seedling gumdrop")

"""A paved yard with a toy railway round it, under the doors of the workshop."""

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world import floors, plants
from art.world.floors import curve
from art.world.maps import Site, bake

_DECKS = ((326, -142, 62, 36), (-336, 122, 54, 30), (310, 158, 52, 28), (-304, -170, 54, 28))
"""Under the crates and boilers: the middle of each, and half its width and depth."""
_COGS = (
    (0, 92, 36, "CBD"), (-250, -6, 24, "CBD"), (232, 60, 24, "CBD"), (-210, 98, 18, "CBD"),
)  # fmt: skip
_LOOP = curve(
    (0, 142), (-170, 142), (-170, 0), (-170, -122), (0, -122),
    (170, -122), (170, 0), (170, 142), (0, 142),
)  # fmt: skip
_LIT_BEDS = (
    (-224, -116, 50, 20), (214, -128, 40, 18), (-196, 176, 56, 20), (-62, 176, 40, 14),
    (226, 176, 30, 18), (-262, 84, 44, 15), (290, -76, 52, 14), (92, 166, 46, 10),
)  # fmt: skip


def draw() -> Sheet:
    return bake("workshop", _dress)


def _dress(site: Site) -> Picture:
    site.flood()
    _lay_yard(site)
    for x, y, wool in ((-300, -50, "3dc"), (296, 40, "CPp"), (-120, 230, "BAq")):
        floors.rug(site, x, y, 34, 19, wool)
    for x, y in site.places_of("boiler"):
        floors.grate(site, x - 36, y + 14)
    lit = site.patches(*_LIT_BEDS)
    plants.bed(site, lit, "Jxb", "fairy fairy holly juniper mushroom", "mushroom sedge")
    wild = site.round_props(38, "toadstool", "pine", "logs") | site.outskirts()
    plants.bed(site, wild, "Jxb", "holly juniper spruce mushroom bracken", "mushroom seedling")
    site.heap_snow(0.85, 44, 0.1)
    for start, end in (((-150, -180), (-290, 60)), ((140, -170), (270, 110))):
        site.footprints(start, end, 5, 1.6)
    return site.finish("cog nut block ribbon shaving", snowy=2.5, bare_share=0.18)


def _lay_yard(site: Site) -> None:
    yard = site.ellipse(0, -206, 230, 56) | site.ellipse(0, 24, 140, 104)
    yard |= site.road(24, (0, -270), (0, -40))
    yard |= site.road(14, *curve((0, 110), (10, 190), (170, 190), (180, 262)))
    floors.cobble(site, yard | site.round_props(26, "brazier"), "K3E BAD CBA", "5")
    for x, y, across, down in _DECKS:
        drifted = ~site.ellipse(x, y, across * 1.12, down * 1.2)
        floors.boards(site, floors.block(site, x, y, across, down) & ~drifted)
    for x, y, radius, metal in _COGS:
        floors.cogwheel(site, x, y, radius, metal)
    floors.railway(site, _LOOP)
    site.rails(-40, 170, 720)
    site.rails(40, -720, -170)
    site.line_with("jelly", [(x * 1.07, y * 1.09) for x, y in _LOOP], 26)
    for x, y in ((-110, -178), (110, -178)):
        floors.grate(site, x, y)

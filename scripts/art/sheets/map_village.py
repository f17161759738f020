"""Streets of biscuit cobbles that meet in a ring round the castle."""

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world import litter
from art.world.maps import Site, bake


def draw() -> Sheet:
    return bake("village", _dress)


def _dress(site: Site) -> Picture:
    streets = site.road(22, (-500, 10), (-150, 10)) | site.road(22, (150, 10), (500, 10))
    streets |= site.road(20, (0, 34), (0, 290)) | site.road(20, (0, -290), (0, -110))
    streets |= site.ellipse(0, 10, 170, 128) & ~site.ellipse(0, 10, 136, 98)
    for x in (-360, 360):
        streets |= site.road(10, (x, -150), (x, 170))
    site.pave(streets, "BA4D", bare=0.3)
    site.footprints((-260, 170), (-60, 180), 6, 1.7)
    site.footprints((270, -150), (60, -160), 6, 1.7)
    litter.snow_angel(site, 226, -104)
    litter.drawn_heart(site, -216, -108, 1.1)
    return site.finish(
        drifts=220, litter="sprinkles sprinkles peppermint toffee button", snowy=2, bare_share=0.05
    )

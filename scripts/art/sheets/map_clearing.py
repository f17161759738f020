"""The first map: a cobbled path, a skating pond and the tracks of small animals."""

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world import litter
from art.world.maps import Site, bake


def draw() -> Sheet:
    return bake("clearing", _dress)


def _dress(site: Site) -> Picture:
    path = site.road(16, (0, 34), (0, 120), (-5, 170), (0, 250))
    site.pave(path | site.ellipse(0, 68, 64, 34), "23A5", bare=0.22)
    litter.mosaic(site, 0, 74)
    site.tread(site.road(7, (-20, 186), (-90, 176), (-170, 186), (-246, 172)) & ~site.taken)
    site.tread(
        site.road(
            7, (-40, 54), (-100, 56), (-150, 40), (-196, 4), (-250, -16), (-284, -52), (-294, -104)
        )
        & ~site.taken
    )
    site.flood()
    site.skate_heart(-330, 170, 1.3)
    site.footprints((80, -250), (150, -70), 6, 1.7)
    site.footprints((460, 130), (120, 96), 9, 2.4)
    site.footprints((-460, 60), (-140, 90), 6, 1.7)
    litter.snow_angel(site, 150, -38)
    litter.snow_angel(site, 180, -30)
    litter.drawn_heart(site, -150, -52, 1.1)
    litter.sled_track(site, (142, -158), (330, -110), (250, 30))
    return site.finish(
        drifts=260, litter="snowdrop heather fern holly pebble cone", snowy=4, bare_share=0.08
    )

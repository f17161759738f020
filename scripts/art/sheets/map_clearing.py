"""The first map: a cobbled path, a skating pond and the tracks of small animals."""

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world.maps import Site, bake


def draw() -> Sheet:
    return bake("clearing", _dress)


def _dress(site: Site) -> Picture:
    site.pave(
        site.road(16, (0, 34), (0, 120), (-5, 170), (0, 250)) | site.ellipse(0, 48, 44, 18), "3E4J"
    )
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
    return site.finish(drifts=260, snowy=4, bare_share=0.08)

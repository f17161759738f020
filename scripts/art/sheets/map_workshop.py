"""A paved yard crossed by toy railways, under the doors of the workshop."""

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world.maps import Site, bake


def draw() -> Sheet:
    return bake("workshop", _dress)


def _dress(site: Site) -> Picture:
    yard = (
        site.ellipse(0, -206, 230, 56)
        | site.road(24, (0, -270), (0, -40))
        | site.ellipse(0, 16, 120, 78)
    )
    yard |= (
        site.ellipse(330, -140, 96, 66)
        | site.ellipse(-330, 122, 80, 50)
        | site.ellipse(310, 160, 70, 42)
    )
    site.pave(yard | site.ellipse(-310, -170, 84, 46), "AD5J", bare=0.3)
    site.rails(-40, 170, 720)
    site.rails(40, -720, -170)
    site.flood()
    for start, end in (
        ((-150, -180), (-290, 60)),
        ((140, -170), (270, 110)),
        ((60, 200), (-260, 150)),
    ):
        site.footprints(start, end, 5, 1.6)
    return site.finish(drifts=200, snowy=2.5, bare_share=0.18)

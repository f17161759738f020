"""Deep drifts, and trees bowed under the snow."""

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world.maps import Site, bake


def draw() -> Sheet:
    return bake("blizzard", _dress)


def _dress(site: Site) -> Picture:
    site.tread(
        site.road(9, (0, 34), (-20, 120), (-160, 150), (-310, 156))
        | site.ellipse(-318, 152, 44, 26)
    )
    site.tread(site.road(8, (60, -20), (200, -90), (320, -134)) | site.ellipse(334, -138, 40, 24))
    site.flood()
    site.footprints((440, 70), (110, 100), 13, 4)
    site.footprints((-440, -70), (-130, -110), 13, 4)
    return site.finish(drifts=520, litter="stalk pebble shard", snowy=7, bare_share=0.22)

"""An island in a ring of ice, scratched by skates and holed by anglers."""

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world import litter
from art.world.maps import Site, bake


def draw() -> Sheet:
    return bake("lake", _dress)


def _dress(site: Site) -> Picture:
    site.pave(site.road(15, (0, 34), (0, 168)) | site.ellipse(0, 68, 58, 32), "K3E5", bare=0.22)
    litter.mosaic(site, 0, 74)
    site.flood()
    for x, y, size in ((350, 10, 2.2), (-340, 20, 1.5), (-120, 226, 1.4), (40, -224, 1.2)):
        site.skate_heart(x, y, size)
    for x, y in ((404, -84), (338, -70), (-350, 150), (-410, 84), (170, 226), (-250, -190)):
        site.fishing_hole(x, y)
    site.footprints((-200, 60), (-60, 70), 6, 1.7)
    site.footprints((210, -40), (80, -110), 7, 2)
    litter.snow_angel(site, -168, -20)
    litter.sled_track(site, (-138, -130), (-230, -100), (-222, 30))
    return site.finish(drifts=300, litter="stalk shard pebble heather", snowy=3, bare_share=0.3)

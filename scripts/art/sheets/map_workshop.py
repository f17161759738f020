"""A paved yard crossed by toy railways, under the doors of the workshop."""

import numpy as np

from art.kit.picture import Picture
from art.kit.sheet import Sheet
from art.world.maps import Site, bake

_DECKS = ((326, -142, 78, 46), (-336, 122, 62, 36), (310, 158, 56, 32), (-304, -170, 62, 34))
"""Under the crates and boilers: the middle of each, and half its width and depth."""


def draw() -> Sheet:
    return bake("workshop", _dress)


def _dress(site: Site) -> Picture:
    yard = site.ellipse(0, -206, 230, 56) | site.ellipse(0, 16, 136, 92)
    site.pave(yard | site.road(24, (0, -270), (0, -40)), "BAD6", bare=0.22)
    for x, y, across, down in _DECKS:
        beyond = np.maximum(np.abs(site.xs - x) - across, np.abs(site.ys - y) - down)
        site.deck(beyond + site.ragged * 0.4 < 0)
    site.rails(-40, 170, 720)
    site.rails(40, -720, -170)
    site.flood()
    for start, end in (
        ((-150, -180), (-290, 60)),
        ((140, -170), (270, 110)),
        ((60, 200), (-260, 150)),
    ):
        site.footprints(start, end, 5, 1.6)
    return site.finish(
        drifts=200, litter="cog nut block ribbon shaving", snowy=2.5, bare_share=0.18
    )

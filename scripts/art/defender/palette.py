"""Tower Defender's colours, and the lookup tables that light and shade them."""

from itertools import pairwise
from pathlib import Path

import numpy as np

from art.kit.palette import Palette
from art.kit.picture import Picture, read_grids, swaps

PALETTE = Palette(
    {
        "frost": "wfffdf7 7e2e8fc 69ba6de 56564ab 44b4689 3353066 82b2656 2231d47 11b163a #140f2b",
        "stone": "vded5cf uaaa2b2 t787090 s4c4468",
        "grass": "Ldcf78a fb4e06a e78b84e D5ca64a d4a9648 c2f7848 b1d564f a17304a",
        "earth": "mf0d096 ld9a866 kb87a44 j8f543f i6e3a3e h42233a",
        "red": "Rff9686 rf5564f qc42b48 Q7c1c48",
        "fire": "Yfff3a6 yffc84a Of28a30 od65a2c",
        "purple": "Xdca0f4 xa25cc8 p62308c P381a58",
        "blue": "Cc2f6f4 N62b8f0 n3c78d4 B2c4494",
        "mint": "Gb2ffc4 T66dcd6 g2cd696 F4a9a7c E2b7069",
    }
)
# Two see-through keys: a shadow, and a veil of light that the game tints.
PALETTE.colours[ord("_")] = (20, 15, 43, 80)
PALETTE.colours[ord("~")] = (255, 255, 255, 56)

_RAMPS = ("#1234567w", "2stuv", "1abcdef", "#hijklm", "hQqrR", "qoOyY", "1PpxX", "2BnNC", "cD")
DARKER = swaps(" ".join(light + dark for ramp in _RAMPS for dark, light in pairwise(ramp)))


def grids(name: str) -> dict[str, Picture]:
    """The typed sprites of one text file in this folder."""
    return read_grids(Path(__file__).with_name(f"{name}.txt"), np.full(128, ord("#"), np.uint8))

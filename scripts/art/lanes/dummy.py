"""The straw dummy of the warm-up. It rocks on its post when it is hit, and at last keels over."""

import numpy as np

from art.cast.puppet import FEET, SIZE, Animations
from art.kit.picture import Picture, blank, stand
from art.lanes.grids import PROPS

ICON = PROPS["dummy"][:11, 5:16]


def animations() -> Animations:
    still = dict.fromkeys(("idle", "move", "move_up", "windup", "attack"), (1.0, [_leaning(0)]))
    falling = [_leaning(5), _leaning(10), _standing(np.rot90(PROPS["dummy"], -1), 8)]
    return {**still, "hurt": (30, [_leaning(4), _leaning(-2)]), "defeat": (12, falling)}


def _leaning(lean: int) -> Picture:
    upright = np.pad(PROPS["dummy"], ((0, 0), (10, 10)))
    shares = (1 - np.arange(len(upright)) / (len(upright) - 5)).clip(0)
    rows = [np.roll(row, round(lean * share)) for row, share in zip(upright, shares, strict=True)]
    return _standing(np.array(rows))


def _standing(picture: Picture, aside: int = 0) -> Picture:
    frame = blank(SIZE, SIZE)
    stand(frame, picture, FEET[0] + aside, FEET[1] + 1)
    return frame

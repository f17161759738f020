"""Answers "who is within these circles?" for many circles at once."""

import functools

import numpy as np

from snowcastle.rules.defender.columns import Floats, Wholes
from snowcastle.rules.defender.shapes import Places

# Up to this many pairs, measuring every one costs less than sorting the crowd.
_FEW_PAIRS = 8_000
_COLUMN_WIDTH = 16.0
_COLUMN_HEIGHT = 1e6


class Crowd:
    def __init__(self, places: Places) -> None:
        self.places = places

    def within(self, centres: Places, radii: Floats) -> tuple[Wholes, Wholes, Floats]:
        """For each match, in the circles' order: the circle, the member, and their distance."""
        if len(centres) * len(self.places) <= _FEW_PAIRS:
            table = np.abs(centres[:, None] - self.places)
            circles, members = (table <= radii[:, None]).nonzero()
            return circles, members, table[circles, members]
        circles, members = self._candidates(centres, radii)
        distances = np.abs(self.places[members] - centres[circles])
        inside = (distances <= radii[circles]).nonzero()[0]
        return circles[inside], members[inside], distances[inside]

    def _candidates(self, centres: Places, radii: Floats) -> tuple[Wholes, Wholes]:
        """A circle touches a few columns, and in each its neighbours are one run of the order."""
        order, keys = self._sorted
        span = int(2 * radii.max() // _COLUMN_WIDTH) + 2
        columns = np.floor((centres.real - radii) / _COLUMN_WIDTH)[:, None] + np.arange(span)
        middles = columns * _COLUMN_HEIGHT + centres.imag[:, None]
        circles, nth = (columns * _COLUMN_WIDTH <= (centres.real + radii)[:, None]).nonzero()
        middles, reach = middles[circles, nth], radii[circles] + 1e-3
        ends = keys.searchsorted(middles + reach)
        counts = ends - keys.searchsorted(middles - reach)
        totals = counts.cumsum()
        ranks = np.arange(totals[-1]) + (ends - totals).repeat(counts)
        return circles.repeat(counts), order[ranks]

    @functools.cached_property
    def _sorted(self) -> tuple[Wholes, Floats]:
        """Column by column, and from top to bottom within each."""
        keys = np.floor(self.places.real / _COLUMN_WIDTH) * _COLUMN_HEIGHT + self.places.imag
        order = keys.argsort()
        return order, keys[order]

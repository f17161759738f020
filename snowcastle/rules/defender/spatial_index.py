"""Answers "who is within these circles?" for many circles at once."""

import functools

import numpy as np

from snowcastle.rules.defender.columns import Floats, Wholes
from snowcastle.rules.defender.shapes import Places

# Up to this many pairs, measuring every one costs less than sorting the crowd.
_FEW_PAIRS = 8_000
_COLUMN_WIDTH = 16.0
_COLUMN_HEIGHT = 1e6


class SpatialIndex:
    def __init__(self, places: Places) -> None:
        self.places = places

    def within(self, centres: Places, radii: Floats) -> tuple[Wholes, Wholes, Floats]:
        """For each match, in the circles' order: the circle, the member, and their distance."""
        if len(centres) * len(self.places) <= _FEW_PAIRS:
            table = np.abs(centres[:, None] - self.places)
            circles, members = (table <= radii[:, None]).nonzero()
            return circles, members, table[circles, members]
        circles, members = self._candidates(centres, radii)
        gaps = self.places.take(members)
        gaps -= centres.take(circles)
        distances = np.abs(gaps)
        inside = (distances <= radii[circles]).nonzero()[0]
        return circles[inside], members[inside], distances[inside]

    def _candidates(self, centres: Places, radii: Floats) -> tuple[Wholes, Wholes]:
        """A circle touches a few columns, and in each its neighbours are one run of the order."""
        order, keys = self._sorted
        first = np.floor((centres.real - radii) / _COLUMN_WIDTH)
        spans = (np.floor((centres.real + radii) / _COLUMN_WIDTH) - first).astype(np.intp) + 1
        circles = np.arange(len(centres)).repeat(spans)
        columns = np.arange(len(circles)) + (first + spans - spans.cumsum())[circles]
        middles, reach = columns * _COLUMN_HEIGHT + centres.imag[circles], radii[circles] + 1e-3
        # Searches in rising order tread the same path through the keys, and are much quicker.
        rising = middles.argsort()
        middles, reach = middles[rising], reach[rising]
        starts, ends = np.empty((2, len(circles)), np.intp)
        starts[rising] = keys.searchsorted(middles - reach)
        ends[rising] = keys.searchsorted(middles + reach)
        counts = ends - starts
        totals = counts.cumsum()
        ranks = (ends - totals).repeat(counts)
        ranks += np.arange(totals[-1])
        return circles.repeat(counts), order[ranks]

    @functools.cached_property
    def _sorted(self) -> tuple[Wholes, Floats]:
        """Column by column, and from top to bottom within each."""
        keys = self.places.real * (1 / _COLUMN_WIDTH)
        np.floor(keys, out=keys)
        keys *= _COLUMN_HEIGHT
        keys += self.places.imag
        order = keys.argsort()
        return order, keys[order]

"""Looping animations on one reel, so that a crowd of them is drawn by one `Canvas.many`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from snowcastle.render.quads import frame_table_of
from snowcastle.render.sprites import Animation


class Loops:
    def __init__(self, animations: Sequence[Animation]) -> None:
        self.frame_table = frame_table_of(
            tuple(frame for each in animations for frame in each.frames)
        )
        lengths = np.array([len(each.frames) for each in animations])
        rates = [each.fps for each in animations]
        self._timing = np.array([lengths.cumsum() - lengths, lengths, rates])

    def at(self, seconds: ArrayLike, which: NDArray[np.intp] | None = None) -> NDArray[np.float64]:
        """The place on the reel that each animation has reached, or each of those in `which`."""
        first, length, fps = self._timing if which is None else self._timing.take(which, axis=1)
        places: NDArray[np.float64] = first + np.floor(fps * seconds) % length
        return places

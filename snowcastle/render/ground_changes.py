"""Finds the part of the ground that differs from one frame to the next."""

import numpy as np
from numpy.typing import NDArray

from snowcastle.render import quads
from snowcastle.render.atlas import Room
from snowcastle.render.light_regions import Boxes, edges_of
from snowcastle.render.quads import Quads
from snowcastle.render.sprites import Sprites


class GroundChanges:
    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._rows, self._repaints = b"", 0

    def box_since_last_call(self, rows: Quads) -> Boxes | None:
        """One box round the quads that have come, gone, changed places or been repainted."""
        old, since = self._rows, self._repaints
        self._rows, self._repaints = rows.tobytes(), self._sprites.repaints
        changed = []
        if self._rows != old:
            changed.append(_odd_ones(quads.unpack([old]), rows))
        if self._repaints != since:
            rooms = (room for room, at in self._sprites.repainted_at.items() if at > since)
            changed += [rows[_showing(rows, room)] for room in rooms]
        if not any(map(len, changed)):
            return None
        edges = edges_of(np.concatenate(changed))
        return np.hstack([edges[:2].min(axis=1), edges[2:].max(axis=1)])[None]


def _odd_ones(earlier: Quads, later: Quads) -> Quads:
    """The quads that only one of them has; or all, if the others are no longer in their order."""
    old, new = [row.tobytes() for row in earlier], [row.tobytes() for row in later]
    odd = set(old) ^ set(new)
    in_order = [row for row in old if row not in odd] == [row for row in new if row not in odd]
    return quads.unpack(list(odd) if in_order else old + new)


def _showing(rows: Quads, room: Room) -> NDArray[np.bool_]:
    """Which quads show a part of that room."""
    u, v = (rows[:, quads.U : quads.U_SPAN] + rows[:, quads.U_SPAN : quads.RED] / 2).T
    across, down = u - room.u, v - room.v
    inside: NDArray[np.bool_] = rows[:, quads.PAGE] == room.page
    inside &= (across > 0) & (across < room.width) & (down > 0) & (down < room.height)
    return inside

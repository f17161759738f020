"""Seats each hero who has mounted a cannon behind its breech, whichever way it points."""

import math

from snowcastle.rules.coop.state import CoopState
from snowcastle.ui.arena.heroes import RiderPose
from snowcastle.ui.coop.buildings import PERCH_HEIGHT

_BEHIND = 16
_SEAT_HEIGHT = 7
_JOLT_SECONDS = 0.12


def rider_poses(state: CoopState) -> dict[int, RiderPose]:
    seated = {}
    for seat, player in state.players.items():
        if player.riding is not None and player.riding in state.towers:
            base, cannon = state.arena.structures[player.riding], state.towers[player.riding]
            jolt = 3 * (state.arena.now - cannon.fired_at < _JOLT_SECONDS)
            across, down = math.cos(cannon.aim), math.sin(cannon.aim)
            # Low when nearest to us and high when furthest, so neither hides the other.
            height = (
                _SEAT_HEIGHT * (1 + down * 0.8) + jolt + PERCH_HEIGHT * (cannon.perch is not None)
            )
            x, y = base.x - across * (_BEHIND + jolt), base.y + 3 - down * _BEHIND * 0.7
            seated[seat] = RiderPose(x, y, height, cannon.aim)
    return seated

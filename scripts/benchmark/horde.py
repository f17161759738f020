"""Tower Defender at full load, in a siege, seen from afar at 3x speed, with tiles being laid."""

import time
from typing import Any

from benchmark.horde_load import HordeLoad
from snowcastle.rules.defender import queries
from snowcastle.rules.defender.messages import PlacePiece
from snowcastle.runs.options import RunOptions

_FRAMES_A_TILE = 70


class Horde:
    options = RunOptions("continuous")

    def __init__(self, scale: int = 1) -> None:
        self.load = HordeLoad(scale)
        self.run = self.load.run

    def begin(self, screen: Any) -> None:
        screen.speed = 3
        screen.session.camera.zoom = 0
        screen.session.camera.look_at(0, 0)

    def top_up(self, frame: int) -> None:
        self.load.top_up()
        self.run.game.state.offer.clear()  # a choice of relics would pause the game
        if frame % _FRAMES_A_TILE == 0:
            world = self.run.game.world
            world.state.piece_ready_at.clear()
            at = min(queries.open_spots(world, "straight"), key=lambda spot: spot.ring)
            self.run.send(PlacePiece("straight", at, queries.layouts_at(world, "straight", at)[0]))

    def counts(self) -> dict[str, int]:
        state = self.run.game.state
        return {
            "enemies": len(state.horde),
            "towers": len(state.towers),
            "shots": len(state.shots),
            "tiles": len(state.tiles),
            "terrain": len(state.terrain),
            "branches": len({tower.branch for tower in state.towers} - {None}),
            "relics": len(state.relics),
            "sieges": int(state.sieges.current is not None),
            "kills": state.tally.kills,
        }


def time_ticks(scale: int, frames: int) -> dict[str, Any]:
    """The rules alone, at three ticks a frame, after half as long again for fires to build up."""
    horde, spent = Horde(scale), 0.0
    for frame in range(-frames // 2, frames):
        horde.load.top_up()
        started = time.perf_counter()
        for _ in range(3):
            horde.run.tick()
        spent += (time.perf_counter() - started) * (frame >= 0)
    # The mean, because towers fire in some ticks only.
    return {"ms": spent / (3 * frames) * 1000, "counts": horde.counts()}

"""Melts away by itself."""

from dataclasses import dataclass

from snowcastle.rules.arena.state import Structure
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.hooks import Role
from snowcastle.rules.coop.messages import Melted
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Temporary(Role):
    seconds: float

    def beat(self, world: CoopWorld, piece: Structure) -> None:
        if world.now >= piece.built_at + self.seconds:
            pieces.remove(world, piece)
            world.report_event(Melted(piece.kind, piece.x, piece.y))

"""Slowly mends the worst damaged piece, for no snow."""

from dataclasses import dataclass

from snowcastle.rules.arena.state import Structure
from snowcastle.rules.coop.hooks import Role
from snowcastle.rules.coop.messages import RoomWorked
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Mender(Role):
    health: float
    cooldown: float

    def beat(self, world: CoopWorld, piece: Structure) -> None:
        state = world.state
        if world.now < state.ready_at.get(piece.id, 0):
            return
        state.ready_at[piece.id] = world.now + self.cooldown
        damaged = [x for x in state.arena.structures.values() if 0 < x.health < x.max_health]
        if worst := min(damaged, key=lambda each: each.health / each.max_health, default=None):
            worst.health = min(worst.max_health, worst.health + self.health)
            world.report_event(RoomWorked(piece.id, piece.kind, worst.x, worst.y))

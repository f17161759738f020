"""Adds snow to the castle's store after each wave, and keeps the towers near it loaded."""

from dataclasses import dataclass

from snowcastle.rules.arena.state import Structure
from snowcastle.rules.coop.hooks import Role
from snowcastle.rules.coop.messages import SnowDelivered
from snowcastle.rules.coop.world import BEAT, CoopWorld


@dataclass(frozen=True, kw_only=True)
class IceStore(Role):
    snow: int
    radius: float
    refill_seconds: float
    """From empty to full."""

    def beat(self, world: CoopWorld, piece: Structure) -> None:
        for tower_id, tower in world.state.towers.items():
            base = world.state.arena.structures.get(tower_id)
            if tower.ammo < 1 and base and base.box.contains(piece.x, piece.y, self.radius):
                tower.ammo = min(1.0, tower.ammo + BEAT / self.refill_seconds)

    def on_wave_cleared(self, world: CoopWorld, piece: Structure) -> None:
        world.state.snow += self.snow
        world.report_event(SnowDelivered(self.snow, piece.x, piece.y))

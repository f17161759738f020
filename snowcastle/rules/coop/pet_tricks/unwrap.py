"""Tears the paper off the nearest wrapped defence."""

from dataclasses import dataclass

from snowcastle.rules.arena.state import Enemy, Structure
from snowcastle.rules.coop.hooks import Quarry, Trick
from snowcastle.rules.coop.messages import Unwrapped
from snowcastle.rules.coop.state import Pet
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Unwrap(Trick):
    def choose(self, world: CoopWorld, pet: Pet, enemies: list[Enemy]) -> Quarry | None:
        wrapped = (piece for piece in world.buildings() if piece.wrapped)
        return min(wrapped, key=pet.distance_to, default=None)

    def perform(self, world: CoopWorld, pet: Pet, quarry: Quarry) -> None:
        assert isinstance(quarry, Structure)
        quarry.wrapped, quarry.wrapping = False, 0.0
        world.report_event(Unwrapped(pet.owner, quarry.id))

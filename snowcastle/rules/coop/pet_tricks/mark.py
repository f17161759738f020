"""Points out the toughest enemy, which then takes more damage."""

from dataclasses import dataclass

from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.coop.hooks import Quarry, Trick
from snowcastle.rules.coop.state import Pet
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Mark(Trick):
    bonus: float

    def choose(self, world: CoopWorld, pet: Pet, enemies: list[Enemy]) -> Quarry | None:
        marked = world.state.marked
        return max(enemies, key=lambda each: (each.max_health, each.id == marked), default=None)

    def perform(self, world: CoopWorld, pet: Pet, quarry: Quarry) -> None:
        assert isinstance(quarry, Enemy)
        state = world.state
        if state.marked is not None and (earlier := state.arena.enemies.get(state.marked)):
            earlier.exposure = min(earlier.exposure, 1.0)
        state.marked = quarry.id
        # A thief with a head start has no exposure, and keeps it that way.
        quarry.exposure = 1 + self.bonus if quarry.exposure else 0.0

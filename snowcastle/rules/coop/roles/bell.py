"""Rung by a hero, it dazes every enemy inside the walls or close under them."""

from dataclasses import dataclass

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.state import Enemy, Hero, Structure
from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.coop.hooks import Role
from snowcastle.rules.coop.messages import RoomWorked
from snowcastle.rules.coop.use.option import UseOption, structure_option
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Bell(Role):
    cooldown: float
    seconds: float
    margin: int
    """How many cells beyond a courtyard it is heard."""

    def use_option(self, world: CoopWorld, hero: Hero, piece: Structure) -> UseOption | None:
        if world.now < world.state.ready_at.get(piece.id, 0):
            return None

        def ring(_: float) -> None:
            # A ring for the fun of it, between waves, must not spend the one that matters.
            rest = self.cooldown / (1 + world.pair_modifier("room_haste"))
            world.state.ready_at[piece.id] = world.now + (1 if world.in_grace else rest)
            world.report_event(RoomWorked(piece.id, piece.kind, piece.x, piece.y))
            for enemy in self.audience(world):
                status_effects.stun(world.arena, enemy, "dazed", self.seconds)

        return structure_option("ring", hero, piece, ring)

    def audience(self, world: CoopWorld) -> list[Enemy]:
        paved = frozenset().union(*(yard.cells for yard in world.layout.courtyards))
        span = range(-self.margin, self.margin + 1)
        return [
            enemy
            for enemy in world.state.arena.enemies.values()
            for column, row in [cell_at(enemy.x, enemy.y)]
            if any((column + across, row + down) in paved for across in span for down in span)
        ]

"""A piece that outlasts a blow gets some of the lost health back."""

from dataclasses import dataclass

from snowcastle.rules.arena.messages import StructureHit
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Absorb(GiftEffect):
    share: float

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        assert isinstance(event, StructureHit)
        if piece := world.state.arena.structures.get(event.id):
            back = event.damage * self.share * gift.stacks
            piece.health = min(piece.max_health, piece.health + back)
        return piece is not None

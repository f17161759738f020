"""Mends the pieces around, for no snow. Never the keep, which a pair could hide behind."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Mend(GiftEffect):
    health: float
    radius: float

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        damaged = [
            piece
            for piece in world.buildings()
            if piece.health < piece.max_health and math.dist(at, (piece.x, piece.y)) <= self.radius
        ]
        for piece in damaged:
            piece.health = min(piece.max_health, piece.health + self.health * gift.stacks)
        return bool(damaged)

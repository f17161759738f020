"""The towers around fire faster for a while."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class CheerTowers(GiftEffect):
    haste: float
    seconds: float
    radius: float

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        cheered = False
        for tower_id, tower in world.state.towers.items():
            base = world.state.arena.structures.get(tower_id)
            # Two cheers do not add up: the stronger counts.
            stronger = 1 + self.haste >= tower.cheer or world.now >= tower.cheered_until
            if base and stronger and math.dist(at, (base.x, base.y)) <= self.radius:
                tower.cheer, tower.cheered_until = 1 + self.haste, world.now + self.seconds
                cheered = True
        return cheered

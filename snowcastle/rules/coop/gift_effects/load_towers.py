"""Fills the towers around that are running low, for no snow."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class LoadTowers(GiftEffect):
    radius: float

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        loaded = False
        for tower_id, tower in world.state.towers.items():
            base = world.state.arena.structures.get(tower_id)
            low = tower.ammo < world.rules.towers.full_ammo
            if base and low and math.dist(at, (base.x, base.y)) <= self.radius:
                tower.ammo, loaded = 1.0, True
        return loaded

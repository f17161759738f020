"""Each lit room near the owner throws at the closest enemy."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import weapons
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class ArmedRooms(GiftEffect):
    weapon: str
    near: float

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        arena, weapon, thrown = world.arena, world.content.arena.weapons[self.weapon], False
        for room in world.buildings():
            origin = room.x, room.y
            if not (room.room and world.works(room) and math.dist(at, origin) <= self.near):
                continue
            if enemy := weapons.pick_target(arena, origin, weapon.reach, weapon=weapon):
                weapons.fire(arena, self.weapon, origin, weapons.lead(origin, enemy, weapon.speed))
                thrown = True
        return thrown

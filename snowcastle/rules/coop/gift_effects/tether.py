"""A string between the heroes hurts what it touches, while either of them is walking."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.toys.base import walkers_along
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Tether(GiftEffect):
    damage: float
    longest: float
    half_width: float

    def is_taut(self, world: CoopWorld) -> bool:
        one, other = world.hero(0), world.hero(1)
        return one.standing and other.standing and one.distance_to(other) <= self.longest

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        pair = world.hero(0), world.hero(1)
        if not self.is_taut(world) or all(each.activity != "walk" for each in pair):
            return False
        caught = walkers_along(world, [(each.x, each.y) for each in pair], self.half_width)
        for enemy in caught:
            combat.hurt_enemy(world.arena, enemy, self.damage, "gift")
        return bool(caught)

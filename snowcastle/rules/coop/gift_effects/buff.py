"""The owner is stronger or quicker for a while."""

import copy
from dataclasses import dataclass

from snowcastle.rules.arena.state import Boosts
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import hero_stats
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.state import Buff
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class TimedBuff(GiftEffect):
    boosts: Boosts
    seconds: float

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        buffs = world.state.players[gift.seat].buffs
        buffs[gift.name] = Buff(copy.copy(self.boosts), world.now + self.seconds)
        hero_stats.refit(world, gift.seat)
        return True

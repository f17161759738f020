"""Takes only a share of any damage, unless it is stunned or two heroes have just hit it."""

from dataclasses import dataclass

from snowcastle.rules.arena.ability import Ability, Hit, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy


@dataclass(frozen=True, kw_only=True)
class Tangled(Ability):
    """Its state holds who hit it last, till when that counts, and `until` when it is open."""

    traits = ("needs_two",)

    share: float
    seconds: float

    def damage_share(self, arena: Arena, enemy: Enemy, hit: Hit) -> float:
        is_open = enemy.stunned or arena.state.now < self.state(arena, enemy).until
        return 1.0 if is_open or self._is_second_hero(arena, enemy, hit) else self.share

    def on_hit(self, arena: Arena, enemy: Enemy, hit: Hit) -> None:
        own, now = self.state(arena, enemy), arena.state.now
        if self._is_second_hero(arena, enemy, hit):
            if now >= own.until:
                report(arena, enemy, "untangle", radius=24)
            own.until = now + self.seconds
        if hit.seat is not None:
            own.target, own.ready_at = hit.seat, now + self.seconds

    def _is_second_hero(self, arena: Arena, enemy: Enemy, hit: Hit) -> bool:
        own = self.state(arena, enemy)
        recent = own.target is not None and arena.state.now < own.ready_at
        return recent and hit.seat not in (None, own.target)

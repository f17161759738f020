"""Goes off once a wave, when a crowd or a boss has come close."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.coop.hooks import Role
from snowcastle.rules.coop.level import MOST_SECONDS
from snowcastle.rules.coop.messages import TrapSprung
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Firework(Role):
    radius: float
    crowd: int
    damage: float
    daze_seconds: float

    def beat(self, world: CoopWorld, piece: Structure) -> None:
        arena, ready_at = world.arena, world.state.ready_at
        if not arena.state.enemies or world.now < ready_at.get(piece.id, 0):
            return
        near = arena.enemies_within(piece.x, piece.y, self.radius, flyers=True)
        near = [each for each in near if each.altitude != "underground"]
        if len(near) >= self.crowd or any(arena.content.enemies[each.kind].boss for each in near):
            ready_at[piece.id] = world.now + MOST_SECONDS  # the wave's end resets it
            world.report_event(TrapSprung(piece.id, piece.kind, piece.x, piece.y))
            damage = self.damage * (1 + world.pair_modifier("trap_damage"))
            for enemy in near:
                status_effects.stun(arena, enemy, "dazed", self.daze_seconds)
                combat.hurt_enemy(arena, enemy, damage, piece.kind)

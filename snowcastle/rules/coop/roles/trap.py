"""Hurts, trips or slows whatever walks over it."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.arena.state import Enemy, Structure
from snowcastle.rules.coop.hooks import Role
from snowcastle.rules.coop.messages import TrapSprung
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Trap(Role):
    radius: float
    cooldown: float
    damage: float = 0.0
    chill_seconds: float = 0.0
    slip_seconds: float = 0.0

    def beat(self, world: CoopWorld, piece: Structure) -> None:
        if not world.state.arena.enemies or world.now < world.state.ready_at.get(piece.id, 0):
            return
        near = world.arena.enemies_within(piece.x, piece.y, self.radius)
        if caught := [enemy for enemy in near if _can_catch(world, piece, enemy)]:
            world.state.ready_at[piece.id] = world.now + self.cooldown
            world.report_event(TrapSprung(piece.id, piece.kind, piece.x, piece.y))
            for enemy in caught:
                self._catch(world, piece, enemy)

    def _catch(self, world: CoopWorld, piece: Structure, enemy: Enemy) -> None:
        if self.slip_seconds and status_effects.stun(world.arena, enemy, "slip", self.slip_seconds):
            world.arena.physics.shove(enemy, enemy.facing, enemy.speed)
        enemy.chilled_until = max(enemy.chilled_until, world.now + self.chill_seconds)
        if self.damage:
            damage = self.damage * (1 + world.pair_modifier("trap_damage"))
            combat.hurt_enemy(world.arena, enemy, damage, piece.kind)


def _can_catch(world: CoopWorld, piece: Structure, enemy: Enemy) -> bool:
    # Saboteurs tread carefully round the trap that they have come for.
    careful = "careful" in world.content.arena.enemies[enemy.kind].traits
    on_foot = enemy.altitude == "ground" and enemy.activity != "hide"
    return on_foot and not (careful and piece.gap_to(enemy) > 0)

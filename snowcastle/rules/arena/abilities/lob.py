"""Turns the enemy's blow into a thrown snowball."""

from dataclasses import dataclass

from snowcastle.rules.arena import attacks
from snowcastle.rules.arena.ability import Ability
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import Lobbed
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.arena.terrain import Point


@dataclass(frozen=True, kw_only=True)
class Lob(Ability):
    traits = ("ranged",)

    speed: float = 110.0
    ball_radius: float = 5.0
    height: float = 28.0
    arc: float = 16.0

    def strike(self, arena: Arena, enemy: Enemy, spot: Point) -> bool:
        attacks.lob(arena, enemy, spot, self.speed, self.ball_radius, self.height, self.arc)
        arena.events.append(Lobbed(enemy.id, enemy.x, enemy.y))
        return True

"""Heals the enemies around it, and can hurry them too. A daze or a fright spoils the cast."""

from dataclasses import dataclass

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import FAILURE, RUNNING, Action, Node, Status


@dataclass(frozen=True, kw_only=True)
class Heal(Ability):
    traits = ("supports",)

    radius: float
    amount: float
    """It grows with the healer's toughness."""
    wind_up: float = 0.6
    most: int = 6
    """The worst hurt are served first."""
    hurry_seconds: float = 0.0

    def node(self) -> Node[Blackboard]:
        return Action(self._announce)

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        now = arena.state.now
        amount = self.amount * enemy.max_health / arena.content.enemies[enemy.kind].health
        report(arena, enemy, "heal", radius=self.radius)
        for patient in self._patients(arena, enemy):
            patient.health = min(patient.max_health, patient.health + amount)
            patient.healed_at = now
            if self.hurry_seconds:
                patient.hurried_until = now + self.hurry_seconds
        return False

    def _announce(self, blackboard: Blackboard) -> Status:
        arena, enemy = blackboard.arena, blackboard.enemy
        if not self.is_ready(blackboard):
            return FAILURE
        self.start_cooldown(arena, enemy)
        if not self._patients(arena, enemy):
            return FAILURE
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        report(arena, enemy, "heal_cast")
        return RUNNING

    def _patients(self, arena: Arena, healer: Enemy) -> list[Enemy]:
        """Healers do not stack: nobody is healed twice in one cooldown, and no healer at all."""
        kinds, rested = arena.content.enemies, arena.state.now - self.cooldown * 0.9
        patients = [
            each
            for each in arena.neighbours(healer, self.radius)
            if (self.hurry_seconds or each.health < each.max_health)
            and each.healed_at <= rested
            and not kinds[each.kind].boss
            and "supports" not in kinds[each.kind].traits
        ]
        return sorted(patients, key=lambda each: each.health / each.max_health)[: self.most]

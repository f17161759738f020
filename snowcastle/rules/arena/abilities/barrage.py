"""Lobs something heavy, high over the walls, at each hero and at the nearest defences."""

from dataclasses import dataclass

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy, Hero, Structure
from snowcastle.rules.engine.behaviour import (
    FAILURE,
    RUNNING,
    Action,
    Condition,
    Node,
    Sequence,
    Status,
)

_HEIGHT, _ARC = 60.0, 70.0


@dataclass(frozen=True, kw_only=True)
class Barrage(Ability):
    wind_up: float
    seconds: float
    """In the air, with a ring where it will land."""
    reach: float
    radius: float
    defences: int = 0
    share: float = 1.0
    """Of its damage."""

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(self.is_ready), Action(self._announce))

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        for target in self._targets(arena, enemy):
            speed = max(1.0, enemy.distance_to(target) / self.seconds)
            spot = target.x, target.y
            attacks.lob(arena, enemy, spot, speed, self.radius, _HEIGHT, _ARC, self.share)
        report(arena, enemy, "barrage")
        status_effects.recover(arena, enemy)
        return True

    def _targets(self, arena: Arena, enemy: Enemy) -> list[Hero | Structure]:
        defences = [each for each in arena.state.structures.values() if each.defence]
        targets: list[Hero | Structure] = [
            *(hero for hero in arena.state.heroes.values() if hero.standing),
            *sorted(defences, key=enemy.distance_to)[: self.defences],
        ]
        return [each for each in targets if enemy.distance_to(each) <= self.reach]

    def _announce(self, blackboard: Blackboard) -> Status:
        arena, enemy = blackboard.arena, blackboard.enemy
        if not self._targets(arena, enemy):
            return FAILURE
        self.start_cooldown(arena, enemy)
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        report(arena, enemy, "barrage_cast")
        return RUNNING

"""Gift-wraps working defences. A hero's hit can chase it off one, for the cooldown."""

from dataclasses import dataclass

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard, Hit
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import THINK_SECONDS, gap_to, travel, wait
from snowcastle.rules.arena.messages import StructureWrapped, WrappingBegan
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import (
    RUNNING,
    SUCCESS,
    Action,
    Condition,
    Node,
    Sequence,
    Status,
)


@dataclass(frozen=True, kw_only=True)
class Sabotage(Ability):
    traits = ("careful",)

    wrap_seconds: float
    reach: float = 12.0
    """More than a cell lets it throw its paper over a wall."""
    sight: float = 10_000.0
    """Defences further away than this are ignored."""
    flee_seconds: float = 0.0
    """How long it runs from a hero who interrupts it. With 0 it carries on."""

    def node(self) -> Node[Blackboard]:
        return Sequence(
            Condition(self._sees_working_defence), Action(self._approach), Action(self._wrap)
        )

    def late_node(self) -> Node[Blackboard] | None:
        """It spares the goal while there is a defence to go back to."""
        if not self.flee_seconds:
            return None
        return Sequence(Condition(self._shuns_a_working_defence), Action(wait))

    def on_hit(self, arena: Arena, enemy: Enemy, hit: Hit) -> None:
        hero = None if hit.seat is None else arena.state.heroes.get(hit.seat)
        if hero and enemy.activity == "wrap" and self.flee_seconds:
            self.state(arena, enemy).target = enemy.target_structure
            self.start_cooldown(arena, enemy)
            status_effects.flee(arena, enemy, hero, self.flee_seconds, sure=True)

    def _shunned(self, blackboard: Blackboard) -> int | None:
        own = self.state(blackboard.arena, blackboard.enemy)
        return own.target if blackboard.arena.state.now < own.ready_at else None

    def _sees_working_defence(self, blackboard: Blackboard) -> bool:
        enemy, shunned, nearest = blackboard.enemy, self._shunned(blackboard), self.sight
        blackboard.structure = None
        for structure in blackboard.arena.state.structures.values():
            works = structure.defence and not structure.wrapped and structure.id != shunned
            if works and (distance := enemy.distance_to(structure)) < nearest:
                blackboard.structure, nearest = structure, distance
        return blackboard.structure is not None

    def _shuns_a_working_defence(self, blackboard: Blackboard) -> bool:
        shunned = self._shunned(blackboard)
        defence = None if shunned is None else blackboard.arena.state.structures.get(shunned)
        return defence is not None and not defence.wrapped

    def _wrap(self, blackboard: Blackboard) -> Status:
        arena, enemy, defence = blackboard.arena, blackboard.enemy, blackboard.structure
        assert defence
        if enemy.activity == "wrap" and enemy.target_structure == defence.id:
            if defence.wrapping == 0:
                arena.events.append(WrappingBegan(defence.id))
            defence.wrapping = round(defence.wrapping + THINK_SECONDS / self.wrap_seconds, 6)
        defence.tampered_at = arena.state.now
        if defence.wrapping >= 1:
            defence.wrapped, defence.wrapping = True, 1.0
            arena.events.append(StructureWrapped(defence.id, defence.kind, defence.x, defence.y))
        enemy.target_seat, enemy.target_structure = None, defence.id
        enemy.facing = enemy.angle_to(defence.x, defence.y)
        status_effects.occupy(arena, enemy, "wrap", THINK_SECONDS)
        return RUNNING

    def _approach(self, blackboard: Blackboard) -> Status:
        defence = blackboard.structure
        assert defence
        return SUCCESS if gap_to(blackboard, defence) <= self.reach else travel(blackboard, defence)

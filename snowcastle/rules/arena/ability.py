"""The base class of the modules in `abilities/`. Each overrides only the hooks that it needs."""

from dataclasses import dataclass
from typing import cast

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.enemy_kinds import AbilitySettings, EnemyKind
from snowcastle.rules.arena.messages import EnemyActed
from snowcastle.rules.arena.state import AbilityState, Enemy, Hero, Structure
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.engine.behaviour import Node


@dataclass(slots=True)
class Blackboard:
    """One decision of one enemy. Conditions leave what they found here for the actions."""

    arena: Arena
    enemy: Enemy
    kind: EnemyKind
    hero: Hero | None = None
    structure: Structure | None = None


@dataclass(slots=True)
class Hit:
    damage: float
    seat: int | None
    angle: float | None
    """The way that it travels. A trap's or a shatter's has none."""
    pierces_armour: bool


@dataclass(frozen=True, slots=True)
class Danger:
    """The ground that an announced attack will hit: a disc, or one swept along a line."""

    at: Point
    radius: float
    to: Point | None = None

    def nearest(self, x: float, y: float) -> Point:
        """Where the disc's middle comes closest to that place."""
        start, end = self.at, self.to or self.at
        across, down = end[0] - start[0], end[1] - start[1]
        along = ((x - start[0]) * across + (y - start[1]) * down) / (across**2 + down**2 or 1)
        along = min(1.0, max(0.0, along))
        return start[0] + across * along, start[1] + down * along


@dataclass(frozen=True, kw_only=True)
class Ability(AbilitySettings):
    def node(self) -> Node[Blackboard] | None:
        """Its branch of the behaviour tree."""
        return None

    def late_node(self) -> Node[Blackboard] | None:
        """A branch that comes after every ability's `node`."""
        return None

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        """An activity that it began has run its time. True if it has begun another."""
        return False

    def on_stop(self, arena: Arena, enemy: Enemy) -> None:
        """The enemy has gone on to something else, by choice or not."""

    def strike(self, arena: Arena, enemy: Enemy, spot: Point) -> bool:
        """True if it has replaced the blow that the enemy wound up."""
        return False

    def damage_share(self, arena: Arena, enemy: Enemy, hit: Hit) -> float:
        return 1.0

    def on_hit(self, arena: Arena, enemy: Enemy, hit: Hit) -> None:
        """One that the enemy has survived."""

    def on_death(self, arena: Arena, enemy: Enemy) -> None:
        pass

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        """Ten times a second, whatever the enemy is doing. It takes the trait "passive"."""

    def danger(self, arena: Arena, enemy: Enemy) -> Danger | None:
        """While it is in use. The screen marks it, and bots step out of it."""
        return None

    def state(self, arena: Arena, enemy: Enemy) -> AbilityState:
        if self.ability not in enemy.abilities:
            enemy.abilities[self.ability] = AbilityState(ready_at=arena.state.now + self.delay)
        return enemy.abilities[self.ability]

    def is_ready(self, blackboard: Blackboard) -> bool:
        arena = blackboard.arena
        return arena.state.now >= self.state(arena, blackboard.enemy).ready_at

    def start_cooldown(self, arena: Arena, enemy: Enemy) -> None:
        self.state(arena, enemy).ready_at = arena.state.now + self.cooldown


def abilities_of(arena: Arena, enemy: Enemy) -> tuple[Ability, ...]:
    """Those of its present phase."""
    return cast("tuple[Ability, ...]", arena.content.enemies[enemy.kind].abilities_in(enemy.phase))


def ability_in_use(arena: Arena, enemy: Enemy) -> Ability | None:
    return next((each for each in abilities_of(arena, enemy) if each.ability == enemy.using), None)


def report(
    arena: Arena, enemy: Enemy, cue: str, at: Point | None = None, radius: float = 0.0
) -> None:
    """The screen answers with the sound and effect that the enemy's table gives for the cue."""
    arena.events.append(EnemyActed(enemy.id, enemy.kind, cue, *(at or (enemy.x, enemy.y)), radius))

"""The base of the abilities that take two heroes to beat, and what screens and bots ask of them.

The helper, who needs only to move and hold Use, makes an opening. During it the other hero, the
striker, must hit from the right place. Nothing else hurts the enemy unless the striker just has.
"""

import math
from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.ability import Ability, Hit, abilities_of
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.arena.terrain import Point, cell_at, centre_of

Role = Literal["helper", "striker"]

_ALL_JOIN_IN_SECONDS = 1.5
_DOZING_SECONDS = 10.0
"""The throws of a hero who has touched nothing for this long are only the assist's."""
_TURNS = (0.0, 0.4, -0.4, 0.8, -0.8)
_PROP_TRIES = 24


@dataclass(frozen=True, slots=True)
class TaskText:
    title: str
    tip: str


@dataclass(frozen=True, slots=True)
class Task:
    role: Role
    enemy: Enemy
    text: TaskText
    at: Point
    radius: float
    """Stand within this of `at`."""
    due: bool
    """It can be done now. Otherwise `at` is a good place to wait."""
    use: bool = False
    """Press Use there."""
    held: bool = False
    """And keep it down."""
    prop: Point | None = None
    """Where the thing is that the helper works with, unless it is part of the enemy."""


@dataclass(frozen=True, kw_only=True)
class TeamTask(Ability):
    """Its state holds the helper's seat as `target`, and as `amount` until when any hit counts."""

    traits = ("passive", "needs_two")

    seconds: float
    """The longest that an opening lasts. The cooldown follows it."""
    bonus: float
    """Multiplies the striker's damage."""
    helper: TaskText
    striker: TaskText

    def is_open(self, arena: Arena, enemy: Enemy) -> bool:
        raise NotImplementedError

    def helper_task(self, arena: Arena, enemy: Enemy) -> Task:
        raise NotImplementedError

    def striker_spot(self, arena: Arena, enemy: Enemy) -> Point:
        raise NotImplementedError

    def is_well_placed(self, arena: Arena, enemy: Enemy, striker: Hero) -> bool:
        raise NotImplementedError

    def use(self, arena: Arena, enemy: Enemy, helper: Hero) -> None:
        """Called at least five times a second while a hero holds Use at the helper's task."""
        raise NotImplementedError

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        enemy.guard = "open" if self.is_open(arena, enemy) else "closed"

    def damage_share(self, arena: Arena, enemy: Enemy, hit: Hit) -> float:
        if not self.is_open(arena, enemy):
            return 0.0
        if self._is_strikers(arena, enemy, hit):
            return self.bonus
        return float(arena.state.now < self.state(arena, enemy).amount)

    def on_hit(self, arena: Arena, enemy: Enemy, hit: Hit) -> None:
        if self.is_open(arena, enemy) and self._is_strikers(arena, enemy, hit):
            self.state(arena, enemy).amount = arena.state.now + _ALL_JOIN_IN_SECONDS

    def is_rested(self, arena: Arena, enemy: Enemy) -> bool:
        return arena.state.now >= self.state(arena, enemy).ready_at

    def start_cooldown(self, arena: Arena, enemy: Enemy) -> None:
        """Rage lengthens it, so that openings cannot keep the enemy from its goal for ever."""
        rest = self.cooldown * (1 + enemy.rage / 4)
        self.state(arena, enemy).ready_at = arena.state.now + rest

    def helping(self, arena: Arena, enemy: Enemy) -> Hero | None:
        seat = self.state(arena, enemy).target
        hero = None if seat is None else arena.state.heroes.get(seat)
        return hero if hero and hero.standing else None

    def _is_strikers(self, arena: Arena, enemy: Enemy, hit: Hit) -> bool:
        hero = None if hit.seat is None else arena.state.heroes.get(hit.seat)
        if hero is None or not hero.standing or hero.seat == self.state(arena, enemy).target:
            return False
        still = hero.activity in ("idle", "ride") and not hero.input.throw
        dozing = still and arena.state.now > hero.since + _DOZING_SECONDS
        return not dozing and self.is_well_placed(arena, enemy, hero)


def tasks(arena: Arena) -> dict[Role, Task]:
    """Those of the first enemy on the field that sets any."""
    if (found := _team_task(arena)) is None:
        return {}
    ability, enemy = found
    spot, due = ability.striker_spot(arena, enemy), ability.is_open(arena, enemy)
    return {
        "helper": ability.helper_task(arena, enemy),
        "striker": Task("striker", enemy, ability.striker, spot, 20.0, due),
    }


def task_for(arena: Arena, seat: int, usual: int | None = None) -> Task | None:
    """A hero who is helping goes on with it. Otherwise the `usual` seat helps, or the nearer."""
    if (found := _team_task(arena)) is None:
        return None
    (ability, enemy), both = found, tasks(arena)
    helper = ability.helping(arena, enemy)
    if helper is None and usual is not None and arena.state.heroes[usual].standing:
        helper = arena.state.heroes[usual]
    if helper is None:
        standing = [hero for hero in arena.state.heroes.values() if hero.standing]
        spot = both["helper"].at
        helper = min(standing, key=lambda hero: math.dist(spot, (hero.x, hero.y)), default=None)
    return both["helper" if helper and helper.seat == seat else "striker"]


def task_in_reach(arena: Arena, hero: Hero) -> Task | None:
    """The task that Use would work at, where the hero stands."""
    if (found := _team_task(arena)) is None:
        return None
    ability, enemy = found
    task = ability.helper_task(arena, enemy)
    is_free = ability.helping(arena, enemy) in (None, hero)
    is_near = math.dist(task.at, (hero.x, hero.y)) <= task.radius
    return task if task.due and task.use and is_free and is_near else None


def work(arena: Arena, hero: Hero) -> None:
    """The mode calls this when Use is pressed, and then once a beat while it is held."""
    if task_in_reach(arena, hero) and (found := _team_task(arena)):
        found[0].use(arena, found[1], hero)


def _team_task(arena: Arena) -> tuple[TeamTask, Enemy] | None:
    for enemy in arena.passives.values():
        if enemy.guard and enemy.waypoint is None:
            for ability in abilities_of(arena, enemy):
                if isinstance(ability, TeamTask):
                    return ability, enemy
    return None


def open_spot(arena: Arena, enemy: Enemy, angle: float, distance: float) -> Point:
    """Somewhere to stand, about that way and that far from the enemy."""
    spots = [
        (enemy.x + math.cos(angle + turn) * far, enemy.y + math.sin(angle + turn) * far)
        for far in (distance, distance * 1.5, distance * 0.7, distance * 2.2)
        for turn in _TURNS
    ]
    return next((spot for spot in spots if arena.is_open(cell_at(*spot))), spots[0])


def prop_spot(arena: Arena, enemy: Enemy, distance: float) -> Point:
    """A random open cell about that far off. Those with no wall in between come first."""
    fallback = None
    for _ in range(_PROP_TRIES):
        turn = arena.state.dice.between(0, math.tau)
        cell = cell_at(enemy.x + math.cos(turn) * distance, enemy.y + math.sin(turn) * distance)
        if arena.is_open(cell):
            fallback = centre_of(cell)
            if arena.next_cell(enemy, fallback, "creep") is None:
                return fallback
    return fallback or arena.open_ground_near((enemy.x, enemy.y))

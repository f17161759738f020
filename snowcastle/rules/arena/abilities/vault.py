"""Goes straight for the goal, and springs over a wall that has open ground behind it."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard, Danger, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.arena.terrain import CELL, Point, cell_at, centre_of
from snowcastle.rules.engine.behaviour import FAILURE, RUNNING, Action, Node, Status

_LOOK_AHEAD = (12.0, 22.0)


@dataclass(frozen=True, kw_only=True)
class Vault(Ability):
    """Its state holds where it will land, and as `amount` how many walls it has cleared."""

    traits = ("smashes",)

    walls: int
    wind_up: float
    seconds: float
    radius: float

    def node(self) -> Node[Blackboard]:
        return Action(self._crank)

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        own = self.state(arena, enemy)
        assert own.spot
        if enemy.activity == "cast":
            own.amount += 1
            attacks.leap(arena, enemy, own.spot, self.seconds, self)
        else:
            status_effects.recover(arena, enemy)
            attacks.slam(arena, enemy, own.spot, self.radius, walls=False)
            report(arena, enemy, "land", radius=self.radius)
        return True

    def on_stop(self, arena: Arena, enemy: Enemy) -> None:
        arena.put_on_ground(enemy)

    def danger(self, arena: Arena, enemy: Enemy) -> Danger | None:
        spot = self.state(arena, enemy).spot
        return Danger(spot, self.radius) if spot else None

    def _crank(self, blackboard: Blackboard) -> Status:
        arena, enemy = blackboard.arena, blackboard.enemy
        own = self.state(arena, enemy)
        if own.amount >= self.walls or (landing := _landing(arena, enemy)) is None:
            return FAILURE
        own.spot = landing
        enemy.facing = enemy.angle_to(*landing)
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        report(arena, enemy, "vault_cast")
        return RUNNING


def _landing(arena: Arena, enemy: Enemy) -> Point | None:
    if (goal := arena.goal) is None:
        return None
    heading = arena.heading(enemy, goal, "smasher")
    for far in _LOOK_AHEAD:
        x, y = cell_at(enemy.x + math.cos(heading) * far, enemy.y + math.sin(heading) * far)
        wall = arena.barriers.get((x, y))
        if wall and wall is not goal:
            sides = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
            beyond = [
                spot
                for spot in map(centre_of, filter(arena.is_open, sides))
                if math.cos(enemy.angle_to(*spot) - heading) > 0.5
                and math.dist(spot, (enemy.x, enemy.y)) > CELL * 1.4
            ]
            return min(beyond, key=lambda spot: math.dist(spot, (goal.x, goal.y)), default=None)
    return None

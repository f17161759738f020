"""It ignores the road, and goes straight to the last few tiles before the castle."""

from dataclasses import dataclass

from snowcastle.rules.defender import positions
from snowcastle.rules.defender.abilities.base import Ability
from snowcastle.rules.defender.world import DefenderWorld


@dataclass(frozen=True)
class Shortcut(Ability):
    tiles: int

    @property
    def skips_road(self) -> bool:
        return True

    def landing_lane(self, route: list[int]) -> int:
        return route[-self.tiles - 1 :][0]

    def on_spawn(self, world: DefenderWorld, row: int, place: complex) -> None:
        roads, lane = world.board.roads, world.state.horde.lane.item(row)
        landing = self.landing_lane([lane, *roads.lanes_from(roads.end_of[lane])])
        if landing != lane:
            positions.leave_road(world, row, place, landing)

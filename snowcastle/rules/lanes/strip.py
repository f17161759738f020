"""The land of one team. Every team has the same, in coordinates of its own.

x is 0 down the middle lane, and y is 0 at the cave mouths.
"""

from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.terrain import Box, Point, Terrain

Stall = Literal["creeps", "items", "tomes"]


@dataclass(frozen=True, slots=True)
class Strip:
    width: float
    """From the middle of one strip to the middle of the next."""
    field: Box
    """Where heroes can walk."""
    cave_depth: float
    lanes: tuple[float, ...]
    """The x of each lane's middle, from left to right."""
    lane_half_width: float
    """Of the part that enemies come out in."""
    creeks: tuple[Box, ...]
    sentry_line: float
    front_line: float
    """A hero between the sentries' line and this one is at the front."""
    hearth: Box
    market: Box
    """A hero in here can buy from all three stalls."""
    stalls: dict[Stall, Point]
    respawn: Point
    dummies: tuple[Point, ...]
    mat_radius: float
    mats: dict[int, tuple[Point, ...]]
    """By the number of teams: where each team's mat lies, on every strip."""

    def terrain(self) -> Terrain:
        field = self.field
        world = Box(field.left, -self.cave_depth, field.right, field.bottom)
        shelter = Box(world.left, world.top, world.right, self.sentry_line)
        return Terrain(field, world, walls=self.creeks, shelter=shelter)

    @property
    def yard_line(self) -> float:
        """Where the lanes end."""
        return self.creeks[0].bottom

    def lane_at(self, x: float) -> int:
        """The yard counts as the lane above it."""
        lane = 0
        for creek in self.creeks:
            lane += 2 * x > creek.left + creek.right
        return lane

    def stall_near(self, x: float) -> Stall:
        return min(self.stalls, key=lambda stall: abs(self.stalls[stall][0] - x))

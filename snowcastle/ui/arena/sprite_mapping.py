"""Which art plays which part, where a mode's names are not the art's own."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from snowcastle.rules.arena.terrain import Point

_MARK_SHAPES = 4


@dataclass(frozen=True)
class SpriteMapping:
    weapons: Mapping[str, str] = field(default_factory=dict)
    """From a weapon to the one it looks and sounds like: "hand", "shotgun" or "rifle"."""
    shapes: Mapping[int, int] = field(default_factory=dict)
    """From a seat to the shape of its ring and pointer."""
    hero_depth: float = 0
    """Added to each hero's depth, to bring them in front of a crowd."""
    goal_number_at: Point | None = None
    """Where on the goal its damage is written, if enemies' health bars crowd the air above it."""
    highest_number: float = -math.inf
    """The y above which no enemy's damage is written, where the HUD hangs over the field."""
    pointers: bool = True
    """False where the mode puts name tags over its heroes instead."""

    def weapon(self, name: str) -> str:
        return self.weapons.get(name, name)

    def shape(self, seat: int) -> int:
        return self.shapes.get(seat, seat) % _MARK_SHAPES

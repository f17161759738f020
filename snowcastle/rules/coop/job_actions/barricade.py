"""Throws up a short line of pieces: across a breach nearby, or else just ahead."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL, Cell, cell_at, centre_of
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.hooks import JobAction
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Barricade(JobAction):
    building: str
    length: int
    reach: float
    """It plugs breaches within this distance."""

    def perform(self, world: CoopWorld, hero: Hero, heading: float) -> bool:
        cells = self._breaches(world, hero) or self._line(hero, heading)
        free = [cell for cell in cells if pieces.is_clear(world, cell)][: self.length]
        for cell in free:
            pieces.place(world, self.building, cell).built_at = world.now
        return bool(free)

    def _breaches(self, world: CoopWorld, hero: Hero) -> list[Cell]:
        kinds, here = world.content.shop.buildings, (hero.x, hero.y)
        heaps = (each for each in world.state.rubble.values() if kinds[each.kind].encloses)
        cells = {cell_at(each.x, each.y) for each in heaps}
        gaps = sorted((math.dist(centre_of(cell), here), cell) for cell in cells)
        return [cell for gap, cell in gaps if gap <= self.reach and pieces.is_clear(world, cell)]

    def _line(self, hero: Hero, heading: float) -> list[Cell]:
        across, down = math.cos(heading), math.sin(heading)
        column, row = cell_at(hero.x + across * CELL * 1.5, hero.y + down * CELL * 1.5)
        step_x, step_y = round(-down), round(across)
        offsets = range(-(self.length // 2), self.length // 2 + 1)
        return [(column + step_x * offset, row + step_y * offset) for offset in offsets]

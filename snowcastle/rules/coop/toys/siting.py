"""Whether a level's toys can stand where it puts them."""

from collections.abc import Iterator
from typing import cast

from snowcastle.rules.arena.terrain import Terrain, centre_of
from snowcastle.rules.coop import map_checks
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.level import Level
from snowcastle.rules.coop.toys.base import Mechanism


def problems(content: CoopContent, level: Level, terrain: Terrain) -> Iterator[str]:
    """Each names the toy, as its author would count it."""
    walkable = map_checks.reachable(terrain) if level.toys else set()
    taken = set(map_checks.KEEP_AND_DOORSTEP)
    for number, plan in enumerate(level.toys, 1):
        rule, where = cast(Mechanism, content.toys[plan.kind].mechanism), f"toys[{number}].cells"
        if len(plan.cells) != len(rule.places):
            yield f"{where}: {plan.kind} needs a cell for each of: {', '.join(rule.places)}."
        elif len(set(plan.cells)) < len(plan.cells):
            yield f"{where}: each cell must be a different one."
        elif not all(terrain.world.contains(*centre_of(cell)) for cell in plan.cells):
            yield f"{where}: one of them is off the map."
        elif not all(
            cell in walkable and terrain.field.contains(*centre_of(cell))
            for cell in plan.cells[: rule.stations or 1]
        ):
            yield f"{where}: heroes cannot walk to where it is worked."
        elif not taken.isdisjoint(footprint := set(rule.footprint(plan.cells))):
            yield f"{where}: the keep, its doorstep or another toy is in the way."
        elif problem := rule.site_problem(terrain, plan.cells):
            yield f"{where}: {problem}."
        else:
            taken |= footprint

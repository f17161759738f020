"""Snow in the ground: each cell runs out when it is dug, and fills again as snow falls."""

import math

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL, Cell, cell_at, centre_of
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.messages import Dug
from snowcastle.rules.coop.state import Patch
from snowcastle.rules.coop.use.effort import add_effort
from snowcastle.rules.coop.use.option import UseOption
from snowcastle.rules.coop.world import CoopWorld

_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def snow_in(world: CoopWorld, cell: Cell) -> int:
    arena = world.arena
    for patch in world.state.patches:
        if patch.cell == cell:
            return 0 if cell in arena.barriers else patch.snow
    if cell in arena.barriers or cell in arena.blocked_cells or cell in arena.icy_cells:
        return 0
    return 0 if cell in arena.terrain.bridges else world.rules.work.snow_per_patch


def spot(world: CoopWorld, hero: Hero) -> Cell | None:
    """The nearest cell in reach of the shovel that has snow."""
    here, (column, row) = (hero.x, hero.y), cell_at(hero.x, hero.y)
    if snow_in(world, (column, row)):
        return column, row
    around = [(column + dx, row + dy) for dx, dy in _AROUND]
    for distance, cell in sorted((math.dist(here, centre_of(cell)), cell) for cell in around):
        if distance <= CELL * 1.25 and snow_in(world, cell):
            return cell
    return None


def use_option(world: CoopWorld, hero: Hero) -> UseOption | None:
    if (cell := spot(world, hero)) is None:
        return None
    player = world.state.players[hero.seat]

    def dig(seconds: float) -> None:
        pace = world.content.shop.shovels[player.shovel].snow_per_second
        if add_effort(world, hero, seconds * pace):
            scoop(world, hero, cell)

    return UseOption("dig", *centre_of(cell), dig, progress=player.effort, held=True)


def scoop(world: CoopWorld, hero: Hero, cell: Cell) -> None:
    state = world.state
    patch = next((patch for patch in state.patches if patch.cell == cell), None)
    if patch is None:
        patch = Patch(cell, world.rules.work.snow_per_patch, _next_flake(world))
        state.patches.append(patch)
    patch.snow -= 1
    state.stats.snow_dug += 1
    stored = economy.pocket_snow(world, hero.seat, 1)
    world.report_event(Dug(hero.seat, *centre_of(cell), stored=stored > 0))


def let_it_snow(world: CoopWorld) -> None:
    state, now, full = world.state, world.now, world.rules.work.snow_per_patch
    for patch in state.patches:
        if now >= patch.refills_at:
            patch.snow += 1
            patch.refills_at = _next_flake(world)
    state.patches = [patch for patch in state.patches if patch.snow < full]


def _next_flake(world: CoopWorld) -> float:
    return world.now + world.rules.work.refill_seconds / world.state.level.snowfall

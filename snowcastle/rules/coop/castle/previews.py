"""What a placement would lead to, for its ghost. Nothing here changes the run."""

from collections.abc import Collection
from dataclasses import dataclass

from snowcastle.rules.arena.flow_field import IMPASSABLE, FlowFields
from snowcastle.rules.arena.terrain import Cell, Point, cell_at
from snowcastle.rules.coop.castle import placing, sites
from snowcastle.rules.coop.castle.layout import footprint
from snowcastle.rules.coop.messages import Build, Move, Sell
from snowcastle.rules.coop.world import CoopWorld

_LONGEST_ROUTE = 80


@dataclass(frozen=True, slots=True)
class Preview:
    cells: list[Cell]
    """What the new pieces would cover."""
    closed: frozenset[Cell]
    opened: frozenset[Cell]
    """The ground that would become a courtyard, and that would stop being one."""
    routes: list[list[Cell]]
    """Of the next wave, from each way in to the keep. One that crosses a wall breaks it there."""
    courtyards: list[frozenset[Cell]]
    """The new ones. Of the parts of one that is divided, the largest counts as the old one."""
    left: list[Cell]
    """The cells that would no longer be blocked."""


Change = Build | Move | Sell | tuple[Sell, ...] | None


def preview(world: CoopWorld, command: Change) -> Preview:
    """It takes a few milliseconds, so keep it until the command or `world.layout` changes."""
    name, added, removed = _change(world, command)
    kind, layout = world.content.shop.buildings.get(name), world.layout
    walls = (layout.walls - {*removed}) | {*(added if kind and kind.encloses else ())}
    regions = sorted(layout.regions_inside(walls), key=len, reverse=True)
    inside = frozenset[Cell]().union(*regions)
    blocking = added if kind and kind.blocks != "none" else []
    opened = layout.enclosed - inside - walls
    before = layout.regions_inside(layout.walls)
    old = [next((each for each in regions if each & yard), None) for yard in before]
    new = [each for each in regions if each not in old]
    ways = routes(world, blocking, removed)
    return Preview(added, inside - layout.enclosed, opened, ways, new, removed)


def routes(
    world: CoopWorld, added: Collection[Cell] = (), removed: Collection[Cell] = ()
) -> list[list[Cell]]:
    arena, goal = world.arena, tuple(world.keep.box.cells())
    walls = (arena.barriers.keys() - {*removed}) | {*added}
    tolls = dict.fromkeys(walls, arena.content.movement.wall_detour)
    fields = FlowFields(
        arena.terrain.world, tolls | dict.fromkeys([*arena.blocked_cells, *goal], IMPASSABLE)
    )
    return [_follow(fields, cell_at(*entry), goal) for entry in _entries(world)]


def _change(world: CoopWorld, command: Change) -> tuple[str, list[Cell], list[Cell]]:
    """The kind of piece, the cells that it would newly cover, and those that it would leave."""
    kinds = world.content.shop.buildings
    if isinstance(command, tuple):
        return "", [], [cell for each in command for cell in _change(world, each)[2]]
    if isinstance(command, Build):
        corners = placing.order_for(world, command).cells
        return command.kind, [c for at in corners for c in footprint(kinds[command.kind], at)], []
    if command is None or (piece := world.bought_piece(command.structure)) is None:
        return "", [], []
    left = world.layout.cells_of(piece) if piece.blocks != "none" else []
    if isinstance(command, Sell):
        return piece.kind, [], left
    if sites.refusal(world, piece.kind, command.cell, {piece.id}):
        return "", [], []
    return piece.kind, footprint(kinds[piece.kind], command.cell), left


def _entries(world: CoopWorld) -> list[Point]:
    subwaves = world.state.upcoming.subwaves if world.state.upcoming else []
    names = dict.fromkeys(group.tag for each in subwaves for group in each.groups if group.total)
    return [world.approaches[name].entry for name in names]


def _follow(fields: FlowFields, start: Cell, goal: tuple[Cell, ...]) -> list[Cell]:
    route = [start]
    while route[-1] not in goal and len(route) < _LONGEST_ROUTE:
        here = route[-1]
        nearest = min(goal, key=lambda cell: (cell[0] - here[0]) ** 2 + (cell[1] - here[1]) ** 2)
        route.append(fields.next_cell(here, goal) or nearest)
    return route

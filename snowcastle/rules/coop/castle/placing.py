"""Buying pieces, one or a whole rectangle at a time, and moving them."""

from dataclasses import dataclass

from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import Cell, cell_at
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.castle import pieces, selling, sites
from snowcastle.rules.coop.castle.layout import corner_of, footprint, middle_of
from snowcastle.rules.coop.messages import Build, Built, Move, Moved
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse


@dataclass(frozen=True, slots=True)
class Order:
    """What a `Build` would do."""

    cells: list[Cell]
    coins: int
    snow: int
    """Less what the replaced pieces pay back."""


def count_of(world: CoopWorld, name: str) -> int:
    standing = sum(each.kind == name for each in world.buildings())
    return standing + sum(each.kind == name for each in world.state.rubble.values())


def price_of(world: CoopWorld, name: str) -> int:
    """In coins, of the next one."""
    kind = world.content.shop.buildings[name]
    return kind.coins + (kind.dearer_by and kind.dearer_by * count_of(world, name))


def walls_left(world: CoopWorld) -> int:
    """How many more walls, gates and turrets the keep allows."""
    shop, state = world.content.shop, world.state
    kinds = [each.kind for each in world.buildings()] + [x.kind for x in state.rubble.values()]
    built = sum(shop.buildings[name].group == "walls" for name in kinds)
    return max(0, shop.keep[state.keep_stage].most_walls - built)


def outline(one: Cell, other: Cell) -> list[Cell]:
    """The edge of the rectangle with those corners, which may be as thin as a line."""
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(one, other, strict=True))
    return [
        (column, row)
        for row in range(top, bottom + 1)
        for column in range(left, right + 1)
        if column in (left, right) or row in (top, bottom)
    ]


def order_for(world: CoopWorld, command: Build) -> Order:
    """Cells that will not take the piece are left out, so a rectangle can share a wall."""
    kind = world.content.shop.buildings[command.kind]
    wanted = [command.cell]
    if command.to is not None and kind.group in ("walls", "traps"):
        field = world.arena.terrain.field
        ends = (field.nearest(*middle_of(kind, end)) for end in (command.cell, command.to))
        wanted = outline(*(cell_at(*end) for end in ends))
    cells = [cell for cell in wanted if not sites.refusal(world, command.kind, cell)]
    refunds = [selling.resale(world, old) for cell in cells if (old := _replaced(world, cell))]
    return Order(
        cells,
        price_of(world, command.kind) * len(cells) - sum(coins for coins, _ in refunds),
        kind.snow * len(cells) - sum(snow for _, snow in refunds),
    )


def kind_refusal(world: CoopWorld, seat: int, name: str) -> Refusal | None:
    """Why it cannot be built anywhere."""
    if reason := _stock_refusal(world, name, 1):
        return reason
    snow = world.content.shop.buildings[name].snow
    return economy.price_refusal(world, seat, price_of(world, name), snow)


def build_refusal(world: CoopWorld, command: Build) -> Refusal | None:
    if reason := _stock_refusal(world, command.kind, 1):
        return reason
    if not world.in_grace:
        return economy.ONLY_IN_GRACE
    order = order_for(world, command)
    if not order.cells:
        return sites.refusal(world, command.kind, command.cell)
    if reason := _stock_refusal(world, command.kind, len(order.cells)):
        return reason
    if world.content.shop.buildings[command.kind].group == "walls":
        heaps = world.layout.heaps
        new = sum(not _replaced(world, cell) and cell not in heaps for cell in order.cells)
        if new > (left := walls_left(world)):
            return refuse("too_many_walls", left=left)
    return economy.price_refusal(world, command.seat, order.coins, order.snow)


def build(world: CoopWorld, command: Build) -> None:
    kind, seat = world.content.shop.buildings[command.kind], command.seat
    cells = order_for(world, command).cells
    olds = {cell: old for cell in cells if (old := _replaced(world, cell))}
    replaced = {cell: selling.make_way(world, seat, old) for cell, old in olds.items()}
    for cell in cells:
        pieces.clear_rubble(world, footprint(kind, cell))
        coins = price_of(world, command.kind)
        piece = pieces.place(world, command.kind, cell)
        piece.built_at = world.now
        economy.pay(world, seat, piece.kind, coins, kind.snow, piece.id, replaced.get(cell))
        world.state.stats.pieces_built += 1
        world.report_event(Built(seat, piece.id, piece.kind, piece.x, piece.y))


def move_refusal(world: CoopWorld, command: Move) -> Refusal | None:
    if not (stack := _stack_from(world, command.structure)):
        return refuse("no_piece")
    if not world.in_grace:
        return economy.ONLY_IN_GRACE
    if command.cell == corner_of(world.kind_of(stack[0]), stack[0]):
        return refuse("occupied")
    if any(world.state.rubble[each].tower for each in _heaps_on(world, stack[0])):
        return refuse("rubble")
    return sites.refusal(world, stack[0].kind, command.cell, {piece.id for piece in stack})


def move(world: CoopWorld, command: Move) -> None:
    """A turret takes its tower along."""
    stack = _stack_from(world, command.structure)
    kind = world.kind_of(stack[0])
    for piece in stack:
        world.arena.remove_structure(piece)
    if old := _replaced(world, command.cell):
        selling.take_back(world, command.seat, old)
    pieces.clear_rubble(world, footprint(kind, command.cell))
    for piece in stack:
        piece.x, piece.y = middle_of(kind, command.cell)
        piece.built_at = world.now
        pieces.set_down(world, piece)
    world.report_event(Moved(command.seat, stack[0].id, stack[0].x, stack[0].y))


def _stock_refusal(world: CoopWorld, name: str, count: int) -> Refusal | None:
    kind = world.content.shop.buildings.get(name)
    if kind is None or kind.group is None or not world.is_offered(name):
        return refuse("not_offered")
    if kind.limit and count_of(world, name) + count > kind.limit:
        return refuse("limit", most=kind.limit)
    return None


def _replaced(world: CoopWorld, cell: Cell) -> Structure | None:
    piece = world.building_at(cell)
    return piece if piece and world.kind_of(piece).replaceable else None


def _heaps_on(world: CoopWorld, piece: Structure) -> list[int]:
    return world.layout.heaps.get(cell_at(piece.x, piece.y), [])


def _stack_from(world: CoopWorld, piece_id: int) -> list[Structure]:
    """The piece, and whatever stands on it."""
    if (piece := world.bought_piece(piece_id)) is None:
        return []
    stack = world.layout.stacks[world.layout.cells_of(piece)[0]]
    return stack[stack.index(piece) :]

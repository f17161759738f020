"""Reports courtyards as they close and are breached, and pays for the rooms that worked."""

from snowcastle.rules.arena.terrain import Point, centre_of
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.castle.layout import Courtyard, Layout
from snowcastle.rules.coop.hooks import role_of
from snowcastle.rules.coop.messages import CourtyardBreached, CourtyardClosed
from snowcastle.rules.coop.shop_items import BuildingKind
from snowcastle.rules.coop.world import CoopWorld


def note_changes(world: CoopWorld, before: Layout) -> None:
    layout = world.layout
    tell_arena(world)
    for yard in layout.courtyards:
        if yard.closed and yard.cells.isdisjoint(before.enclosed):
            world.report_event(CourtyardClosed(*middle(yard), len(yard.cells)))
        elif not yard.closed and not yard.cells.isdisjoint(before.enclosed):
            world.report_event(CourtyardBreached(*middle(yard), len(yard.rooms)))
    if not world.in_grace:
        note_dark_rooms(world)


def tell_arena(world: CoopWorld) -> None:
    layout, arena = world.layout, world.arena
    arena.enclosed = set(layout.enclosed)
    arena.goal_damage_share = world.rules.castle.sheltered_damage if layout.shelters_keep else 1.0


def note_dark_rooms(world: CoopWorld) -> None:
    state = world.state
    dark = [each.id for each in world.buildings() if each.room and not world.works(each)]
    state.unpaid_rooms = sorted({*state.unpaid_rooms, *dark, *state.rubble})


def pay_rooms(world: CoopWorld) -> None:
    """After a wave. A room that was dark at any moment of it earns nothing."""
    for piece in world.buildings():
        if world.works(piece) and piece.id not in world.state.unpaid_rooms:
            coins = income_of(world, world.kind_of(piece))
            economy.earn(world, coins, piece.x, piece.y, "room")
            if role := role_of(world, piece):
                role.on_wave_cleared(world, piece)
    world.state.unpaid_rooms = []


def income_of(world: CoopWorld, kind: BuildingKind) -> int:
    return round(kind.income * (1 + world.pair_modifier("room_income")))


def middle(yard: Courtyard) -> Point:
    xs, ys = zip(*map(centre_of, yard.cells), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)

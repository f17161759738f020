"""What a player wants to know about the board. Nothing here changes the run."""

import statistics
from dataclasses import dataclass

from snowcastle.rules.defender import dealing, phases, shapes
from snowcastle.rules.defender.board import Board, SpawnPoint
from snowcastle.rules.defender.columns import Floats
from snowcastle.rules.defender.content import Objective
from snowcastle.rules.defender.hexes import Hex, Layout
from snowcastle.rules.defender.messages import PlacePiece
from snowcastle.rules.defender.refusals import ground_fault
from snowcastle.rules.defender.roads import LANES_A_TILE
from snowcastle.rules.defender.state import Tile, Tower
from snowcastle.rules.defender.world import DefenderWorld, ticks
from snowcastle.rules.engine.game import TICKS_PER_SECOND

RECENT_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Progress:
    objective: Objective
    done: int
    """Up to the objective's amount."""


def layouts_at(world: DefenderWorld, piece: str, at: Hex) -> list[Layout]:
    """The ways that the piece may lie on this hex, whatever its price and cooldown."""
    layouts = world.content.all_pieces[piece].layouts
    return [edges for edges in layouts if ground_fault(world, piece, at, edges) is None]


def open_spots(world: DefenderWorld, piece: str) -> list[Hex]:
    """The empty hexes where the piece may lie."""
    layouts = world.content.all_pieces[piece].layouts
    return [
        at
        for at in world.board.frontier
        if any(ground_fault(world, piece, at, edges) is None for edges in layouts)
    ]


def free_slots(world: DefenderWorld) -> list[tuple[Hex, int]]:
    """Beside the roads, and then on the Energized hexes that have none."""
    return [
        (at, slot)
        for at in dict.fromkeys([*world.board.index, *world.state.energized])
        for slot in range(world.slot_count(at))
        if world.tower_at(at, slot) is None
    ]


def mine_spots(world: DefenderWorld) -> list[Hex]:
    return [at for at in world.patches if (tile := world.board.tile(at)) and not tile.has_mine]


def route(world: DefenderWorld, point: SpawnPoint) -> Floats:
    """A shortest road from the spawn point to the gate, as (x, y) rows half a unit apart."""
    return shapes.as_rows(world.board.roads.points_along(world.board.routes[point]))


def ghost_routes(world: DefenderWorld, ghost: PlacePiece) -> list[Floats]:
    """The routes that would cross a piece once laid; none if it may not lie there.

    This surveys a whole new board, so ask only when the ghost has moved or turned.
    """
    if ground_fault(world, ghost.piece, ghost.at, ghost.edges):
        return []
    overpass = world.content.all_pieces[ghost.piece].overpass
    board = Board(
        world.board.tiles_with(Tile(ghost.at, ghost.piece, ghost.edges, overpass=overpass))
    )
    return [
        shapes.as_rows(board.roads.points_along(lanes))
        for lanes in board.routes.values()
        if any(lane // LANES_A_TILE == board.index[ghost.at] for lane in lanes)
    ]


def new_zone(world: DefenderWorld, at: Hex) -> int | None:
    """The zone that a piece laid here would enter, if the road has not reached it yet."""
    zone = world.content.zone_of(at.ring)
    return zone if zone > world.state.zone else None


def objective_progress(world: DefenderWorld) -> Progress | None:
    """None in Battlefield."""
    if world.state.objective is None:
        return None
    objective = world.content.objectives[world.state.objective]
    return Progress(
        objective, min(objective.amount, phases.progress_towards(world, objective.goal))
    )


def mine_countdown(world: DefenderWorld, tile: Tile) -> float | None:
    """Seconds to its next haul. None without a mine, and in Battlefield, which pays by the wave."""
    if tile.mine_due is None or not world.continuous:
        return None
    return max(0, tile.mine_due - world.state.tick) / TICKS_PER_SECOND


def tower_spread(world: DefenderWorld) -> float:
    """The root mean square distance of the towers from their middle, in units."""
    places = [post.stand for post in world.posts.values()] or [0j]
    across, down = [place.real for place in places], [place.imag for place in places]
    return float((statistics.pvariance(across) + statistics.pvariance(down)) ** 0.5)


def reach(world: DefenderWorld) -> dict[Hex, float]:
    """How far enemies get: the tiles that one stepped onto lately, each with the seconds since."""
    tick = world.state.tick
    return {
        tile.at: (tick - tile.walked_at) / TICKS_PER_SECOND
        for tile in world.state.tiles
        if tile.walked_at is not None and tick - tile.walked_at <= ticks(RECENT_SECONDS)
    }


def idle_towers(world: DefenderWorld) -> list[Tower]:
    """Those that have not fired lately."""
    since = world.state.tick - ticks(RECENT_SECONDS)
    return [each for each in world.state.towers if each.fired_at is None or each.fired_at < since]


def next_deal(world: DefenderWorld) -> float | None:
    """Seconds to the next rare tile. None in Battlefield, which deals by the wave."""
    if not world.continuous:
        return None
    pulse = world.rules.continuous.pulse_seconds
    return dealing.waves_to_next(world) * pulse - world.seconds % pulse

"""Picks the picture of each building, and draws it standing or as a ghost."""

import functools
import math
from collections.abc import Iterable, Set

from snowcastle.render.canvas import MARKS, OVERHEAD, Canvas, cached_draw
from snowcastle.render.colours import LIME, RED, WHITE
from snowcastle.render.sprites import Frame
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.state import Mover, Structure
from snowcastle.rules.arena.terrain import CELL, Cell, Point, cell_at, centre_of
from snowcastle.rules.coop.state import CoopState
from snowcastle.rules.coop.toys.base import STRUCTURE
from snowcastle.ui.arena.enemy_sprites import OUT_OF_STEP

PERCH_HEIGHT = 20
"""How far above the ground a cannon on a turret stands."""
GLOW = 0.7
"""How much of the dusk the couple's snow is spared."""

_JOINING = ("wall", "gate", "turret")
_FLAT = ("ice_patch", "spikes")
_SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_NORTH_SOUTH = ("n", "s", "ns")
_POP_SECONDS = 0.35
_FLASH_SECONDS = 0.15
_RECOIL_SECONDS = 0.12
_GATE_OPEN_WITHIN, _GATE_SHUT_BEYOND = 22, 38


def damage_level(structure: Structure) -> int:
    """0 is sound, 1 is cracked and 2 is crumbling."""
    share = structure.health / structure.max_health
    return (share < 0.7) + (share < 0.35)


def flash_of(structure: Structure, now: float) -> float:
    return 0.7 * max(0, 1 - (now - structure.hit_at) / _FLASH_SECONDS)


def wall_cells(state: CoopState) -> set[Cell]:
    return {cell_at(*place) for place in _wall_places(state)}


def joins(cell: Cell, walls: Set[Cell]) -> str:
    """The sides on which a piece meets another, such as "ew"."""
    return "".join(
        side for side, (dx, dy) in _SIDES.items() if (cell[0] + dx, cell[1] + dy) in walls
    )


def corner_joints(walls: Set[Cell]) -> list[tuple[float, float]]:
    """Where two pieces touch at a corner only, so that a heap must close the gap."""
    return [
        ((column + dx / 2) * CELL, (row + 0.5) * CELL)
        for column, row in walls
        for dx in (-1, 1)
        if (column + dx, row + 1) in walls
        and (column + dx, row) not in walls
        and (column, row + 1) not in walls
    ]


def draw_buildings(world: WorldCanvas, state: CoopState, lamplight: float) -> None:
    sides, joints = _masonry(_wall_places(state))
    settled = state.arena.now - max(_FLASH_SECONDS, _POP_SECONDS)
    for piece in state.arena.structures.values():
        if piece.kind == STRUCTURE:
            continue
        meets = sides.get((piece.x, piece.y), "")
        untouched = piece.hit_at < settled and piece.built_at < settled
        at_rest = untouched and not (piece.wrapping or piece.wrapped)
        if at_rest and piece.kind == "wall":
            _draw_wall_at_rest(world, piece.x, piece.y, meets, damage_level(piece))
        elif at_rest and piece.kind in _FLAT:
            frame = _trap_frame(world, state, piece)
            world.sprite(frame, piece.x, piece.y, glow=GLOW, depth=MARKS + 1)
        elif piece.id != state.arena.goal:
            _draw_building(world, state, piece, meets, lamplight)
    for x, y in joints:
        world.sprite("castle/joint", x, y, glow=GLOW)


def draw_ghost(world: WorldCanvas, state: CoopState, kind: str, cell: Cell, allowed: bool) -> None:
    """What `kind` would look like on the cell. A refused one is red, and crossed out."""
    x, y = centre_of(cell)
    pieces = state.arena.structures.values()
    perched = kind == "cannon" and any(p.kind == "turret" and (p.x, p.y) == (x, y) for p in pieces)
    frame = world.sprites[_picture(kind, joins(cell, wall_cells(state)), 0)].frames[0]
    colour = LIME if allowed else RED
    alpha = 0.8 + 0.1 * math.sin(state.arena.now * 6)
    tint = WHITE if allowed else RED
    depth = OVERHEAD  # even behind the keep
    world.sprite(frame, x, y - PERCH_HEIGHT * perched, tint=tint, alpha=alpha, glow=1, depth=depth)
    world.rect(x - CELL / 2, y - CELL / 2, CELL, CELL, colour, 0.55, depth=MARKS + 2)
    world.sprite("castle/cell", x, y, tint=colour, glow=1, depth=depth)
    if not allowed:
        world.sprite("castle/refused", x, y - 4, glow=1, depth=depth)


def rise_of(frame: Frame, share: float) -> tuple[int, int]:
    """How much of a rising picture is still under the snow, and how high it has hopped."""
    sunk = round(frame.anchor_y * max(0, 1 - share * 1.6) ** 2)
    return sunk, round(3 * math.sin(math.pi * max(0, share - 0.5) * 2))


def draw_rising(
    world: WorldCanvas,
    frame: Frame,
    x: float,
    y: float,
    share: float,
    depth: float,
    flash: float = 0,
) -> None:
    """It comes up out of the snow with a little hop, as `share` goes from 0 to 1."""
    if share >= 1:
        world.sprite(frame, x, y, flash=flash, glow=GLOW, depth=depth)
        return
    sunk, hop = rise_of(frame, share)
    crop = (0, 0, frame.width, frame.height - sunk) if sunk else None
    flash = max(flash, 0.6 * (1 - share))
    world.sprite(frame, x, y + sunk - hop, flash=flash, glow=GLOW, depth=depth, crop=crop)


def _wall_places(state: CoopState) -> tuple[Point, ...]:
    pieces = state.arena.structures.values()
    return tuple([(piece.x, piece.y) for piece in pieces if piece.kind in _JOINING])


@functools.lru_cache(2)
def _masonry(places: tuple[Point, ...]) -> tuple[dict[Point, str], list[Point]]:
    """How the walls at these places join, and their corner joints."""
    walls = {cell_at(*place) for place in places}
    return {place: joins(cell_at(*place), walls) for place in places}, corner_joints(walls)


@functools.cache
def _picture(kind: str, sides: str, damage: int) -> str:
    match kind:
        case "wall":
            return f"castle/wall_{sides}_{damage}"
        case "gate" if sides in _NORTH_SOUTH:
            return f"castle/side_gate_{damage}"
        case "gate" | "turret":
            return f"castle/{kind}_{damage}"
        case "cannon" | "radar" | "spikes" | "ice_patch":
            return f"castle/{kind}"
        case _:
            return "castle/radar"


@cached_draw
def _draw_wall_at_rest(canvas: Canvas, x: float, y: float, sides: str, damage: int) -> None:
    canvas.sprite(_picture("wall", sides, damage), x, y, glow=GLOW)


def _draw_building(
    world: WorldCanvas, state: CoopState, piece: Structure, sides: str, lamplight: float
) -> None:
    now = state.arena.now
    cannon = state.towers.get(piece.id)
    perched = cannon is not None and cannon.perch is not None
    flash = flash_of(piece, now)
    x, y = piece.x + round(flash * 2 * math.sin(now * 70)), piece.y - PERCH_HEIGHT * perched
    depth = MARKS + 1 if piece.kind in _FLAT else piece.y + (piece.kind != "wall") + perched
    present = "castle/wrapped_flat" if piece.kind in _FLAT else "castle/wrapped"
    if piece.wrapped:
        wriggle = round(math.sin(now * 24)) * (now % 1.6 < 0.3)
        world.sprite(present, x + wriggle, y, flash=flash, glow=1, depth=piece.y + 2)
        return
    frame = _frame(world, state, piece, sides)
    draw_rising(world, frame, x, y, max(0, now - piece.built_at) / _POP_SECONDS, depth, flash)
    if piece.kind == "gate" and sides in _NORTH_SOUTH:
        world.sprite("castle/runner", piece.x, piece.y, glow=0.4, depth=MARKS + 0.5)
    if piece.wrapping:
        paper = world.sprites[present].frames[0]
        bare = round(paper.height * (1 - piece.wrapping))
        crop = (0, bare, paper.width, paper.height - bare)
        world.sprite(paper, x, y, glow=1, depth=piece.y + 2, crop=crop)
    if piece.kind not in _JOINING + _FLAT:
        world.lamp(piece.x, piece.y + 2, 30, 0.4 * lamplight)
        if damage := damage_level(piece):
            world.sprite(f"castle/smoke_{damage}", x, y - 14, now + piece.id, glow=0.5, depth=depth)


def _frame(world: WorldCanvas, state: CoopState, piece: Structure, sides: str) -> Frame:
    now = state.arena.now
    if cannon := state.towers.get(piece.id):
        recoil = "_recoil" if now - cannon.fired_at < _RECOIL_SECONDS else ""
        frames = world.sprites[f"castle/{'auto_' * cannon.automatic}cannon{recoil}"].frames
        return frames[round(cannon.aim / math.tau * len(frames)) % len(frames)]
    if piece.kind in _FLAT:
        return _trap_frame(world, state, piece)
    animation = world.sprites[_picture(piece.kind, sides, damage_level(piece))]
    if piece.kind == "gate":
        friends = [*state.arena.heroes.values(), *state.pets.values()]
        return animation.frames[round(_opening(piece, friends) * (len(animation.frames) - 1))]
    return animation.at(now + piece.id * OUT_OF_STEP)


def _trap_frame(world: WorldCanvas, state: CoopState, trap: Structure) -> Frame:
    animation, now = world.sprites[_picture(trap.kind, "", 0)], state.arena.now
    if trap.kind == "spikes":
        return animation.frames[-1 if state.ready_at.get(trap.id, 0) > now else 0]
    return animation.at(now + trap.id * OUT_OF_STEP)


def _opening(gate: Structure, friends: Iterable[Mover]) -> float:
    nearest = min((friend.distance_to(gate) for friend in friends), default=math.inf)
    return min(1, max(0, (_GATE_SHUT_BEYOND - nearest) / (_GATE_SHUT_BEYOND - _GATE_OPEN_WITHIN)))

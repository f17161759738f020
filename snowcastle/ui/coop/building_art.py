"""Finds each building's pictures from the `sprite` in its table, and draws its ghost.

docs/developers/content.md lists the endings that a picture's name can have. Walls also have
the sides that they join, and gates a `_side` view with its `_mat`.
"""

import functools
import math
from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple

from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.render.colours import LIME, RED, WHITE, Colour
from snowcastle.render.sprites import Animation, Sprites
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import CELL, Cell, cell_at
from snowcastle.rules.coop.castle.layout import footprint, middle_of
from snowcastle.rules.coop.shop_items import BuildingKind
from snowcastle.rules.coop.world import CoopWorld

GLOW = 0.7
"""How much of the dusk the couple's snow is spared."""
UNDRAWN = "castle/wrapped"
"""Something newly added to the tables shows as a parcel until it is drawn."""

_DECK_HEIGHT, _PERCH_HEIGHT = 14, 22
_SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_NORTH_SOUTH = ("n", "s", "ns")


class Layer(NamedTuple):
    picture: Animation
    y: int = 0
    """From the middle of the building's cells."""


@dataclass(frozen=True, slots=True)
class Pictures:
    """Of one building in one state of repair. Only the body must have been drawn."""

    body: Animation
    shows_damage: bool
    dark: Animation | None
    work: Animation | None
    busy: Animation | None
    spent: Animation | None
    fired: Animation | None
    mat: Animation | None
    roof: Animation | None


@functools.lru_cache(512)
def pictures_of(sprites: Sprites, sprite: str, sides: str = "", damage: int = 0) -> Pictures:
    def find(*names: str) -> Animation | None:
        return next((sprites[name] for name in names if name in sprites), None)

    if sides in _NORTH_SOUTH and f"{sprite}_side_0" in sprites:
        sprite += "_side"
    worn = find(f"{sprite}_{sides}_{damage}", f"{sprite}_{damage}")
    return Pictures(
        worn or find(sprite) or sprites[UNDRAWN],
        worn is not None,
        find(f"{sprite}_dark_{damage}"),
        *(
            find(f"{sprite}_{ending}")
            for ending in ("work", "busy", "spent", "fired", "mat", "roof")
        ),
    )


def tower_sprite(kind: BuildingKind, automatic: bool, branch: str | None) -> str:
    if kind.tower and branch:
        return kind.tower.branches[branch].sprite
    return f"{kind.sprite}_clockwork" if automatic else kind.sprite


def deck_height(perched: bool) -> int:
    """How far above the ground a tower's machine stands."""
    return _PERCH_HEIGHT if perched else _DECK_HEIGHT


def clearance(game: CoopWorld, tower: Structure) -> int:
    """The depth that lifts a tower's machine and rider over a wall just in front of it."""
    below = game.building_at(cell_at(tower.x, tower.y + CELL))
    return CELL if below and game.kind_of(below).replaceable else 0


def damage_level(structure: Structure) -> int:
    """0 is sound, 1 is cracked and 2 is crumbling."""
    share = structure.health / structure.max_health
    return (share < 0.7) + (share < 0.35)


def joins(cell: Cell, walls: Set[Cell]) -> str:
    """The sides on which a piece meets another, such as "ew"."""
    return "".join(
        side for side, (dx, dy) in _SIDES.items() if (cell[0] + dx, cell[1] + dy) in walls
    )


def building_picture(
    sprites: Sprites,
    kind: BuildingKind,
    *,
    automatic: bool = False,
    branch: str | None = None,
    sides: str = "",
    perched: bool = False,
) -> list[Layer]:
    """A sound building at work, from the bottom layer up. A tower's frames turn it round."""
    if kind.tower:
        machine = pictures_of(sprites, tower_sprite(kind, automatic, branch)).body
        base = [] if perched else [Layer(sprites["towers/base_0"])]
        return [*base, Layer(machine, -deck_height(perched))]
    pictures = pictures_of(sprites, kind.sprite, sides)
    return [Layer(each) for each in (pictures.body, pictures.work, pictures.roof) if each]


def draw_ghost(
    world: WorldCanvas,
    game: CoopWorld,
    name: str,
    corner: Cell,
    allowed: bool,
    *,
    colour: Colour = LIME,
    planned: Set[Cell] = frozenset(),
    framed: bool = True,
) -> None:
    """What would stand with its top left on `corner`. A refused one is red, and crossed out.

    A wall joins the `planned` cells too. Only a `framed` one has the cursor's corners.
    """
    kind = game.content.shop.buildings[name]
    (x, y), below = middle_of(kind, corner), game.building_at(corner)
    perched = below is not None and game.kind_of(below).perch
    sides = joins(corner, game.layout.walls | planned)
    colour, tint = (colour, WHITE) if allowed else (RED, RED)
    alpha = 0.8 + 0.1 * math.sin(game.now * 6)
    depth = OVERHEAD - 500 + y / 4  # even behind the keep
    for picture, down in building_picture(world.sprites, kind, sides=sides, perched=perched):
        world.sprite(picture.frames[0], x, y + down, tint=tint, alpha=alpha, glow=1, depth=depth)
    size = kind.size * CELL
    world.rect(x - size / 2, y - size / 2, size, size, colour, 0.55, depth=MARKS + 2)
    if not framed:
        return
    for column, row in footprint(kind, corner):
        world.sprite("castle/cell", column * CELL, row * CELL, tint=colour, glow=1, depth=OVERHEAD)
    if not allowed:
        world.sprite("castle/refused", x, y - 4, glow=1, depth=OVERHEAD)

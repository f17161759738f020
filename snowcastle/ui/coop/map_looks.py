"""How each map looks: scenery.toml, and a file in scenery/ for each. None of it changes a rule."""

import dataclasses
import functools
from dataclasses import dataclass, field
from typing import Literal, cast

from snowcastle.render.world_canvas import Lighting
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.level import Level
from snowcastle.rules.coop.toys.base import Mechanism
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.files import load
from snowcastle.storage.paths import CONTENT
from snowcastle.ui.coop.painter.ground import paces

Oval = tuple[float, float, float, float]
"""Its middle, and half its width and depth."""
_HALF_GAUGE, _RAIL_BEND = 4.6, 20


@dataclass(frozen=True)
class Sky:
    day: Lighting
    dusk: Lighting
    lamps_by_day: float = 0.0


@dataclass(frozen=True)
class Decal:
    """One stroke of a brush, which fills an area, follows `lines` or marks each place `at`."""

    brush: str
    colours: str = ""
    """Palette keys, from light to dark."""
    kinds: str = ""
    """The names of stamps. One that is named twice is twice as common."""
    fringe: str = ""
    size: float = 0
    """The brush's own measure, such as its spacing."""
    at: tuple[tuple[float, ...], ...] = ()
    """x and y, and then any sizes."""
    lines: tuple[tuple[Point, ...], ...] = ()
    """Their corners are rounded off."""

    # The area is the sum of these, less the holes.
    ovals: tuple[Oval, ...] = ()
    patches: tuple[Oval, ...] = ()
    """Ovals with bays and headlands."""
    boxes: tuple[Oval, ...] = ()
    hearts: tuple[tuple[float, float, float], ...] = ()
    width: float = 0
    """Makes roads of the lines."""
    under: dict[str, float] = field(default_factory=dict)
    """A patch so wide at the foot of each prop whose name starts so."""
    wild: tuple[Literal["outskirts", "shore", "shallows", "thickets"], ...] = ()
    holes: tuple[Oval, ...] = ()

    @property
    def fits_any_map(self) -> bool:
        return bool(self.under or self.wild)


@dataclass(frozen=True)
class Look:
    sky: Sky
    flakes: int
    wind: float
    litter: str
    forest: Literal["dusted", "snowy", "laden"] = "snowy"
    bare_trees: float = 0.1
    """Their share of the forest."""
    cliff_trees: float = 0.8
    """The share of the cliff tops that is wooded."""
    rock: str = "56789"
    paving: str = "K3E CBA BAD 5"
    """Of the cells drawn as path. See `floors.cobbles`."""
    dunes: tuple[float, int, float] = (0.9, 44, 0.08)
    """Their depth, spacing and slant."""
    strings: tuple[tuple[Point, Point], ...] = ()
    festive: tuple[Point, ...] = ()
    decals: tuple[Decal, ...] = ()


@dataclass(frozen=True)
class SharedLooks:
    chimneys: dict[str, Point]
    long_shadows: dict[str, int]
    night: Sky
    calm_colour: tuple[int, int, int]
    calm_share: float


@functools.cache
def shared_looks() -> SharedLooks:
    return load(SharedLooks, CONTENT / "coop" / "scenery.toml")


@functools.cache
def look_named(name: str) -> Look:
    return load(Look, CONTENT / "coop" / "scenery" / f"{name}.toml")


def look_of(level: Level) -> Look:
    """With the rails that its toys run on."""
    look, toys = _own_or_borrowed(level), load_content().toys
    tracks = tuple(
        tuple(paces(track, _RAIL_BEND))
        for plan in level.toys
        for track in cast(Mechanism, toys[plan.kind].mechanism).tracks(plan.cells)
    )
    rails = Decal("railway", size=_HALF_GAUGE, lines=tuple(line for line in tracks if line[1:]))
    return dataclasses.replace(look, decals=(rails, *look.decals)) if tracks else look


def _own_or_borrowed(level: Level) -> Look:
    """A borrowed look leaves behind whatever belongs to one place on its own map."""
    own = look_named(level.map)
    if level.look in (None, level.map):
        return own
    borrowed = look_named(level.look)
    placed = [decal for decal in own.decals if not decal.fits_any_map]
    growing = [
        dataclasses.replace(decal, patches=()) for decal in borrowed.decals if decal.fits_any_map
    ]
    return dataclasses.replace(
        borrowed, strings=own.strings, festive=own.festive, decals=(*placed, *growing)
    )

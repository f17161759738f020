"""The place where a level is played. Art pixels from the centre of the keep, y down.

The keep is always the origin. On a map with the keep off centre, it is the field that is moved.
"""

import dataclasses
from dataclasses import dataclass, field

from snowcastle.rules.arena.terrain import (
    CELL,
    Box,
    Cell,
    Disc,
    Ellipse,
    Point,
    Terrain,
    cell_at,
    centre_of,
)
from snowcastle.rules.coop import map_drawing
from snowcastle.rules.coop.map_drawing import Drawing, read_drawing

FIELD = Box(-480, -270, 480, 270)
WORLD = Box(-720, -500, 720, 500)
"""Both round the middle of the map."""
BLANK = "blank"
"""The map under one that a level draws for itself."""

_OUTWARDS = {"east": (1, 0), "west": (-1, 0), "south": (0, 1), "north": (0, -1)}
_STARTS = Box(-640, -420, 640, 420)
_ENTRIES = FIELD.grown(-10)


@dataclass(frozen=True, slots=True)
class Approach:
    """Enemies appear at `start` and walk to `entry` before they do anything else."""

    start: Point
    entry: Point


@dataclass(frozen=True, slots=True)
class Prop:
    sprite: str
    at: Point = (0, 0)
    """In a legend, from the centre of the cell."""
    radius: float = 0.0
    """With a radius it blocks walking."""
    light: float = 0.0
    """How far it shines."""
    on: str = map_drawing.SNOW
    """In a legend: the letter of the ground under it."""


@dataclass(frozen=True, slots=True)
class MapPlan:
    """A map as its file has it."""

    terrain: str = ""
    """A drawing. See `map_drawing`."""
    legend: dict[str, Prop] = field(default_factory=dict)
    """The props that letters stand for, besides those of the blank map."""
    approaches: dict[str, Approach] = field(default_factory=dict)
    ice: tuple[Ellipse, ...] = ()
    props: tuple[Prop, ...] = ()


@dataclass(frozen=True, slots=True)
class Map:
    """A plan with its drawings worked out."""

    middle: Point
    approaches: dict[str, Approach]
    props: tuple[Prop, ...]
    ice: tuple[Ellipse, ...]
    ground: dict[Cell, str]
    """The drawings' letter for each cell that is water, cliff, bridge, ice or path."""

    def cells(self, letters: str) -> frozenset[Cell]:
        return frozenset(cell for cell, letter in self.ground.items() if letter in letters)

    def terrain(self) -> Terrain:
        return Terrain(
            field=FIELD.moved(*self.middle),
            world=WORLD.moved(*self.middle),
            posts=tuple(Disc(*prop.at, prop.radius) for prop in self.props if prop.radius),
            ice=self.ice,
            ice_cells=self.cells(map_drawing.ICE),
            water=self.cells(map_drawing.WATER),
            cliffs=self.cells(map_drawing.CLIFF),
            bridges=self.cells(map_drawing.BRIDGE),
        )


def lay_out(plans: dict[str, MapPlan], name: str, added: str = "") -> Map:
    """The named map, under a level's own drawing. A ValueError says what is wrong with that."""
    plan, legend = plans[name], plans[BLANK].legend
    layout = Map((0, 0), plan.approaches, plan.props, plan.ice, {})
    if plan.terrain:
        layout = _drawn(layout, plan.terrain, legend | plan.legend, whole=True)
    if added:
        layout = _drawn(layout, added, legend, whole=name == BLANK)
    if not layout.approaches:
        layout = dataclasses.replace(layout, approaches=_open_sides(layout))
    return layout


def _drawn(under: Map, text: str, legend: dict[str, Prop], whole: bool) -> Map:
    """A `whole` drawing is the map, and places the field. Any other is laid over the keep."""
    drawing = read_drawing(text, legend)
    middle = centre_of(drawing.middle) if whole else under.middle
    ground = _ground_of(drawing, legend, middle, whole)
    props = [prop for prop in under.props if not _is_sunk(prop, ground)]
    ways_in: dict[str, Approach] = {}
    for cell, letter in drawing.letters.items():
        x, y = centre_of(cell)
        if prop := legend.get(letter):
            props.append(dataclasses.replace(prop, at=(x + prop.at[0], y + prop.at[1])))
        elif name := map_drawing.WAYS_IN.get(letter):
            if name in ways_in:
                raise ValueError(f"it has more than one {letter}")
            ways_in[name] = _approach(name, (x, y), middle)
    return Map(middle, under.approaches | ways_in, tuple(props), under.ice, under.ground | ground)


def _ground_of(
    drawing: Drawing, legend: dict[str, Prop], middle: Point, whole: bool
) -> dict[Cell, str]:
    """What touches the edge of a whole drawing, or of the field, goes on into the forest."""
    kinds = {letter: letter for letter in map_drawing.TERRAIN}
    kinds |= {letter: prop.on for letter, prop in legend.items() if prop.on in kinds}
    inside, ground = FIELD.moved(*middle), {}
    for cell in WORLD.moved(*middle).grown(CELL).cells():
        source = cell if cell in drawing.letters else cell_at(*inside.nearest(*centre_of(cell)))
        letter = drawing.ground_at(drawing.nearest(cell) if whole else source)
        if letter in kinds:
            ground[cell] = kinds[letter]
    return ground


def _is_sunk(prop: Prop, ground: dict[Cell, str]) -> bool:
    return ground.get(cell_at(*prop.at)) in (
        map_drawing.WATER,
        map_drawing.CLIFF,
        map_drawing.BRIDGE,
    )


def _approach(name: str, mark: Point, middle: Point) -> Approach:
    """Straight in from its own side of the forest."""
    (x, y), (across, down) = mark, _OUTWARDS[name]
    far = x + across * 2 * WORLD.right, y + down * 2 * WORLD.bottom
    return Approach(_STARTS.moved(*middle).nearest(*far), _ENTRIES.moved(*middle).nearest(x, y))


def _open_sides(layout: Map) -> dict[str, Approach]:
    """For a map that marks no way in: one on each side that has open ground, near its middle."""
    closed = layout.cells(map_drawing.WATER + map_drawing.CLIFF)
    edge, ways_in = _ENTRIES.moved(*layout.middle), {}
    for name, (across, down) in _OUTWARDS.items():
        x, y = layout.middle[0] + across * WORLD.right, layout.middle[1] + down * WORLD.bottom
        asides = sorted(range(-19 * CELL, 20 * CELL, CELL), key=abs)
        spots = [edge.nearest(x + down * aside, y + across * aside) for aside in asides]
        if gaps := [spot for spot in spots if cell_at(*spot) not in closed]:
            ways_in[name] = _approach(name, gaps[0], layout.middle)
    return ways_in

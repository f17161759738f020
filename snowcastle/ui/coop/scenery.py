"""Draws a map: its ground, props, lamplight and weather, from day in grace to dusk in waves."""

import functools
import itertools
import math
from dataclasses import dataclass, replace

import numpy as np

from snowcastle.render.canvas import GROUND, MARKS, OVERHEAD, Canvas, cached_draw
from snowcastle.render.colours import FROST, INDIGO
from snowcastle.render.world_canvas import Lighting, WorldCanvas
from snowcastle.rules.arena.terrain import CELL, Cell, Point, cell_at
from snowcastle.rules.coop.maps import Map, Prop
from snowcastle.rules.coop.state import CoopState
from snowcastle.storage.files import load
from snowcastle.storage.paths import CONTENT
from snowcastle.ui.arena.snowfall import Snowfall
from snowcastle.ui.coop.occlusion import feet_in_play
from snowcastle.ui.coop.props import Props

_DUSK_SECONDS = 3.0
_LIGHTING_UP = 0.3
_STRING_HEIGHT = 21
_BULB_SPACING = 8
_GLINTS = 90


@dataclass(frozen=True)
class Sky:
    day: Lighting
    dusk: Lighting
    lamps_by_day: float = 0.0


@dataclass(frozen=True)
class Mood:
    sky: Sky
    flakes: int
    wind: float
    strings: tuple[tuple[Point, Point], ...] = ()
    festive: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Moods:
    chimneys: dict[str, Point]
    night: Sky
    maps: dict[str, Mood]


@functools.cache
def moods() -> Moods:
    return load(Moods, CONTENT / "coop" / "scenery.toml")


class Scenery:
    def __init__(self, name: str, layout: Map) -> None:
        self.dusk = 0.0
        """From 0, in daylight, to 1."""
        self._name, self._layout, self._mood = name, layout, moods().maps[name]
        self._snowfall = Snowfall(self._mood.flakes, self._mood.wind)
        self._glints = np.random.default_rng(1).uniform(
            (-470, -260, 0), (470, 260, 6), (_GLINTS, 3)
        )
        self._seconds = 0.0
        self._surveyed: list[Point] | None = None

    def update(self, seconds: float, in_wave: bool) -> None:
        self._seconds += seconds
        self.dusk = min(1, max(0, self.dusk + (1 if in_wave else -1) * seconds / _DUSK_SECONDS))

    def draw(self, world: WorldCanvas, state: CoopState) -> None:
        """Sets the world's lighting too."""
        sky = moods().night if state.level.sight else self._mood.sky
        world.lighting = sky.day.towards(sky.dusk, self.dusk)
        lamplight = max(self.dusk, sky.lamps_by_day)
        self._draw_ground(world, lamplight)
        self._survey(world, state)
        self._props.draw(self._seconds, lamplight, feet_in_play(state.arena))
        for x, y in self._chimneys:
            self._draw_smoke(world, x, y, self._seconds + (x + y) % 7)
        _draw_strings(world, self._hung, twinkle=int(self._seconds * 2.5) % 3)
        if state.level.sight:
            for hero in state.arena.heroes.values():
                world.lamp(hero.x, hero.y, state.level.sight * 1.2, 0.3, squash=1)

    def _draw_ground(self, world: WorldCanvas, lamplight: float) -> None:
        ground = world.sprites[f"map_{self._name}/ground"].frames[0]
        # Mirrored copies fill a window that is wider than the picture.
        for copy in (-1, 0, 1):
            world.sprite(ground, copy * ground.width, 0, flip=bool(copy), depth=GROUND)
        # All at once, because a fade would have the kept ground painted again in every frame.
        if lamplight > _LIGHTING_UP:
            _draw_ground_lights(world, self._name)
        xs, ys, delays = self._glints.T
        glints = world.sprites["scenery/glints"]
        frame = ((self._seconds + delays) % 6 * glints.fps).astype(int)
        lit = frame < len(glints.frames)
        world.many(glints.frames, frame[lit], xs[lit] // 1, ys[lit] // 1, glow=0.6, depth=MARKS)
        box = (-ground.anchor_x, -ground.anchor_y, ground.width, ground.height)
        self._snowfall.draw(world, self._seconds, box)

    def _survey(self, world: WorldCanvas, state: CoopState) -> None:
        """Works out what changes only when a building does."""
        places = [(piece.x, piece.y) for piece in state.arena.structures.values()]
        if places == self._surveyed:
            return
        self._surveyed, built = places, {cell_at(*place) for place in places}
        props = [
            replace(prop, sprite="gift_tree") if prop.at in self._mood.festive else prop
            for prop in self._layout.props
            if not _is_built_over(prop, built)
        ]
        self._props = Props(world, props)
        self._chimneys = [
            (prop.at[0] + chimney[0], prop.at[1] + chimney[1])
            for prop in props
            if (chimney := moods().chimneys.get(prop.sprite))
        ]
        posts = {prop.at for prop in props}
        self._hung = tuple(ends for ends in self._mood.strings if posts.issuperset(ends))

    def _draw_smoke(self, world: WorldCanvas, x: float, y: float, seconds: float) -> None:
        lean = max(-20, min(20, self._mood.wind))
        for puff in range(4):
            age = (seconds * 0.3 + puff / 4) % 1
            drift = lean * age**2 + 2 * math.sin(age * 7 + puff)
            size, alpha = 2 + age * 3.5, 0.6 * (1 - age)
            spot = round(x + drift), round(y - age * 26)
            world.oval(*spot, size, size, FROST, alpha, glow=0.3, depth=OVERHEAD)


@cached_draw
def _draw_ground_lights(canvas: Canvas, name: str) -> None:
    """The glow of the candles and bulbs in a map's picture, which comes in numbered tiles."""
    tiles = (f"map_{name}/lights{number}" for number in itertools.count())
    for tile in itertools.takewhile(canvas.sprites.__contains__, tiles):
        canvas.sprite(tile, 0, 0, glow=1, depth=GROUND)


@cached_draw
def _draw_strings(canvas: Canvas, strings: tuple[tuple[Point, Point], ...], twinkle: int) -> None:
    frames = canvas.sprites["scenery/bulbs"].frames
    for ends in strings:
        wire, bulbs = _hang(*ends)
        canvas.rects(wire[:, :4], INDIGO, glow=0, depth=wire[:, 4])
        xs, ys, count, depths = bulbs.T
        alpha = np.where((count + twinkle) % 3, 1, 0.6)
        canvas.many(frames, count % len(frames), xs, ys + 1, alpha=alpha, glow=1, depth=depths)


def _is_built_over(prop: Prop, built: set[Cell]) -> bool:
    return not prop.radius and not built.isdisjoint(_cells_under(prop.at))


@functools.cache
def _cells_under(spot: Point) -> set[Cell]:
    x, y = spot
    return {cell_at(x + dx, y + dy) for dx in (-CELL / 4, CELL / 4) for dy in (-CELL / 4, 2)}


@functools.cache
def _hang(start: Point, end: Point) -> tuple[np.ndarray, np.ndarray]:
    """A sagging wire, as rows of a box and its depth, and its bulbs: x, y, number and depth."""
    length = round(math.dist(start, end))
    along = np.linspace(0, 1, length + 1)
    xs, feet = np.linspace(start, end, length + 1).T
    ys = feet - _STRING_HEIGHT + min(9, length / 8) * 4 * along * (1 - along)
    xs, ys = xs.round(), ys.round()
    bulbs = slice(_BULB_SPACING, -_BULB_SPACING // 2, _BULB_SPACING)
    numbers = np.arange(len(xs[bulbs]))
    # One box for each level stretch, rather than one for each pixel.
    firsts = np.flatnonzero(np.diff(ys, prepend=np.inf))
    lefts, rights = np.minimum.reduceat(xs, firsts), np.maximum.reduceat(xs, firsts)
    wire = [lefts, ys[firsts], rights - lefts + 1, np.ones_like(lefts), feet[firsts]]
    return np.column_stack(wire), np.column_stack([xs[bulbs], ys[bulbs], numbers, feet[bulbs]])

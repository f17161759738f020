"""Draws a map: its ground, props, lamplight and weather, from day in grace to dusk in waves."""

import functools
import math
from dataclasses import replace

import numpy as np

from snowcastle.render.canvas import MARKS, OVERHEAD, Canvas, cached_draw
from snowcastle.render.colours import FROST, INDIGO
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import CELL, Cell, Point, cell_at
from snowcastle.rules.coop.level import Level
from snowcastle.rules.coop.maps import Map, Prop
from snowcastle.rules.coop.state import CoopState
from snowcastle.ui.arena.snowfall import Snowfall
from snowcastle.ui.coop.map_ground import MapGround
from snowcastle.ui.coop.map_looks import look_of, shared_looks
from snowcastle.ui.coop.occlusion import feet_in_play
from snowcastle.ui.coop.painter.site import HEIGHT, WIDTH
from snowcastle.ui.coop.props import Props

_DUSK_SECONDS = 3.0
_LIGHTING_UP = 0.3
_STRING_HEIGHT = 21
_BULB_SPACING = 8


class Scenery:
    def __init__(self, level: Level, layout: Map) -> None:
        self.dusk = 0.0
        """From 0, in daylight, to 1."""
        self.calms = True
        """Whether the ground loses its contrast at dusk."""
        self._layout, self._look = layout, look_of(level)
        self._ground = MapGround(layout, self._look)
        self._snowfall = Snowfall(self._look.flakes, self._look.wind)
        terrain = layout.terrain()
        cells = set(terrain.field.cells())
        self._glints = _twinkles(cells - terrain.barrier_cells)
        open_water = {(x, y) for x, y in cells & terrain.water if (x, y - 1) in terrain.water}
        self._ripples = _twinkles(open_water, share=0.7)
        self._seconds = 0.0
        self._surveyed: list[Point] | None = None
        self._standing: list[Prop] | None = None

    def update(self, seconds: float, in_wave: bool) -> None:
        self._seconds += seconds
        self.dusk = min(1, max(0, self.dusk + (1 if in_wave else -1) * seconds / _DUSK_SECONDS))

    def draw(self, world: WorldCanvas, state: CoopState) -> None:
        """Sets the world's lighting too."""
        sky = shared_looks().night if state.level.sight else self._look.sky
        world.lighting = sky.day.towards(sky.dusk, self.dusk)
        lamplight = max(self.dusk, sky.lamps_by_day)
        self._draw_ground(world, lamplight)
        self._survey(world, state)
        if self._props:
            self._props.draw(self._seconds, lamplight, feet_in_play(state.arena))
        for x, y in self._chimneys:
            self._draw_smoke(world, x, y, self._seconds + (x + y) % 7)
        _draw_strings(world, self._hung, twinkle=int(self._seconds * 2.5) % 3)
        if state.level.sight:
            for hero in state.arena.heroes.values():
                world.lamp(hero.x, hero.y, state.level.sight * 1.2, 0.3, squash=1)

    def _draw_ground(self, world: WorldCanvas, lamplight: float) -> None:
        self._ground.draw(world, self.dusk * self.calms, lit=lamplight > _LIGHTING_UP)
        for name, spots in (("scenery/glints", self._glints), ("scenery/ripples", self._ripples)):
            xs, ys, delays = spots.T
            sparkle = world.sprites[name]
            frame = ((self._seconds + delays) % 6 * sparkle.fps).astype(int)
            lit = frame < len(sparkle.frames)
            world.many(sparkle.frames, frame[lit], xs[lit], ys[lit], glow=0.6, depth=MARKS)
        x, y = self._layout.middle
        box = x - WIDTH / 2, y - HEIGHT / 2, WIDTH, HEIGHT
        # The far view takes in four times the sky, and can do with half of its flakes.
        self._snowfall.draw(world, self._seconds, box, world.camera.scale / world.hud_scale)

    def _survey(self, world: WorldCanvas, state: CoopState) -> None:
        """Works out what changes only when a building does."""
        places = [(piece.x, piece.y) for piece in state.arena.structures.values()]
        if places == self._surveyed:
            return
        self._surveyed, built = places, {cell_at(*place) for place in places}
        standing = [prop for prop in self._layout.props if not _is_built_over(prop, built)]
        if standing == self._standing:
            return
        self._standing = standing
        props = [
            replace(prop, sprite="gift_tree") if prop.at in self._look.festive else prop
            for prop in standing
        ]
        self._props = Props(world, props) if props else None
        self._chimneys = [
            (prop.at[0] + chimney[0], prop.at[1] + chimney[1])
            for prop in props
            if (chimney := shared_looks().chimneys.get(prop.sprite))
        ]
        posts = {prop.at for prop in props}
        self._hung = tuple(ends for ends in self._look.strings if posts.issuperset(ends))

    def _draw_smoke(self, world: WorldCanvas, x: float, y: float, seconds: float) -> None:
        lean = max(-20, min(20, self._look.wind))
        for puff in range(4):
            age = (seconds * 0.3 + puff / 4) % 1
            drift = lean * age**2 + 2 * math.sin(age * 7 + puff)
            size, alpha = 2 + age * 3.5, 0.6 * (1 - age)
            spot = round(x + drift), round(y - age * 26)
            world.oval(*spot, size, size, FROST, alpha, glow=0.3, depth=OVERHEAD)


@cached_draw
def _draw_strings(canvas: Canvas, strings: tuple[tuple[Point, Point], ...], twinkle: int) -> None:
    frames = canvas.sprites["scenery/bulbs"].frames
    for ends in strings:
        wire, bulbs = _hang(*ends)
        canvas.rects(wire[:, :4], INDIGO, glow=0, depth=wire[:, 4])
        xs, ys, count, depths = bulbs.T
        alpha = np.where((count + twinkle) % 3, 1, 0.6)
        canvas.many(frames, count % len(frames), xs, ys + 1, alpha=alpha, glow=1, depth=depths)


def _twinkles(cells: set[Cell], share: float = 0.1) -> np.ndarray:
    """Rows of x, y and a delay, for something that sparkles now and then in a share of them."""
    rng, centres = np.random.default_rng(1), np.reshape(sorted(cells), (-1, 2)) * CELL
    centres = centres[rng.random(len(centres)) < share]
    spots = centres + rng.integers(-6, 7, centres.shape)
    return np.column_stack([spots, rng.uniform(0, 6, len(spots))])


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

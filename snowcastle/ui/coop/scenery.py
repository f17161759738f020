"""Draws a map: its ground, props, lamplight and weather, from day in grace to dusk in waves."""

import functools
import math
from dataclasses import dataclass

import numpy as np

from snowcastle.rules.arena.terrain import CELL, Cell, Point, cell_at
from snowcastle.rules.coop.maps import Map, Prop
from snowcastle.rules.coop.state import CoopState
from snowcastle.storage.files import load
from snowcastle.storage.paths import CONTENT
from snowcastle.ui.arena.snowfall import Snowfall
from snowcastle.ui.coop.cover import feet_in_play, opacity
from snowcastle.ui.kit.canvas import GROUND, MARKS, OVERHEAD
from snowcastle.ui.kit.colours import FROST, INDIGO
from snowcastle.ui.kit.world import Lighting, World

_DUSK_SECONDS = 3.0
_STRING_HEIGHT = 21
_BULB_SPACING = 8
_GLINTS = 90
_TALL = 44


@dataclass(frozen=True)
class Sky:
    day: Lighting
    dusk: Lighting
    lamps_by_day: float = 0.0

    def lighting(self, dusk: float) -> Lighting:
        ends = np.array([(light.ambient, light.edge) for light in (self.day, self.dusk)])
        ambient, edge = (ends[0] + (ends[1] - ends[0]) * dusk).tolist()
        return Lighting(tuple(ambient), tuple(edge))


@dataclass(frozen=True)
class Mood:
    sky: Sky
    flakes: int
    wind: float
    strings: tuple[tuple[Point, Point], ...] = ()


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

    def update(self, seconds: float, in_wave: bool) -> None:
        self._seconds += seconds
        self.dusk = min(1, max(0, self.dusk + (1 if in_wave else -1) * seconds / _DUSK_SECONDS))

    def draw(self, world: World, state: CoopState) -> None:
        """Sets the world's lighting too."""
        sky = moods().night if state.level.sight else self._mood.sky
        world.lighting = sky.lighting(self.dusk)
        lamplight = max(self.dusk, sky.lamps_by_day)
        self._draw_ground(world)
        built = {cell_at(piece.x, piece.y) for piece in state.arena.structures.values()}
        standing = [prop for prop in self._layout.props if not _is_built_over(prop, built)]
        feet = feet_in_play(state.arena)
        for prop in standing:
            self._draw_prop(world, prop, lamplight, feet)
        posts = {prop.at for prop in standing}
        for start, end in self._mood.strings:
            if start in posts and end in posts:
                self._draw_string(world, start, end)
        if state.level.sight:
            for hero in state.arena.heroes.values():
                world.lamp(hero.x, hero.y, state.level.sight * 1.2, 0.3, squash=1)

    def _draw_ground(self, world: World) -> None:
        ground = world.sprites[f"map_{self._name}/ground"].frames[0]
        # Mirrored copies fill a window that is wider than the picture.
        for copy in (-1, 0, 1):
            world.sprite(ground, copy * ground.width, 0, flip=bool(copy), depth=GROUND)
        xs, ys, delays = self._glints.T
        glints = world.sprites["scenery/glints"]
        frame = ((self._seconds + delays) % 6 * glints.fps).astype(int)
        lit = frame < len(glints.frames)
        world.many(glints.frames, frame[lit], xs[lit] // 1, ys[lit] // 1, glow=0.6, depth=MARKS)
        box = (-ground.anchor_x, -ground.anchor_y, ground.width, ground.height)
        self._snowfall.draw(world, self._seconds, box)

    def _draw_prop(self, world: World, prop: Prop, lamplight: float, feet: np.ndarray) -> None:
        name, (x, y) = f"scenery/{prop.sprite}", prop.at
        seconds = self._seconds + (x + y) % 7
        frame = world.sprites[name].at(seconds)
        alpha = opacity(frame, prop.at, feet) if frame.anchor_y > _TALL else 1
        world.sprite(frame, x, y, alpha=alpha, glow=0.35 if prop.light else 0.15)
        if lamplight and f"{name}_glow" in world.sprites:
            world.sprite(f"{name}_glow", x, y, seconds, alpha=lamplight * alpha, glow=1)
        if prop.light:
            flicker = 1 + 0.025 * math.sin(seconds * 5) * math.sin(seconds * 3.1)
            world.lamp(x, y + prop.radius * 0.7, prop.light * 1.15 * flicker, 0.92 * lamplight)
        if chimney := moods().chimneys.get(prop.sprite):
            self._draw_smoke(world, x + chimney[0], y + chimney[1], seconds)

    def _draw_smoke(self, world: World, x: float, y: float, seconds: float) -> None:
        lean = max(-20, min(20, self._mood.wind))
        for puff in range(4):
            age = (seconds * 0.3 + puff / 4) % 1
            drift = lean * age**2 + 2 * math.sin(age * 7 + puff)
            size, alpha = 2 + age * 3.5, 0.6 * (1 - age)
            spot = round(x + drift), round(y - age * 26)
            world.oval(*spot, size, size, FROST, alpha, glow=0.3, depth=OVERHEAD)

    def _draw_string(self, world: World, start: Point, end: Point) -> None:
        wire, bulbs = _hang(start, end)
        world.rects(wire[:, :4], INDIGO, glow=0, depth=wire[:, 4])
        count = np.arange(len(bulbs))
        twinkle = np.where((count + int(self._seconds * 2.5)) % 3, 1, 0.6)
        frames = world.sprites["scenery/bulbs"].frames
        xs, ys, depths = bulbs[:, 0], bulbs[:, 1] + 1, bulbs[:, 4]
        world.many(frames, count % len(frames), xs, ys, alpha=twinkle, glow=1, depth=depths)


def _is_built_over(prop: Prop, built: set[Cell]) -> bool:
    return not prop.radius and not built.isdisjoint(_cells_under(prop.at))


@functools.cache
def _cells_under(spot: Point) -> set[Cell]:
    x, y = spot
    return {cell_at(x + dx, y + dy) for dx in (-CELL / 4, CELL / 4) for dy in (-CELL / 4, 2)}


@functools.cache
def _hang(start: Point, end: Point) -> tuple[np.ndarray, np.ndarray]:
    """A sagging wire and the places of its bulbs, as rows of x, y, width, height and depth."""
    length = round(math.dist(start, end))
    along = np.linspace(0, 1, length + 1)
    xs, feet = np.linspace(start, end, length + 1).T
    ys = feet - _STRING_HEIGHT + min(9, length / 8) * 4 * along * (1 - along)
    ones = np.ones_like(xs)
    wire = np.column_stack([xs.round(), ys.round(), ones, ones, feet])
    return wire, wire[_BULB_SPACING : -_BULB_SPACING // 2 : _BULB_SPACING]

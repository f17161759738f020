"""Draws the castle from the state: the keep, the buildings and the marks on its grounds."""

import math
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from snowcastle.render.canvas import GROUND, MARKS
from snowcastle.render.colours import DUSK, SNOW
from snowcastle.render.hud import Box
from snowcastle.render.sprites import Frame, Sprites
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.state import LONG_AGO
from snowcastle.rules.arena.terrain import CELL, centre_of
from snowcastle.rules.coop.content import CoopContent, rank
from snowcastle.rules.coop.messages import KeepGrew
from snowcastle.rules.coop.state import CoopState
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.ui.coop.building_art import GLOW, damage_level
from snowcastle.ui.coop.buildings import Buildings, flash_of, rise_of
from snowcastle.ui.coop.courtyards import Courtyards
from snowcastle.ui.coop.occlusion import SEE_THROUGH, anyone_within

POOKIE_AT = (0, -4)
POOKIE_DEPTH = 22.5
"""Between the keep and the rail of its balcony."""
KEEP_FOOT = 36

_KEEP_DEPTH, _RAIL_DEPTH = 22, 23
_KEEP_HALF_WIDTH, _FLAG_POLE = 62, 14
_FADE_PER_SECOND = 3
_GROWING_SECONDS = 0.8
_SOLID_HEIGHT, _FADING_STOREYS, _STOREY = 58, 4, 4
"""Nobody can be hidden by the keep's lowest part, so it never fades."""

Crop = tuple[int, int, int, int]


def keep_outline(sprites: Sprites, keep_rank: int) -> Box:
    """What its picture covers, without the flag."""
    height = sprites[f"castle/keep{keep_rank + 1}_0"].frames[0].anchor_y - _FLAG_POLE
    return Box(-_KEEP_HALF_WIDTH, KEEP_FOOT - height, 2 * _KEEP_HALF_WIDTH, height)


class Castle:
    def __init__(self, content: CoopContent) -> None:
        self.alpha = 1.0
        """The keep's. It fades while it hides someone."""
        self._content = content
        self._seconds = self._faded_at = 0.0
        self._grew_at = LONG_AGO
        self._courtyards, self._buildings = Courtyards(), Buildings()

    def update(self, seconds: float, events: Iterable[object] = ()) -> None:
        self._seconds += seconds
        for event in events:
            self._buildings.on_event(event)
            if isinstance(event, KeepGrew):
                self._grew_at = self._seconds

    def draw(self, world: WorldCanvas, game: CoopWorld, lamplight: float) -> None:
        """`lamplight` runs from 0 by day to 1 at dusk."""
        self._courtyards.draw(world, game, self._seconds, lamplight)
        self._draw_patches(world, game)
        self._buildings.draw(world, game, lamplight)
        self._draw_keep(world, game.state, lamplight)

    def draw_grounds(self, world: WorldCanvas, state: CoopState) -> None:
        """The building grid and its bounds, for while somebody is placing a piece."""
        columns, rows = self._content.shop.keep[state.keep_stage].grounds
        right, bottom = (columns + 0.5) * CELL, (rows + 0.5) * CELL
        xs, ys = np.arange(-right, right + 1, CELL), np.arange(-bottom, bottom + 1, CELL)
        lines = [(x, -bottom, 1, 2 * bottom) for x in xs] + [(-right, y, 2 * right, 1) for y in ys]
        world.rects(lines, DUSK, 0.3, depth=MARKS)
        march = int(self._seconds * 8) % 12
        dashes = [
            (x, y - 1, 6, 2)
            for x in np.arange(march - right, right - 6, 12)
            for y in (-bottom, bottom)
        ]
        dashes += [
            (x - 1, y, 2, 6)
            for y in np.arange(march - bottom, bottom - 6, 12)
            for x in (-right, right)
        ]
        world.rects(dashes, SNOW, 0.9, depth=MARKS)

    def _fade(self, hiding_someone: bool) -> None:
        """By all the time since the last frame, so that a lone picture shows who is behind too."""
        step, self._faded_at = _FADE_PER_SECOND * (self._seconds - self._faded_at), self._seconds
        self.alpha = min(1, max(SEE_THROUGH, self.alpha + (-step if hiding_someone else step)))

    def _draw_patches(self, world: WorldCanvas, game: CoopWorld) -> None:
        for patch in game.state.patches:
            gone = 1 - patch.snow / self._content.rules.work.snow_per_patch
            if gone > 0:
                paved = game.layout.courtyard_at(patch.cell)
                frames = world.sprites["castle/swept" if paved else "castle/dug"].frames
                frame = frames[-1 if patch.snow <= 0 else int(gone > 0.5)]
                x, y = centre_of(patch.cell)
                scatter = hash(patch.cell)  # so that a dug field does not look like a grid
                x, y = x + scatter % 7 - 3, y + scatter // 7 % 9 - 4
                world.sprite(frame, x, y, flip=scatter % 2 == 1, depth=MARKS)

    def _draw_growth(self, world: WorldCanvas, stage: int, share: float) -> None:
        """The new keep comes up in front of the old one, so the Pookie never hangs in the air."""
        old, new = (world.sprites[f"castle/keep{each}_0"].frames[0] for each in (stage, stage + 1))
        if share < 0.5:
            world.sprite(old, 0, KEEP_FOOT, flash=share, glow=GLOW, depth=_KEEP_DEPTH - 0.5)
        sunk, hop = rise_of(new, share)
        y, flash = KEEP_FOOT + sunk - hop, 0.6 * (1 - share)
        for frame in (new, world.sprites[f"castle/keep{stage + 1}_flags"].at(self._seconds)):
            rows = min(frame.height, frame.anchor_y - sunk) if sunk else frame.height
            if rows > 0:
                crop = (0, 0, frame.width, rows)
                world.sprite(frame, 0, y, flash=flash, glow=GLOW, depth=_KEEP_DEPTH, crop=crop)
        world.sprite("castle/balcony", 0, POOKIE_AT[1], glow=GLOW, depth=_RAIL_DEPTH)

    def _draw_keep(self, world: WorldCanvas, state: CoopState, lamplight: float) -> None:
        arena = state.arena
        keep = next(piece for piece in arena.structures.values() if piece.id == arena.goal)
        keep_rank = rank(self._content.shop.keep, state.keep_stage)
        name = f"castle/keep{keep_rank + 1}"
        fallen = keep.health <= 0
        picture = f"{name}_{3 if fallen else damage_level(keep)}"
        outline = keep_outline(world.sprites, keep_rank)
        wrapped = (piece for piece in arena.structures.values() if piece.wrapping)
        hides_a_present = any(piece.y < 0 and outline.holds(piece.x, piece.y) for piece in wrapped)
        self._fade(hides_a_present or anyone_within(arena, outline.x, outline.y, outline.right, 0))
        world.sprite(f"{picture}_shadow", 0, KEEP_FOOT, depth=GROUND)

        if (age := self._seconds - self._grew_at) < _GROWING_SECONDS and keep_rank:
            self._draw_growth(world, keep_rank, age / _GROWING_SECONDS)
            return
        flash = flash_of(keep, arena.now) / 2
        x = round(flash * 3 * math.sin(arena.now * 70))
        layers = [(world.sprites[picture].frames[0], GLOW, 1.0)]
        if not fallen:
            layers.append((world.sprites[f"{name}_flags"].at(self._seconds), GLOW, 1))
            layers.append((world.sprites[f"{name}_0_glow"].at(self._seconds), 1, lamplight))
            world.lamp(0, KEEP_FOOT + 8, 78, 0.75 * lamplight, squash=3.2)
            world.lamp(0, -16, 36, 0.8 * lamplight, squash=1)
        for layer, glow, alpha in layers:
            for crop, opacity in _storeys(layer, self.alpha):
                world.sprite(
                    layer,
                    x,
                    KEEP_FOOT,
                    alpha=alpha * opacity,
                    flash=flash,
                    glow=glow,
                    depth=_KEEP_DEPTH,
                    crop=crop,
                )
        world.sprite("castle/balcony", x, POOKIE_AT[1], glow=GLOW, depth=_RAIL_DEPTH)


def _storeys(frame: Frame, alpha: float) -> list[tuple[Crop | None, float]]:
    """Slices of the keep, which go from `alpha` at the top to solid at the foot."""
    if alpha == 1:
        return [(None, 1)]
    cuts = (frame.anchor_y - _SOLID_HEIGHT - up * _STOREY for up in range(_FADING_STOREYS))
    rows = [0, *sorted(min(max(0, cut), frame.height) for cut in cuts), frame.height]
    return [
        ((0, top, frame.width, bottom - top), alpha + (1 - alpha) * index / _FADING_STOREYS)
        for index, (top, bottom) in enumerate(pairwise(rows))
        if bottom > top
    ]

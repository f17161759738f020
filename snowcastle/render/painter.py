"""Draws quads, each run of them with the cheapest shader that gives the right picture."""

import functools
import itertools
from typing import NamedTuple

import numpy as np
from arcade.gl import Context, Framebuffer, Program, Texture2D
from numpy.typing import NDArray

from snowcastle.render import quads
from snowcastle.render.graphics import Batch, new_program, set_blending
from snowcastle.render.light_regions import Boxes, edges_of, touching
from snowcastle.render.quads import Quads
from snowcastle.render.sprites import Frame, Sprites
from snowcastle.render.world_canvas import DAYLIGHT, Lighting

View = tuple[float, float, float, float]
"""Left, top, width and height."""

_Style = tuple[str, ...]

_COPIED: _Style = ()
_TINTED = ("EFFECTS",)
_FLAT = (*_TINTED, "FLAT")
_LIT_AS_A_WHOLE = (*_TINTED, "LIGHT_BY_QUAD")
_IN_DUSK = (*_TINTED, "LIGHT_BY_PIXEL")
_IN_LAMPLIGHT = (*_IN_DUSK, "LAMPS")
_SMALL = 240
"""A quad up to this size takes one light from head to foot, at half the cost."""
_PANEL_PIXELS = 300
_PIXELS_WORTH_A_DRAW = 40_000
"""A run of plain quads gets a draw of its own only if it covers this much."""
_SPECKS_WORTH_A_DRAW = 400


class Light(NamedTuple):
    lighting: Lighting
    pools: Boxes
    lamplight: Texture2D
    covers: View
    """The part of the world that `lamplight` shows."""
    margin: int
    """The dusk is fitted to that part, less this much all round."""


class Painter:
    def __init__(self, context: Context, sprites: Sprites) -> None:
        self._context, self._sprites = context, sprites
        self._program = functools.cache(functools.partial(new_program, context, "quads"))
        names = ["box", "source", "colour", "style"]
        self._batch = Batch(context, "4f 4f 4f 3f 2x4", names, quads.COLUMNS)
        self._flip_y = 1
        # Setting a uniform costs far more than finding that it is set already.
        self._aimed: dict[_Style, tuple[View, int]] = {}
        self._lit: dict[_Style, tuple[Lighting, View]] = {}

    def aim(self, target: Framebuffer, width: int, height: int) -> None:
        """At the corner of a buffer, or at the window, whose rows count from the bottom."""
        target.use()
        target.viewport = (0, 0, width, height)
        self._flip_y = -1 if target.is_default else 1

    def draw(self, rows: Quads, view: View, light: Light | None = None) -> None:
        if not len(rows):
            return
        if light and light.lighting == DAYLIGHT and not len(light.pools):
            light = None
        styles = [_COPIED, _FLAT, _TINTED]
        needs = np.full(len(rows), 2, np.int8)
        if light:
            styles = [_COPIED, _FLAT, _LIT_AS_A_WHOLE, _IN_DUSK, _IN_LAMPLIGHT]
            sides = np.maximum(rows[:, quads.WIDTH], rows[:, quads.HEIGHT])
            large = np.flatnonzero((sides > _SMALL) & (rows[:, quads.GLOW] < 1))
            if len(large):
                needs[large] = 3 + touching(rows[large], light.pools).any(axis=0)
        needs[_worth_copying(rows, light is None)] = 0
        needs[_swarms_of_specks(rows, self._sprites.solid)] = 1
        for start, end in _runs(rows[:, quads.PAGE] * len(styles) + needs):
            self._blend(self._prepared(styles[needs[start]], view, light), rows[start:end])

    def draw_hud(self, rows: Quads, view: View) -> None:
        """Most of its pixels are panels of one colour, which need no texture if they go first."""
        panels = _lowest_panels(rows, self._sprites.solid)
        if panels.any():
            self._set_blending(rows[panels, quads.ALPHA].min() < 1)
            self._batch.draw(self._prepared(_FLAT, view), rows[panels])
            rows = rows[~panels]
        self.draw(rows, view)

    def draw_by_pixel(self, rows: Quads, view: View, light: Light) -> None:
        """With the light worked out for each pixel, however small the quads are."""
        if light.lighting == DAYLIGHT and not len(light.pools):
            self.draw(rows, view)
            return
        program = self._prepared(_IN_LAMPLIGHT if len(light.pools) else _IN_DUSK, view, light)
        for start, end in _runs(rows[:, quads.PAGE]) if len(rows) else ():
            self._blend(program, rows[start:end])

    def wipe(self, boxes: Boxes, colour: tuple[int, int, int, int], view: View) -> None:
        rows = np.zeros((len(boxes), quads.COLUMNS), np.float32)
        rows[:, quads.RED : quads.FLASH] = *colour[:3], colour[3] / 255
        rows[:, :2], rows[:, 2:4] = boxes[:, :2], boxes[:, 2:] - boxes[:, :2]
        self._set_blending(False)
        self._batch.draw(self._prepared(_FLAT, view), rows)

    def copy(self, picture: Texture2D, shows: View, box: View, view: View, blended: bool) -> None:
        """A box of the world, from a picture of the part that it `shows`."""
        self._set_blending(blended)
        picture.use(0)
        row = np.zeros((1, quads.COLUMNS), np.float32)
        row[0, : quads.RED] = *box, box[0] - shows[0], box[1] - shows[1], *box[2:]
        self._batch.draw(self._prepared(_COPIED, view), row)

    def _prepared(self, style: _Style, view: View, light: Light | None = None) -> Program:
        program = self._program(*style)
        if self._aimed.get(style) != (aim := (view, self._flip_y)):
            program["view"], program["flip_y"] = self._aimed[style] = aim
        if not light or style in (_COPIED, _FLAT):
            return program
        light.lamplight.use(1)
        if self._lit.get(style) != (light.lighting, light.covers):
            self._lit[style] = light.lighting, light.covers
            (left, top, width, height), margins = light.covers, 2 * light.margin
            program["lit"] = (left, top, width / 2, height / 2)
            program["to_unit"] = (1 / (width - margins), 1 / (height - margins))
            program["ambient"], program["edge"] = light.lighting.ambient, light.lighting.edge
            if style != _IN_DUSK:
                program["lamplight"] = 1
        return program

    def _blend(self, program: Program, rows: Quads) -> None:
        self._set_blending(True)
        self._sprites.pages[int(rows[0, quads.PAGE])].use(0)
        self._batch.draw(program, rows)

    def _set_blending(self, on: bool) -> None:
        context = self._context
        set_blending(context, (context.ONE, context.ONE_MINUS_SRC_ALPHA) if on else None)


def _runs(values: np.ndarray) -> list[tuple[int, int]]:
    """Where each run of equal values starts and ends."""
    changes = (values[1:] != values[:-1]).nonzero()[0] + 1
    return list(itertools.pairwise([0, *changes.tolist(), len(values)]))


def _one_coloured(rows: Quads, solid: Frame) -> NDArray[np.bool_]:
    same: NDArray[np.bool_] = (rows[:, quads.U] == solid.u) & (rows[:, quads.V] == solid.v)
    same &= rows[:, quads.PAGE] == solid.page
    return same


def _swarms_of_specks(rows: Quads, solid: Frame) -> np.ndarray:
    """The numbers of the quads in long runs that need neither a texture nor the dusk."""
    (specks,) = (_one_coloured(rows, solid) & (rows[:, quads.GLOW] == 1)).nonzero()
    run = specks - np.arange(len(specks))
    worth: np.ndarray = specks[np.bincount(run)[run] > _SPECKS_WORTH_A_DRAW]
    return worth


def _lowest_panels(rows: Quads, solid: Frame) -> NDArray[np.bool_]:
    """Which are large one-coloured quads that lie on nothing but others of their kind."""
    is_panel = _one_coloured(rows, solid)
    is_panel &= rows[:, quads.WIDTH] * rows[:, quads.HEIGHT] > _PANEL_PIXELS
    (panels,) = is_panel.nonzero()
    lies_on = touching(rows, edges_of(rows[panels]).T) & (np.arange(len(rows)) < panels[:, None])
    while len(raised := panels[(lies_on & ~is_panel).any(axis=1) & is_panel[panels]]):
        is_panel[raised] = False
    return is_panel


def _worth_copying(rows: Quads, daylight: bool) -> np.ndarray:
    """The numbers of the quads in large runs that no tint, flash or dusk touches."""
    colour = rows[:, quads.RED] + rows[:, quads.GREEN] + rows[:, quads.BLUE]
    is_plain = colour * rows[:, quads.ALPHA] == 3 * 255
    if not daylight:
        is_plain &= rows[:, quads.GLOW] == 1
    (plain,) = is_plain.nonzero()
    some = rows.take(plain, axis=0)
    untouched = some[:, quads.FLASH] + some[:, quads.ADDITIVE] == 0
    plain, pixels = plain[untouched], (some[:, quads.WIDTH] * some[:, quads.HEIGHT])[untouched]
    run = plain - np.arange(len(plain))
    worth: np.ndarray = plain[np.bincount(run, pixels)[run] > _PIXELS_WORTH_A_DRAW]
    return worth

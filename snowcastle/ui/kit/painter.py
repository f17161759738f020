"""Draws quads, each run of them with the cheapest shader that gives the right picture."""

import functools
import itertools
from typing import NamedTuple

import numpy as np
from arcade.gl import Context, Framebuffer, Program, Texture2D

from snowcastle.ui.kit import quads
from snowcastle.ui.kit.graphics import Batch, new_program, set_blending
from snowcastle.ui.kit.pools import Boxes, touching
from snowcastle.ui.kit.quads import Quads
from snowcastle.ui.kit.sprites import Sprites
from snowcastle.ui.kit.world import DAYLIGHT, Lighting

View = tuple[float, float, float, float]
"""Left, top, width and height."""

_COPIED: tuple[str, ...] = ()
_TINTED = ("EFFECTS",)
_LIT_AS_A_WHOLE = (*_TINTED, "LIGHT_BY_QUAD")
_IN_DUSK = (*_TINTED, "LIGHT_BY_PIXEL")
_IN_LAMPLIGHT = (*_IN_DUSK, "LAMPS")
_SMALL = 160
"""A quad up to this size takes one light from head to foot, at half the cost."""
_PIXELS_WORTH_A_DRAW = 40_000
"""A run of plain quads gets a draw of its own only if it covers this much."""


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
        styles = [_COPIED, _TINTED]
        needs = np.ones(len(rows), np.int8)
        if light:
            styles = [_COPIED, _LIT_AS_A_WHOLE, _IN_DUSK, _IN_LAMPLIGHT]
            sides = np.maximum(rows[:, quads.WIDTH], rows[:, quads.HEIGHT])
            large = np.flatnonzero((sides > _SMALL) & (rows[:, quads.GLOW] < 1))
            if len(large):
                needs[large] = 2 + touching(rows[large], light.pools).any(axis=0)
        needs[_worth_copying(rows, light is None)] = 0
        for start, end in _runs(rows[:, quads.PAGE] * len(styles) + needs):
            self._blend(self._prepared(styles[needs[start]], view, light), rows[start:end])

    def draw_lamplit(self, rows: Quads, view: View, light: Light) -> None:
        program = self._prepared(_IN_LAMPLIGHT, view, light)
        for start, end in _runs(rows[:, quads.PAGE]) if len(rows) else ():
            self._blend(program, rows[start:end])

    def wipe(self, boxes: Boxes, colour: tuple[int, int, int, int], view: View) -> None:
        u, v, *_, page = self._sprites.solid
        rows = np.empty((len(boxes), quads.COLUMNS), np.float32)
        rows[:] = (0, 0, 0, 0, u, v, 1, 1, *colour[:3], colour[3] / 255, 0, 1, 0, 0, page)
        rows[:, :2], rows[:, 2:4] = boxes[:, :2], boxes[:, 2:] - boxes[:, :2]
        self._set_blending(False)
        self._sprites.pages[page].use(0)
        self._batch.draw(self._prepared(_TINTED, view), rows)

    def copy(self, picture: Texture2D, shows: View, box: View, view: View, blended: bool) -> None:
        """A box of the world, from a picture of the part that it `shows`."""
        self._set_blending(blended)
        picture.use(0)
        row = np.zeros((1, quads.COLUMNS), np.float32)
        row[0, : quads.RED] = *box, box[0] - shows[0], box[1] - shows[1], *box[2:]
        self._batch.draw(self._prepared(_COPIED, view), row)

    def _prepared(self, style: tuple[str, ...], view: View, light: Light | None = None) -> Program:
        program = self._program(*style)
        program["view"], program["flip_y"] = view, self._flip_y
        if light and style != _COPIED:
            (left, top, width, height), margins = light.covers, 2 * light.margin
            program["lit"] = (left, top, width / 2, height / 2)
            program["to_unit"] = (1 / (width - margins), 1 / (height - margins))
            program["ambient"], program["edge"] = light.lighting.ambient, light.lighting.edge
            if style != _IN_DUSK:
                program["lamplight"] = 1
                light.lamplight.use(1)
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
    changes = np.flatnonzero(values[1:] != values[:-1]) + 1
    return list(itertools.pairwise([0, *changes.tolist(), len(values)]))


def _worth_copying(rows: Quads, daylight: bool) -> np.ndarray:
    """Which quads are in large runs that no tint, flash or dusk touches."""
    colour = rows[:, quads.RED] + rows[:, quads.GREEN] + rows[:, quads.BLUE]
    plain = (colour * rows[:, quads.ALPHA] == 3 * 255) & (rows[:, quads.FLASH] == 0)
    plain &= rows[:, quads.ADDITIVE] == 0
    if not daylight:
        plain &= rows[:, quads.GLOW] == 1
    run = np.cumsum(~plain)
    covered = np.bincount(run, rows[:, quads.WIDTH] * rows[:, quads.HEIGHT] * plain)
    worth: np.ndarray = plain & (covered > _PIXELS_WORTH_A_DRAW)[run]
    return worth

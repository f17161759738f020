"""Draws quads, each run of them with the cheapest shader that gives the right picture."""

import functools
import itertools
from typing import NamedTuple

import numpy as np
from arcade.gl import Context, Framebuffer, Program, Texture2D

from snowcastle.render import quads, software_gl
from snowcastle.render.graphics import Batch, new_program, set_blending
from snowcastle.render.light_regions import Boxes, touching
from snowcastle.render.quads import Quads
from snowcastle.render.sprites import Sprites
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
        styles = [_COPIED, _TINTED]
        needs = np.ones(len(rows), np.int8)
        if light:
            styles = [_COPIED, _LIT_AS_A_WHOLE, _IN_DUSK, _IN_LAMPLIGHT]
            sides = np.maximum(rows[:, quads.WIDTH], rows[:, quads.HEIGHT])
            large = np.flatnonzero((sides > _SMALL) & (rows[:, quads.GLOW] < 1))
            if len(large):
                needs[large] = 2 + touching(rows[large], light.pools).any(axis=0)
        needs[software_gl.worth_copying(*_plain(rows, light is None))] = 0
        for start, end in _runs(rows[:, quads.PAGE] * len(styles) + needs):
            self._blend(self._prepared(styles[needs[start]], view, light), rows[start:end])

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
        if not light or style == _COPIED:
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


def _plain(rows: Quads, daylight: bool) -> tuple[np.ndarray, np.ndarray]:
    """The numbers and areas of the quads that no tint, flash or dusk touches."""
    colour = rows[:, quads.RED] + rows[:, quads.GREEN] + rows[:, quads.BLUE]
    is_plain = colour * rows[:, quads.ALPHA] == 3 * 255
    if not daylight:
        is_plain &= rows[:, quads.GLOW] == 1
    (plain,) = is_plain.nonzero()
    some = rows.take(plain, axis=0)
    untouched = some[:, quads.FLASH] + some[:, quads.ADDITIVE] == 0
    return plain[untouched], (some[:, quads.WIDTH] * some[:, quads.HEIGHT])[untouched]

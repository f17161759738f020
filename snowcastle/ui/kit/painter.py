"""Draws quads, each run of them with the cheapest shader that gives the right picture."""

import functools
import itertools

import numpy as np
from arcade.gl import Context, Framebuffer, Program, Texture2D

from snowcastle.ui.kit import quads
from snowcastle.ui.kit.graphics import Batch, new_program, set_blending
from snowcastle.ui.kit.quads import Quads
from snowcastle.ui.kit.sprites import Sprites
from snowcastle.ui.kit.world import DAYLIGHT, Lighting

View = tuple[float, float, float, float]
"""Left, top, width and height."""

_COPIED: tuple[str, ...] = ()
_TINTED = ("EFFECTS",)
_SMALL_IN_DUSK = (*_TINTED, "DUSK_BY_CORNER")
_IN_DUSK = (*_TINTED, "DUSK")
_IN_LAMPLIGHT = (*_IN_DUSK, "LAMPS")
_SMALL = 160
_PIXELS_WORTH_A_DRAW = 40_000
"""A run of plain quads gets a draw of its own only if it covers this much."""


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

    def draw(self, rows: Quads, view: View, lighting: Lighting = DAYLIGHT, margin: int = 0) -> None:
        """Without lamplight. The dusk is fitted to the view less a `margin` all round."""
        if not len(rows):
            return
        daylight = lighting == DAYLIGHT
        styles = [_COPIED, _TINTED] if daylight else [_COPIED, _SMALL_IN_DUSK, _IN_DUSK]
        needs = np.ones(len(rows), np.int8)
        if not daylight:
            large = np.maximum(rows[:, quads.WIDTH], rows[:, quads.HEIGHT]) > _SMALL
            needs += large & (rows[:, quads.GLOW] < 1)
        needs[_worth_copying(rows, daylight)] = 0
        for start, end in _runs(rows[:, quads.PAGE] * len(styles) + needs):
            style = styles[needs[start]]
            self._blend(self._prepared(style, view, lighting, margin), rows[start:end])

    def draw_lamplit(
        self, rows: Quads, view: View, lighting: Lighting, lamplight: Texture2D
    ) -> None:
        program = self._prepared(_IN_LAMPLIGHT, view, lighting)
        program["lamplight"] = 1
        lamplight.use(1)
        for start, end in _runs(rows[:, quads.PAGE]) if len(rows) else ():
            self._blend(program, rows[start:end])

    def copy(self, picture: Texture2D, shows: View, box: View, view: View, blended: bool) -> None:
        """A box of the world, from a picture of the part that it `shows`."""
        self._set_blending(blended)
        picture.use(0)
        row = np.zeros((1, quads.COLUMNS), np.float32)
        row[0, : quads.RED] = *box, box[0] - shows[0], box[1] - shows[1], *box[2:]
        self._batch.draw(self._prepared(_COPIED, view, DAYLIGHT), row)

    def _prepared(
        self, style: tuple[str, ...], view: View, lighting: Lighting, margin: int = 0
    ) -> Program:
        program = self._program(*style)
        program["view"], program["flip_y"] = view, self._flip_y
        if "DUSK" in style:
            program["middle"] = (view[2] / 2, view[3] / 2)
            program["to_unit"] = (1 / (view[2] - 2 * margin), 1 / (view[3] - 2 * margin))
        if style not in (_COPIED, _TINTED):
            program["ambient"], program["edge"] = lighting.ambient, lighting.edge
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

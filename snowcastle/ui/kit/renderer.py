"""Puts the canvases on the screen.

The world is drawn at one texel an art pixel, lit, and then enlarged; the HUD goes over it.
"""

import functools
import itertools
import math

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer

from snowcastle.ui.kit import quads
from snowcastle.ui.kit.colours import INK, Colour
from snowcastle.ui.kit.graphics import Batch, new_program, new_texture
from snowcastle.ui.kit.hud import Hud
from snowcastle.ui.kit.quads import Quads
from snowcastle.ui.kit.sprites import Pixels, Sprites
from snowcastle.ui.kit.world import DAYLIGHT, World

View = tuple[float, float, float, float]
"""Left, top, width and height."""

# From the cheapest shader to the dearest. Each can do all that those before it can.
_STYLES = ((), ("EFFECTS",), ("EFFECTS", "LIT"))
_COPIED, _TINTED, _LIT = range(3)
_PIXELS_WORTH_A_DRAW = 80_000
"""A run of cheap quads gets a draw of its own only if it covers this much."""
_BUFFER_STEP = 256


class Renderer:
    def __init__(self, context: ArcadeContext, sprites: Sprites) -> None:
        self._context = context
        self._sprites = sprites
        self._program = functools.cache(functools.partial(new_program, context))
        names = ["box", "source", "colour", "style"]
        self._quads = Batch(context, "4f 4f 4f 3f 2x4", names, quads.COLUMNS)
        self._lamps = Batch(context, "4f 1f", ["pool", "power"], 5)
        corners = np.array([-1, -1, 1, -1, -1, 1, -1, 1, 1, -1, 1, 1], np.float32)
        self._whole_window = context.geometry(
            [BufferDescription(context.buffer(data=corners.tobytes()), "2f", ["in_vert"])]
        )
        self._picture, self._lamplight = self._buffers(_BUFFER_STEP, _BUFFER_STEP)

    def present(self, world: World, hud: Hud) -> None:
        width, height = world.window_size
        screen = self._context.screen
        screen.viewport = (0, 0, width, height)
        scene = world.take()
        if len(scene):
            self._enlarge(world, scene)
        else:
            screen.clear(color=INK)
        screen.use()
        self._draw(hud.take(), (0, 0, width / hud.scale, height / hud.scale), flip_y=-1)

    def photograph(self, world: World, left: int, top: int, width: int, height: int) -> Pixels:
        """What is on the world's canvas, within a box, at one pixel an art pixel."""
        self._draw_world(world, world.take(), (left, top, width, height))
        raw = self._picture.read(viewport=(0, 0, width, height), components=4)
        pixels = np.frombuffer(raw, np.uint8).reshape(height, width, 4).copy()
        pixels[..., 3] = 255
        return pixels

    def _enlarge(self, world: World, scene: Quads) -> None:
        scale, context = world.camera.scale, self._context
        left, top, right, bottom = world.view
        width, height = right - left, bottom - top
        # On whole window pixels, or art pixels would come out unevenly wide.
        left = round((left + world.jolt[0]) * scale) / scale
        top = round((top + world.jolt[1]) * scale) / scale
        x, y = math.floor(left) - 1, math.floor(top) - 1
        self._draw_world(world, scene, (x, y, math.ceil(width) + 3, math.ceil(height) + 3))

        picture = self._picture.color_attachments[0]
        if scale % 1 == 0:
            program = self._program("enlarge", "WHOLE")
            picture.filter = context.NEAREST, context.NEAREST
        else:
            program = self._program("enlarge")
            program["size"], program["scale"] = picture.size, max(1, scale)
            picture.filter = context.LINEAR, context.LINEAR
        across, down = picture.size
        program["view"] = ((left - x) / across, (top - y) / down, width / across, height / down)
        context.screen.use()
        context.disable(context.BLEND)
        picture.use(0)
        self._whole_window.render(program)

    def _draw_world(self, world: World, scene: Quads, view: tuple[int, int, int, int]) -> None:
        left, top, width, height = view
        if width > self._picture.width or height > self._picture.height:
            self._picture, self._lamplight = self._buffers(
                max(width, self._picture.width), max(height, self._picture.height)
            )
        lit = bool(world.lamps) or world.lighting != DAYLIGHT
        if lit:
            self._light(world, view)
        self._begin(self._picture, (width, height), INK)
        x, y = scene[:, quads.X] - left, scene[:, quads.Y] - top
        in_view = (x < width) & (x > -scene[:, quads.WIDTH] - 1)
        in_view &= (y < height) & (y > -scene[:, quads.HEIGHT] - 1)
        seen = np.flatnonzero(in_view)
        back_to_front = scene.take(seen[scene[seen, quads.DEPTH].argsort(kind="stable")], axis=0)
        back_to_front[:, quads.FLASH] *= world.may_flash
        self._draw(back_to_front, view, flip_y=1, lit=lit)

    def _light(self, world: World, view: tuple[int, int, int, int]) -> None:
        left, top, width, height = view
        self._begin(self._lamplight, (width, height), (0, 0, 0))
        self._context.enable(self._context.BLEND)
        self._context.blend_func = self._context.ONE, self._context.ONE
        lamps = self._program("lamps")
        lamps["origin"], lamps["to_clip"] = (left, top), (2 / width, 2 / height)
        self._lamps.draw(lamps, np.array(world.lamps, np.float32))
        world.lamps.clear()
        self._lamplight.color_attachments[0].use(1)
        lit = self._program("quads", *_STYLES[_LIT])
        lit["lamplight"], lit["to_unit"] = 1, (1 / width, 1 / height)
        lit["ambient"], lit["edge"] = world.lighting.ambient, world.lighting.edge

    def _draw(self, rows: Quads, view: View, flip_y: int, lit: bool = False) -> None:
        if not len(rows):
            return
        self._context.enable(self._context.BLEND)
        self._context.blend_func = self._context.ONE, self._context.ONE_MINUS_SRC_ALPHA
        styles = np.full(len(rows), _LIT) if lit else _styles(rows)
        pages = rows[:, quads.PAGE]
        changes = np.flatnonzero((pages[1:] != pages[:-1]) | (styles[1:] != styles[:-1])) + 1
        for start, end in itertools.pairwise([0, *changes.tolist(), len(rows)]):
            program = self._program("quads", *_STYLES[styles[start]])
            program["view"], program["flip_y"] = view, flip_y
            self._sprites.pages[int(pages[start])].use(0)
            self._quads.draw(program, rows[start:end])

    def _begin(self, target: Framebuffer, size: tuple[int, int], colour: Colour) -> None:
        target.use()
        target.viewport = (0, 0, *size)
        target.clear(color=colour)

    def _buffers(self, width: int, height: int) -> tuple[Framebuffer, Framebuffer]:
        # In steps, so that a zoom does not make new buffers in every frame.
        size = (width + -width % _BUFFER_STEP, height + -height % _BUFFER_STEP)
        textures = new_texture(self._context, size), self._context.texture(size, components=1)
        picture, lamplight = (self._context.framebuffer(color_attachments=[t]) for t in textures)
        return picture, lamplight


def _styles(rows: Quads) -> np.ndarray:
    """The shader for each unlit quad: large runs of plain ones are simply copied."""
    colour = rows[:, quads.RED] + rows[:, quads.GREEN] + rows[:, quads.BLUE]
    plain = (colour * rows[:, quads.ALPHA] == 3 * 255) & (rows[:, quads.FLASH] == 0)
    plain &= rows[:, quads.ADDITIVE] == 0
    run = np.cumsum(~plain)
    covered = np.bincount(run, rows[:, quads.WIDTH] * rows[:, quads.HEIGHT] * plain)
    return np.where(plain & (covered[run] > _PIXELS_WORTH_A_DRAW), _COPIED, _TINTED)

"""Puts the canvases on the screen. The only code that talks to OpenGL about drawing.

The world is drawn at one texel an art pixel, lit, and then enlarged; the HUD goes over it.
"""

import itertools
import math

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer, Program, geometry
from numpy.typing import NDArray

from snowcastle.storage.paths import RESOURCES
from snowcastle.ui.kit import quads
from snowcastle.ui.kit.colours import INK
from snowcastle.ui.kit.hud import Hud
from snowcastle.ui.kit.quads import Quads
from snowcastle.ui.kit.sprites import Pixels, Sprites
from snowcastle.ui.kit.world import DAYLIGHT, World

_BATCH = 8192
_BUFFER_STEP = 256


class _Batch:
    """Draws rows as quads. Repeating each row for its corners beats instancing in software."""

    def __init__(self, context: ArcadeContext, layout: str, names: list[str], columns: int) -> None:
        self._buffer = context.buffer(reserve=_BATCH * 4 * columns * 4, usage="stream")
        corners = np.add.outer(np.arange(_BATCH) * 4, [0, 1, 2, 2, 1, 3]).astype(np.uint16)
        self._geometry = context.geometry(
            [BufferDescription(self._buffer, layout, names)],
            index_buffer=context.buffer(data=corners.tobytes()),
            index_element_size=2,
            mode=context.TRIANGLES,
        )

    def draw(self, program: Program, rows: NDArray[np.float32]) -> None:
        for start in range(0, len(rows), _BATCH):
            part = rows[start : start + _BATCH]
            self._buffer.orphan(part.nbytes * 4)
            self._buffer.write(part.repeat(4, axis=0).tobytes())
            self._geometry.render(program, vertices=len(part) * 6)


class Renderer:
    def __init__(self, context: ArcadeContext, sprites: Sprites) -> None:
        self._context = context
        self._sprites = sprites
        self._plain = self._program("quads")
        self._lit = self._program("quads", LIT="1")
        self._lit["lamplight"] = 1
        self._lamp_program = self._program("lamps")
        self._enlarge_whole = self._program("enlarge", WHOLE="1")
        self._enlarge_fraction = self._program("enlarge")
        names = ["box", "source", "colour", "style"]
        self._quads = _Batch(context, "4f 4f 4f 3f 2x4", names, quads.COLUMNS)
        self._lamps = _Batch(context, "4f 1f", ["pool", "power"], 5)
        self._whole_window = geometry.quad_2d_fs()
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
        self._blend()
        self._plain["origin"] = (0, 0)
        self._plain["to_clip"] = (2 * hud.scale / width, 2 * hud.scale / height)
        self._plain["flip_y"] = -1
        self._draw(self._plain, hud.take())

    def photograph(self, world: World, left: int, top: int, width: int, height: int) -> Pixels:
        """What is on the world's canvas, within a box, at one pixel an art pixel."""
        self._draw_world(world, world.take(), (left, top), (width, height))
        raw = self._picture.read(viewport=(0, 0, width, height), components=4)
        pixels = np.frombuffer(raw, np.uint8).reshape(height, width, 4).copy()
        pixels[..., 3] = 255
        return pixels

    def _enlarge(self, world: World, scene: Quads) -> None:
        scale = world.camera.scale
        left, top, right, bottom = world.view
        width, height = right - left, bottom - top
        # On whole window pixels, or art pixels would come out unevenly wide.
        left = round((left + world.jolt[0]) * scale) / scale
        top = round((top + world.jolt[1]) * scale) / scale
        origin = (math.floor(left) - 1, math.floor(top) - 1)
        self._draw_world(world, scene, origin, (math.ceil(width) + 3, math.ceil(height) + 3))

        program = self._enlarge_whole if scale % 1 == 0 else self._enlarge_fraction
        program["view"] = (left - origin[0], top - origin[1], width, height)
        program.set_uniform_safe("scale", max(1, scale))
        self._context.screen.use()
        self._context.disable(self._context.BLEND)
        self._picture.color_attachments[0].use(0)
        self._whole_window.render(program)

    def _draw_world(
        self, world: World, scene: Quads, origin: tuple[int, int], size: tuple[int, int]
    ) -> None:
        width, height = size
        if width > self._picture.width or height > self._picture.height:
            self._picture, self._lamplight = self._buffers(
                max(width, self._picture.width), max(height, self._picture.height)
            )
        lit = bool(world.lamps) or world.lighting != DAYLIGHT
        program = self._lit if lit else self._plain
        for each in (program, self._lamp_program):
            each["origin"], each["to_clip"] = origin, (2 / width, 2 / height)
        program["flip_y"] = 1
        if lit:
            self._draw_lamps(world, size)
        self._begin(self._picture, size, INK)
        self._blend()
        x, y = scene[:, quads.X] - origin[0], scene[:, quads.Y] - origin[1]
        in_view = (x < width) & (x > -scene[:, quads.WIDTH] - 1)
        in_view &= (y < height) & (y > -scene[:, quads.HEIGHT] - 1)
        seen = np.flatnonzero(in_view)
        back_to_front = scene[seen[np.argsort(scene[seen, quads.DEPTH], kind="stable")]]
        back_to_front[:, quads.FLASH] *= world.may_flash
        self._draw(program, back_to_front)

    def _draw_lamps(self, world: World, size: tuple[int, int]) -> None:
        self._begin(self._lamplight, size, (0, 0, 0))
        self._context.enable(self._context.BLEND)
        self._context.blend_func = self._context.ONE, self._context.ONE
        self._lamps.draw(self._lamp_program, np.array(world.lamps, np.float32))
        world.lamps.clear()
        self._lamplight.color_attachments[0].use(1)
        self._lit["view_size"] = size
        self._lit["ambient"], self._lit["edge"] = world.lighting.ambient, world.lighting.edge

    def _draw(self, program: Program, rows: Quads) -> None:
        if not len(rows):
            return
        pages = rows[:, quads.PAGE]
        breaks = [0, *(np.flatnonzero(np.diff(pages)) + 1), len(rows)]
        for start, end in itertools.pairwise(breaks):
            self._sprites.pages[int(pages[start])].use(0)
            self._quads.draw(program, rows[start:end])

    def _begin(
        self, target: Framebuffer, size: tuple[int, int], colour: tuple[int, int, int]
    ) -> None:
        target.use()
        target.viewport = (0, 0, *size)
        target.clear(color=colour)

    def _blend(self) -> None:
        self._context.enable(self._context.BLEND)
        self._context.blend_func = self._context.ONE, self._context.ONE_MINUS_SRC_ALPHA

    def _buffers(self, width: int, height: int) -> tuple[Framebuffer, Framebuffer]:
        # In steps, so that a zoom does not make new buffers in every frame.
        size = (width + -width % _BUFFER_STEP, height + -height % _BUFFER_STEP)
        picture, lamplight = (
            self._context.framebuffer(color_attachments=[self._context.texture(size, components=n)])
            for n in (4, 1)
        )
        return picture, lamplight

    def _program(self, name: str, **defines: str) -> Program:
        return self._context.program(
            vertex_shader=(RESOURCES / "shaders" / f"{name}.vert").read_text("utf-8"),
            fragment_shader=(RESOURCES / "shaders" / f"{name}.frag").read_text("utf-8"),
            defines=defines,
        )

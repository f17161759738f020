"""Puts the canvases on the screen: the world's picture, enlarged, and the HUD over it."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription

from snowcastle.render import contrast, software_gl
from snowcastle.render.colours import INK
from snowcastle.render.graphics import new_program, set_blending
from snowcastle.render.hud import Hud
from snowcastle.render.painter import Painter, View
from snowcastle.render.quads import Quads
from snowcastle.render.sprites import Pixels, Sprites
from snowcastle.render.world_canvas import WorldCanvas, WorldSnapshot
from snowcastle.render.world_pass import WorldPass

_SHARPENED_FROM = 1.25
"""Below this scale, sharpening would change a blend of two texels by under a tenth."""


@dataclass(frozen=True)
class FrameSnapshot:
    """All that one frame shows. The canvases are free for the next one as soon as it is taken."""

    world: WorldSnapshot
    corner: tuple[float, float]
    scale: float
    hud: Quads
    hud_scale: float
    window_size: tuple[int, int]

    @classmethod
    def of(cls, world: WorldCanvas, hud: Hud, high_contrast: bool = False) -> "FrameSnapshot":
        corner = world.view[0] + world.jolt[0], world.view[1] + world.jolt[1]
        scene, overlay = world.expose(still=world.calm), hud.take()
        if high_contrast or world.calm:
            scene = scene._replace(quads=contrast.with_dim_ground(scene.quads))
        if high_contrast:
            overlay = contrast.heightened(overlay)
        scale = world.camera.scale * hud.shrink
        return cls(scene, corner, scale, overlay, hud.pixel_size, hud.window_size)


class Renderer:
    def __init__(self, context: ArcadeContext, sprites: Sprites) -> None:
        self._context, self._sprites = context, sprites
        self.in_software = software_gl.is_in_use(context)
        if self.in_software:
            software_gl.let_python_go_first()
        self._painter = Painter(context, sprites)
        self._picture = WorldPass(context, sprites, self._painter)
        self._enlarger = functools.cache(functools.partial(new_program, context, "enlarge"))
        corners = np.array([-1, -1, 1, -1, -1, 1, -1, 1, 1, -1, 1, 1], np.float32)
        self._whole_window = context.geometry(
            [BufferDescription(context.buffer(data=corners.tobytes()), "2f", ["in_vert"])]
        )

    def present(
        self, snapshot: FrameSnapshot, meanwhile: Callable[[], object] = lambda: None
    ) -> None:
        """`meanwhile` is called once OpenGL has work, and before anything has to wait for it."""
        width, height = snapshot.window_size
        screen, enlarging = self._context.screen, len(snapshot.world.quads) and snapshot.scale != 1
        if enlarging:
            shown = self._draw_small(snapshot)
            self._context.flush()
            meanwhile()
            self._enlarge(snapshot, shown)
        elif len(snapshot.world.quads):
            left, top = map(round, snapshot.corner)
            self._picture.draw(snapshot.world, (left, top, width, height), screen)
        else:
            self._painter.aim(screen, width, height)
            screen.clear(color=INK)
        self._painter.draw(
            snapshot.hud, (0, 0, width / snapshot.hud_scale, height / snapshot.hud_scale)
        )
        self._context.flush()
        if not enlarging:
            meanwhile()

    def photograph(
        self, world: WorldCanvas, left: int, top: int, width: int, height: int
    ) -> Pixels:
        """What is on the world's canvas, within a box, at one pixel an art pixel."""
        self._photograph.draw(world.expose(still=True), (left, top, width, height))
        raw = self._photograph.buffer.read(viewport=(0, 0, width, height), components=4)
        pixels = np.frombuffer(raw, np.uint8).reshape(height, width, 4).copy()
        pixels[..., 3] = 255
        return pixels

    @functools.cached_property
    def _photograph(self) -> WorldPass:
        """A picture of its own, as one may be taken while a frame's is waiting to be enlarged."""
        return WorldPass(self._context, self._sprites, self._painter, exact=True)

    def _draw_small(self, snapshot: FrameSnapshot) -> View:
        """Draws the world at one texel an art pixel, and returns the box that the window shows."""
        width, height = (side / snapshot.scale for side in snapshot.window_size)
        # On whole window pixels, or art pixels would come out unevenly wide.
        left, top = (round(edge * snapshot.scale) / snapshot.scale for edge in snapshot.corner)
        x, y = math.floor(left) - 1, math.floor(top) - 1
        self._picture.draw(snapshot.world, (x, y, math.ceil(width) + 3, math.ceil(height) + 3))
        return left - x, top - y, width, height

    def _enlarge(self, snapshot: FrameSnapshot, shown: View) -> None:
        scale, context = snapshot.scale, self._context
        picture = self._picture.buffer.color_attachments[0]
        is_whole = scale % 1 == 0
        picture.filter = (context.NEAREST,) * 2 if is_whole else (context.LINEAR,) * 2
        if is_whole or scale < _SHARPENED_FROM:
            program = self._enlarger()
        else:
            program = self._enlarger("SHARPENED")
            program["size"], program["scale"] = picture.size, scale
        program["view"] = np.divide(shown, picture.size * 2).tolist()
        self._painter.aim(context.screen, *snapshot.window_size)
        set_blending(context, None)
        picture.use(0)
        self._whole_window.render(program)

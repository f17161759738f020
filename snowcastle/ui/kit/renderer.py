"""Puts the canvases on the screen: the world's picture, enlarged, and the HUD over it."""

import functools
import math
from dataclasses import dataclass

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription

from snowcastle.ui.kit.colours import INK
from snowcastle.ui.kit.graphics import new_program, set_blending
from snowcastle.ui.kit.hud import Hud
from snowcastle.ui.kit.painter import Painter
from snowcastle.ui.kit.quads import Quads
from snowcastle.ui.kit.sprites import Pixels, Sprites
from snowcastle.ui.kit.world import Exposure, World
from snowcastle.ui.kit.world_picture import WorldPicture


@dataclass(frozen=True)
class Shot:
    """All that one frame shows. The canvases are free for the next one as soon as it is taken."""

    world: Exposure
    corner: tuple[float, float]
    scale: float
    hud: Quads
    hud_scale: int
    window_size: tuple[int, int]

    @classmethod
    def of(cls, world: World, hud: Hud) -> "Shot":
        corner = world.view[0] + world.jolt[0], world.view[1] + world.jolt[1]
        return cls(
            world.expose(), corner, world.camera.scale, hud.take(), hud.scale, world.window_size
        )


class Renderer:
    def __init__(self, context: ArcadeContext, sprites: Sprites) -> None:
        self._context = context
        self.in_software = "llvmpipe" in context.info.RENDERER
        self._painter = Painter(context, sprites)
        self._picture = WorldPicture(context, sprites, self._painter)
        self._enlarger = functools.cache(functools.partial(new_program, context, "enlarge"))
        corners = np.array([-1, -1, 1, -1, -1, 1, -1, 1, 1, -1, 1, 1], np.float32)
        self._whole_window = context.geometry(
            [BufferDescription(context.buffer(data=corners.tobytes()), "2f", ["in_vert"])]
        )

    def present(self, shot: Shot) -> None:
        width, height = shot.window_size
        screen = self._context.screen
        self._painter.aim(screen, width, height)
        if not len(shot.world.quads):
            screen.clear(color=INK)
        elif shot.scale == 1:
            left, top = map(round, shot.corner)
            self._picture.draw(shot.world, (left, top, width, height), screen)
        else:
            self._enlarge(shot)
        self._painter.draw(shot.hud, (0, 0, width / shot.hud_scale, height / shot.hud_scale))

    def photograph(self, world: World, left: int, top: int, width: int, height: int) -> Pixels:
        """What is on the world's canvas, within a box, at one pixel an art pixel."""
        self._picture.draw(world.expose(), (left, top, width, height))
        raw = self._picture.buffer.read(viewport=(0, 0, width, height), components=4)
        pixels = np.frombuffer(raw, np.uint8).reshape(height, width, 4).copy()
        pixels[..., 3] = 255
        return pixels

    def _enlarge(self, shot: Shot) -> None:
        scale, context = shot.scale, self._context
        width, height = (side / scale for side in shot.window_size)
        # On whole window pixels, or art pixels would come out unevenly wide.
        left, top = (round(edge * scale) / scale for edge in shot.corner)
        x, y = math.floor(left) - 1, math.floor(top) - 1
        self._picture.draw(shot.world, (x, y, math.ceil(width) + 3, math.ceil(height) + 3))

        picture = self._picture.buffer.color_attachments[0]
        is_whole = scale % 1 == 0
        picture.filter = (context.NEAREST,) * 2 if is_whole else (context.LINEAR,) * 2
        if is_whole or scale < 1:
            program = self._enlarger()
        else:
            program = self._enlarger("SHARPENED")
            program["size"], program["scale"] = picture.size, scale
        across, down = picture.size
        program["view"] = ((left - x) / across, (top - y) / down, width / across, height / down)
        self._painter.aim(context.screen, *shot.window_size)
        set_blending(context, None)
        picture.use(0)
        self._whole_window.render(program)

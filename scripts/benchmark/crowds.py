"""2,000 moving sprites, sorted by depth: on the game's canvas, and in Arcade's SpriteList."""

import statistics
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from benchmark.frames import open_app
from snowcastle.gui.app import App
from snowcastle.gui.screen import Screen
from snowcastle.render.sprites import cut_out

_COUNT, _SIZE = 2000, (640, 360)
_SPRITE = "ui/heart_big"

Draw = Callable[[NDArray[np.float64]], None]


def time_crowd(way: str, frames: int) -> dict[str, float]:
    """Both draw at 640x360 and enlarge that to the window."""
    app, dice = open_app(), np.random.default_rng(1)
    draw = _with_sprite_list(app) if way == "SpriteList" else _with_canvas(app, way)
    places, speeds = dice.uniform(0, _SIZE, (_COUNT, 2)), dice.uniform(-1, 1, (_COUNT, 2))
    times, processor_times = [], []
    for frame in range(frames):
        started, processor_started = time.perf_counter(), time.process_time()
        draw((places + frame * speeds) % _SIZE)
        app.window.flip()
        app.window.ctx.finish()
        times.append((time.perf_counter() - started) * 1000)
        processor_times.append((time.process_time() - processor_started) * 1000)
    app.shut_down()
    return {"ms": statistics.median(times), "processor_ms": statistics.median(processor_times)}


def _with_canvas(app: App, way: str) -> Draw:
    app.show(Screen(app))
    app.screen.age = 1
    world, frame = app.world, app.sprites[_SPRITE].frames[0]
    world.show_stage(*_SIZE)

    def draw(places: NDArray[np.float64]) -> None:
        if way == "Canvas.many":
            world.many([frame], 0, places[:, 0], places[:, 1])
        else:
            for x, y in places.tolist():
                world.sprite(frame, x, y)
        app.draw()

    return draw


def _with_sprite_list(app: App) -> Draw:
    import arcade
    from arcade.gl import geometry

    context, texture = app.window.ctx, arcade.Texture(cut_out(_SPRITE))
    picture = context.texture(_SIZE, filter=(context.NEAREST, context.NEAREST))
    buffer = context.framebuffer(color_attachments=[picture])
    camera = arcade.Camera2D(viewport=arcade.LBWH(0, 0, *_SIZE), render_target=buffer)
    whole_window = geometry.quad_2d_fs()
    crowd = [arcade.BasicSprite(texture) for _ in range(_COUNT)]
    sprites = arcade.SpriteList[arcade.BasicSprite]()
    sprites.extend(crowd)

    def draw(places: NDArray[np.float64]) -> None:
        for sprite, (x, y) in zip(crowd, places.tolist(), strict=True):
            sprite.position = x, y
        sprites.sort(key=lambda sprite: -sprite.center_y)
        camera.use()
        buffer.clear()
        sprites.draw(pixelated=True)
        context.screen.use()
        picture.use(0)
        whole_window.render(context.utility_textured_quad_program)

    return draw

"""What the game is measured against: the least that a frame can cost, and the tutorials' way."""

import math
import random
import statistics
import time
from typing import Any

import arcade
from arcade.gl import geometry
from PIL import Image

_ENLARGE_VERTEX = """#version 330
in vec2 in_vert; in vec2 in_uv; out vec2 uv;
void main() { gl_Position = vec4(in_vert, 0.0, 1.0); uv = in_uv; }"""
_ENLARGE_FRAGMENT = """#version 330
uniform sampler2D picture; in vec2 uv; out vec4 pixel;
void main() { pixel = texture(picture, uv); }"""


def time_empty_frame(frames: int) -> dict[str, Any]:
    """Clears a 640x360 buffer, draws one full-size sprite, scales it up and flips."""
    window = arcade.Window(1280, 720, antialiasing=False, vsync=False)
    context = window.ctx
    picture = context.texture((640, 360), filter=(context.NEAREST, context.NEAREST))
    buffer = context.framebuffer(color_attachments=[picture])
    camera = arcade.Camera2D(viewport=arcade.LBWH(0, 0, 640, 360), render_target=buffer)
    sprites = arcade.SpriteList[arcade.Sprite]()
    sprites.append(
        arcade.Sprite(arcade.Texture(Image.new("RGBA", (640, 360), "plum")), 1, 320, 180)
    )
    enlarge = context.program(vertex_shader=_ENLARGE_VERTEX, fragment_shader=_ENLARGE_FRAGMENT)
    whole_window = geometry.quad_2d_fs()
    times = []
    for _ in range(frames):
        started = time.perf_counter()
        camera.use()
        buffer.clear()
        sprites.draw(pixelated=True)
        context.screen.use()
        picture.use(0)
        whole_window.render(enlarge)
        window.flip()
        context.finish()
        times.append(time.perf_counter() - started)
    window.close()
    return {"ms": statistics.median(times) * 1000}


def time_plain_tick(ticks: int, enemy_count: int, tower_count: int) -> dict[str, Any]:
    """One Sprite an enemy, and every tower scanning every enemy for the nearest, each tick."""
    dice = random.Random(1)
    enemies, towers = arcade.SpriteList[arcade.Sprite](), arcade.SpriteList[arcade.Sprite]()
    for sprites, count in ((enemies, enemy_count), (towers, tower_count)):
        for _ in range(count):
            sprite = arcade.SpriteSolidColor(8, 8, dice.uniform(0, 1200), dice.uniform(0, 700))
            sprite.change_x = 0.1
            sprites.append(sprite)
    times = []
    for _ in range(ticks):
        started = time.perf_counter()
        enemies.update()
        for tower in towers:
            target, nearest = None, 30.0
            for enemy in enemies:
                distance = math.hypot(
                    enemy.center_x - tower.center_x, enemy.center_y - tower.center_y
                )
                if distance < nearest:
                    target, nearest = enemy, distance
            tower.properties["target"] = target
        times.append(time.perf_counter() - started)
    counts = {"enemies": len(enemies), "towers": len(towers), "shots": 0}
    return {"ms": statistics.median(times) * 1000, "counts": counts}

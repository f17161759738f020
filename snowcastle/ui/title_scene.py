"""What is behind the launcher: the couple and their castle under the northern lights."""

import math

import numpy as np

from snowcastle.render.canvas import GROUND, LABELS, OVERHEAD
from snowcastle.render.colours import INDIGO
from snowcastle.render.hud import MIN_HEIGHT, MIN_WIDTH
from snowcastle.render.world_canvas import Lighting, WorldCanvas
from snowcastle.storage.couple import Couple
from snowcastle.ui.arena.hero_sprites import hero_animation
from snowcastle.ui.arena.marks import shadow
from snowcastle.ui.arena.snowfall import Snowfall, scattered

_NIGHT = Lighting(ambient=(0.76, 0.80, 0.95), edge=(0.58, 0.63, 0.85))
_KEEP_X, _KEEP_FOOT = 186, 20
_COUPLE_X, _COUPLE_Y = -6, 23
_HUG_EVERY, _HUG_SECONDS = 7, 2.4
# Each curtain of the aurora: where its hem hangs, how it slopes, its wave's length, its strength.
_CURTAINS = ((-92, -0.1, 52, 0.8), (-134, -0.03, 70, 0.45))


class TitleScene:
    def __init__(self, couple: Couple) -> None:
        self._couple = couple
        self._snowfall = Snowfall(700, wind=-6)
        self._stars = scattered(4, 60, 3) * (1280, 210, 5) - (640, 260, 0)

    def draw(self, world: WorldCanvas, seconds: float) -> None:
        world.show_stage(MIN_WIDTH, MIN_HEIGHT)
        world.lighting = _NIGHT
        self._draw_sky(world, seconds)
        for x, flip in _mirrorings(world):
            world.sprite("title/land", x, 0, flip=flip, depth=GROUND)
        self._draw_foreground(world)
        self._draw_castle(world, seconds)
        self._draw_couple(world, seconds)
        _, _, right, bottom = world.view
        across, down = max(700, right), max(320, bottom)
        self._snowfall.draw(world, seconds, (-across, -down, 2 * across, 2 * down))

    def draw_logo(self, world: WorldCanvas, seconds: float) -> None:
        bob = round(1.4 * math.sin(seconds * 1.2))
        world.sprite("title/logo", -124, -31 + bob, glow=1, depth=LABELS)

    def _draw_sky(self, world: WorldCanvas, seconds: float) -> None:
        for x, flip in _mirrorings(world):
            world.sprite("title/sky", x, 0, flip=flip, glow=1, depth=GROUND - 2)
        xs, ys, delays = self._stars.T
        glints = world.sprites["scenery/glints"].frames
        frame = ((seconds + delays) % 5 * 4).astype(int)
        lit = frame < len(glints)
        world.many(glints, frame[lit], xs[lit] // 1, ys[lit] // 1, glow=1, depth=GROUND - 2)

        rays = world.sprites["title/aurora"].frames
        left, _, right, _ = world.view
        xs = np.arange(left // 2 * 2, right + 2, 2)
        for hem, slope, wave, strength in _CURTAINS:
            ys = hem + slope * xs.clip(-340, 340) + 17 * np.sin(xs / wave + 1 + seconds * 0.17)
            ys += 5 * np.sin(xs / 19 - seconds * 0.4)
            shimmer = np.sin(xs / 13 + seconds * 0.9 + wave) * np.sin(xs / 31 - seconds * 0.5)
            shimmer = (shimmer + 0.3 * np.sin(xs * 0.9 + seconds)) / 2.7 + 0.5
            swell = 0.7 + 0.3 * np.cos((xs - 110) / 150 + math.sin(seconds * 0.2))
            tall, alpha = shimmer * len(rays) * strength, strength * swell * (0.8 + 0.3 * shimmer)
            world.many(rays, tall, xs, ys // 1, alpha=alpha, glow=1, depth=GROUND - 1)

    def _draw_foreground(self, world: WorldCanvas) -> None:
        """Plain snow, where a tall window reaches below the picture."""
        land, (left, _, right, bottom) = world.sprites["title/land"].frames[0], world.view
        if bottom > (foot := land.height - land.anchor_y):
            width, height = math.ceil(right - left) + 2, math.ceil(bottom - foot) + 1
            world.rect(left // 1, foot, width, height, INDIGO, glow=0, depth=GROUND)

    def _draw_castle(self, world: WorldCanvas, seconds: float) -> None:
        x, y = _KEEP_X, _KEEP_FOOT
        for side in (-1, 1):
            world.sprite("castle/wall_ew_0", x + side * 72, y - 12, glow=0.6)
            world.sprite("castle/turret_0", x + side * 95, y - 11, glow=0.7)
        world.sprite("castle/keep4_0_shadow", x, y, depth=GROUND)
        for layer, glow in (("0", 0.8), ("flags", 0.8), ("0_glow", 1)):
            world.sprite(f"castle/keep4_{layer}", x, y, seconds, glow=glow)
        mood = "cheer" if seconds % _HUG_EVERY > _HUG_EVERY - _HUG_SECONDS else "idle"
        pookie = f"friends/pookie.{self._couple.pookie_colour}.{mood}"
        world.sprite(pookie, x, y - 40, seconds, glow=1, depth=y)
        world.sprite("castle/balcony", x, y - 40, glow=0.8, depth=y)
        world.lamp(x, y + 4, 90, 0.7, squash=6)
        world.lamp(x, y - 52, 36, 0.8, squash=1)

    def _draw_couple(self, world: WorldCanvas, seconds: float) -> None:
        x, y = _COUPLE_X, _COUPLE_Y
        hugged = seconds % _HUG_EVERY - (_HUG_EVERY - _HUG_SECONDS)
        for side, player in zip((-1, 1), self._couple.players, strict=True):
            waving = (seconds // 2.3) % 3 == (side + 1) // 2
            pose = ("hug", "side") if hugged > 0 else ("wave" if waving else "idle", "down")
            frame = hero_animation(world.sprites, player.look, *pose).at(seconds)
            at = x + side * (10 if hugged > 0 else 12)
            shadow(world, at, y, 8)
            world.sprite(frame, at, y, flip=side > 0 and hugged > 0, glow=1)
            world.sprite("scenery/lantern_shadow", x + side * 42, y - 3, depth=GROUND)
            for name, glow in (("scenery/lantern", 0.3), ("scenery/lantern_glow", 1)):
                world.sprite(name, x + side * 42, y - 3, glow=glow)
            world.lamp(x + side * 42, y - 2, 48, squash=3)
        for pet, dx in (("fox", -66), ("kitty", 62), ("bear", -112)):
            shadow(world, x + dx, y + 1, 9)
            world.sprite(f"friends/{pet}.idle", x + dx, y + 1, seconds, flip=dx > 0, glow=0.9)
        rise = round(max(0, hugged) * 5 + math.sin(seconds * 3))
        heart = "effects/heart_big" if hugged > 0 else "effects/heart"
        world.sprite(heart, x, y - 38 - rise // 2, glow=1, depth=OVERHEAD)


def _mirrorings(world: WorldCanvas) -> list[tuple[int, bool]]:
    """Where the backdrop goes, and if it is flipped there, to fill a window of any width."""
    width = world.sprites["title/sky"].frames[0].width
    aside = math.ceil(world.view[2] / width - 0.5)
    return [(index * width, index % 2 == 1) for index in range(-aside, aside + 1)]

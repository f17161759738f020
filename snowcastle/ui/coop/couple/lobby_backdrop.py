"""The scene behind the join screen: the pair and their Pookie at a fire, acting out the lobby."""

import math
import random

from snowcastle.gui.app import App
from snowcastle.render import colours
from snowcastle.render.canvas import GROUND
from snowcastle.render.particles import Particles
from snowcastle.render.world_canvas import Camera, Lighting
from snowcastle.rules.coop.maps import lay_out
from snowcastle.storage.coop_content import load_content
from snowcastle.system.input import Action
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.hero_sprites import hero_animation
from snowcastle.ui.arena.snowfall import Snowfall
from snowcastle.ui.coop.couple.lobby import Lobby
from snowcastle.ui.coop.map_ground import MapGround
from snowcastle.ui.coop.map_looks import look_named

_NIGHT = Lighting(ambient=(0.8, 0.8, 0.98), edge=(0.36, 0.4, 0.68))
# Where on the first map's ground the scene is set.
_MAP, _SPOT = "clearing", (-150, -228)
_PROPS = (
    ("tree", 0, -9),
    ("lantern", -52, -4),
    ("lantern", 52, -4),
    ("gifts", -27, -8),
    ("logs", 30, -10),
    ("campfire", 0, 60),
    ("cane", -48, 50),
    ("bush", 50, 58),
    ("sled", -92, 40),
    ("pine_d", -136, 52),
    ("lantern", -112, 66),
    ("snow_couple", 96, 36),
    ("pine_d", 140, 60),
    ("lantern", 112, 66),
)
_APART, _HUGGING, _FEET_Y = 34, 10, 34
_TRIED_POSES: dict[Action, str] = {"throw": "throw", "slide": "slide", "heart": "hug"}
_TWIRL = (("down", False), ("down", False), ("side", False), ("up", False), ("side", True))
_WAVE_SECONDS = 1.2
_RUN_SECONDS = 0.35


class LobbyBackdrop:
    def __init__(self, app: App, lobby: Lobby) -> None:
        self._app, self._lobby = app, lobby
        self._ground = MapGround(lay_out(load_content().maps, _MAP), look_named(_MAP))
        self._particles = Particles()
        self._snowfall = Snowfall(90)
        self._joined_at = [-math.inf, -math.inf]

    def thaw(self, seat: int) -> None:
        self._joined_at[seat] = self._app.time
        x, y = self._place(seat, _APART)
        self._particles.puff(self._app.sprites["effects/puff_big"], x, y - 14)
        self._particles.burst(x, y - 14, (colours.SNOW, colours.ICE), 18, 80)

    def update(self, seconds: float, hugging: bool) -> None:
        self._particles.update(seconds)
        if hugging and random.random() < seconds * 14:
            heart = self._app.sprites[random.choice(("effects/heart", "effects/heart_small"))]
            drift = (random.choice((-1, 1)) * random.uniform(20, 55), random.uniform(-45, -5))
            self._particles.puff(
                heart, _SPOT[0], _SPOT[1] + 12, velocity=drift, life=0.9, depth=_SPOT[1]
            )

    def draw(self, dressing: list[int], leaving_for: float | None) -> None:
        """`dressing` seats turn to show their look. Once both are ready, they run into a hug."""
        world, now = self._app.world, self._app.time
        world.camera, world.lighting = Camera(*_SPOT, 2 * world.hud_scale), _NIGHT
        self._ground.draw(world)
        for name, across, down in _PROPS:
            x, y = _SPOT[0] + across, _SPOT[1] + down
            world.sprite(f"scenery/{name}_shadow", x, y, depth=GROUND)
            world.sprite(f"scenery/{name}", x, y, now, glow=0.4)
            if f"scenery/{name}_glow" in world.sprites:
                world.sprite(f"scenery/{name}_glow", x, y, now, glow=1)
                world.lamp(x, y, 62 if name == "campfire" else 30, 0.8, flicker=0.1)
        for seat in (0, 1):
            self._draw_hero(seat, seat in dressing, leaving_for)
        self._draw_pookie(leaving_for is not None)
        left, top, right, bottom = world.view
        self._snowfall.draw(world, now, (left, top, right - left, bottom - top))
        self._particles.draw(world)

    def _draw_hero(self, seat: int, dressing: bool, leaving_for: float | None) -> None:
        world, apart = self._app.world, float(_APART)
        pose, view, mirrored = self._pose(seat, dressing)
        if leaving_for is not None:
            part = min(1, leaving_for / _RUN_SECONDS)
            pose, view, mirrored = "hug" if part == 1 else "walk", "side", seat == 1
            apart += (_HUGGING - _APART) * part
        x, y = self._place(seat, apart)
        animation = hero_animation(world.sprites, self._lobby.couple.players[seat].look, pose, view)
        marks.shadow(world, x, y, 9)
        world.sprite(animation.at(self._app.time + seat * 0.3), x, y, flip=mirrored, glow=1)

    def _pose(self, number: int, dressing: bool) -> tuple[str, str, bool]:
        seat, now = self._lobby.seats[number], self._app.time
        if seat.device is None:
            return "frozen", "down", False
        if dressing:
            return "walk", *_TWIRL[int(now / 0.8) % len(_TWIRL)]
        for action, pose in _TRIED_POSES.items():
            if seat.device.held(action):
                return pose, "side", number == 1
        if across := seat.device.move[0]:
            return "walk", "side", across < 0
        if seat.ready:
            return "cheer", "down", False
        return "wave" if now - self._joined_at[number] < _WAVE_SECONDS else "idle", "down", False

    def _draw_pookie(self, leaving: bool) -> None:
        world, couple = self._app.world, self._lobby.couple
        x, y = _SPOT[0], _SPOT[1] + 4
        happy = leaving or self._app.time - max(self._joined_at) < _WAVE_SECONDS
        name = f"friends/pookie.{couple.pookie_colour}.{'cheer' if happy else 'idle'}"
        marks.shadow(world, x, y, 10)
        world.sprite(name, x, y, self._app.time, glow=1)
        if not leaving:
            spot = world.to_hud(x, y + 3)
            self._app.hud.text(
                couple.shown_pookie_name,
                *spot,
                colours.CREAM,
                "body",
                "centre",
                outline=colours.INK,
            )

    def _place(self, seat: int, apart: float) -> tuple[int, int]:
        return _SPOT[0] + round(apart) * (2 * seat - 1), _SPOT[1] + _FEET_Y

"""The scene after the last level, told a page at a time."""

import functools
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Screen
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import GROUND
from snowcastle.render.hud import Box
from snowcastle.render.particles import Particles
from snowcastle.render.sprites import Frame
from snowcastle.render.world_canvas import Camera, Lighting
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.home.tables import HOME
from snowcastle.rules.coop.maps import lay_out
from snowcastle.rules.coop.state import SEATS
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.couple import load_couple
from snowcastle.storage.files import load
from snowcastle.storage.paths import CONTENT
from snowcastle.system.input import Press
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.hero_sprites import hero_animation
from snowcastle.ui.arena.snowfall import Snowfall
from snowcastle.ui.coop.map_ground import MapGround
from snowcastle.ui.coop.map_looks import look_named
from snowcastle.ui.coop.play.fireworks import Fireworks
from snowcastle.ui.coop.words import balanced, draw_title

Page = Literal["arrive", "confess", "offer", "unwrap", "party", "together"]

_NIGHT = Lighting(ambient=(0.66, 0.66, 0.92), edge=(0.3, 0.32, 0.6))
_PROPS = (
    ("scenery/campfire", 0, 34),
    ("scenery/gift_tree", -26, -26),
    ("scenery/lantern", -104, -30),
    ("scenery/lantern", 104, -30),
    ("scenery/pine_b", -152, -30),
    ("scenery/pine_a", 156, -26),
    ("home/paper_lanterns", 66, -36),
    ("home/bunting", -72, -38),
    ("home/candles", -150, 22),
    ("home/flower_tub", 150, 20),
)
_SPOT = (0, -82)
"""Where on Home's ground the scene is set."""
_HOST, _POOKIE, _COUPLE = (42, 16), (-18, 12), (-46, 22)
_WALK_SECONDS, _DEAF_SECONDS, _WINGS = 2.6, 1.0, 210
_CAPTION_WIDTH = 460


@dataclass(frozen=True)
class Guest:
    enemy: str
    at: Point


@dataclass(frozen=True)
class Script:
    guests: tuple[Guest, ...]
    lines: dict[Page, str]


@functools.cache
def script() -> Script:
    return load(Script, CONTENT / "coop" / "closing.toml")


class ClosingScene(Screen):
    music = "grace"

    def __init__(self, app: App, on_done: Callable[[], object]) -> None:
        super().__init__(app)
        self._on_done, self._couple, self._script = on_done, load_couple(), script()
        self._pages = list(self._script.lines)
        self._began: dict[Page, float] = {self._pages[0]: 0.0}
        self._ground = MapGround(lay_out(load_content().maps, HOME), look_named(HOME))
        self._particles, self._snowfall = Particles(), Snowfall(90)
        self._fireworks = Fireworks(lambda x, volume: app.audio.play("firework", 0, volume))

    @property
    def page(self) -> Page:
        return self._pages[len(self._began) - 1]

    def on_press(self, press: Press) -> None:
        if press.nav == "confirm":
            self._turn()

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)
        if self.page == "together":
            self._fireworks.update(seconds)
        elif "unwrap" in self._began and random.random() < seconds * 5:
            heart = self.app.sprites[random.choice(("effects/heart", "effects/heart_small"))]
            x, y = _at(_HOST)
            drift = random.uniform(-30, 30), random.uniform(-34, -14)
            self._particles.puff(heart, x, y - 54, velocity=drift, life=1.2, depth=y + 1)

    def draw(self) -> None:
        world = self.app.world
        world.camera, world.lighting = Camera(_SPOT[0], _SPOT[1] + 4, 2 * world.hud_scale), _NIGHT
        self._ground.draw(world)
        if self.page == "together":
            self._draw_the_two()
        else:
            self._draw_fireside()
        left, top, right, bottom = world.view
        self._snowfall.draw(world, self.age, (left, top, right - left, bottom - top))
        self._particles.draw(world)
        if not self.overlays:
            self._draw_caption()

    def _turn(self) -> None:
        if self.age < self._began[self.page] + _DEAF_SECONDS:
            return
        if self.page == self._pages[-1]:
            self._on_done()
            return
        self._began[self._pages[len(self._began)]] = self.age
        sounds = {"offer": "pookie_cheer", "unwrap": "gift", "party": "caroller_sing"}
        self.app.audio.play(sounds.get(self.page, "menu_confirm"))
        if self.page == "unwrap":
            x, y = _at(_HOST)
            self._particles.burst(x, y - 28, (colours.RED, colours.GOLD, colours.SNOW), 50, 110)
        elif self.page == "together":
            self._particles = Particles()
            self.app.audio.music("victory")

    def _to_go(self, page: Page) -> float:
        """The share of a walk that is left, if it starts as that page does."""
        return max(0, 1 - (self.age - self._began.get(page, self.age)) / _WALK_SECONDS)

    def _draw_fireside(self) -> None:
        sprites, now = self.app.sprites, self.age
        for picture, x, y in _PROPS:
            self._draw_prop(picture, (x, y))
        away, glad = _WINGS * self._to_go("arrive"), "unwrap" in self._began
        for seat in SEATS:
            act = ("walk", "side") if away else ("cheer", "down") if glad else ("idle", "side")
            hero = hero_animation(sprites, self._couple.players[seat].look, *act)
            self._draw_actor(
                hero.at(now + seat * 0.3), (_COUPLE[0] - away - seat * 18, _COUPLE[1] - seat * 8)
            )
        host = sprites["home/host_glad" if glad else "home/host_glum"].at(now)
        self._draw_actor(host, (_HOST[0] - away, _HOST[1] - (bool(away) and now % 0.5 < 0.25)))
        self._draw_pookie(away, glad)
        for number, guest in enumerate(self._script.guests if "party" in self._began else ()):
            (across, down), to_go = guest.at, self._to_go("party")
            walk = sprites[f"enemies/{guest.enemy}.{'move' if to_go else 'idle'}"]
            hop = 2 * (not to_go and (now * 2 + number) % 2 < 0.4)
            spot = across + (110 if across > 0 else -110) * to_go, down - hop
            self._draw_actor(walk.at(now + number * 0.2), spot, flip=across > 0)

    def _draw_pookie(self, away: float, glad: bool) -> None:
        walking = away or 0 < self._to_go("offer") < 1
        x = _POOKIE[0] - away + 24 * (1 - self._to_go("offer"))
        y = _POOKIE[1] - 2 * (bool(walking) and self.age % 0.3 < 0.15)
        name = f"friends/pookie.{self._couple.pookie_colour}.{'cheer' if glad else 'idle'}"
        self._draw_actor(self.app.sprites[name].at(self.age), (x, y))
        if self.page == "offer":
            x, y = _at((x, y))
            self.app.world.sprite("home/keepsake_parcel", x, y - 20, glow=1, depth=y + 0.5)

    def _draw_the_two(self) -> None:
        self._draw_prop("home/heart_arch", (0, 40))
        for side in (-1, 1):
            self._draw_prop("home/candles", (side * 42, 48))
            self._draw_prop("scenery/lantern", (side * 84, 34))
            self._draw_prop("scenery/pine_b", (side * 140, 30))
        to_go = self._to_go("together")
        for seat, side in zip(SEATS, (-1, 1), strict=True):
            look, pose = self._couple.players[seat].look, "walk" if to_go else "hug"
            hero = hero_animation(self.app.sprites, look, pose, "side")
            self._draw_actor(hero.at(self.age), (side * (9 + 110 * to_go), 52), flip=side > 0)
        self._fireworks.draw(self.app.world)

    def _draw_prop(self, picture: str, spot: Point) -> None:
        world, (x, y) = self.app.world, _at(spot)
        if f"{picture}_shadow" in world.sprites:
            world.sprite(f"{picture}_shadow", x, y, depth=GROUND)
        world.sprite(picture, x, y, self.age, glow=0.4)
        if f"{picture}_glow" in world.sprites:
            world.sprite(f"{picture}_glow", x, y, self.age, glow=1)
            world.lamp(x, y, 80 if x == _SPOT[0] else 34, 0.8, flicker=0.1)

    def _draw_actor(self, frame: Frame, spot: Point, flip: bool = False) -> None:
        marks.shadow(self.app.world, *_at(spot), max(8, frame.width // 4))
        self.app.world.sprite(frame, *_at(spot), flip=flip, glow=0.9)

    def _draw_caption(self) -> None:
        hud, (first, second) = self.app.hud, self._couple.players
        line = tr(self._script.lines[self.page]).format(
            pookie=self._couple.shown_pookie_name, first=first.name, second=second.name
        )
        box = Box((hud.width - _CAPTION_WIDTH) // 2, hud.height - 66, _CAPTION_WIDTH, 44)
        widgets.panel(hud, box, colours.PINK)
        width = _CAPTION_WIDTH - 24
        line = balanced(line, width)
        top = box.y + 25 - 6 * len(line.splitlines())
        hud.paragraph(line, box.centre[0], top, width, colours.CREAM, align="centre")
        if self.page == "together" and not self._to_go("together"):
            draw_title(hud, tr("The end, for tonight"), hud.width // 2, 22, colours.BLUSH)
        hud.hotspot(Box(0, 0, hud.width, hud.height), self._turn)
        widgets.hint_bar(hud, [(self.app.inputs.nav_prompt("confirm"), tr("Go on"))])


def _at(spot: Point) -> tuple[int, int]:
    return round(_SPOT[0] + spot[0]), round(_SPOT[1] + spot[1])

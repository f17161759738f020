"""A small siege that plays by itself behind the menus, under the real rules."""

import functools
import math
from dataclasses import replace

from snowcastle.gui.app import App
from snowcastle.render.world_canvas import Camera
from snowcastle.rules.defender import messages, queries
from snowcastle.rules.defender.content import Content, Ore
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.state import Patch, Tile
from snowcastle.rules.engine.game import TICK, TICKS_PER_SECOND
from snowcastle.storage.defender_content import load_content
from snowcastle.ui.defender.board.scene import Scene

_ISLAND = (
    ("cross", (1, 0), (0, 2, 3, 5)),
    ("camp", (0, 1), (0, 3)),
    ("straight", (2, 0), (2, 5)),
    ("fork", (2, -1), (1, 3, 5)),
    ("curve", (2, -2), (2, 4)),
    ("straight", (3, -1), (2, 5)),
)
_PATCHES: dict[Ore, Hex] = {
    "gems": Hex(2, -2),
    "iron": Hex(1, 1),
    "florpus": Hex(3, -2),
    "adamantite": Hex(0, -1),
}
_TOWERS = ("tesla", "arrow", "flame", "cannon", "slow", None, "tesla", "cannon", None, "shotgun")
"""For the slots in order. The outer ones are thinly held, so that the fight is in the middle."""
_ENERGIZED = Hex(2, 0)
_HEAD_START, _LENGTH = 9, 600
"""Seconds. It starts over before the camp's growing bursts could wear down the castle."""
_SPAWN_SECONDS, _HEALTH = 0.5, 3


class Backdrop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._owed = 0.0
        self._begin()

    def update(self, seconds: float) -> None:
        if self._app.calm:
            return
        if self._game.seconds > _LENGTH:
            self._begin()
        ticks, self._owed = divmod(self._owed + seconds, TICK)
        for _ in range(int(ticks)):
            self._scene.on_events(self._game.step([]))
        self._scene.update(seconds)

    def draw(self) -> None:
        sway = 0 if self._app.calm else math.sin(self._app.time / 9) * 6
        self._app.world.camera = Camera(26 + sway, 14, self._app.hud.scale)
        self._scene.draw(self._owed / TICK)

    def _begin(self) -> None:
        content = _steady(load_content())
        state = new_state(content, "continuous", 1, lab=dict.fromkeys(content.lab, 1))
        state.tiles[1:] = [Tile(Hex(*at), piece, edges) for piece, at, edges in _ISLAND]
        state.patches = [Patch(at, ore) for ore, at in _PATCHES.items()]
        state.terrain = []
        state.energized, state.gold = [_ENERGIZED], 10_000
        state.lives = state.max_lives = 1000
        self._game = game = DefenderGame(content, state)
        slots = queries.free_slots(game.world)
        towers = zip(slots, _TOWERS, strict=True)
        game.step([messages.BuildTower(kind, *slot) for slot, kind in towers if kind])
        game.step([messages.UpgradeAll()])
        game.step([messages.BuildMine(at) for at in queries.mine_spots(game.world)])
        for _ in range(_HEAD_START * TICKS_PER_SECOND):
            game.step([])
        self._scene = Scene(self._app.world, game.world, "menu")


def _steady(content: Content) -> Content:
    """Every enemy from the start, none ever tougher, and no Energy Spike to shake the menu."""
    rules = content.rules
    continuous = replace(
        rules.continuous,
        first_interval=_SPAWN_SECONDS,
        least_interval=_SPAWN_SECONDS,
        health_seconds=math.inf,
        speed_seconds=math.inf,
    )
    energy = replace(rules.energy, every_waves=_LENGTH)
    enemies = {
        name: replace(kind, after_seconds=0, health=kind.health * _HEALTH, speed=kind.speed * 2)
        for name, kind in content.enemies.items()
    }
    rules = replace(rules, continuous=continuous, energy=energy)
    return replace(content, rules=rules, enemies=enemies)


@functools.lru_cache(1)
def backdrop_of(app: App) -> Backdrop:
    """The menus share one, so that it plays on from screen to screen."""
    return Backdrop(app)

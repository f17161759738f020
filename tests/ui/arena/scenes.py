"""A bare arena on the screen, steered by the two halves of the keyboard."""

import numpy as np

from snowcastle.gui.screen import Screen
from snowcastle.render.canvas import GROUND
from snowcastle.render.colours import LILAC
from snowcastle.render.world_canvas import Camera
from snowcastle.rules.arena import heroes
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import ArenaState
from snowcastle.rules.arena.step import step
from snowcastle.rules.arena.terrain import Box, Terrain
from snowcastle.rules.engine.dice import Dice
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.wardrobe import ROSIE, THEO
from snowcastle.ui.arena.steering import Steering
from snowcastle.ui.arena.view import ArenaView

FIELD = Box(-320, -180, 320, 180)


class ArenaScreen(Screen):
    def __init__(self, app, sprite_mapping=None):
        super().__init__(app)
        self.arena = Arena(load_content().arena, Terrain(FIELD, FIELD), ArenaState(Dice(1)))
        self.rosie = self.arena.add_hero(0, (-100, 0), "hand")
        self.theo = self.arena.add_hero(1, (-100, 120), "hand")
        self.rosie.snow = self.theo.snow = 99
        self.view = ArenaView(app, self.arena.content, {0: ROSIE, 1: THEO}, sprite_mapping)
        self.steering = Steering()
        self.busy = set()
        self.lag = 0
        self.rider_poses = {}
        app.show(self)
        self.age = 1

    def spawn(self, kind, x, y):
        return self.arena.spawn(self.arena.new_id(), kind, (x, y))

    def update(self, seconds):
        devices = {0: self.app.inputs.left_keys, 1: self.app.inputs.right_keys}
        for command in self.steering.commands(devices, self.busy):
            heroes.steer(self.arena.state.heroes[command.seat], command.input)
        step(self.arena)
        self.view.on_events(self.arena, self.arena.take_events())
        self.view.update(seconds)

    def draw(self):
        world = self.app.world
        world.camera = Camera(0, 0, 2)
        world.rect(-320, -180, 640, 360, LILAC, depth=GROUND)
        self.view.draw(self.arena, self.lag, rider_poses=self.rider_poses)

    def around(self, x, y, reach=40):
        """The pixels near a point of the arena."""
        self.draw()
        box = round(x) - reach, round(y) - reach, 2 * reach, 2 * reach
        return self.app.renderer.photograph(self.app.world, *box)[..., :3].astype(int)


def count(pixels, colour):
    return int((np.abs(pixels - colour).max(axis=-1) <= 2).sum())

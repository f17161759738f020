"""A bare arena with the co-op cast, and a few words for staging things in it."""

import dataclasses

from snowcastle.rules.arena import heroes
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import ArenaState, HeroInput, Structure
from snowcastle.rules.arena.step import step
from snowcastle.rules.arena.terrain import CELL, Box, Terrain
from snowcastle.rules.engine.dice import Dice
from snowcastle.storage.coop_content import load_content

CAST = load_content().arena
FIELD, WORLD = Box(-480, -270, 480, 270), Box(-600, -400, 600, 400)


class Scene:
    def __init__(self, weapons=None, **terrain):
        content = dataclasses.replace(CAST, weapons=CAST.weapons | (weapons or {}))
        self.arena = Arena(content, Terrain(FIELD, WORLD, **terrain), ArenaState(Dice(1)))
        self.state = self.arena.state
        self.goal = self.structure(0, 0, 5000, half_width=60, half_depth=36, height=100)
        self.state.goal = self.goal.id
        self._last_id = 0

    def structure(self, x, y, health=100, **more):
        piece = Structure(
            id=self.arena.new_id(), kind="piece", x=x, y=y, health=health, max_health=health, **more
        )
        self.arena.add_structure(piece)
        return piece

    def defence(self, x, y):
        return self.structure(x, y, defence=True)

    def wall(self, column, rows, **more):
        return [self.structure(column * CELL, row * CELL, height=28, **more) for row in rows]

    def hero(self, x, y, weapon="hand", snow=99):
        hero = self.arena.add_hero(len(self.state.heroes), (x, y), weapon)
        hero.snow = snow
        return hero

    def enemy(self, kind, x, y, **more):
        self._last_id += 1
        return self.arena.spawn(self._last_id, kind, (x, y), **more)

    def dummy(self, x, y, kind="snowman"):
        """A sturdy enemy that never decides anything."""
        enemy = self.enemy(kind, x, y, toughness=100)
        enemy.activity, enemy.until = "idle", 1e9
        return enemy

    def hold(self, hero, **held):
        heroes.steer(hero, HeroInput(**held))

    def throw(self, hero, **aim):
        self.hold(hero, throw=True, **aim)
        events = self.play(1 / 60)
        self.hold(hero)
        return events

    def play(self, seconds):
        for _ in range(round(seconds * 60)):
            step(self.arena)
        return self.arena.take_events()

    def wait_for(self, happened, seconds=30):
        """How long it took."""
        start = self.state.now
        while not happened():
            assert self.state.now < start + seconds, "it never happened"
            step(self.arena)
        return self.state.now - start

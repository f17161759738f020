"""A co-op game on empty ground, and a few words for staging things in it."""

import dataclasses

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import EnemyKilled, Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.castle import pieces, placing
from snowcastle.rules.coop.game import new_game
from snowcastle.rules.coop.level import GroupPlan, Level, SubwavePlan, WavePlan
from snowcastle.rules.coop.messages import GiveGift
from snowcastle.storage.coop_content import load_content

_BUNDLED = load_content()
_BARE = dataclasses.replace(_BUNDLED.maps["clearing"], props=(), ice=())
CONTENT = dataclasses.replace(_BUNDLED, maps=_BUNDLED.maps | {"bare": _BARE})
RULES, SHOP = CONTENT.rules, CONTENT.shop


def wave_of(enemy="snowman", count=1, **group):
    return WavePlan((SubwavePlan((GroupPlan(enemy, (count, count), **group),)),), grace_seconds=20)


LONG_WAVE = wave_of(delay_seconds=3000)
"""Nobody comes, and it does not end."""


class Scene:
    def __init__(self, *plans, difficulty="normal", **level):
        level = {"map": "bare", "coins": 1000, "snow": 500} | level
        plans = plans or (LONG_WAVE, LONG_WAVE)
        self.game = new_game(CONTENT, Level("Scene", plans, **level), "scene", difficulty, seed=1)
        self.state = self.game.state
        self._last_id = 1000

    @classmethod
    def in_a_wave(cls, **level):
        scene = cls(**level)
        waves.start(scene.game)
        scene.play(0.1)
        return scene

    def put(self, seat, x, y, facing=0.0):
        """Facing east, unless told otherwise."""
        hero = self.game.hero(seat)
        self.state.players[seat].heading = facing
        self.game.arena.physics.place(hero, x, y)
        return hero

    def piece(self, kind, column, row):
        return pieces.place(self.game, kind, (column, row))

    def courtyard(self, one=(4, -3), other=(10, 3)):
        """Walls round that rectangle, wherever the grounds end."""
        for cell in placing.outline(one, other):
            if self.game.building_at(cell) is None:
                self.piece("wall", *cell)
        return self.send()

    def smash(self, column, row):
        piece = self.game.layout.stacks[column, row][0]
        combat.hurt_structure(self.game.arena, piece, 1e9)
        return self.send()

    def code(self, command):
        """Of its refusal."""
        refusal = self.game.refusal(command)
        return refusal and refusal.code

    def enemy(self, kind, x, y, **more):
        self._last_id += 1
        return self.game.arena.spawn(self._last_id, kind, (x, y), **more)

    def dummy(self, x, y, kind="snowman"):
        """A sturdy enemy that never decides anything."""
        enemy = self.enemy(kind, x, y, toughness=100)
        enemy.activity, enemy.until = "idle", 1e9
        return enemy

    def gift(self, seat, perk):
        self.state.players[1 - seat].gift_choices = [perk]
        self.send(GiveGift(1 - seat, perk))

    def send(self, *commands):
        return list(self.game.step(commands))

    def hold(self, seat, **held):
        return self.send(Steer(seat, HeroInput(**held)))

    def tap(self, seat, button):
        return self.hold(seat, **{button: True}) + self.hold(seat)

    def hold_hearts(self):
        events = self.hold(0, heart=True) + self.hold(1, heart=True) + self.play(1)
        return events + self.hold(0) + self.hold(1)

    def play(self, seconds):
        return [event for _ in range(round(seconds * 60)) for event in self.game.step(())]

    def wait_for(self, happened, seconds=30):
        """How long it took."""
        for tick in range(round(seconds * 60)):
            if happened():
                return tick / 60
            self.game.step(())
        raise AssertionError("it never happened")

    def beat_wave(self):
        events = []
        while not self.game.in_grace:
            for enemy in list(self.state.arena.enemies.values()):
                if enemy.guard:  # no blow hurts it until both heroes do their tasks
                    self.game.arena.remove_enemy(enemy)
                    self.game.report_event(EnemyKilled(enemy.id, enemy.kind, enemy.x, enemy.y))
                else:
                    combat.hurt_enemy(self.game.arena, enemy, 1e9, "test")
            events += self.send()
        return events

    def topple_keep(self):
        combat.hurt_structure(self.game.arena, self.game.keep, 1e9)
        return self.send()

"""Small boards to watch play on. The road runs south-east: (1, 0), (2, 0) and so on."""

from dataclasses import replace

import numpy as np

from snowcastle.rules.defender import enemies, enemy_arrays, positions, waves
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.messages import (
    BuildTower,
    CloseShop,
    EnemySpawned,
    Hold,
    PlacePiece,
    Refused,
    StartWave,
)
from snowcastle.rules.defender.roads import LANES_A_TILE
from snowcastle.rules.defender.state import Feature, Patch, Tile
from snowcastle.rules.engine import EnemyGroup, Subwave, Wave
from snowcastle.storage.defender_content import load_content
from snowcastle.ui.defender.refusals import why_not

CONTENT = load_content()
NO_SIEGES = replace(
    CONTENT, rules=replace(CONTENT.rules, sieges=replace(CONTENT.rules.sieges, first_seconds=1e6))
)
ALL_TOWERS = {"slow": 1, "flame": 1, "shotgun": 1, "tesla": 1}
STRAIGHT = (2, 5)
SITE = Hex(1, 0)
RICH = 100_000


class Scene:
    """Rich and hard to kill, with every tower, and only the ore, terrain and sieges asked for."""

    def __init__(
        self,
        mode="battlefield",
        road=2,
        ore=(),
        lab=(),
        seed=1,
        terrain=(),
        sieges=False,
        **options,
    ):
        state = new_state(CONTENT, mode, seed, lab=ALL_TOWERS | dict(lab), **options)
        state.tiles[1:] = [Tile(Hex(q, 0), "straight", STRAIGHT) for q in range(1, road + 1)]
        state.patches = [Patch(at, kind) for at, kind in dict(ore).items()]
        state.gold = state.lives = RICH
        state.terrain = [Feature(at, kind) for at, kind in dict(terrain).items()]
        self.game = DefenderGame(CONTENT if sieges else NO_SIEGES, state)
        self.state, self.world = state, self.game.world
        self.log = []

    def step(self, *commands):
        events = self.game.step(commands)
        self.log += [(self.game.seconds, event) for event in events]
        return events

    def do(self, *commands):
        """While paused. Returns the change in gold."""
        before = self.state.gold
        events = self.step(*commands, Hold())
        assert not [event for event in events if isinstance(event, Refused)]
        return self.state.gold - before

    def refusal(self, command):
        return why_not(self.game, command)

    def lay(self, piece, at, edges=STRAIGHT):
        self.state.piece_ready_at.clear()
        return self.do(PlacePiece(piece, Hex(*at), edges))

    def build(self, kind, at=SITE, slot=0):
        self.do(BuildTower(kind, at, slot))
        return self.state.towers[-1]

    def run(self, seconds):
        for _ in range(round(seconds * 60)):
            self.step()

    def run_until(self, kind, limit=600):
        for _ in range(limit * 60):
            for event in self.step():
                if isinstance(event, kind):
                    return event
        raise AssertionError(f"no {kind.__name__} came")

    def events(self, kind):
        return [event for _, event in self.log if isinstance(event, kind)]

    def times(self, kind):
        return [moment for moment, event in self.log if isinstance(event, kind)]

    def spawned(self, enemy=None, source=None):
        return [
            event
            for event in self.events(EnemySpawned)
            if enemy in (None, event.enemy) and source in (None, event.source)
        ]

    def slay_all(self):
        """Kills through the rules' own burial, so that bounties and cargo follow."""
        horde = self.state.horde
        horde.health[:] = 0
        self.world.events = []
        places = positions.places(self.world)
        enemies.bury(self.world, range(len(horde)), places)
        self.log += [(self.game.seconds, event) for event in self.world.events]

    def fight_wave(self, number=None):
        """Plays a Battlefield wave to its shop, slaying what has come every second."""
        if number:
            self.state.schedule.waves_started = number - 1
        if self.state.phase == "shop":
            self.do(CloseShop())
        self.do(StartWave())
        while self.state.phase != "shop":
            self.run(1)
            self.slay_all()

    def skip_to(self, seconds):
        """Sets a Continuous clock to the start of a pulse."""
        self.state.tick, self.state.next_spawn_seconds = seconds * 60, seconds
        self.state.schedule.waves_started = seconds // 30
        waves.start_next(self.world)

    def spot(self, tower, distance, upstream=True):
        """The lane and place on it that is this far from a tower, before or after passing it."""
        roads, place = self.world.board.roads, self.world.posts[tower.id].place
        lanes = roads.lanes_from(self.world.board.spawn_points[0].node)
        lane = next(n for n in lanes if n // LANES_A_TILE == self.world.board.index[tower.at])
        lefts = np.arange(0.01, roads.length(lane), 0.01)
        gaps = abs(roads.locate(np.full(len(lefts), lane), lefts) - place)
        side = (lefts >= lefts[gaps.argmin()]) == upstream
        return lane, float(lefts[side][abs(gaps[side] - distance).argmin()])

    def stand(self, spot, enemy="goblin", behind=0, health=1000, speed=0):
        """Puts an enemy on the road, `behind` units further from the castle than the spot."""
        schedule = self.state.schedule
        if not schedule.running:
            schedule.start(Wave([Subwave([EnemyGroup("goblin", 1)])]))
            schedule.advance(0)
            self.state.phase = "fight"
        enemy_id = schedule.add_offspring(1)
        build = enemies.Build(enemy, health, speed, gold=10)
        enemies.admit(
            self.world, [enemies.Arrival(enemy_id, build, "wave", spot[0], spot[1] + behind)]
        )
        return enemy_id

    def seen(self, enemy_id, column):
        seen = enemy_arrays.enemies(self.world)
        return getattr(seen, column)[seen.id.tolist().index(enemy_id)]

    def harm(self, *ids):
        return [round(self.seen(n, "full_health") - self.seen(n, "health"), 4) for n in ids]


def before_siege(number, **options):
    """A Continuous scene at the moment when that siege is announced."""
    scene, rules = Scene("continuous", sieges=True, **options), CONTENT.rules.sieges
    scene.state.sieges.names = list(CONTENT.sieges)[: number - 1]
    scene.state.sieges.survived = number - 1
    warning = rules.gate.warning_seconds if number == rules.gate.siege else rules.warning_seconds
    scene.skip_to(round(rules.first_seconds + (number - 1) * rules.every_seconds - warning))
    scene.log += [(scene.game.seconds, event) for event in scene.world.events]
    return scene


def survive(scene):
    survived = scene.state.sieges.survived
    while scene.state.sieges.survived == survived:
        scene.run(5)
        scene.slay_all()

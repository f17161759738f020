"""Tower Defender at full load: 120 tiles, 220 mixed towers and 1,500 enemies, or a multiple."""

import itertools

from snowcastle.rules.defender import enemies, relics, sieges, waves
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import CASTLE, EDGES, Hex, opposite
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.roads import node_of
from snowcastle.rules.defender.shapes import CASTLE_EDGE
from snowcastle.rules.defender.state import Tile, Tower
from snowcastle.rules.defender.world import ticks
from snowcastle.rules.engine import Dice
from snowcastle.runs.run import Run
from snowcastle.storage.defender_content import load_content

TILES, TOWERS, ENEMIES = 120, 220, 1500
START_SECONDS = 480
_OLDEST_SECONDS = 240
"""Stand-ins are as tough as the first minutes' enemies, so that the towers keep killing."""
_BESIEGERS = ["ironclad", "golem", "shaman", "sapper", "mole", "slime", "wyvern"]
_MIX = ["goblin"] * 16 + ["flyer"] * 7 + ["cart"] * 5 + _BESIEGERS
_SIEGES = ["iron_march", "warlords_host"]
"""One has been survived, and the other starts with the scene."""
_RELICS = ["frostbite", "ice_arrows", "fire_shells", "powder_keg", "static_mark", "lucky_coin"]
_TOWERS_A_BRANCH = 5


class HordeLoad:
    """Call `top_up` once a frame, so that the dead are replaced."""

    def __init__(self, scale: int = 1) -> None:
        content = load_content()
        state = new_state(content, "continuous", 1, lab=dict.fromkeys(content.lab, 1))
        self._dice, self._enemies = Dice(7), ENEMIES * scale
        state.tiles[1:] = _winding_roads(TILES * scale - 1, self._dice)
        laid = {tile.at for tile in state.tiles}
        state.terrain = [feature for feature in state.terrain if feature.at not in laid]
        slots = self._dice.shuffled([(tile.at, n) for tile in state.tiles[1:] for n in (0, 1)])
        for number, kind in zip(range(TOWERS * scale), itertools.cycle(content.towers)):
            state.towers.append(Tower(number + 1, kind, *slots[number], content.towers[kind].cost))
        branches = {kind: itertools.cycle(content.branches_of(kind)) for kind in content.towers}
        for tower in state.towers[::_TOWERS_A_BRANCH]:
            tower.level, tower.branch = len(content.rules.levels), next(branches[tower.kind])
        state.tally.towers_built = len(state.towers)
        state.lives = state.max_lives = state.gold = 99_999
        state.zone = state.boss_zone = 3
        state.tick, state.next_spawn_seconds = ticks(START_SECONDS), START_SECONDS
        state.schedule.waves_started = int(START_SECONDS / content.rules.continuous.pulse_seconds)
        self.run = Run(DefenderGame(content, state))
        world = self.run.game.world
        for relic in _RELICS:
            relics.choose(world, relic)
        state.sieges.names, state.sieges.survived = list(_SIEGES), len(_SIEGES) - 1
        state.sieges.coming = sieges.plan(world, len(_SIEGES), _SIEGES[-1])
        state.sieges.coming.starts_at = state.tick
        waves.start_next(world)
        self.run.tick()
        self.top_up()

    def top_up(self) -> None:
        world, dice = self.run.game.world, self._dice
        horde, roads = world.state.horde, world.board.roads
        arrivals = []
        for _ in range(self._enemies - len(horde)):
            name = dice.pick(_MIX)
            build = enemies.build_of(world, name, world.wave, dice.between(0, _OLDEST_SECONDS))
            tile = dice.pick(world.state.tiles)
            lane = roads.ways[node_of(tile.at, dice.pick(tile.edges))][0]
            enemy_id = world.state.schedule.add_offspring(int(horde.id[-1]))
            left = roads.length(lane) * (1 - dice.fraction())
            arrivals.append(enemies.Arrival(enemy_id, build, "wave", lane, left))
        if arrivals:
            enemies.admit(world, arrivals)


def _winding_roads(count: int, dice: Dice) -> list[Tile]:
    """A branching road that fills the land nearest the castle. Its outer ends stay open."""
    edges: dict[Hex, list[int]] = {CASTLE: []}
    ends = [(CASTLE, CASTLE_EDGE)]
    while len(edges) <= count:
        parent, edge = min(ends, key=lambda end: end[0].neighbour(end[1]).ring + dice.between(0, 3))
        at = parent.neighbour(edge)
        edges[parent].append(edge)
        edges[at] = [opposite(edge)]
        ends += [(at, side) for side in EDGES]
        ends = [end for end in ends if end[0].neighbour(end[1]) not in edges]
    for at, edge in ends:
        if len(edges[at]) == 1:
            edges[at].append(edge)
    del edges[CASTLE]
    pieces = reversed(load_content().pieces.items())
    names = {layout: name for name, piece in pieces if piece.has_slots for layout in piece.layouts}
    layouts = {at: tuple(sorted(sides)) for at, sides in edges.items()}
    return [Tile(at, names[layout], layout) for at, layout in layouts.items()]

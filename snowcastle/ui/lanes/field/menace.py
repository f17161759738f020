"""Puts a skull over each creep that the Tome of Menace has toughened."""

import numpy as np

from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Team
from snowcastle.rules.lanes.waves import might
from snowcastle.ui.arena.foes import height_of
from snowcastle.ui.kit.world import World

_OVER_THE_HEALTH_BAR = 8


def draw_menace(world: World, game: LanesGame, team: Team, lag: float) -> None:
    kinds, state = game.content.arena.creeps, game.state
    if all(game.tome_factor(each, "menace") == 1 for each in state.teams if each is not team):
        return
    usual = {name: (kind.health, height_of(world.sprites, name)) for name, kind in kinds.items()}
    rows: list[float] = []
    for creep in game.arenas[team.number].state.creeps.values():
        health, height = usual[creep.kind]
        if creep.max_health > health and creep.doing != "hide":
            x, y = creep.x - creep.vx * lag, creep.y - creep.vy * lag
            rows += x, y, height, creep.max_health / health
    if not rows:
        return
    table = np.reshape(rows, (-1, 4))
    # Late in a match the free creeps grow tougher too, but nobody sent those.
    free = [might(game, None, wave) for wave in range(state.schedule.waves_started + 1)]
    xs, ys, heights, _ = table[~np.isclose(table[:, 3:], free).any(axis=1)].round().T
    skull, tops = world.sprites["lanes/menace"].frames, ys - heights - _OVER_THE_HEALTH_BAR
    world.many(skull, np.zeros_like(xs), xs, tops, glow=1, depth=ys + 0.5)

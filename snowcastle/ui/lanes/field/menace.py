"""Puts a skull over the creeps that the Tome of Menace has toughened."""

from itertools import islice

from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Team
from snowcastle.rules.lanes.waves import might
from snowcastle.ui.arena.foes import height_of
from snowcastle.ui.kit.world import World

_OVER_THE_HEALTH_BAR = 8
_MOST_SKULLS = 9
"""On a strip. In a horde, more would hide the creeps that they mark."""


def draw_menace(world: World, game: LanesGame, team: Team, lag: float) -> None:
    kinds, state = game.content.arena.creeps, game.state
    if all(game.tome_factor(each, "menace") == 1 for each in state.teams if each is not team):
        return
    # Late in a match the free creeps grow tougher too, but nobody sent those.
    free = {round(might(game, None, wave), 6) for wave in range(game.wave + 1)}
    toughened = (
        creep
        for creep in team.arena.creeps.values()
        if creep.doing != "hide"
        and round(creep.max_health / kinds[creep.kind].health, 6) not in free
    )
    for creep in islice(toughened, _MOST_SKULLS):
        x, y = round(creep.x - creep.vx * lag), round(creep.y - creep.vy * lag)
        top = y - height_of(world.sprites, creep.kind) - _OVER_THE_HEALTH_BAR
        world.sprite("lanes/menace", x, top, glow=1, depth=y + 0.5)

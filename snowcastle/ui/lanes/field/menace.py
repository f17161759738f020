"""Puts a skull over the enemies that the Tome of Menace has toughened."""

from itertools import islice

from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.lanes.armies import strength
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Team
from snowcastle.ui.arena.enemy_sprites import height_of

_OVER_THE_HEALTH_BAR = 8
_MOST_SKULLS = 9
"""On a strip. In a horde, more would hide the enemies that they mark."""


def draw_menace(world: WorldCanvas, game: LanesGame, team: Team, lag: float) -> None:
    kinds, state = game.content.arena.enemies, game.state
    if all(game.tome_factor(each, "menace") == 1 for each in state.teams if each is not team):
        return
    # Aimed enemies are tougher too, and so are the free ones late in a match.
    unmarked = {round(strength(game, None, wave), 6) for wave in range(game.wave + 1)}
    unmarked.add(game.content.rules.waves.aimed_strength)
    toughened = (
        enemy
        for enemy in team.arena.enemies.values()
        if enemy.activity != "hide"
        and round(enemy.max_health / kinds[enemy.kind].health, 6) not in unmarked
    )
    for enemy in islice(toughened, _MOST_SKULLS):
        x, y = round(enemy.x - enemy.vx * lag), round(enemy.y - enemy.vy * lag)
        top = y - height_of(world.sprites, enemy.kind) - _OVER_THE_HEALTH_BAR
        world.sprite("lanes/menace", x, top, glow=1, depth=y + 0.5)

"""The ribbon between a saboteur and a defence that it wraps from the other side of a wall."""

import math

from snowcastle.render import colours
from snowcastle.render.canvas import OVERHEAD
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.state import Enemy, Structure
from snowcastle.rules.arena.terrain import CELL, Point
from snowcastle.rules.coop.world import CoopWorld

_HANDS, _ARC, _STEPS = 12, 24, 44
_CLEAR_OF_THE_FACE = 4
_THROWS_A_SECOND = 1.6


def draw_streamers(world: WorldCanvas, game: CoopWorld) -> None:
    arena = game.state.arena
    for enemy in arena.enemies.values():
        piece = arena.structures.get(enemy.target_structure or 0)
        if enemy.activity == "wrap" and piece and piece.gap_to(enemy) > CELL:
            _draw_streamer(world, enemy, piece, game.now + enemy.id / 7)


def _draw_streamer(world: WorldCanvas, enemy: Enemy, piece: Structure, now: float) -> None:
    # Thrown straight up or down the screen, an arc would be a line, so it bows to the side too.
    bow = 14 * abs(math.sin(enemy.angle_to(piece.x, piece.y)))

    def along(part: float) -> Point:
        rise = math.sin(part * math.pi)
        flutter = 1.5 * rise * math.sin(part * 14 - now * 12)
        x = enemy.x + (piece.x - enemy.x) * part + bow * rise
        y = enemy.y + (piece.y - enemy.y) * part - _HANDS - _ARC * rise + flutter
        return round(x), round(y)

    depth = OVERHEAD - 2
    for step in range(_CLEAR_OF_THE_FACE, _STEPS + 1):
        x, y = along(step / _STEPS)
        ink = colours.GOLD if (step - int(now * 20)) // 4 % 2 else colours.RED
        world.rect(x - 2, y - 2, 4, 4, colours.INK, depth=depth - 1)
        world.rect(x - 1, y - 1, 2, 2, ink, glow=1, depth=depth)
    world.centred("coop_hud/gift", *along(now * _THROWS_A_SECOND % 1))

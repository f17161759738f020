"""The ribbon between a saboteur and a defence that it wraps from the other side of a wall."""

import numpy as np

from snowcastle.render import colours
from snowcastle.render.canvas import OVERHEAD
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop.world import CoopWorld

_HANDS, _ARC, _STEPS = 12, 24, 44
_CLEAR_OF_THE_FACE = 4
_THROWS_A_SECOND = 1.6


def draw_streamers(world: WorldCanvas, game: CoopWorld) -> None:
    arena = game.state.arena
    ribbons = [
        (enemy.x, enemy.y, piece.x - enemy.x, piece.y - enemy.y, game.now + enemy.id / 7)
        for enemy in arena.enemies.values()
        if enemy.activity == "wrap"
        and (piece := arena.structures.get(enemy.target_structure or 0))
        and piece.gap_to(enemy) > CELL
    ]
    if not ribbons:
        return
    # A row for each ribbon, with a column for each of its dots, and the last for its parcel.
    x, y, across, down, now = np.array(ribbons).T[..., None]
    steps = np.arange(_CLEAR_OF_THE_FACE, _STEPS + 1)
    part = np.hstack([np.tile(steps / _STEPS, (len(ribbons), 1)), now * _THROWS_A_SECOND % 1])
    rise = np.sin(part * np.pi)
    # Thrown straight up or down the screen, an arc would be a line, so it bows to the side too.
    bow = 14 * np.abs(down) / np.hypot(across, down)
    flutter = 1.5 * rise * np.sin(part * 14 - now * 12)
    xs, ys = x + across * part + bow * rise, y + down * part - _HANDS - _ARC * rise + flutter
    places = np.rint(np.dstack([xs, ys]))
    dots = np.zeros((len(ribbons) * len(steps), 4))
    dots[:, :2] = places[:, :-1].reshape(-1, 2)
    is_gold = (steps - (now * 20).astype(int)).reshape(-1, 1) // 4 % 2
    inks = np.where(is_gold, colours.GOLD, colours.RED)
    world.rects(np.add(dots, (-2, -2, 4, 4)), colours.INK, depth=OVERHEAD - 3)
    world.rects(np.add(dots, (-1, -1, 2, 2)), inks, depth=OVERHEAD - 2)
    for parcel in places[:, -1].tolist():
        world.centred("coop_hud/gift", *parcel)

"""The overlay that shows how far enemies get, and which towers have nothing to do."""

import math

import numpy as np

from snowcastle.render import colours
from snowcastle.render.canvas import LABELS, MARKS
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender import queries
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board.projection import middle_of, pixels

JUST_NOW_SECONDS = 10
JUST_NOW, LATELY = colours.RED, colours.GOLD


def draw(canvas: WorldCanvas, world: DefenderWorld, now: float) -> None:
    outline = canvas.sprites["defender_hexes/reach"].frames
    reached = queries.reach(world)
    x, y = np.reshape([middle_of(at) for at in reached], (-1, 2)).T
    fresh = np.array(list(reached.values())) < JUST_NOW_SECONDS
    for rows, tint in ((fresh, JUST_NOW), (~fresh, LATELY)):
        canvas.many(outline, 0, x[rows], y[rows], tint=tint, depth=MARKS + 2)
    stands = np.array(
        [world.posts[tower.id].stand for tower in queries.idle_towers(world)], complex
    )
    x, y = np.round(pixels(stands.real, stands.imag))
    asleep = canvas.sprites["defender/asleep"].frames
    canvas.many(asleep, 0, x + 8, y - 30 + round(math.sin(now * 3)), depth=LABELS)

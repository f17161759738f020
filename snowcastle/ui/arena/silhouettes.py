"""Shows a hero who is mostly hidden as a whole figure in their own colour, on top of everything."""

from collections.abc import Iterable

import numpy as np

from snowcastle.render import quads
from snowcastle.render.canvas import OVERHEAD, Canvas
from snowcastle.render.quads import Quads
from snowcastle.render.sprites import Sprites
from snowcastle.ui.arena.hero_sprites import hero_animation
from snowcastle.ui.arena.heroes import RIM_DEPTH, ShownHero

_BODY_WIDTH, _BODY_HEIGHT = 16, 28
_FADES_IN_FROM, _SOLID_FROM = 0.45, 0.65
"""Shares of the body that are hidden."""
_LOWEST_COVER, _FAINTEST_COVER = 18, 0.3


def draw_silhouettes(canvas: Canvas, heroes: Iterable[ShownHero]) -> None:
    """Call it after whatever could hide them. It goes by the pixels, so new art needs no entry."""
    drawn = canvas.peek()
    tall = drawn[
        (drawn[:, quads.HEIGHT] >= _LOWEST_COVER)
        & (drawn[:, quads.ALPHA] > _FAINTEST_COVER)
        & (drawn[:, quads.DEPTH] < OVERHEAD - 1)
        & (drawn[:, quads.ADDITIVE] == 0)
    ]
    heroes = list(heroes)
    for hero in heroes:  # partners hug and jostle, and their name tags tell them apart
        behind = hero.depth - tall[:, quads.DEPTH]
        tall = tall[(behind < -RIM_DEPTH) | (behind > 2 * RIM_DEPTH)]
    for hero in heroes:
        hidden = _share_hidden(canvas.sprites, hero, tall)
        if (alpha := min(1, (hidden - _FADES_IN_FROM) / (_SOLID_FROM - _FADES_IN_FROM))) > 0:
            figure = hero_animation(canvas.sprites, hero.look, hero.pose, hero.view, "silhouette")
            frame, depth = figure.frames[hero.frame_number], OVERHEAD - 1
            canvas.sprite(frame, *hero.feet, flip=hero.mirrored, glow=1, alpha=alpha, depth=depth)


def _share_hidden(sprites: Sprites, hero: ShownHero, tall: Quads) -> float:
    left, top = round(hero.feet[0]) - _BODY_WIDTH // 2, round(hero.feet[1]) - _BODY_HEIGHT
    x, y, width, height = tall[:, : quads.U].T
    near = (x < left + _BODY_WIDTH) & (x + width > left) & (y < top + _BODY_HEIGHT)
    near &= (y + height > top) & (tall[:, quads.DEPTH] > hero.depth)
    hidden = np.zeros((_BODY_HEIGHT, _BODY_WIDTH), bool)
    for quad in tall[near]:
        x, y, width, height, u, v, u_span, v_span = map(round, quad[: quads.RED].tolist())
        page = int(quad[quads.PAGE])
        if (width, height) == (abs(u_span), v_span):
            solid = sprites.solid_pixels(page, min(u, u + u_span), v, width, height)
        else:  # stretched, as a plain rectangle is
            solid = np.broadcast_to(quad[quads.ALPHA] == 1, (height, width))
        first_row, first_column = max(0, top - y), max(0, left - x)
        part = solid[:, :: 1 if u_span > 0 else -1][
            first_row : top + _BODY_HEIGHT - y, first_column : left + _BODY_WIDTH - x
        ]
        row, column = max(0, y - top), max(0, x - left)
        hidden[row : row + part.shape[0], column : column + part.shape[1]] |= part
    return float(hidden.mean())

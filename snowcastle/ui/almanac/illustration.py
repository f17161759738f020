"""The framed, moving picture on a left-hand page."""

import math
from collections.abc import Sequence

from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud
from snowcastle.render.sprites import Frame
from snowcastle.rules.engine import Dice
from snowcastle.ui.almanac.contents import Actor, Landscape

WIDTH, HEIGHT = 240, 264

_LARGEST_SCALE = 4
_HORIZON = 108
_TREE_HEIGHT, _TREE_GAP = 60, 27


def extent(picture: Sequence[Actor]) -> Box:
    """All that the actors cover at any time, in art pixels."""
    boxes = [_box_of(actor, frame) for actor in picture for frame in set(actor.animation.frames)]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Box(left, top, right - left, bottom - top)


def draw(
    hud: Hud, box: Box, landscape: Landscape, picture: Sequence[Actor], seconds: float
) -> None:
    size = extent(picture)
    room = min(WIDTH // size.width, (HEIGHT - 12) // size.height)
    scale = max(1, min(_LARGEST_SCALE, int(room)))
    spare = HEIGHT // scale - size.height
    x = box.x + _origin(picture, size, scale)
    y = box.y + (spare * 3 // 4 - size.y) * scale
    _draw_landscape(hud, box, landscape)
    for actor in picture:
        at_x, at_y = x + actor.x * scale, y + actor.y * scale
        if actor.shadow:
            for row, inset in ((-2, 3), (-1, 0), (0, 0), (1, 3)):
                half = (actor.shadow - inset) * scale
                hud.rect(at_x - half, at_y + row * scale, 2 * half, scale, landscape.shade)
        bob = round(math.sin(seconds * 3 + actor.x)) * scale * actor.floats
        hud.sprite(actor.animation.at(seconds), at_x, at_y + bob, flip=actor.flip, scale=scale)


def _origin(picture: Sequence[Actor], size: Box, scale: int) -> float:
    """A lone figure stands as near the middle as it can, however far its shadow reaches."""
    leftmost, rightmost = -size.x * scale, WIDTH - size.right * scale
    middle, *others = {actor.x for actor in picture}
    if others or leftmost > rightmost:
        return (leftmost + rightmost) // 2
    return max(leftmost, min(WIDTH // 2 - middle * scale, rightmost))


def _box_of(actor: Actor, frame: Frame) -> Box:
    before = frame.width - frame.anchor_x if actor.flip else frame.anchor_x
    return Box(actor.x - before, actor.y - frame.anchor_y, frame.width, frame.height)


def _draw_landscape(hud: Hud, box: Box, landscape: Landscape) -> None:
    horizon, band = box.y + _HORIZON, _HORIZON // len(landscape.sky)
    for index, colour in enumerate(landscape.sky):
        hud.rect(box.x, box.y + index * band, WIDTH, band, colour)
    hud.rect(box.x, horizon, WIDTH, HEIGHT - _HORIZON, landscape.ground)
    specks = Dice(seed=4)
    for _ in range(40):
        x, y = box.x + specks.whole(0, WIDTH - 10), box.y + specks.whole(0, HEIGHT - 2)
        if y >= horizon:
            hud.rect(x, y, 10, 2, landscape.shade, 0.6)
        elif landscape.stars:
            hud.rect(x, y, 1, 1, colours.SNOW)
    for layer in ("_shadow", ""):
        for index, across in enumerate(range(2, WIDTH + _TREE_GAP, _TREE_GAP)):
            tree = landscape.trees[index % len(landscape.trees)]
            scale = 2 if 2 * hud.sprites[tree].frames[0].height < _TREE_HEIGHT else 1
            if tree + layer in hud.sprites:
                frame = hud.sprites[tree + layer].frames[0]
                _draw_within(hud, box, frame, across, horizon + 3 + index % 2 * 4, scale)


def _draw_within(hud: Hud, box: Box, frame: Frame, across: int, y: float, scale: int) -> None:
    """`across` from the box's left side, and cut off at both sides."""
    left = max(0, frame.anchor_x - across // scale)
    right = min(frame.width, frame.anchor_x + (WIDTH - across) // scale)
    if right > left:
        crop = left, 0, right - left, frame.height
        hud.sprite(frame, box.x + across, y, scale=scale, crop=crop)

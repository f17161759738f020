"""Signs at the edge of the view, each with an arrow that points at something beyond it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud.offscreen_indicators import OffscreenIndicators, Spot, to_border

FACE = 22
"""The side of a sign's picture."""

_SIDE, _NEIGHBOURLY = FACE + 4, 60
# A tall enemy's face is this share of the way from the top of its picture to the bottom.
_FACE_HEIGHT = 0.36


@dataclass
class Sign:
    place: Point
    picture: str
    """An icon, or the idle animation of an enemy."""
    colour: Colour
    count: int = 0
    urgent: bool = False
    caption: str = ""
    leader: Point | None = None
    """The first of a column, whose way into view the sign must leave clear."""


def enemy_picture(kind: str) -> str:
    return f"enemies/{kind}.idle"


def draw_face(hud: Hud, picture: str, x: int, y: int) -> None:
    """Centres as much of a picture as fits, on a plate that both snow and hats stand out from."""
    widgets.rounded(hud, Box(x - FACE // 2, y - FACE // 2, FACE, FACE), colours.DUSK)
    facing_us = f"{picture}_down"
    frame = hud.sprites[facing_us if facing_us in hud.sprites else picture].frames[0]
    if max(frame.width, frame.height) <= FACE // 2:
        left, top = x - frame.width + 2 * frame.anchor_x, y - frame.height + 2 * frame.anchor_y
        hud.sprite(frame, left, top, scale=2)
        return
    if frame.height <= FACE:
        hud.centred(frame, x, y)
        return
    width = min(frame.width, FACE)
    left = min(max(0, frame.anchor_x - width // 2), frame.width - width)
    top = round((frame.height - FACE) * _FACE_HEIGHT)
    x, y = x - width // 2 - left + frame.anchor_x, y - FACE // 2 - top + frame.anchor_y
    hud.sprite(frame, x, y, crop=(left, top, width, FACE))


def draw_arrow(stage: PlayContext, box: Box, angle: float, colour: Colour, bobbing: bool) -> None:
    """Just outside the box."""
    hud, (x, y) = stage.app.hud, box.centre
    frames = hud.sprites["coop_hud/arrow"].frames
    frame = frames[round(angle / math.tau * len(frames)) % len(frames)]
    reach = to_border(angle, box.width / 2 + 6, box.height / 2 + 6)
    reach += bobbing * (1 + math.sin(stage.seconds * 6))
    x, y = x + round(math.cos(angle) * reach), y + round(math.sin(angle) * reach)
    # Paler than its sign, for in greyscale a red is as dark as the dusk.
    hud.sprite(frame, x, y, tint=colours.mix(colour, colours.CREAM, 0.45))


def draw_signposts(stage: PlayContext, rim: OffscreenIndicators, signs: Iterable[Sign]) -> None:
    """Neighbours with the same picture become one sign. Others make way for the earlier ones."""
    wishes: list[tuple[Sign, Spot]] = []
    for sign in signs:
        wish = rim.towards(sign.place, _SIDE, _SIDE)
        near = (other for other, there in wishes if math.dist(wish[:2], there[:2]) < _NEIGHBOURLY)
        if twin := next((other for other in near if other.picture == sign.picture), None):
            twin.count += sign.count
            twin.caption = twin.caption or sign.caption
        else:
            wishes.append((sign, wish))
    spots = [
        (sign, rim.claim(sign.picture, wish, _SIDE, _SIDE, sign.leader)) for sign, wish in wishes
    ]
    for sign, spot in reversed(spots):
        if spot:
            _draw_sign(stage, sign, spot)


def _draw_sign(stage: PlayContext, sign: Sign, spot: Spot) -> None:
    hud, box = stage.app.hud, Box(spot.x - _SIDE // 2, spot.y - _SIDE // 2, _SIDE, _SIDE)
    blink = sign.urgent * (0.4 + 0.4 * math.sin(stage.seconds * 7))
    colour = colours.mix(sign.colour, colours.CREAM, blink)
    widgets.rounded(hud, box.inset(-1), colours.INK)
    widgets.rounded(hud, box, colour)
    draw_face(hud, sign.picture, spot.x, spot.y)
    draw_arrow(stage, box, spot.angle, colour, sign.urgent)
    if sign.count > 1:
        x, y = box.right + 1, box.bottom - 6
        hud.text(str(sign.count), x, y, font="big", align="right", outline=colours.INK)
    if sign.caption:
        # On the side that is towards the middle, clear of the arrow and the screen's edge.
        width = text_width(sign.caption) + 8
        left = box.x - 3 - width if spot.x > hud.width / 2 else box.right + 3
        widgets.rounded(hud, Box(left, spot.y - 6, width, 11), colours.CRIMSON)
        hud.text(sign.caption, left + 4, spot.y - 3, colours.CREAM)

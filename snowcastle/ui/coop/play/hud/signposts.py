"""Signs at the edge of the view, each with an arrow that points at something beyond it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.colours import Colour
from snowcastle.ui.kit.font import text_width
from snowcastle.ui.kit.hud import Box, Hud

FACE = 22
"""The side of a sign's picture."""

_INSET, _APART = FACE // 2 + 12, FACE + 8
# A tall foe's face is this share of the way from the top of its picture to the bottom.
_FACE_HEIGHT = 0.36


class Spot(NamedTuple):
    """On the HUD, with the way that leads on from there."""

    x: int
    y: int
    angle: float


@dataclass
class Sign:
    place: Point
    picture: str
    """An icon, or the idle animation of a foe."""
    colour: Colour
    count: int = 0
    urgent: bool = False
    caption: str = ""


def foe_picture(kind: str) -> str:
    return f"foes/{kind}.idle"


def draw_face(hud: Hud, picture: str, x: int, y: int) -> None:
    """Centres as much of a picture as fits, on a plate that both snow and hats stand out from."""
    widgets.rounded(hud, Box(x - FACE // 2, y - FACE // 2, FACE, FACE), colours.DUSK)
    frame = hud.sprites[picture].frames[0]
    if frame.height <= FACE:
        hud.centred(frame, x, y)
        return
    width = min(frame.width, FACE)
    left = min(max(0, frame.anchor_x - width // 2), frame.width - width)
    top = round((frame.height - FACE) * _FACE_HEIGHT)
    x, y = x - width // 2 - left + frame.anchor_x, y - FACE // 2 - top + frame.anchor_y
    hud.sprite(frame, x, y, crop=(left, top, width, FACE))


def spot_at_edge(stage: Stage, room: Box, place: Point, inset_x: float, inset_y: float) -> Spot:
    """Where the way to a place leaves the room, or the place itself."""
    (x, y), (middle_x, middle_y) = stage.app.world.to_hud(*place), room.centre
    angle = math.atan2(y - middle_y, x - middle_x)
    to_edge = _to_border(angle, room.width / 2 - inset_x, room.height / 2 - inset_y)
    reach = min(to_edge, math.hypot(x - middle_x, y - middle_y))
    x, y = middle_x + math.cos(angle) * reach, middle_y + math.sin(angle) * reach
    return Spot(round(x), round(y), angle)


def draw_arrow(stage: Stage, box: Box, angle: float, colour: Colour, bobbing: bool) -> None:
    """Just outside the box."""
    hud, (x, y) = stage.app.hud, box.centre
    frames = hud.sprites["coop_hud/arrow"].frames
    frame = frames[round(angle / math.tau * len(frames)) % len(frames)]
    reach = _to_border(angle, box.width / 2 + 5, box.height / 2 + 5)
    reach += bobbing * (1 + math.sin(stage.seconds * 6))
    x, y = x + round(math.cos(angle) * reach), y + round(math.sin(angle) * reach)
    hud.sprite(frame, x, y, tint=colour)


def draw_signposts(stage: Stage, room: Box, signs: Iterable[Sign]) -> None:
    """Neighbours with the same picture become one sign. Others make way for the earlier ones."""
    standing: list[tuple[Sign, Spot]] = []
    for sign in signs:
        spot = spot_at_edge(stage, room, sign.place, _INSET, _INSET)
        near = (other for other, there in standing if _crowd(spot, there, 2 * _APART))
        if twin := next((other for other in near if other.picture == sign.picture), None):
            twin.count += sign.count
            twin.caption = twin.caption or sign.caption
        elif free := _free_spot(room, spot, [there for _, there in standing]):
            standing.append((sign, free))
    for sign, spot in reversed(standing):
        _draw_sign(stage, sign, spot)


def _crowd(one: Spot, other: Spot, distance: int = _APART) -> bool:
    return abs(one.x - other.x) < distance and abs(one.y - other.y) < distance


def _free_spot(room: Box, wish: Spot, taken: list[Spot]) -> Spot | None:
    on_a_side = min(wish.x - room.x, room.right - wish.x) <= _INSET + 1
    for step in (0, 1, -1, 2, -2):
        shift = step * _APART
        spot = wish._replace(y=wish.y + shift) if on_a_side else wish._replace(x=wish.x + shift)
        if room.inset(FACE // 2).holds(spot.x, spot.y) and not any(
            _crowd(spot, other) for other in taken
        ):
            return spot
    return None


def _draw_sign(stage: Stage, sign: Sign, spot: Spot) -> None:
    hud, half = stage.app.hud, FACE // 2 + 2
    box = Box(spot.x - half, spot.y - half, 2 * half, 2 * half)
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


def _to_border(angle: float, half_width: float, half_height: float) -> float:
    """From a box's middle to its border."""
    return 1 / max(abs(math.cos(angle)) / half_width, abs(math.sin(angle)) / half_height)

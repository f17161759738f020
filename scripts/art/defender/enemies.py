"""Every enemy: four steps in each of the six road directions."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.defender import raiders
from art.defender.brush import add_shadow, centre, checker, disc, fill, grounded, rim, rimmed, shade
from art.defender.palette import PALETTE, grids
from art.defender.raiders import FLYING_HEIGHT, STRIDE
from art.defender.solids import Part, box, on_screen, render, tube
from art.kit.picture import (
    Picture,
    blank,
    blit,
    coordinates,
    flip,
    grown,
    keys,
    outline,
    oval,
    stand,
    trim,
)

FACINGS = ("se", "s", "sw", "nw", "n", "ne")
"""Clockwise, starting 30 degrees below east."""
STEPS = 4
STAGE_FLOOR = 7
"""Rows below the point that an enemy stands on, in a defeat or an attack."""

PARTS = grids("enemies")
_CART_SCALE = 0.74
_CART_SLEW = 24
"""Degrees. Seen straight from either end, a cart shows no wheels."""
_LUNGE = (
    (-2, 0, 0.85), (-4, 0, 0.7), (-1, 5, 1.2), (3, 7, 1.1), (4, 4, 0.9), (3, 0, 0.8), (3, 1, 1),
)  # fmt: skip
"""For each frame: pixels towards the gate, pixels off the ground, and the stretch."""
_BLOW_FRAMES = (3, 4)
_FALL = ((1.15, FLYING_HEIGHT), (0.7, FLYING_HEIGHT // 2), (0.4, 0))
"""For each frame: the stretch, and how far a flyer has yet to drop."""
_ICE_BLOCK = 10
"""How many rows of a chilled boss are frozen, from the foot of its frame."""
_MIRRORED = {"sw": "se", "nw": "ne"}


def goblin(facing: str, step: int) -> Picture:
    """A pale face over a dark tunic, so that heads can be counted in a crowd and without colour."""
    body = PARTS[f"goblin_{'side' if len(facing) == 2 else 'front'}_{STRIDE[step]}"]
    return grounded(_hopping(PARTS[f"goblin_head_{facing}"], body, step), 5.2)


def far_goblin(facing: str, step: int) -> Picture:
    head = PARTS[f"goblin_far_head_{_face_on(facing)}"]
    body = PARTS[f"goblin_far_{STRIDE[step]}"]
    return grounded(_hopping(head, body, step), 5.5)


def _face_on(facing: str) -> str:
    """From afar a creature is known by its face, so it shows it even when going away."""
    return facing.replace("n", "s")


def _hopping(head: Picture, body: Picture, step: int) -> Picture:
    return np.pad(np.vstack([head, body]), ((1 - step % 2, step % 2), (0, 0)))


def flyer(facing: str, step: int) -> Picture:
    """White wings in a dark outline, so that it shows on any ground without colour."""
    return _flapping(PARTS[f"flyer_body_{facing}"], PARTS[f"flyer_wing_{STRIDE[step]}"], step)


def far_flyer(facing: str, step: int) -> Picture:
    body = PARTS[f"flyer_far_body_{_face_on(facing)}"]
    return _flapping(body, PARTS[f"flyer_far_wing_{STRIDE[step]}"], step)


def _flapping(body: Picture, wing: Picture, step: int) -> Picture:
    span, rise = wing.shape[1], (2, 1, 0, 1)[step]
    picture = blank(2 * span + body.shape[1], len(body) + 3 + FLYING_HEIGHT)
    blit(picture, wing, 0, rise)
    blit(picture, flip(wing), span + body.shape[1], rise)
    blit(picture, body, span, 1 + rise)
    return np.pad(outline(picture, "#"), 1)


def wing_shadows() -> list[Picture]:
    """Drawn apart from whatever flies, so that it can stay on the road. One for each step."""
    frames = []
    for step in range(STEPS):
        picture = blank(15, 5)
        disc(picture, 7, 2, (4.6, 5.8)[step % 2], 2.4, "h")
        frames.append(picture)
    return frames


def boss(facing: str, step: int) -> Picture:
    head = PARTS[f"boss_head_{facing}"]
    return rimmed(raiders.giant(facing, step, head, PARTS["boss_club"]), "X")


def cart(facing: str, step: int) -> Picture:
    heading = np.radians(30 + 60 * FACINGS.index(facing) - _CART_SLEW * (len(facing) == 1))
    jolt = 0.7 * (step % 2)
    parts = [
        Part(box((0, 0, 6 + jolt), (9.4, 4.8, 2.2)), "ijkk", lambda p: p[:, 0] % 4 < 0.9),
        Part(tube((-8.6, 0, 11 + jolt), (3.6, 0, 11 + jolt), 5.2), "uvwww"),
        Part(tube((-9.2, 0, 11.3 + jolt), (4.2, 0, 11.3 + jolt), 3.2), "#h"),
    ]
    for x in (-5.6, -1.2):
        parts.append(Part(tube((x, 0, 11 + jolt), (x + 1.5, 0, 11 + jolt), 5.4), "jkkl"))
    for x in (-5.5, 5):
        parts.append(Part(tube((x, -7, 3.9), (x, 7, 3.9), 4.3), "#hi"))
        parts.append(Part(tube((x, -7.3, 3.9), (x, 7.3, 3.9), 3.1), "klm"))
        dx, dz = 3 * np.cos(step * np.pi / 4), -3 * np.sin(step * np.pi / 4)
        for y in (-7.2, 7.2):
            parts.append(Part(tube((x - dx, y, 3.9 - dz), (x + dx, y, 3.9 + dz), 0.75), "hh"))
    wagon = render(parts, heading, 29, _CART_SCALE)
    picture = blank(29, 29)
    across, down = np.multiply(on_screen((7, 0, 11.5 + jolt), heading), _CART_SCALE)
    blit(picture, wagon, 0, 0)
    centre(
        picture,
        PARTS["driver_back" if facing.startswith("n") else "driver"],
        14 + across,
        14 + down,
    )
    if facing.startswith("n"):
        blit(picture, wagon, 0, 0)
    return add_shadow(rimmed(picture, "#"), 14, 15, 9, 5)[:22, 2:-2]


@dataclass(frozen=True)
class Figure:
    paint: Callable[[str, int], Picture]
    paint_far: Callable[[str, int], Picture] | None = None
    """The smallest are drawn larger than life for the far zoom."""
    flies: bool = False
    boss: bool = False
    flash: str = "w"
    """Its colour when struck: red for one that is pale already."""
    foot_margin: int = 5
    """Rows below the point that it stands on."""


FIGURES = {
    "goblin": Figure(goblin, far_goblin),
    "flyer": Figure(flyer, far_flyer, flies=True, flash="r"),
    "cart": Figure(cart, foot_margin=8),
    "ironclad": Figure(raiders.ironclad, flash="r"),
    "golem": Figure(raiders.golem),
    "shaman": Figure(raiders.shaman),
    "sapper": Figure(raiders.sapper, flash="r"),
    "mole": Figure(raiders.mole),
    "slime": Figure(raiders.slime, flash="r"),
    "slimelet": Figure(raiders.slimelet, flash="r"),
    "wyvern": Figure(raiders.wyvern, flies=True),
    "boss": Figure(boss, boss=True),
    "boss_king": Figure(raiders.king, boss=True),
    "boss_witch": Figure(raiders.witch, boss=True),
    "warlord": Figure(raiders.warlord, boss=True),
}


def walk(kind: str, far: bool = False) -> list[Picture]:
    figure = FIGURES[kind]
    paint = figure.paint_far if far and figure.paint_far else figure.paint
    frames = []
    for facing in FACINGS:
        for step in range(STEPS):
            picture = paint(_MIRRORED.get(facing, facing), step)
            if far and not figure.boss:
                picture = rimmed(picture, "#")
            frames.append(flip(picture) if facing in _MIRRORED else picture)
    return frames


def icon(kind: str) -> Picture:
    """Its own, or else its head."""
    return raiders.PARTS.get(f"{kind}_icon", _body(FIGURES[kind].paint("s", 0))[:9])


def hurt(frame: Picture) -> Picture:
    """It ducks, and reels to one side."""
    shadow = frame * (frame == ord("_"))
    body = frame - shadow
    floor, height = np.nonzero(body)[0].max() + 1, len(trim(body))
    ducked = _squashed(body[floor - height : floor], 0.85)
    for row, pixels in enumerate(ducked[::-1]):
        blit(shadow, pixels[None], -(row * 5 // height // 2), floor - 1 - row)
    return np.asarray(shadow)


def struck(kind: str, frame: Picture) -> Picture:
    """Filled with one colour. A boss is hit without a pause, so only its rim lights up."""
    if FIGURES[kind].boss:
        return _with_rim(frame, "w")
    picture = hurt(frame)
    fill(picture, ~np.isin(picture, keys("\0_#")), FIGURES[kind].flash)
    return picture


def chilled(kind: str, frame: Picture) -> Picture:
    """Every colour becomes the blue of the same brightness. A boss freezes only to the knees."""
    light = PALETTE.rgba(frame)[..., :3] @ np.array([0.3, 0.59, 0.11])
    frozen = ~np.isin(frame, keys("\0_#"))
    if FIGURES[kind].boss:
        xs, ys = coordinates(frame)
        frozen &= ys >= len(frame) - _ICE_BLOCK - xs % 3
        frame, light = _with_rim(frame, "C"), light + 70
    return np.where(frozen, shade("BBnNNCw", light / 33), frame)


def _with_rim(frame: Picture, key: str) -> Picture:
    picture = frame.copy()
    fill(picture, rim(~np.isin(frame, keys("\0_"))), key)
    return picture


def defeat(kind: str) -> list[Picture]:
    """Knocked flat, then gone in a ring of smoke. A goblin's cap flies off."""
    body = _body(FIGURES[kind].paint("s", 0))
    size = max(body.shape) + 22 + 8 * FIGURES[kind].flies
    x, floor = size // 2, size - STAGE_FLOOR
    frames = []
    for frame in range(8):
        picture = blank(size, size)
        if frame < 3:
            stretch, aloft = _FALL[frame]
            stand(picture, _squashed(body, stretch), x, floor + 2 - aloft * FIGURES[kind].flies)
        if frame > 1:
            _smoke(picture, x, floor, max(body.shape) / 2, frame)
        if kind == "goblin" and frame:
            cap = PARTS["goblin_cap"]
            height = 11 + frame * (7 - frame) * 0.9 - frame
            stand(picture, cap[::-1] if frame % 4 > 1 else cap, x + frame, floor - height)
        frames.append(picture)
    return frames


def attack(kind: str) -> list[Picture]:
    """It rears back, springs at the gate, strikes, and goes in through the dust."""
    size = max(_body(FIGURES[kind].paint("ne", 0)).shape) + 36
    x, floor = size // 2, size - STAGE_FLOOR
    frames = []
    for frame, (ahead, height, stretch) in enumerate(_LUNGE):
        picture, body = blank(size, size), _body(FIGURES[kind].paint("ne", frame % STEPS))
        if FIGURES[kind].flies:
            height = FLYING_HEIGHT + (2, 6, 3, -5, -6, -4, -4)[frame]
        body = _squashed(body, stretch)
        stand(picture, body, x + ahead, floor + 2 - height)
        if frame in _BLOW_FRAMES:
            _slash(picture, x + ahead + 2, floor - height - len(body) * 0.6, len(body), frame)
        frames.append(flip(picture))
    for frame in range(3, 8):
        frames.append(blank(size, size))
        _smoke(frames[-1], x - 2, floor - 1, (size - 36) / 2, frame)
    return frames


def _body(pose: Picture) -> Picture:
    """Without its shadow."""
    return trim(pose * (pose != ord("_")))


def _squashed(body: Picture, stretch: float) -> Picture:
    rows = np.linspace(0, len(body) - 1, round(len(body) * stretch))
    return body.take(rows.astype(int), axis=0)


def _slash(picture: Picture, x: float, y: float, height: int, frame: int) -> None:
    """A crescent that thins as it fades."""
    radius, thickness = height * 0.4 + 5, 4 if frame == _BLOW_FRAMES[0] else 2
    arc = oval(picture, x, y, radius, radius)
    arc &= ~oval(picture, x - thickness, y + thickness, radius + 1, radius + 1)
    fill(picture, grown(arc), "O")
    fill(picture, arc, "w")


def _smoke(picture: Picture, x: float, floor: float, radius: float, frame: int) -> None:
    """A ring that has spread and gone by frame 8."""
    smoke = np.zeros_like(picture)
    for angle in np.arange(6) * np.pi / 3 + 0.4:
        reach = radius * (0.1 + frame * 0.12)
        puff = radius * 0.5 * (1.25 - frame * 0.13)
        at = x + np.cos(angle) * reach, floor - 2 - frame + np.sin(angle) * reach * 0.6
        disc(smoke, at[0], at[1] + 1, puff, puff, "t")
        disc(smoke, *at, puff, puff, "w" if frame < 5 else "v")
    blit(picture, smoke * checker(smoke) if frame == 7 else smoke, 0, 0)

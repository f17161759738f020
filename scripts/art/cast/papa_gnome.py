"""Papa Gnome, his candy cane and his peppermint shield."""

import math
from functools import partial

import numpy as np

from art.cast.gnomes import PARTS
from art.cast.puppet import Animations, Puppet, View, leaning, squashed
from art.kit.picture import Picture, Point, blit, grown, keys

STANDING = ((-7, 0), (7, 0))
WADDLE = (
    (((-8, 0), (8, 0)), 1, 0),
    (((-7, -3), (7, 0)), -1, 1),
    (((-6, -2), (6, 0)), -1, 2),
    (((-6, 0), (6, 0)), 1, 0),
    (((-7, 0), (7, -3)), -1, -1),
    (((-8, 0), (8, -2)), -1, -2),
)
# The body's drop and lean, the hand and the cane's tilt, in each frame of a blow.
SWINGS: dict[View, tuple[tuple[int, int, Point, int], ...]] = {
    "side": (
        (1, 4, (23, -24), 70),
        (4, 6, (22, -11), 100),
        (3, 5, (22, -11), 100),
        (1, 2, (21, -18), 35),
    ),
    "down": (
        (1, 2, (21, -26), 100),
        (4, 1, (13, -13), 195),
        (3, 1, (13, -13), 195),
        (1, 1, (20, -18), 60),
    ),
    "up": (
        (1, 1, (19, -40), 5),
        (4, 3, (19, -27), 30),
        (3, 2, (19, -26), 34),
        (1, 2, (21, -18), 35),
    ),
}
CANE_LENGTH = 38
# How far his face and beard move when he turns to the side, and the rows that the beard covers.
TURN, BEARD_ROWS = 4, 20


def shields() -> Animations:
    return {
        "shield": (10, [_shield(turn / 4, 11) for turn in range(4)]),
        "shield_side": (10, [_shield(turn / 4, 5.5) for turn in range(4)]),
    }


def animations(view: View) -> Animations:
    pose = partial(figure, view)
    waddling = [
        pose(drop, lean, feet, (20, -21 + drop * 2), lean * 4) for feet, drop, lean in WADDLE
    ]
    raising = [
        pose(2, 0, hand=(20, -24), tilt=-10),
        pose(0, -2, hand=(20, -34), tilt=-20, roar=True),
        pose(-2, -4, hand=(18, -44), tilt=-40, roar=True, free_hand=(-21, -26)),
        pose(-3, -5, hand=(17, -47), tilt=-55, roar=True, free_hand=(-22, -29)),
    ]
    striking = [
        pose(drop, lean, hand=hand, tilt=tilt, roar=frame < 2)
        for frame, (drop, lean, hand, tilt) in enumerate(SWINGS[view])
    ]
    shaking_his_hat = [
        pose(shake % 2, 0, free_hand=(-19, shake - 37), hat=(-29, shake - 36), roar=True)
        for shake in (0, -3, 1, -2)
    ]
    return {
        "idle": (4, [pose(drop, lean) for drop, lean in ((0, 0), (1, 0), (1, 1), (0, 1))]),
        "move": (8, waddling),
        "windup": (8, raising),
        "attack": (10, striking),
        "tinker": (9, [pose(n % 2, n, hand=(21, -24), tilt=30 + 12 * n) for n in (0, 1, 2, 1)]),
        "hurt": (10, [pose(2, lean, tilt=-12, face="papa.face.ouch") for lean in (-4, -2)]),
        "spill": (10, shaking_his_hat),
        "defeat": (7, [_deflating(view, frame) for frame in range(9)]),
    }


def figure(
    view: View,
    drop: int,
    lean: int,
    feet: tuple[Point, ...] = STANDING,
    hand: Point = (20, -20),
    tilt: float = 0,
    *,
    free_hand: Point = (-19, -13),
    hat: Point | None = None,
    face: str = "papa.face",
    roar: bool = False,
) -> Picture:
    """`tilt` is the cane's, in degrees clockwise. `hat` is where he holds it, when it is off."""
    puppet, back, turn = Puppet(), view == "up", TURN * (view == "side")
    for foot in feet:
        puppet.stand(PARTS["papa.boot"], *foot)
    hands = (hand, (free_hand[0], free_hand[1] + drop))
    for x, y in hands:
        sleeve = puppet.limb((math.copysign(12, x), drop - 22), (x, y), 3.6)
        puppet.shade(sleeve, "VVv")
        puppet.fill(sleeve & puppet.disc(x, y, 4.6), "2")
    puppet.stand(squashed(_body(view), drop, 0.55), 0, -3)
    brow = drop - 31
    if not back:
        puppet.put(_face(view, face), lean // 3 - 13, brow)
    if roar and not back:
        puppet.put(PARTS["papa.roar"], turn - 5, brow + 11)
    if hat:
        puppet.put(PARTS["papa.scalp"], turn // 2 - 12, brow - 3)
        x, brim = hat
        puppet.put(PARTS["body.down"][1:], x - 8, brim - 2 - drop * 3)
        for boot in (-5, 1):
            puppet.stand(PARTS["boot"], x + boot, brim + 7 - drop * 3)
        puppet.stand(leaning(PARTS["papa.hat"], drop * 4 - 2), x, brim)
    else:
        puppet.stand(leaning(PARTS["papa.hat"], lean), lean // 3 + turn // 2, brow + 1)
    _cane(puppet, hand, math.radians(tilt))
    for fist in hands:
        puppet.centre(PARTS["papa.fist"], *fist)
    return puppet.outlined()


def _body(view: View) -> Picture:
    body = PARTS["papa.back" if view == "up" else "papa.body"]
    if view != "side":
        return body
    beard = np.where(np.isin(body, keys("Vv9hwW")), 0, body).astype(np.uint8)[:BEARD_ROWS]
    coat = body.copy()
    for row, hair in zip(coat, beard > 0, strict=False):
        # The beard uncovers more of whatever lay to its left.
        row[hair] = row[hair.argmax() - 1]
    blit(coat, beard, TURN, 0)
    return coat


def _face(view: View, name: str) -> Picture:
    """Turned to the side, it shows more of his hair."""
    face = PARTS[name]
    return np.insert(face, [3] * TURN, face[:, 2:3], axis=1) if view == "side" else face


def _cane(puppet: Puppet, hand: Point, tilt: float) -> None:
    xs, ys = puppet.xs - hand[0], puppet.ys - hand[1]
    across = xs * math.cos(tilt) + ys * math.sin(tilt)
    # The further he swings it, the nearer its tip he holds it.
    along = xs * math.sin(tilt) - ys * math.cos(tilt) - min(12, abs(tilt) * 14)
    half = CANE_LENGTH / 2
    hook = (abs(np.hypot(across - 4, along - half) - 4) < 1.3) & (along > half - 2 * (across > 4))
    cane = hook | ((abs(across) < 1.2) & (abs(along) <= half + 0.5))
    puppet.fill(grown(cane) & (puppet.picture > 0), "h")
    puppet.shade(cane, "112")
    puppet.shade(cane & ((along + across) // 3 % 2 == 0), "RRr")


def _deflating(view: View, frame: int) -> Picture:
    """He sinks into his own beard until the hat is all that is left."""
    if frame < 3:
        wobble = (-5, 4, -3)[frame]
        return figure(view, frame, wobble, tilt=frame * 30, face="papa.face.ouch", roar=True)
    puppet = Puppet()
    _cane(puppet, (-4, -2), -math.pi / 2)
    body = squashed(_body(view), (frame - 2) * 3, 0.1)
    puppet.stand(body, 0, 0)
    face = PARTS["papa.back"][:6, 3:-3] if view == "up" else _face(view, "papa.face.ouch")
    face = face[max(0, frame - 6) * 3 :]
    puppet.put(face, -13, -len(body) - len(face))
    puppet.stand(leaning(PARTS["papa.hat"], (-2, 2)[frame % 2]), 0, 1 - len(body) - len(face))
    return puppet.outlined()


def _shield(turn: float, half_width: float) -> Picture:
    puppet = Puppet()
    xs, ys = puppet.xs / half_width, (puppet.ys + 13) / 13
    distance = np.hypot(xs, ys)
    swirl = ((np.arctan2(ys, xs) / math.tau * 5 + distance * 0.7 + turn) * 2 // 1 % 2).astype(int)
    shaded = xs + ys > 0.55
    puppet.shade(distance < 1, "Yyo")
    puppet.picture[distance < 0.84] = keys("1R3r")[swirl + 2 * shaded][distance < 0.84]
    puppet.shade(distance < 0.2, "Yyo")
    return puppet.outlined()

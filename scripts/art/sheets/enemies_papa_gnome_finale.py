"""Papa Gnome in his war sleigh, with a peppermint plough in front and a boiler behind."""

import math

import numpy as np

from art.cast import papa_gnome
from art.cast.puppet import Puppet, parts
from art.cast.rig import Film, Pose, animate, falling_apart, rigged_sheet
from art.kit.picture import Picture, Point, blit, keys, shift, swaps
from art.kit.sheet import Sheet

PARTS = parts("bosses")
SEAT = 17
ROYAL_COAT = swaps("V8 v9")
FILMS: dict[str, Film] = {
    "exposed": (12, [Pose(-2 * n, 0, 0, 0.6 + n * 0.3, ".roar") for n in (0, 1)]),
    "spill": (10, [Pose(n % 2, face=".roar") for n in range(4)]),
    "hurl": (8, [Pose(-n, -2 - n, 0, 0.8 + n / 5, ".roar") for n in (0, 1)]),
    "whirl": (12, [Pose(0, lean, 0, 0.6, ".roar") for lean in (-2, 0, 2, 0)]),
    "rush": (16, [Pose(n % 2, 5, 0, -0.6, ".roar") for n in range(4)]),
}


def figure(pose: Pose) -> Puppet:
    puppet, y = Puppet(), min(0, pose.drop) * (pose.act == "move")
    if pose.back:
        _plough(puppet, pose, 0, y - 24, 25)
    else:
        _boiler(puppet, pose, -27 if pose.side else -19, y - (18 if pose.side else 30))
    blit(puppet.picture, _papa(pose), 0, y - SEAT)
    _sleigh(puppet, pose, y)
    if pose.back:
        _boiler(puppet, pose, 0, y - 14)
    elif pose.side:
        _plough(puppet, pose, 29, y - 19, 8)
    else:
        _plough(puppet, pose, 0, y - 14, 19)
    return puppet


def _papa(pose: Pose) -> Picture:
    raised, thrust = max(0.0, pose.arms), max(0.0, -pose.arms)
    hand = 20 + 3 * thrust - 3 * raised, -24 - 22 * raised + 4 * thrust
    tilt = pose.beat * 90 + 30 if pose.act == "whirl" else 95 * thrust - 50 * raised
    spilling = pose.act == "spill"
    papa = papa_gnome.figure(
        pose.view,
        pose.drop,
        pose.lean,
        hand=hand,
        tilt=tilt,
        free_hand=(-19, -37) if spilling else (-20, -17 - 12 * raised),
        hat=(-29, -36 - pose.beat % 3) if spilling else None,
        face="papa.face.ouch" if pose.face == ".ouch" else "papa.face",
        roar=pose.face == ".roar",
    )
    dyed: Picture = ROYAL_COAT[papa]
    return dyed


def _sleigh(puppet: Puppet, pose: Pose, y: int) -> None:
    corners: tuple[Point, ...]
    if pose.side:
        runner = (-28, -2), (22, -2), (30, -4), (33, -9)
        puppet.shade(puppet.curve(runner, 1.8, 1.8), "Yyo")
        corners = (-25, -34), (-17, -31), (-11, -23), (14, -23), (24, -29), (22, -7), (-22, -7)
    else:
        corners = (-25, -29), (-17, -24), (16, -24), (24, -29), (21, -7), (-22, -7)
    for x in (-17, 17):
        puppet.shade(puppet.box(x - 2, y - 8, x + 2, 0), "Yyo")
    hull = puppet.shape(*((x, y + down) for x, down in corners))
    puppet.mould(hull, "dcb", 3, "0")
    puppet.shade(hull & ~shift(hull, 0, 3), "Yyo")
    for number, x in enumerate(range(-16, 17, 8)):
        puppet.shade(puppet.disc(x, y - 14, 1.8), ("YYy", "RRr")[(number + pose.beat) % 2])


def _plough(puppet: Puppet, pose: Pose, x: int, y: int, half_width: float) -> None:
    xs, ys = (puppet.xs - x) / half_width, (puppet.ys - y) / (17 if pose.side else 13)
    distance = np.hypot(xs, ys)
    turn = np.arctan2(ys, xs) / math.tau * 6 + distance * 0.7 + pose.beat / 6
    stripes = keys("1R3r")[(turn * 2 // 1 % 2).astype(int) + 2 * (xs + ys > 0.6)]
    puppet.shade(distance < 1, "Yyo", "0")
    puppet.picture[distance < 0.85] = stripes[distance < 0.85]
    puppet.shade(distance < 0.22, "Yyo")


def _boiler(puppet: Puppet, pose: Pose, x: int, y: int) -> None:
    puppet.mould(puppet.box(x - 7, y - 24, x - 1, y), "Xx8", 2, "0")
    puppet.shade(puppet.box(x - 9, y - 26, x + 1, y - 22), "Yyo", "0")
    puff = pose.beat % 3
    puppet.ball(x - 5 - puff, y - 31 - puff * 2, 2.5 + puff, 2.5 + puff)
    puppet.mould(puppet.disc(x, y, 10), "Xx8", 3, "0")
    puppet.shade(puppet.disc(x - 2 * pose.side, y, 5), ("Yyo", "1Yy")[pose.beat % 2], "9")


def draw() -> Sheet:
    animations = animate(figure, falling_apart, **FILMS)
    return rigged_sheet("papa_gnome_finale", animations, PARTS["papa_gnome_finale.icon"])

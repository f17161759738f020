"""The Yule Cat, as big as a shed, and her ball of yarn."""

import math
from dataclasses import replace

import numpy as np

from art.cast.puppet import Puppet, parts
from art.cast.rig import Film, Pose, animate, rigged_sheet
from art.kit.picture import Mask, Picture, Point, shift, trim
from art.kit.sheet import Sheet

PARTS = parts("bosses")
FUR = "789"
FILMS: dict[str, Film] = {
    "exposed": (7, [Pose(step=step) for step in (1, 0, -1, 0)]),
    "crouch": (10, [Pose(8, -2, step) for step in (0.4, 0, -0.4, 0)]),
    "hurl": (8, [Pose(2 + 2 * n, 4 * n - 2, 0, 0, ".roar" if n else ".ouch") for n in (0, 1)]),
    "whirl": (12, [Pose(-3, lean, 0, 0.4, ".roar") for lean in (-3, 0, 3, 0)]),
    "rush": (8, [Pose(-2 - n, 5, 0, -1, ".roar") for n in (0, 1)]),
}


def figure(pose: Pose) -> Puppet:
    puppet = Puppet()
    if pose.act in ("exposed", "defeat"):
        _on_her_back(puppet, pose)
    elif pose.side:
        _from_the_side(puppet, pose)
    else:
        _end_on(puppet, pose)
    return puppet


def _from_the_side(puppet: Puppet, pose: Pose) -> None:
    y, rear = pose.drop, round(8 * max(0.0, pose.arms))
    _tail(puppet, pose, -24, y // 2 - 27, -1)
    for x, way in ((-12, 1), (16, -1)):
        _leg(puppet, (x, y - 18), (x + way * pose.step * 6, -4), "899")
    body = puppet.disc(-12, y // 2 - 24, 16, 14) | puppet.limb(
        (-8, y - 23), (10, y - 24 - rear), 12.5
    )
    _coat(puppet, body)
    _leg(puppet, (-19, y - 17), (-19 - pose.step * 6 + 8 * min(0.0, pose.arms), -3), FUR)
    _head(puppet, pose, 21 + pose.lean, y - 34 - rear + y // 2)
    paw = (
        9 + pose.step * 6 + abs(pose.arms) * 16 - 12 * min(0.0, pose.arms),
        -3 - 20 * max(0.0, pose.arms) + 8 * min(0.0, pose.arms),
    )
    _leg(puppet, (8, y - 17 - rear), paw, FUR, claws=pose.arms != 0)


def _end_on(puppet: Puppet, pose: Pose) -> None:
    y = pose.drop
    if pose.back:
        _head(puppet, pose, 0, y - 41 - round(5 * pose.arms))
    else:
        _tail(puppet, pose, 10, y // 2 - 34, 1)
    for which in (-1, 1):
        _leg(puppet, (which * 15, y - 18), (which * 17, -7 + pose.foot(-which, 0, 0, 3)[1]), "899")
    _coat(puppet, puppet.disc(0, y // 2 - 25, 20, 17))
    for which in (-1, 1):
        x, foot = pose.foot(which, 9, 0, 4)
        reach = pose.arms * (not pose.back)
        paw = (
            x + which * 15 * max(0.0, reach),
            foot - 3 - 26 * max(0.0, reach) - 4 * min(0.0, reach),
        )
        _leg(puppet, (which * 10, y - 18), paw, FUR, claws=reach != 0)
    if pose.back:
        _tail(puppet, pose, 0, y - 20, 1)
    else:
        _head(puppet, pose, 0, y - 32 + y // 2 - round(5 * pose.arms))


def _on_her_back(puppet: Puppet, pose: Pose) -> None:
    x = 17 if pose.side else 15 if pose.back else 16
    _tail(puppet, pose, -26, -6, -1)
    puppet.mould(puppet.disc(-5, -13, 26, 13), FUR, 4)
    puppet.mould(puppet.disc(-7, -17, 17, 9), "112", 3)
    puppet.fill(puppet.disc(-7, -17, 4 + pose.beat % 2, 3), "P")
    for number, hip in enumerate((-25, -18, 3, 9)):
        kick = pose.step * (3 if number % 2 else -3)
        paw = hip + kick + (hip + 7) / 4, -35 + abs(kick) - number % 2 * 3
        _leg(puppet, (hip, -21), paw, FUR)
        puppet.fill(puppet.disc(*paw, 1.8), "p")
    _head(puppet, replace(pose, view="down"), x + 8, -14)


def _coat(puppet: Puppet, body: Mask) -> None:
    puppet.mould(body, FUR, 4, "0")
    back = body & ~shift(body, 0, 9)
    puppet.fill(back & ((puppet.xs + puppet.ys / 3) // 2.5 % 3 == 0), "6")
    puppet.shade(body & ~shift(body, 0, 2) & (abs(puppet.xs + 6) < 14), "122")


def _leg(puppet: Puppet, hip: Point, paw: Point, fur: str, claws: bool = False) -> None:
    puppet.mould(puppet.limb(hip, paw, 4.2), fur, 2)
    puppet.shade(puppet.disc(*paw, 5, 3.6), "234" if fur == FUR else "456")
    for toe in (-3, 0, 3) if claws else ():
        puppet.fill(
            puppet.limb((paw[0] + toe, paw[1] - 3), (paw[0] + toe * 1.6, paw[1] - 7), 0.8), "1"
        )


def _tail(puppet: Puppet, pose: Pose, x: float, y: float, way: int) -> None:
    lash = 9 if pose.act in ("whirl", "crouch") else 3
    sway = math.sin(pose.beat * math.pi / 2) * lash
    points = [
        (x + way * 10 * math.sin(n * 0.55) + sway * (n / 6) ** 2, y - n * 4.6) for n in range(7)
    ]
    puppet.mould(puppet.curve(points, 3.4, 4.6), FUR, 2, "0")
    puppet.shade(puppet.disc(*points[-1], 4.6), "234")


def _head(puppet: Puppet, pose: Pose, x: int, y: int) -> None:
    puppet.shade(puppet.disc(x - 2 * pose.side, y + 8, 12, 6), "Rrm", "0")
    for which in (-1, 1):
        flat = 4 * (pose.face != "")
        tip = x + which * (13 + flat), y - 20 + flat
        puppet.mould(
            puppet.shape((x + which * 3, y - 9), tip, (x + which * 14, y - 3)), FUR, 2, "0"
        )
        if not pose.back:
            inner = (x + which * 8, y - 9), (tip[0] - which, tip[1] + 5), (x + which * 12, y - 7)
            puppet.fill(puppet.shape(*inner), "q")
    ruff = puppet.shape(
        (x - 19, y + 4), (x - 8, y - 5), (x + 8, y - 5), (x + 18, y + 4), (x, y + 10)
    )
    puppet.mould(puppet.disc(x, y - 1, 14.5, 11.5) | ruff, "678", 3, "0")
    if pose.back:
        return
    x += 3 * pose.side
    mood = ".happy" if pose.act == "exposed" else ".ouch" * (pose.face == ".ouch")
    for which in (-1, 1):
        puppet.centre(PARTS[f"cat.eye{mood}"][:, ::-which], x + which * 6, y - 3)
        for droop in (-1, 3):
            puppet.fill(puppet.thread((x + which * 9, y + 3), (x + which * 17, y + 2 + droop)), "2")
    puppet.shade(puppet.disc(x, y + 14, 3.2), "Yyo", "h")
    puppet.put(PARTS["cat.mouth.roar" if pose.face else "cat.mouth"], x - 5, y + 1)


def _slinking_off(cat: Picture, part: float) -> Picture:
    """She shrinks to the size of any other cat."""
    puppet, body = Puppet(), trim(cat)
    rows, columns = (np.arange(0, side, 1 + 1.6 * part).astype(int) for side in body.shape)
    puppet.stand(body[np.ix_(rows, columns)], 0, -8 * math.sin(part * math.pi))
    return puppet.outlined()


def _yarn(turn: int) -> Picture:
    puppet = Puppet()
    puppet.fill(puppet.thread((4, -2), (9, -1), (11, -3 + turn % 2), (14, -1)), "y")
    ball = puppet.disc(0, -7, 7)
    puppet.mould(ball, "Yyo", 2)
    puppet.fill(ball & ((np.hypot(puppet.xs - 7, puppet.ys + 14) + turn) // 1 % 4 == 0), "o")
    return puppet.outlined()


def draw() -> Sheet:
    animations = animate(figure, _slinking_off, **FILMS)
    animations["prop"] = 6, [_yarn(turn) for turn in range(4)]
    return rigged_sheet("yule_cat", animations, PARTS["yule_cat.icon"])

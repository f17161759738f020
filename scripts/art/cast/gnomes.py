"""The gnome: mostly hat."""

from functools import partial

import numpy as np

from art.cast.puppet import Animations, Puppet, View, leaning, parts
from art.kit.picture import Picture, Point, trim

PARTS = parts("gnomes")

STANDING = ((-3, 0), (3, 0))
# The feet and the bounce of each frame of a scurry.
SCURRY = (
    (((-5, -1), (4, 0)), 0),
    (((-2, -2), (2, 0)), -1),
    (((-4, 0), (5, -1)), 0),
    (((-2, 0), (2, -2)), -1),
)
AT_SIDES = ((-6, -5), (7, -5))
SWINGING = ((-4, -4), (7, -4))
IN_THE_AIR = ((-7, -12), (8, -12))


def animations(view: View) -> Animations:
    body = f"body.{view}"
    ouch = body if view == "up" else f"{body}.ouch"
    ahead = int(view == "side")
    standing = partial(_pose, body=body)
    raised = standing(-1, -2 * ahead, hands=((-6, -5), (8, -11)), tool="wrench")
    blow = {"side": (8, -5), "down": (3, -3), "up": (8, -9)}[view]
    struck = standing(1, 3 * ahead, hands=((-6, -6), blow), tool="wrench.down")
    lifting = standing(0, 1, hands=((-6, -5), (8, -7)), tool="wrench")
    return {
        "idle": (4, [standing(0, 0), standing(1, 0), standing(1, 1), standing(0, 1)]),
        "move": (12, _scurry(SWINGING if ahead else AT_SIDES, 2 * ahead, body, swing=1 + ahead)),
        "windup": (8, [standing(1, -1, hands=((-6, -5), (8, -8)), tool="wrench"), raised]),
        "attack": (12, [struck, struck, standing(0, 1)]),
        "tinker": (9, [raised, struck, lifting]),
        "hurt": (10, [_pose(0, -3, hands=IN_THE_AIR, body=ouch, hat_lift=n) for n in (3, 1)]),
        "flee": (18, _scurry(IN_THE_AIR, -3 * ahead, ouch, swing=1)),
        "carry": (14, _scurry(((-7, -15), (8, -15)), 0, body, swing=0)),
        "defeat": (11, [_bowled_over(frame, ouch) for frame in range(7)]),
    }


def _scurry(hands: tuple[Point, Point], lean: int, body: str, swing: int) -> list[Picture]:
    (left, left_y), (right, right_y) = hands
    frames = []
    for (feet, drop), out in zip(SCURRY, (swing, 0, -swing, 0), strict=True):
        swung = (
            (left - out, left_y + drop - out // 2),
            (right + out // 2, right_y + drop - out // 2),
        )
        frames.append(_pose(drop, lean, feet, swung, body=body))
    return frames


def _pose(
    drop: int,
    lean: int,
    feet: tuple[Point, ...] = STANDING,
    hands: tuple[Point, ...] = AT_SIDES,
    *,
    body: str,
    tool: str = "",
    hat_lift: int = 0,
) -> Picture:
    puppet = Puppet()
    for foot in feet:
        puppet.stand(PARTS["boot"], *foot)
    for x, y in hands:
        puppet.shade(puppet.limb((np.sign(x) * 4, drop - 6), (x, y), 1.2), "llc")
    puppet.stand(PARTS[body], lean // 3, drop - 2)
    hat = leaning(PARTS["hat.bounce" if drop < 0 else "hat"], lean)
    puppet.stand(hat, lean // 3, drop - 10 - hat_lift)
    if tool:
        x, y = hands[1]
        puppet.centre(PARTS[tool], *((x, y - 3) if tool == "wrench" else (x + 4, y)))
    for hand in hands:
        puppet.centre(PARTS["hand"], *hand)
    return puppet.outlined()


def _bowled_over(frame: int, body: str) -> Picture:
    """He tumbles head over heels into the snow, and his hat floats down after him."""
    puppet = Puppet()
    if frame < 4:
        hatless = Puppet()
        hatless.shade(hatless.disc(0, -10, 5, 3), "SSs")
        hatless.stand(PARTS[body], 0, -2)
        for foot in STANDING:
            hatless.stand(PARTS["boot"], *foot)
        tumbling = np.rot90(trim(hatless.picture), frame)
        puppet.stand(tumbling, -frame, -(4, 8, 6, 0)[frame])
    else:
        puppet.ball(-3, -2, 11 - frame, 6.5 - frame / 1.5)
    hat = leaning(PARTS["hat.bounce"], (-2, 2)[frame % 2] * (frame < 6))
    puppet.stand(hat, 0, -(18, 23, 23, 19, 12, 5, 0)[frame])
    return puppet.outlined()

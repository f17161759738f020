"""The gnome: mostly hat."""

from functools import partial

import numpy as np

from art.cast.puppet import Animations, Puppet, from_both_sides, leaning, parts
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
IN_THE_AIR = ((-7, -12), (8, -12))


def animations() -> Animations:
    return {
        **from_both_sides(_upright),
        "flee": (18, _scurry(IN_THE_AIR, -3, "body.ouch")),
        "carry": (14, _scurry(((-7, -15), (8, -15)), 0, "body")),
        "defeat": (11, [_bowled_over(frame) for frame in range(7)]),
    }


def _upright(back: bool) -> Animations:
    body, ouch = ("body.back", "body.back") if back else ("body", "body.ouch")
    standing = partial(pose, body=body)
    raised = standing(-1, -2, hands=((-6, -5), (8, -11)), tool="wrench")
    struck = standing(1, 3, hands=((-6, -6), (8, -9 if back else -5)), tool="wrench.down")
    lifting = standing(0, 1, hands=((-6, -5), (8, -7)), tool="wrench")
    return {
        "idle": (4, [standing(0, 0), standing(1, 0), standing(1, 1), standing(0, 1)]),
        "move": (12, _scurry(AT_SIDES, 0 if back else 1, body)),
        "windup": (8, [standing(1, -1, hands=((-6, -5), (8, -8)), tool="wrench"), raised]),
        "attack": (12, [struck, struck, standing(0, 1)]),
        "tinker": (9, [raised, struck, lifting]),
        "hurt": (10, [pose(0, -3, hands=IN_THE_AIR, body=ouch, hat_lift=n) for n in (3, 1)]),
    }


def _scurry(hands: tuple[Point, ...], lean: int, body: str) -> list[Picture]:
    return [
        pose(drop, lean, feet, tuple((x, y + drop) for x, y in hands), body=body)
        for feet, drop in SCURRY
    ]


def pose(
    drop: int,
    lean: int,
    feet: tuple[Point, ...] = STANDING,
    hands: tuple[Point, ...] = AT_SIDES,
    *,
    body: str = "body",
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


def _bowled_over(frame: int) -> Picture:
    """He tumbles head over heels into the snow, and his hat floats down after him."""
    puppet = Puppet()
    if frame < 4:
        hatless = Puppet()
        hatless.shade(hatless.disc(0, -10, 5, 3), "SSs")
        hatless.stand(PARTS["body.ouch"], 0, -2)
        for foot in STANDING:
            hatless.stand(PARTS["boot"], *foot)
        tumbling = np.rot90(trim(hatless.picture), frame)
        puppet.stand(tumbling, -frame, -(4, 8, 6, 0)[frame])
    else:
        puppet.ball(-3, -2, 11 - frame, 6.5 - frame / 1.5)
    hat = leaning(PARTS["hat.bounce"], (-2, 2)[frame % 2] * (frame < 6))
    puppet.stand(hat, 0, -(18, 23, 23, 19, 12, 5, 0)[frame])
    return puppet.outlined()

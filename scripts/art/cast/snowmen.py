"""Bad snowmen in four sizes. They have no legs, so they hop."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from art.cast.puppet import Animations, Puppet, View, parts
from art.kit.picture import Picture, Point, blit, flip, swaps, trim

PARTS = parts("snowmen")

# The rows on which the eyes and the nose begin, in each size of head.
FACE_ROWS = {"small": (2, 5), "medium": (1, 6), "big": (1, 7), "behemoth": (2, 9)}


@dataclass(frozen=True)
class Snowman:
    size: str
    # The radii of the body's balls, from the ground up.
    balls: tuple[Point, ...]
    reach: int
    # Pairs of palette keys, which dye the purple scarf.
    scarf: str
    # In place of the one that goes with its size.
    spare_hat: str = ""

    @property
    def hat(self) -> Picture:
        return PARTS[f"hat.{self.spare_hat or self.size}"]

    @property
    def neck_radius(self) -> float:
        return self.balls[-1][0] * 0.7


SNOWMEN = {
    "snowman_small": Snowman("small", ((8, 6),), 6, "Vl vc 9b"),
    "snowman": Snowman("medium", ((10.5, 7.5),), 9, "VV"),
    "snowman_big": Snowman("big", ((14, 9), (11, 6.5)), 12, "VR vr 9m"),
    "snowman_behemoth": Snowman("behemoth", ((20, 12), (16, 9)), 16, "VT vt 9e"),
}
OUTFITS = {
    "snowman~1": replace(SNOWMEN["snowman"], spare_hat="stocking"),
    "snowman~2": replace(SNOWMEN["snowman"], spare_hat="bowler"),
}
"""The commonest enemy has three hats, so that a file of them is not a row of copies."""


def animations(snowman: Snowman, view: View) -> Animations:
    pose = partial(_pose, snowman, view)
    hop = ((2, 0), (-1, 2), (-1, 4), (0, 3), (0, 0), (1, 0))
    raising = ((2, (0.8, 0.6), 1), (0, (1.1, -0.6), -1), (-1, (1, -1.3), -2), (-2, (1.1, -1.5), -3))
    throwing = {
        "side": ((-1, 1, (-2.6, -0.8), 3), (2, 0, (-2.4, 0.4), 4), (1, 0, (-0.8, 0.7), 1)),
        "down": ((-1, 1, (0.3, -1.6), 1), (3, 0, (-0.7, 0.9), 1), (1, 0, (0.5, 0.7), 0)),
        "up": ((-1, 1, (0.1, -1.7), 1), (2, 0, (0.3, -1), 2), (1, 0, (0.8, 0), 1)),
    }[view]
    return {
        "idle": (5, [pose(squash, 0, (1, squash / 5 - 0.4)) for squash in (0, 1, 1, 0)]),
        "move": (10, [pose(squash, lift, (1, -lift / 6)) for squash, lift in hop]),
        "windup": (8, [pose(n, 0, hand, lean=lean, armed=True) for n, hand, lean in raising]),
        "attack": (12, [pose(n, lift, hand, lean=lean) for n, lift, hand, lean in throwing]),
        "hurt": (10, [pose(2, 0, (1, -1), lean=-3, hat_lift=n, ouch=True) for n in (4, 2)]),
        "defeat": (10, [_melting(snowman, view, part) for part in (0.1, 0.3, 0.5, 0.7, 0.88, 1)]),
    }


def icon(snowman: Snowman) -> Picture:
    hats = {"small": "6l 7c", "medium": "", "big": "6X 7x", "behemoth": "6I 7t"}
    return swaps(f"{hats[snowman.size]} {snowman.scarf}")[PARTS["icon"]]


def _pose(
    snowman: Snowman,
    view: View,
    squash: int,
    lift: int,
    hand: Point,
    *,
    lean: int = 0,
    hat_lift: int = 0,
    armed: bool = False,
    ouch: bool = False,
) -> Picture:
    """`hand` is where the throwing hand is from its shoulder, in arm lengths; x runs backwards."""
    puppet = Puppet()
    neck = -float(lift)
    for rx, ry in snowman.balls:
        tall = ry - squash / 2
        puppet.ball(0, neck - tall, rx + squash / 2, tall, edge="5")
        if view != "up":
            across = round(rx / 4) * (view == "side")
            for drop in (-0.15, 0.4):
                puppet.fill(puppet.disc(across, round(neck - tall + drop * ry), 1.2), "8")
        neck -= 2 * tall - 3
    width = snowman.neck_radius
    head = _head(snowman, view, ouch=ouch)
    puppet.put(head, lean - round(width), neck - len(head))
    scarf = swaps(snowman.scarf)
    band = puppet.limb((lean / 2 - width + 1, neck), (lean / 2 + width - 1, neck), 1.6)
    puppet.shade(band, bytes(scarf[[ord(key) for key in "VVv"]]).decode())
    puppet.put(scarf[PARTS["scarf_end"]][-snowman.reach // 2 :], -width + 1, neck + 1)
    hat_bottom = neck - len(head) + 2 - hat_lift - lift // 3
    puppet.stand(snowman.hat, lean + lean // 3, hat_bottom)
    tip = (-width - hand[0] * snowman.reach, neck + 3 + hand[1] * snowman.reach)
    _twig(puppet, (-width - 1, neck + 3), tip)
    _twig(puppet, (width + 1, neck + 4), (width + snowman.reach * 0.8, neck + 1 + squash))
    if armed:
        radius = 1.5 + snowman.reach / 6
        puppet.ball(tip[0], tip[1] - 2, radius, radius)
    return puppet.outlined()


def _head(snowman: Snowman, view: View, *, ouch: bool) -> Picture:
    """With room for the nose on its right, so it is placed by its left edge."""
    head = np.pad(PARTS[f"head.{snowman.size}"], ((0, 0), (0, 4)))
    if view != "up":
        eyes, nose = FACE_ROWS[snowman.size]
        if ouch:
            blit(head, PARTS[f"ouch.{snowman.size}"], 0, eyes)
        blit(head, PARTS[f"nose.{snowman.size}.{view}"], 0, nose)
        return head
    ball = Puppet()
    rx, ry = snowman.neck_radius + 0.5, len(head) / 2
    ball.ball(0, -ry, rx, ry)
    return trim(ball.picture)


def _twig(puppet: Puppet, shoulder: Point, tip: Point) -> None:
    fork = (tip[0] * 0.7 + shoulder[0] * 0.3, tip[1] * 0.7 + shoulder[1] * 0.3)
    puppet.fill(puppet.thread(shoulder, tip) | puppet.thread(fork, (fork[0], fork[1] - 3)), "W")


def _melting(snowman: Snowman, view: View, part: float) -> Picture:
    puppet = Puppet()
    head = _head(snowman, view, ouch=True)
    rx = snowman.balls[0][0]
    height = 3.0
    for number, (across, up) in enumerate(snowman.balls):
        # The lowest ball is left as the puddle.
        tall = (up - 1.5) * (1 - part) + 2.5 * (number == 0)
        if tall > 1:
            puppet.ball(0, 3 - height - tall, across * (1 + part * 0.35), tall + number, edge="5")
            height += 2 * tall - 3 + number * 2
    height += 2
    showing = head[: round(len(head) * min(1, 2 * (1 - part)))]
    puppet.put(showing, -round(snowman.neck_radius), 3 - height - len(showing))
    if part > 0.8:
        puppet.fill(puppet.thread((rx * 0.5, -3), (rx * 0.5 + 5, -2)), "o")
    pop = 7 * np.sin(np.pi * min(1, part * 1.1))
    puppet.stand(flip(snowman.hat), -part * 3, 4 - height - len(showing) - pop)
    return puppet.outlined()

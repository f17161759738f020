"""Bad snowmen in four sizes. They have no legs, so they hop."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.cast.puppet import Animations, Puppet, from_both_sides, parts
from art.kit.picture import Picture, Point, flip, swaps, trim

PARTS = parts("snowmen")


@dataclass(frozen=True)
class Snowman:
    size: str
    # The radii of the body's balls, from the ground up.
    balls: tuple[Point, ...]
    reach: int
    scarf: str


SNOWMEN = {
    "snowman_small": Snowman("small", ((8, 6),), 6, "Vl vc 9b"),
    "snowman": Snowman("medium", ((10.5, 7.5),), 9, "VV"),
    "snowman_big": Snowman("big", ((14, 9), (11, 6.5)), 12, "VR vr 9m"),
    "snowman_behemoth": Snowman("behemoth", ((20, 12), (16, 9)), 16, "VT vt 9e"),
}


def animations(snowman: Snowman) -> Animations:
    melting = [_melting(snowman, part) for part in (0.1, 0.3, 0.5, 0.7, 0.88, 1)]
    return {**from_both_sides(partial(_upright, snowman)), "defeat": (10, melting)}


def _upright(snowman: Snowman, back: bool) -> Animations:
    pose = partial(_pose, snowman, back=back)
    hop = ((2, 0), (-1, 2), (-1, 4), (0, 3), (0, 0), (1, 0))
    raising = ((2, (0.8, 0.6), 1), (0, (1.1, -0.6), -1), (-1, (1, -1.3), -2), (-2, (1.1, -1.5), -3))
    throwing = (
        ((-1, 1, (0.1, -1.7), 1), (2, 0, (0.3, -1), 2), (1, 0, (0.8, 0), 1))
        if back
        else ((-1, 1, (-2.6, -0.8), 3), (2, 0, (-2.4, 0.4), 4), (1, 0, (-0.8, 0.7), 1))
    )
    return {
        "idle": (5, [pose(squash, 0, (1, squash / 5 - 0.4)) for squash in (0, 1, 1, 0)]),
        "move": (10, [pose(squash, lift, (1, -lift / 6)) for squash, lift in hop]),
        "windup": (8, [pose(n, 0, hand, lean=lean, armed=True) for n, hand, lean in raising]),
        "attack": (12, [pose(n, lift, hand, lean=lean) for n, lift, hand, lean in throwing]),
        "hurt": (10, [pose(2, 0, (1, -1), lean=-3, hat_lift=lift) for lift in (4, 2)]),
    }


def icon(snowman: Snowman) -> Picture:
    hats = {"small": "6l 7c Vl vc", "medium": "66", "big": "6X 7x VR vr", "behemoth": "6I 7t VT vt"}
    return swaps(hats[snowman.size])[PARTS["icon"]]


def _pose(
    snowman: Snowman,
    squash: int,
    lift: int,
    hand: Point,
    *,
    lean: int = 0,
    hat_lift: int = 0,
    armed: bool = False,
    back: bool = False,
) -> Picture:
    """`hand` is where the throwing hand is from its shoulder, in arm lengths; x runs backwards."""
    puppet = Puppet()
    neck = -float(lift)
    for rx, ry in snowman.balls:
        tall = ry - squash / 2
        puppet.ball(0, neck - tall, rx + squash / 2, tall, edge="5")
        if not back:
            for drop in (-0.15, 0.4):
                puppet.fill(puppet.disc(round(rx / 4), round(neck - tall + drop * ry), 1.2), "8")
        neck -= 2 * tall - 3
    width = snowman.balls[-1][0] * 0.7
    head = _head(snowman, back=back)
    puppet.put(head, lean - round(width), neck - len(head))
    scarf = swaps(snowman.scarf)
    band = puppet.limb((lean / 2 - width + 1, neck), (lean / 2 + width - 1, neck), 1.6)
    puppet.shade(band, bytes(scarf[[ord(key) for key in "VVv"]]).decode())
    puppet.put(scarf[PARTS["scarf_end"]][-snowman.reach // 2 :], -width + 1, neck + 1)
    hat_bottom = neck - len(head) + 2 - hat_lift - lift // 3
    puppet.stand(PARTS[f"hat.{snowman.size}"], lean + lean // 3, hat_bottom)
    tip = (-width - hand[0] * snowman.reach, neck + 3 + hand[1] * snowman.reach)
    _twig(puppet, (-width - 1, neck + 3), tip)
    _twig(puppet, (width + 1, neck + 4), (width + snowman.reach * 0.8, neck + 1 + squash))
    if armed:
        radius = 1.5 + snowman.reach / 6
        puppet.ball(tip[0], tip[1] - 2, radius, radius)
    return puppet.outlined()


def _head(snowman: Snowman, *, back: bool) -> Picture:
    head = PARTS[f"head.{snowman.size}"]
    if not back:
        return head
    ball = Puppet()
    rx, ry = snowman.balls[-1][0] * 0.7 + 0.5, len(head) / 2
    ball.ball(0, -ry, rx, ry)
    return trim(ball.picture)


def _twig(puppet: Puppet, shoulder: Point, tip: Point) -> None:
    fork = (tip[0] * 0.7 + shoulder[0] * 0.3, tip[1] * 0.7 + shoulder[1] * 0.3)
    puppet.fill(puppet.thread(shoulder, tip) | puppet.thread(fork, (fork[0], fork[1] - 3)), "W")


def _melting(snowman: Snowman, part: float) -> Picture:
    puppet = Puppet()
    head = PARTS[f"head.{snowman.size}"]
    rx = snowman.balls[0][0]
    height = (sum(2 * ry - 3 for _, ry in snowman.balls) * (1 - part)) + 5
    puppet.ball(0, -height / 2, rx * (1 + part * 0.35), height / 2)
    showing = head[: round(len(head) * min(1, 2 * (1 - part)))]
    puppet.stand(showing, 1, 3 - height)
    if part > 0.8:
        puppet.fill(puppet.thread((rx * 0.5, -3), (rx * 0.5 + 5, -2)), "o")
    pop = 7 * np.sin(np.pi * min(1, part * 1.1))
    puppet.stand(flip(PARTS[f"hat.{snowman.size}"]), -part * 3, 4 - height - len(showing) - pop)
    return puppet.outlined()

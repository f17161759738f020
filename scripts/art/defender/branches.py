"""The weapons of the towers' branches. Each turns on the masonry of its tower's top level."""

import numpy as np

from art.defender.solids import Part, ball, box, tube
from art.defender.towers import GOLD, IRON, WOOD, Design
from art.kit.picture import Field

_STEEL = "tuvw"


def _sniper(kick: float, _: bool) -> list[Part]:
    """One very long barrel under a telescope."""
    return [
        Part(tube((0, 0, 0), (0, 0, 5), 1.5), "hi"),
        Part(box((-4 - kick, 0, 5), (3.5, 1.3, 1.6)), WOOD),
        Part(tube((-1 - kick, 0, 5.5), (15 - kick, 0, 6), 1.2, 0.9), _STEEL),
        Part(tube((13 - kick, 0, 6), (15.5 - kick, 0, 6), 1.6), GOLD),
        Part(tube((-3 - kick, 0, 9), (3 - kick, 0, 9), 1.2, 1.9), "BnNC"),
    ]


def _repeater(kick: float, _: bool) -> list[Part]:
    """Three bolts abreast, behind a drum."""
    parts = [Part(tube((-3, -4.5, 5), (-3, 4.5, 5), 4), "BnnNC", lambda p: abs(p[:, 1]) < 1)]
    for index, y in enumerate((-4, 0, 4)):
        back = kick * (1 + index % 2)
        parts.append(Part(tube((0, y, 5), (7 - back, y, 5), 1.1), WOOD))
        parts.append(Part(tube((6.5 - back, y, 5), (11 - back, y, 5), 2, 0.2), "vww"))
    return parts


def _mortar(kick: float, _: bool) -> list[Part]:
    """A fat pot that points at the sky."""
    return [
        Part(ball((-1, 0, 3 - kick / 2), 5.2), IRON),
        Part(tube((-1, 0, 3), (3, 0, 10 - kick), 5, 5.2), IRON),
        Part(tube((2.4, 0, 9 - kick), (3.4, 0, 10.8 - kick), 6), GOLD),
        Part(tube((3, 0, 10 - kick), (3.7, 0, 11.3 - kick), 4.2), "#"),
    ]


def _breaker(kick: float, _: bool) -> list[Part]:
    """A square breech and a drill."""
    return [
        Part(box((-3 - kick, 0, 4), (4, 3.8, 3.5)), "QqqrR"),
        Part(tube((0 - kick, 0, 4), (3 - kick, 0, 4.3), 4.4), GOLD),
        Part(tube((3 - kick, 0, 4.3), (14, 0, 5.5), 4, 0.4), _STEEL, lambda p: p[:, 0] % 3 < 1.1),
    ]


def _inferno(kick: float, _: bool) -> list[Part]:
    """A dragon's head."""
    parts = [
        Part(ball((-1, 0, 4), 5), "hQqqrR"),
        Part(tube((2, 0, 5.5), (11, 0, 6 + kick / 2), 3.4, 2.2), "hQqqrR"),
        Part(tube((2, 0, 1.5), (9, 0, 1 - kick / 2), 2, 1.4), "hQq"),
        Part(ball((9, 0, 3.2), 1.9 + kick / 2), "yYw"),
    ]
    for y in (-3, 3):
        parts.append(Part(tube((-2, y, 7), (-7, y * 1.7, 13), 1.6, 0.4), "vww"))
        parts.append(Part(ball((2.5, y, 7.2), 1.1), "YY"))
    return parts


def _wildfire(kick: float, _: bool) -> list[Part]:
    """A green retort with a fan of nozzles."""
    parts = [
        Part(ball((-1, 0, 4), 5 + kick * 0.3), "bcdefL"),
        Part(tube((-1, 0, 8), (-1, 0, 12), 1.4, 2.2), GOLD),
    ]
    for y in (-7, 0, 7):
        tip = 10 - abs(y) / 3
        parts.append(Part(tube((1, y / 4, 3), (tip, y, 3), 1.1, 1.8), GOLD))
        parts.append(Part(ball((tip + 0.6, y, 3), 1.5), "OyY"))
    return parts


def _slugger(kick: float, _: bool) -> list[Part]:
    """One thick barrel with a muzzle brake."""
    back = kick * 1.5
    return [
        Part(tube((0, 0, -1), (0, 0, 3), 1.8), IRON),
        Part(box((-4 - back, 0, 4.5), (3.5, 2.8, 2.8)), WOOD),
        Part(tube((-1 - back, 0, 5), (10 - back, 0, 5), 2.5), _STEEL),
        Part(box((11 - back, 0, 5), (1.8, 4.2, 2.6)), IRON),
    ]


def _blunderbuss(kick: float, _: bool) -> list[Part]:
    """Nearly all bell."""
    return [
        Part(tube((0, 0, -1), (0, 0, 4), 1.5), IRON),
        Part(tube((-8 - kick, 0, 3), (-2 - kick, 0, 6), 1.9, 1.6), WOOD),
        Part(tube((-3 - kick, 0, 6), (3 - kick, 0, 6.5), 2, 2.8), GOLD),
        Part(tube((2.5 - kick, 0, 6.5), (8 - kick, 0, 7), 2.6, 7), GOLD),
        Part(tube((7.5 - kick, 0, 7), (8.4 - kick, 0, 7), 5.2), "#hi"),
    ]


def _shard(x: float, z: float, width: float, height: float, ramp: str) -> Part:
    def outside(points: Field) -> Field:
        gaps: Field = abs(points - (x, 0, z)) @ (1 / np.array([width, width, height])) - 1
        return gaps * 4

    return Part(outside, ramp)


def _blizzard(kick: float, _: bool) -> list[Part]:
    """A tall crystal with two more in orbit."""
    ramp = "Cww" if kick else "nNCCww"
    return [_shard(0, 10, 5, 12, ramp), *(_shard(x, 8, 3.2, 6.5, ramp) for x in (-10, 10))]


def _hex_totem(kick: float, _: bool) -> list[Part]:
    """An eye between horns."""
    parts = [
        Part(tube((0, 0, 0), (0, 0, 8), 2.6), "Ppx"),
        Part(ball((0, 0, 11), 4.8), "Xww" if kick else "PpxxX"),
    ]
    for side in (-1, 1):
        parts.append(Part(ball((3.2 * side, 0, 11.5), 2.6), "vww"))
        parts.append(Part(ball((5 * side, 0, 11.8), 1.3), "##"))
        parts.append(Part(tube((0, 4 * side, 11), (0, 9 * side, 17), 1.7, 0.5), GOLD))
    return parts


def _storm(kick: float, _: bool) -> list[Part]:
    """A thundercloud on a mast."""
    cloud = "Xww" if kick else "34567w"
    parts = [Part(tube((0, 0, 0), (0, 0, 8), 1.2), GOLD), Part(ball((0, 0, 11), 4.4), cloud)]
    for angle in np.arange(4) * np.pi / 2:
        x, y = 5.5 * np.cos(angle), 5.5 * np.sin(angle)
        parts.append(Part(ball((x, y, 9), 3.2), cloud))
        parts.append(Part(tube((x, y, 7), (x * 1.3, y * 1.3, 2), 0.9, 0.4), "yY"))
    return parts


def _thunderbolt(kick: float, _: bool) -> list[Part]:
    """Two long rails, with the charge between them."""
    parts = [Part(ball((-3, 0, 5), 4.4), "Yww" if kick else "OyyYYw")]
    for y in (-3.2, 3.2):
        parts.append(Part(box((5 - kick, y, 5), (8.5, 0.9, 1.5)), "PpxX"))
    return [*parts, Part(tube((0, 0, 5), (9, 0, 5), 0.8), "Yw")]


BRANCHES = {
    "sniper": Design("arrow", _sniper, 2),
    "repeater": Design("arrow", _repeater, 2),
    "mortar": Design("cannon", _mortar, 3),
    "breaker": Design("cannon", _breaker, 3),
    "inferno": Design("flame", _inferno, 1),
    "wildfire": Design("flame", _wildfire, 1),
    "slugger": Design("shotgun", _slugger, 1),
    "blunderbuss": Design("shotgun", _blunderbuss, 1),
    "blizzard": Design("slow", _blizzard, 4),
    "hex_totem": Design("slow", _hex_totem, 4),
    "storm": Design("tesla", _storm, 1),
    "thunderbolt": Design("tesla", _thunderbolt, 1),
}

"""Makes all the animations that an enemy needs from one function that draws it in a `Pose`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from art.cast.puppet import (
    FEET,
    Animations,
    Puppet,
    View,
    add_enemy,
    from_every_side,
    squashed,
)
from art.kit.picture import Picture, blit, coordinates, outline, shift, trim
from art.kit.sheet import Sheet
from art.kit.winter import INK, WINTER


@dataclass(frozen=True)
class Pose:
    drop: int = 0
    """How far the body sinks."""
    lean: int = 0
    """How far the head is ahead of the feet."""
    step: float = 0.0
    """From -1 to 1: which foot leads."""
    arms: float = 0.0
    """From -1, thrust out in a blow, to 1, raised."""
    face: str = ""
    """"", ".roar" or ".ouch"."""
    beat: int = 0
    """The frame's number, for flames, wings and the like."""
    act: str = ""
    """The animation's name."""
    view: View = "side"

    @property
    def side(self) -> int:
        """1 when it is seen from the side, and otherwise 0."""
        return int(self.view == "side")

    @property
    def back(self) -> bool:
        return self.view == "up"

    def foot(self, which: int, apart: float, stride: float, lift: float = 2) -> tuple[float, float]:
        """`which` is -1 or 1."""
        swing = which * self.step
        if self.side:
            return which * apart * 0.6 + swing * stride, -lift * max(0.0, swing) / 2
        return which * apart, -lift * max(0.0, swing)

    def hand(self, which: int, x: float, y: float, length: float) -> tuple[float, float]:
        """Where the hand is, for a shoulder at `which` times x."""
        x = which * x + self.lean / 2
        if self.arms > 0:
            return x + which * length * 0.5, y + length * (0.8 - 1.8 * self.arms)
        if self.arms < 0:
            ahead = -self.arms * length
            if self.side:
                return x + ahead * (1.1 if which > 0 else 0.3), y + length * 0.8 - ahead * 0.6
            return x - which * ahead * 0.3, y + length * 0.8 - ahead * self.back
        swing = -which * self.step * length * 0.35
        return x + which * length * 0.4 + swing * self.side, y + length * 0.8 - abs(swing) / 2


Film = tuple[float, list[Pose]]
Figure = Callable[[Pose], Puppet]
Ending = Callable[[Picture, float], Picture]
"""Draws a defeat, from the hurt figure and how far along it is."""

_STRIDE = ((1.0, 0), (0.4, -1), (-0.4, -1), (-1.0, 0), (-0.4, -1), (0.4, -1))
_STANDARD: dict[str, Film] = {
    "idle": (5, [Pose(drop) for drop in (0, 0, 1, 1)]),
    "move": (11, [Pose(drop, 1, step) for step, drop in _STRIDE]),
    "windup": (8, [Pose(1, -1, arms=0.4), Pose(0, -2, arms=0.8), Pose(-1, -3, 0, 1, ".roar")]),
    "attack": (12, [Pose(1, 4, 1, -1, ".roar"), Pose(2, 3, 1, -0.9, ".roar"), Pose(1, 1, 0, -0.4)]),
    "hurt": (10, [Pose(-1, -3, 0, 0.7, ".ouch"), Pose(1, -2, 0, 0.5, ".ouch")]),
}
FLEE: Film = (16, [Pose(drop, -1, step, 0.9, ".ouch") for step, drop in _STRIDE])


def rigged_sheet(name: str, animations: Animations, icon: Picture) -> Sheet:
    sheet = Sheet(WINTER, tight=True)
    add_enemy(sheet, name, animations, icon)
    return sheet


def animate(figure: Figure, ending: Ending, **more: Film) -> Animations:
    return from_every_side(partial(_animations, figure, ending, _STANDARD | more))


def _animations(figure: Figure, ending: Ending, films: dict[str, Film], view: View) -> Animations:
    def frame(act: str, beat: int, pose: Pose) -> Picture:
        lean = pose.lean if view == "side" else 0
        return figure(replace(pose, lean=lean, act=act, beat=beat, view=view)).outlined()

    animations = {
        act: (fps, [frame(act, beat, pose) for beat, pose in enumerate(poses)])
        for act, (fps, poses) in films.items()
    }
    hurt = figure(Pose(face=".ouch", arms=0.5, act="defeat", view=view)).picture
    return animations | {"defeat": (11, [ending(hurt, part) for part in np.linspace(0, 1, 7)])}


def falling_apart(figure: Picture, part: float) -> Picture:
    """It breaks into pieces, which fly out and land in a heap."""
    xs, ys = coordinates(figure)
    rows, columns = np.nonzero(figure)
    picks = np.random.default_rng(3).choice(len(rows), 5 + len(rows) // 250, replace=False)
    nearest = np.argmin([np.hypot(xs - columns[n], ys - rows[n]) for n in picks], axis=0)
    puppet = Puppet()
    for number in np.argsort(rows[picks])[::-1]:
        piece = figure * (nearest == number)
        fall = FEET[1] - np.nonzero(piece)[0].max() - number % 3 * 2
        out = (columns[picks[number]] - FEET[0]) * 0.9 + (number % 3 - 1) * 4
        drop = fall * part**2 - (5 + fall / 4) * np.sin(np.pi * part)
        moved = shift(piece, round(out * part**0.6), round(drop))
        blit(puppet.picture, outline(moved, INK), -1, -1)
    return puppet.picture


def keeling_over(figure: Picture, part: float) -> Picture:
    """It is knocked off its feet, lands on its back and sinks into the snow."""
    puppet, body = Puppet(), trim(figure)
    if part < 0.3:
        puppet.stand(body, -part * 12, -3 - part * 24)
        return puppet.outlined()
    lying = np.rot90(body)
    if part < 0.6:
        puppet.stand(lying, -part * 10, -(0.6 - part) * 36)
    else:
        puppet.stand(squashed(lying, round(len(lying) * (part - 0.55) * 0.7), 0.6), -6, 0)
        for side in (-1, 0, 1):
            puppet.ball(side * lying.shape[1] * 0.38 - 6, -1, part * len(body) / 5, part * 3.5)
    return puppet.outlined()

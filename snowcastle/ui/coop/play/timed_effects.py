"""Effects that take a moment to play out: ripples, things tossed, and the Heartburst."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.render.colours import Colour
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.fireworks import heart_curve

_BURST_SECONDS, _BURST_REACH = 1.1, 720
_CURTAIN_SECONDS = 0.6
_HAND_HEIGHT = 18


@dataclass(frozen=True, slots=True)
class _TimedEffect:
    began_at: float
    seconds: float
    draw: Callable[[float], None]
    """Gets how far it has come, from 0 to 1."""
    sound: str | None = None
    """Heard when it ends."""


class TimedEffects:
    def __init__(self, stage: PlayContext) -> None:
        self._stage, self._world = stage, stage.app.world
        self._playing: list[_TimedEffect] = []

    def play(self, seconds: float, draw: Callable[[float], None]) -> None:
        self._playing.append(_TimedEffect(self._stage.seconds, seconds, draw))

    def ripple(
        self,
        at: Point,
        radius: float,
        colour: Colour,
        seconds: float = 0.5,
        *,
        flat: bool = True,
        alpha: float = 1,
    ) -> None:
        """One that is not `flat` is a circle, and shows exactly how far something reaches."""

        def draw(part: float) -> None:
            reach = radius * (1 - (1 - part) ** 2)
            down, left = reach * (0.6 if flat else 1), alpha * min(1, 2.5 * (1 - part))
            self._world.ring(*at, reach, down, colour, left, thickness=2, depth=MARKS + 4)

        self.play(seconds, draw)

    def toss(
        self, picture: str, start: Point, end: Point, seconds: float, sound: str | None = "catch"
    ) -> None:
        arc = 14 + math.dist(start, end) / 6

        def draw(part: float) -> None:
            x, y = (a + (b - a) * part for a, b in zip(start, end, strict=True))
            self._world.oval(x, y, 4, 2, colours.NIGHT, 0.3)
            height = _HAND_HEIGHT + arc * math.sin(part * math.pi)
            self._world.centred(picture, round(x), round(y - height))

        self._playing.append(_TimedEffect(self._stage.seconds, seconds, draw, sound))

    def heartburst(self, at: Point) -> None:
        """Three heart-shaped rings of hearts that race out over the whole clearing."""
        across, down = heart_curve(72)

        def draw(part: float) -> None:
            world, hud = self._world, self._stage.app.hud
            for name, share in (("heart_big", 1.0), ("heart", 0.72), ("heart_small", 0.48)):
                reach = _BURST_REACH * share * part + 10
                xs, ys = at[0] + across * reach, at[1] - 20 + down * reach * 0.85
                frames = world.sprites[f"effects/{name}"].frames
                alpha = min(1, 5 * (1 - part))
                world.many(frames, 0, xs.round(), ys.round(), alpha=alpha, glow=1, depth=OVERHEAD)
            if self._stage.app.settings.flashes and part < 0.35:
                hud.rect(0, 0, hud.width + 1, hud.height + 1, colours.BLUSH, 0.35 - part)

        self.play(_BURST_SECONDS, draw)

    def curtain(self) -> None:
        """It lifts again at once. For when the whole field changes at once."""

        def draw(part: float) -> None:
            hud = self._stage.app.hud
            colour = colours.FROST if self._stage.app.settings.flashes else colours.INK
            hud.rect(0, 0, hud.width + 1, hud.height + 1, colour, 1 - part**2)

        self.play(_CURTAIN_SECONDS, draw)

    def update(self) -> None:
        for each in [each for each in self._playing if self._part(each) >= 1]:
            self._playing.remove(each)
            if each.sound:
                self._stage.app.audio.play(each.sound)

    def draw(self) -> None:
        for each in self._playing:
            each.draw(self._part(each))

    def _part(self, flourish: _TimedEffect) -> float:
        return (self._stage.seconds - flourish.began_at) / flourish.seconds

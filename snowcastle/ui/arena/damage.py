"""Damage numbers. Quick blows on one target add up, or a shotgun would spray digits."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from snowcastle.ui.kit.canvas import Canvas
from snowcastle.ui.kit.colours import INK, Colour
from snowcastle.ui.kit.font import Font

MAX_NUMBERS = 24
_ADDS_UP_FOR = 0.2
_SHOWN_FOR = 0.6
_RISE = 12


@dataclass(slots=True)
class _Number:
    target: Hashable
    damage: float
    x: float
    y: float
    colour: Colour
    font: Font
    age: float = 0.0

    @property
    def risen_y(self) -> float:
        return self.y - _RISE * (1 - (1 - self.age / _SHOWN_FOR) ** 2)

    def is_near(self, x: float, y: float) -> bool:
        """A number written there would make both unreadable."""
        return abs(x - self.x) < 18 and abs(y - self.risen_y) < 8


class Numbers:
    def __init__(self) -> None:
        self._numbers: list[_Number] = []

    def add(
        self, target: Hashable, damage: float, x: float, y: float, colour: Colour, font: Font
    ) -> None:
        for number in self._numbers:
            if number.target == target and number.age < _ADDS_UP_FOR:
                number.damage += damage
                return
        self._numbers = [number for number in self._numbers if not number.is_near(x, y)]
        self._numbers.append(_Number(target, damage, round(x), round(y), colour, font))
        del self._numbers[:-MAX_NUMBERS]

    def update(self, seconds: float) -> None:
        for number in self._numbers:
            number.age += seconds
        self._numbers = [number for number in self._numbers if number.age < _SHOWN_FOR]

    def draw(self, canvas: Canvas) -> None:
        for number in self._numbers:
            digits, y = str(round(number.damage) or math.ceil(number.damage)), number.risen_y
            canvas.text(digits, number.x, y, number.colour, number.font, "centre", outline=INK)

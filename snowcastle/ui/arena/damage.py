"""Damage numbers. Quick blows on one target add up, or a shotgun would spray digits."""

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
        self._numbers.append(_Number(target, damage, round(x), round(y), colour, font))
        del self._numbers[:-MAX_NUMBERS]

    def update(self, seconds: float) -> None:
        for number in self._numbers:
            number.age += seconds
        self._numbers = [number for number in self._numbers if number.age < _SHOWN_FOR]

    def draw(self, canvas: Canvas) -> None:
        for number in self._numbers:
            y = number.y - _RISE * (1 - (1 - number.age / _SHOWN_FOR) ** 2)
            digits = str(max(1, round(number.damage)))
            canvas.text(digits, number.x, y, number.colour, number.font, "centre", outline=INK)

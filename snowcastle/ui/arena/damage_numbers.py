"""Damage numbers. Quick blows on one target add up, or a shotgun would spray digits."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from snowcastle.render.canvas import Canvas
from snowcastle.render.colours import Colour
from snowcastle.render.font import Font, text_width

MAX_NUMBERS = 24
_ADDS_UP_FOR = 0.2
_SHOWN_FOR = 0.6
_RISE = 15
_GAP, _LINE, _WIDEST = 7, 9, 50


@dataclass(slots=True)
class _Number:
    target: Hashable
    damage: float | None
    x: float
    y: float
    colour: Colour
    font: Font
    prefix: str
    """A sign, or all that it says when there is no damage."""
    age: float = 0.0

    @property
    def risen_y(self) -> float:
        """At one speed, so that none catches up with another."""
        return self.y - _RISE * self.age / _SHOWN_FOR

    @property
    def words(self) -> str:
        if self.damage is None:
            return self.prefix
        return self.prefix + str(round(self.damage) or math.ceil(self.damage))

    def runs_into(self, other: "_Number") -> bool:
        """Both would be unreadable, or read as one."""
        if abs(self.x - other.x) > _WIDEST or abs(self.risen_y - other.risen_y) > _LINE:
            return False
        widths = text_width(self.words, self.font) + text_width(other.words, other.font)
        return abs(self.x - other.x) < widths / 2 + _GAP


class DamageNumbers:
    def __init__(self) -> None:
        self._numbers: list[_Number] = []

    def add(
        self,
        target: Hashable,
        damage: float,
        x: float,
        y: float,
        colour: Colour,
        font: Font,
        sign: str = "",
    ) -> None:
        for new in self._numbers:
            if new.damage is not None and new.target == target and new.age < _ADDS_UP_FOR:
                new.damage += damage
                break
        else:
            new = _Number(target, damage, round(x), round(y), colour, font, sign)
        self._show(new)

    def say(self, words: str, x: float, y: float, colour: Colour) -> None:
        """Among the numbers, so that neither prints over the other."""
        self._show(_Number(None, None, round(x), round(y), colour, "small", words))

    def _show(self, new: _Number) -> None:
        clear = [old for old in self._numbers if old is not new and not old.runs_into(new)]
        self._numbers = [*clear, new]
        del self._numbers[:-MAX_NUMBERS]

    def update(self, seconds: float) -> None:
        for number in self._numbers:
            number.age += seconds
        self._numbers = [number for number in self._numbers if number.age < _SHOWN_FOR]

    def draw(self, canvas: Canvas) -> None:
        for number in self._numbers:
            words, y = number.words, number.risen_y
            canvas.label(words, number.x, y, number.colour, number.font)

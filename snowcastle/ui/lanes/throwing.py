"""How each person throws: by holding the button, by switching it on and off, or automatically."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, get_args

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.lanes.messages import SetAutoThrow
from snowcastle.storage.couple import load_couple, update_player

Style = Literal["hold", "toggle", "auto"]
_STYLES: tuple[Style, ...] = get_args(Style)


class Throwing:
    """The couple's styles are remembered, as they are the same assists as in co-op."""

    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self.styles: dict[int, Style] = {}
        self._pressing: set[int] = set()
        self._switched_on: set[int] = set()

    def set_up_seat(self, seat: int, auto_throws: bool, last_match: Style) -> None:
        """`auto_throws` is what the rules have for this person, as in a resumed match.

        Guests have no stored assists, and so go on as they did in their `last_match`.
        """
        couple = load_couple().players
        assists = couple[seat].assists if seat < len(couple) else None
        if auto_throws or (assists and assists.auto_throw):
            self._set_style(seat, "auto")
        elif assists:
            self._set_style(seat, "toggle" if assists.toggles else "hold")
        else:
            self._set_style(seat, last_match)

    def change(self, seat: int, way: int) -> None:
        style = _STYLES[(_STYLES.index(self.styles[seat]) + way) % len(_STYLES)]
        self._set_style(seat, style)
        if seat < len(couple := load_couple().players):
            assists = replace(couple[seat].assists, auto_throw=style == "auto")
            if style != "auto":
                assists = replace(assists, toggles=style == "toggle")
            update_player(seat, assists=assists)

    def assisted(self, steer: Steer) -> Steer:
        seat = steer.seat
        if self.styles[seat] != "toggle":
            return steer
        if not steer.input.throw:
            self._pressing.discard(seat)
        elif seat not in self._pressing:
            self._pressing.add(seat)
            self._switched_on ^= {seat}
        return Steer(seat, replace(steer.input, throw=seat in self._switched_on))

    def _set_style(self, seat: int, style: Style) -> None:
        self.styles[seat] = style
        self._switched_on.discard(seat)
        self._send(SetAutoThrow(seat, style == "auto"))

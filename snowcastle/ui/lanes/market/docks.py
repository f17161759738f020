"""Where each open market panel stands, and the cards that make way for it."""

from collections.abc import Collection

from snowcastle.rules.lanes.state import LanesState
from snowcastle.ui.kit.hud import Box, Hud
from snowcastle.ui.lanes.hud.cards import card_box
from snowcastle.ui.lanes.market.layout import (
    COUNTER_HEIGHT,
    FACE_HEIGHT,
    NARROWEST,
    SHORTEST,
    TALLEST,
)
from snowcastle.ui.lanes.stage import Stage

_GAP = 3
_LEFT, _RIGHT = -1, 1
_STALLS_HEIGHT = 14


class Docks:
    def __init__(self, hud: Hud, stage: Stage, state: LanesState) -> None:
        self._hud, self._stage, self._state = hud, stage, state
        self._corners: dict[int, tuple[int, int]] = {}
        """The team and the side of its strip, by seat. A panel keeps its corner while open."""

    def place(self, seats: Collection[int]) -> dict[int, Box]:
        """By seat: the panels of those who shop, and any other person's card that they move."""
        self._corners = {seat: at for seat, at in self._corners.items() if seat in seats}
        if not seats:
            return {}
        alone = [seat for seat in seats if self._has_only_bots_for_mates(seat)]
        wide = {seat: self._across_strip(self._state.players[seat].team) for seat in alone}
        if self._stage.is_duel:
            return wide | self._in_corners([seat for seat in seats if seat not in alone])
        people = [player.seat for player in self._state.players if player.person]
        if all(map(self._has_only_bots_for_mates, people)):
            return wide
        return self._in_a_row(
            {seat: self._at_foot(seat) if seat in seats else self._card(seat) for seat in people}
        )

    def _has_only_bots_for_mates(self, seat: int) -> bool:
        team = self._state.teams[self._state.players[seat].team]
        return sum(mate.person for mate in self._state.members(team)) == 1

    def _across_strip(self, team: int) -> Box:
        """It covers the cards, and leaves the yard in sight."""
        room, bottom = self._stage.column(team), self._hud.height - 2
        below_yard = bottom - self._stage.ledger(team).y + _STALLS_HEIGHT
        height = COUNTER_HEIGHT if self._stage.is_duel else max(SHORTEST, min(below_yard, TALLEST))
        width = room.width if self._stage.is_duel else self._stage.ledger(team).width
        return Box(room.centre[0] - width // 2, bottom - height, width, height)

    def _in_corners(self, seats: Collection[int]) -> dict[int, Box]:
        """A third goes over a lane, which nobody is guarding while the whole team shops."""
        boxes = {}
        for seat in seats:
            team = self._state.players[seat].team
            free = [side for side in (_LEFT, _RIGHT) if (team, side) not in self._corners.values()]
            if seat not in self._corners and free:
                self._corners[seat] = team, self._side_of_card(seat, free)
            if seat in self._corners:
                boxes[seat] = self._corner(seat, self._corners[seat][1])
            else:
                below = self._corner(seat, _RIGHT if team else _LEFT)
                boxes[seat] = below._replace(y=below.y - SHORTEST - FACE_HEIGHT - _GAP)
        return boxes

    def _side_of_card(self, seat: int, sides: list[int]) -> int:
        return min(sides, key=lambda side: abs(self._corner(seat, side).x - self._card(seat).x))

    def _card(self, seat: int) -> Box:
        return card_box(self._stage, self._state, seat)

    def _corner(self, seat: int, side: int) -> Box:
        return self._over_cards(seat, side * self._hud.width + self._hud.width / 2)

    def _over_cards(self, seat: int, middle: float) -> Box:
        """As near to that x as the team's strip allows."""
        room = self._stage.column(self._state.players[seat].team)
        left = max(room.x, min(middle - NARROWEST // 2, room.right - NARROWEST))
        return Box(left, self._card(seat).y - SHORTEST - 2, NARROWEST, SHORTEST)

    def _at_foot(self, seat: int) -> Box:
        """Any higher, it would hide a small strip's hearth."""
        card = self._card(seat)
        return self._over_cards(seat, card.centre[0])._replace(y=card.bottom - SHORTEST)

    def _in_a_row(self, boxes: dict[int, Box]) -> dict[int, Box]:
        """Each stays where it is, unless another nudges it aside."""
        in_order = sorted(boxes, key=lambda seat: self._card(seat).x)
        limit = 1.0
        for seat in in_order:
            boxes[seat] = boxes[seat]._replace(x=max(boxes[seat].x, limit))
            limit = boxes[seat].right + _GAP
        limit = self._hud.width - 1
        for seat in reversed(in_order):
            boxes[seat] = boxes[seat]._replace(x=min(boxes[seat].x, limit - boxes[seat].width))
            limit = boxes[seat].x - _GAP
        return boxes

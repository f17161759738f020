"""Where each open market panel stands, and the cards that make way for it."""

from collections.abc import Collection, Sequence

from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes.state import LanesState
from snowcastle.ui.lanes.hud.cards import card_box
from snowcastle.ui.lanes.market.layout import (
    COUNTER_HEIGHT,
    NARROWEST,
    SHORTEST,
    TAG_HEIGHT,
    TALLEST,
)
from snowcastle.ui.lanes.match_layout import MatchLayout

_GAP = 3
_SIDES = (-1, 1)
_STALLS_HEIGHT = 14


class Docks:
    def __init__(self, hud: Hud, stage: MatchLayout, state: LanesState) -> None:
        self._hud, self._stage, self._state = hud, stage, state
        self._corners: dict[int, tuple[int, int]] = {}
        """The team and the side of its strip, by seat. A panel keeps its corner while open."""

    def place(self, seats: Collection[int]) -> dict[int, Box]:
        """By seat: the panels of those who shop, and any other person's card that they move."""
        self._corners = {
            seat: (team, side)
            for seat, (team, side) in self._corners.items()
            if seat in seats and team == self._state.players[seat].team
        }
        if not seats:
            return {}
        people = [player.seat for player in self._state.players if player.person]
        if self._stage.is_duel:
            return self._in_a_duel(seats, people)
        if self._stage.is_grid:
            return self._beside_the_fields(seats, people)
        if all(self._people_with(seat) == 1 for seat in people):
            return {seat: self._across_strip(seat) for seat in seats}
        return self._in_a_row(
            {seat: self._at_foot(seat) if seat in seats else self._card(seat) for seat in people}
        )

    def _in_a_duel(self, seats: Collection[int], people: Collection[int]) -> dict[int, Box]:
        """Three team-mates stand in a row that overhangs their strip, so as to hide no lane."""
        overhang = any(self._people_with(seat) > len(_SIDES) for seat in people)
        teams = [self._state.players[seat].team for seat in seats]
        boxes, row = {}, {}
        for seat, team in zip(seats, teams, strict=True):
            if teams.count(team) > len(_SIDES):
                row[seat] = self._at_foot(seat)
            elif overhang or self._people_with(seat) > 1:
                boxes[seat] = self._in_a_corner(seat, team)
            else:
                boxes[seat] = self._across_strip(seat)
        return boxes | self._in_a_row(row)

    def _beside_the_fields(self, seats: Collection[int], people: Sequence[int]) -> dict[int, Box]:
        """A team's second person borrows the column of a team of bots, on the same side if any."""
        stage, players = self._stage, self._state.players
        spare = set(range(len(self._state.teams))) - {players[seat].team for seat in people}
        boxes, hosts = {}, dict[int, int]()
        for seat in sorted({*people, *seats}):
            team = players[seat].team
            first = hosts.setdefault(team, seat)
            if first != seat and spare:
                own_side = stage.shift(team)
                team = min(spare, key=lambda other: (stage.shift(other) != own_side, other))
                spare.remove(team)
            column = stage.column(team)
            if seat in seats:
                height = min(column.bottom - stage.plate(team).bottom - TAG_HEIGHT - 2, TALLEST)
                boxes[seat] = column._replace(y=column.bottom - height, height=height)
            elif first != seat and first in seats:
                boxes[seat] = stage.card(team, 0, 1)
        return boxes

    def _people_with(self, seat: int) -> int:
        """In that seat's team, counting its own."""
        team = self._state.teams[self._state.players[seat].team]
        return sum(mate.person for mate in self._state.members(team))

    def _across_strip(self, seat: int) -> Box:
        """It covers the cards, and leaves the yard in sight."""
        team = self._state.players[seat].team
        room, bottom = self._stage.column(team), self._hud.height - 2
        below_yard = bottom - self._stage.ledger(team).y + _STALLS_HEIGHT
        height = COUNTER_HEIGHT if self._stage.is_duel else max(SHORTEST, min(below_yard, TALLEST))
        width = room.width if self._stage.is_duel else self._stage.ledger(team).width
        return Box(room.centre[0] - width // 2, bottom - height, width, height)

    def _in_a_corner(self, seat: int, team: int) -> Box:
        if seat not in self._corners:
            free = [side for side in _SIDES if (team, side) not in self._corners.values()]
            self._corners[seat] = team, self._side_of_card(seat, free)
        box = self._corner(seat, self._corners[seat][1])
        # Lower, it leaves more of the lanes in sight, but would cover a third person's card.
        return self._lowered(seat, box) if self._people_with(seat) <= len(_SIDES) else box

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
        return self._lowered(seat, self._over_cards(seat, self._card(seat).centre[0]))

    def _lowered(self, seat: int, box: Box) -> Box:
        return box._replace(y=self._card(seat).bottom - box.height)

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

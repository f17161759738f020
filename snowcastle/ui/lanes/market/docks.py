"""Where each open market panel stands."""

from collections.abc import Collection

from snowcastle.rules.lanes.state import LanesState
from snowcastle.ui.kit.hud import Box, Hud
from snowcastle.ui.lanes.hud.cards import card_box
from snowcastle.ui.lanes.market.panel import HEIGHT, TAB_HEIGHT, WIDTH
from snowcastle.ui.lanes.stage import Stage

_GAP = 3
_LEFT, _RIGHT = -1, 1
_HERO_HALF_WIDTH = 14


class Docks:
    def __init__(self, hud: Hud, stage: Stage, state: LanesState) -> None:
        self._hud, self._stage, self._state = hud, stage, state
        self._corners: dict[int, tuple[int, int]] = {}
        """The team and the side of its strip, by seat. A panel keeps its corner while open."""

    def place(self, seats: Collection[int]) -> dict[int, Box]:
        return self._in_corners(seats) if self._stage.is_duel else self._in_a_row(seats)

    def _in_corners(self, seats: Collection[int]) -> dict[int, Box]:
        """A third goes over a lane, which nobody is guarding while the whole team shops."""
        self._corners = {seat: at for seat, at in self._corners.items() if seat in seats}
        boxes = {}
        for seat in seats:
            team = self._state.players[seat].team
            free = [side for side in (_LEFT, _RIGHT) if (team, side) not in self._corners.values()]
            if seat not in self._corners and free:
                self._corners[seat] = team, self._best_side(seat, free)
            if seat in self._corners:
                boxes[seat] = self._corner(seat, self._corners[seat][1])
            else:
                below = self._corner(seat, _RIGHT if team else _LEFT)
                boxes[seat] = below._replace(y=below.y - HEIGHT - TAB_HEIGHT - _GAP)
        return boxes

    def _best_side(self, seat: int, sides: list[int]) -> int:
        """The one that leaves the shopper in sight, and then the one nearer to their card."""
        player = self._state.players[seat]
        x, _ = self._stage.to_hud(player.team, self._state.hero(player).x, 0)
        card = card_box(self._stage, self._state, seat)

        def drawbacks(side: int) -> tuple[bool, float]:
            box = self._corner(seat, side)
            hides_hero = abs(box.centre[0] - x) < WIDTH / 2 + _HERO_HALF_WIDTH * self._stage.zoom
            return hides_hero, abs(box.x - card.x)

        return min(sides, key=drawbacks)

    def _corner(self, seat: int, side: int) -> Box:
        return self._over_cards(seat, side * self._hud.width + self._hud.width / 2)

    def _over_cards(self, seat: int, middle: float) -> Box:
        """As near to that x as the team's strip allows."""
        room = self._stage.column(self._state.players[seat].team)
        left = max(room.x, min(middle - WIDTH // 2, room.right - WIDTH))
        return Box(left, card_box(self._stage, self._state, seat).y - HEIGHT - 2, WIDTH, HEIGHT)

    def _at_card(self, seat: int) -> Box:
        """With only bots for team-mates it covers the cards, and leaves the yard in sight."""
        state, card = self._state, card_box(self._stage, self._state, seat)
        box = self._over_cards(seat, card.centre[0])
        people = sum(mate.person for mate in state.members(state.teams[state.players[seat].team]))
        return box._replace(y=card.bottom - HEIGHT) if people == 1 else box

    def _in_a_row(self, seats: Collection[int]) -> dict[int, Box]:
        """Each at its card, unless another nudges it aside."""
        boxes = {seat: self._at_card(seat) for seat in seats}
        in_order = sorted(boxes, key=lambda seat: boxes[seat].x)
        limit = 1.0
        for seat in in_order:
            boxes[seat] = boxes[seat]._replace(x=max(boxes[seat].x, limit))
            limit = boxes[seat].right + _GAP
        limit = self._hud.width - 1
        for seat in reversed(in_order):
            boxes[seat] = boxes[seat]._replace(x=min(boxes[seat].x, limit - WIDTH))
            limit = boxes[seat].x - _GAP
        return boxes

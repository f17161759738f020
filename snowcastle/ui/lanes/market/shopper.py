"""One person's place in the market: which stall they are at, and which item they point at."""

import math
from collections.abc import Callable

from snowcastle.rules.lanes import market
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.messages import Aim
from snowcastle.rules.lanes.shop_items import ShopItem
from snowcastle.rules.lanes.strip import Stall
from snowcastle.system.audio import Audio
from snowcastle.system.input import Press
from snowcastle.ui.lanes.market.layout import FEWEST_COLUMNS, MOST_COLUMNS, ROWS

_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.4, 0.1


class Shopper:
    """The three stalls lie side by side, so stepping off the edge of one reaches the next."""

    def __init__(
        self, game: LanesGame, seat: int, audio: Audio, send: Callable[[object], None]
    ) -> None:
        self._game, self._audio, self._send = game, audio, send
        self.seat = seat
        self.stalls = list(game.content.strip.stalls)
        self.stall = self.stalls[0]
        self.is_open = False
        self.opened_at = self.refused_at = self.bought_at = -1.0
        self._pointing = dict.fromkeys(self.stalls, 0)
        self._repeats_at = math.inf

    @property
    def index(self) -> int:
        return self._pointing[self.stall]

    @property
    def columns(self) -> int:
        return max(FEWEST_COLUMNS, min(math.ceil(self._count / ROWS), MOST_COLUMNS))

    def offers(self) -> list[ShopItem]:
        return market.offers(self._game, self.seat, self.stall)

    def open(self, stall: Stall) -> None:
        self._audio.play("menu_move" if self.is_open else "menu_open")
        if not self.is_open:
            self.opened_at = self._game.state.now
        self.stall, self.is_open, self._repeats_at = stall, True, math.inf

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._audio.play("menu_back")

    def point_at(self, index: int) -> None:
        if index != self.index:
            self._pointing[self.stall] = index
            self._audio.play("menu_move")

    def buy(self, index: int) -> None:
        self._pointing[self.stall] = index
        order = self.offers()[index].order
        if self._game.refusal(order):
            self.refused_at = self._game.state.now
            self._audio.play("menu_refuse")
        else:
            self.bought_at = self._game.state.now
            self._repeats_at = self.bought_at + _FIRST_REPEAT_SECONDS
            self._send(order)

    def keep_buying(self, held: bool) -> None:
        """Call it every frame. A held button buys again and again, until a purchase is refused."""
        now = self._game.state.now
        if held and now < self._repeats_at:
            return
        self._repeats_at = math.inf
        if held and not self._game.refusal(self.offers()[self.index].order):
            self.buy(self.index)
            self._repeats_at = now + _REPEAT_SECONDS

    def aim(self) -> None:
        """Each lane in turn, and then none."""
        item, choices = (
            self.offers()[self.index],
            [None, *range(len(self._game.content.strip.lanes))],
        )
        following = choices[(choices.index(item.team.aims.get(item.name)) + 1) % len(choices)]
        if item.can_be_aimed:
            order = Aim(self.seat, item.name, following)
            self._audio.play("menu_refuse" if self._game.refusal(order) else "swap")
            self._send(order)

    def handle(self, press: Press) -> None:
        across, down = press.step
        row, column = divmod(self.index, self.columns)
        if press.action == "use":
            self.buy(self.index)
        elif press.action == "throw":
            self.aim()
        elif press.action in ("menu", "slide") or (press.nav == "back" and press.action != "heart"):
            self.close()
        elif press.action == "heart" or press.button == "rightshoulder":
            self.open(self._neighbour(1))
        elif press.repeat:
            return  # a key that was held for walking here must not run through the items
        elif down < 0 and row == 0:
            self.close()
        elif down:
            self._go_to(row + down, column)
        elif across and 0 <= column + across < self.columns and self.index + across < self._count:
            self._go_to(row, column + across)
        elif across:
            self.stall = self._neighbour(across)
            self._go_to(row, 0 if across > 0 else self.columns - 1)

    @property
    def _count(self) -> int:
        return len(market.stock(self._game.content, self.stall))

    def _neighbour(self, way: int) -> Stall:
        return self.stalls[(self.stalls.index(self.stall) + way) % len(self.stalls)]

    def _go_to(self, row: int, column: int) -> None:
        self._repeats_at = math.inf
        row = min(row, (self._count - 1) // self.columns)
        self._pointing[self.stall] = min(row * self.columns + column, self._count - 1)
        self._audio.play("menu_move")

"""One person's place in the market: which stall they are at, and which ware they point at."""

from collections.abc import Callable

from snowcastle.rules.lanes import market
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.market import Offer
from snowcastle.rules.lanes.strip import Stall
from snowcastle.system.audio import Audio
from snowcastle.system.input import Press
from snowcastle.ui.lanes.market.layout import COLUMNS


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

    @property
    def index(self) -> int:
        return self._pointing[self.stall]

    def offers(self) -> list[Offer]:
        return market.offers(self._game, self.seat, self.stall)

    def open(self, stall: Stall) -> None:
        self._audio.play("menu_move" if self.is_open else "menu_open")
        if not self.is_open:
            self.opened_at = self._game.state.now
        self.stall, self.is_open = stall, True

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
        offer = self.offers()[index]
        if offer.refusal:
            self.refused_at = self._game.state.now
            self._audio.play("menu_refuse")
        else:
            self.bought_at = self._game.state.now
            self._send(offer.command)

    def handle(self, press: Press) -> None:
        across, down = press.step
        row, column = divmod(self.index, COLUMNS)
        if press.action == "use":
            self.buy(self.index)
        elif press.nav == "back" or press.action == "menu":
            self.close()
        elif press.action == "heart" or press.button == "rightshoulder":
            self.open(self._neighbour(1))
        elif press.repeat:
            return  # a key that was held for walking here must not run through the wares
        elif down < 0 and row == 0:
            self.close()
        elif down:
            self._go_to(row + down, column)
        elif across and 0 <= column + across < COLUMNS and self.index + across < self._count:
            self._go_to(row, column + across)
        elif across:
            self.stall = self._neighbour(across)
            self._go_to(row, 0 if across > 0 else COLUMNS - 1)

    @property
    def _count(self) -> int:
        return len(market.stock(self._game.content, self.stall))

    def _neighbour(self, way: int) -> Stall:
        return self.stalls[(self.stalls.index(self.stall) + way) % len(self.stalls)]

    def _go_to(self, row: int, column: int) -> None:
        row = min(row, (self._count - 1) // COLUMNS)
        self._pointing[self.stall] = min(row * COLUMNS + column, self._count - 1)
        self._audio.play("menu_move")

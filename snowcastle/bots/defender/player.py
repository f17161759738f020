"""What every bot does: gets the waves going, and leaves when it is time."""

from collections.abc import Iterable, Sequence

from snowcastle.rules.defender import messages
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.world import ticks


class Player:
    """By itself this is the idle bot. Bots remember nothing, so a resumed one plays on alike."""

    name = "idle"
    seconds_a_move = 1.0

    def __init__(self, game: DefenderGame, escape_at: float) -> None:
        self.game, self.world, self.state = game, game.world, game.state
        self._escape_at = escape_at
        self._ticks_a_move = ticks(self.seconds_a_move)

    def decide(self) -> Sequence[Command]:
        state = self.state
        if state.guided:
            return [messages.SkipGuide()]
        if state.victorious or (state.escape_open and self.game.seconds >= self._escape_at):
            return self._first_legal([messages.Leave()])
        if state.phase == "shop":
            return self._first_legal([*self.shopping(), messages.CloseShop()])
        if state.tick % self._ticks_a_move:
            return []
        move = self._first_legal(self.wishes())
        return move or (
            [messages.StartWave()] if state.phase == "build" and not self.world.wave else []
        )

    def wishes(self) -> Iterable[Command]:
        """Moves in order of preference. The first legal one is made."""
        return []

    def shopping(self) -> Iterable[Command]:
        """The same, for Battlefield's shop."""
        return []

    def _first_legal(self, commands: Iterable[Command]) -> list[Command]:
        legal = next((each for each in commands if self.game.refusal(each) is None), None)
        return [legal] if legal else []

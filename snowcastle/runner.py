"""One run in progress: gathers the commands of people and bots, and steps the game."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from snowcastle.bots import Bot
from snowcastle.rules.engine.game import Game

G_co = TypeVar("G_co", bound=Game, covariant=True)


class Run(Generic[G_co]):
    def __init__(self, game: G_co, bots: dict[int, Bot] | None = None) -> None:
        self.game = game
        self.bots = bots or {}
        """By seat. A person takes a bot's place when it is removed from here."""
        self._waiting: list[object] = []

    def send(self, command: object) -> None:
        """Queues a person's command for the next tick."""
        self._waiting.append(command)

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def tick(self) -> Sequence[object]:
        commands, self._waiting = self._waiting, []
        for bot in self.bots.values():
            commands.extend(bot.decide())
        return self.game.step(commands)

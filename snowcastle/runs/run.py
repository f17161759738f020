"""One run in progress: gathers the commands of people and bots, records them, steps the game."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from snowcastle.bots import Bot
from snowcastle.rules.engine.game import Game
from snowcastle.storage.codec import digest
from snowcastle.storage.replays import MOST_IN_A_STEP, Recording
from snowcastle.storage.saved_runs import RunSlot

G_co = TypeVar("G_co", bound=Game, covariant=True)

_MOST_FROM_PEOPLE = MOST_IN_A_STEP // 2
"""In one tick, so that a replay can hold it. The rest wait for the next."""


class Run(Generic[G_co]):
    def __init__(self, game: G_co, bots: Mapping[int, Bot] | None = None) -> None:
        self.game = game
        self.bots = dict(bots or {})
        """By seat. A person takes a bot's place when it is removed from here."""
        self.devices: dict[int, str] = {}
        self.names: dict[int, str] = {}
        """Both are by seat, for people only. The play screen keeps them current for the save."""
        self.recording: Recording | None = None
        self.slot: RunSlot | None = None
        """Where it is saved, once it has been."""
        self.resumed = False
        self.touched = False
        """Whether a person has sent anything, which makes the run worth saving."""
        self.broken = False
        """A tick raised an error half way, so the state must never be saved."""
        self._waiting: list[object] = []
        self._digest_when_full: str | None = None

    def record(self) -> None:
        """Call it before the first tick: a physics engine's caches cannot be recorded."""
        self.recording = self.recording or Recording(self.game.state)

    @property
    def recorded_digest(self) -> str:
        """Of the state in which the recording ends, which is earlier if it has run out of room."""
        return self._digest_when_full or digest(self.game.state)

    def send(self, command: object) -> None:
        """Queues a person's command for the next tick."""
        self._waiting.append(command)
        self.touched = True

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def tick(self) -> Sequence[object]:
        was_broken, self.broken = self.broken, True
        commands = self._waiting[:_MOST_FROM_PEOPLE]
        del self._waiting[:_MOST_FROM_PEOPLE]
        for bot in () if self.game.outcome else self.bots.values():
            commands.extend(bot.decide())
        if self.recording and self.recording.is_full:
            self._digest_when_full = self.recorded_digest
        elif self.recording:
            self.recording.add_step(commands)
        events = self.game.step(commands)
        self.broken = was_broken
        return events

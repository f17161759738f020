"""One run in progress: gathers the commands of people and bots, records them, steps the game."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from snowcastle.bots import Bot
from snowcastle.rules.engine.game import Game
from snowcastle.storage.replays import Recording
from snowcastle.storage.saved_runs import RunSlot

G_co = TypeVar("G_co", bound=Game, covariant=True)


class Run(Generic[G_co]):
    def __init__(self, game: G_co, bots: Mapping[int, Bot] | None = None) -> None:
        self.game = game
        self.bots = dict(bots or {})
        """By seat. A person takes a bot's place when it is removed from here."""
        self.recording: Recording | None = None
        self.slot: RunSlot | None = None
        """Where it is saved, once it has been."""
        self.touched = False
        """Whether a person has sent anything, which makes the run worth saving."""
        self._waiting: list[object] = []

    def record(self) -> None:
        """Call it before the first tick: a physics engine's caches cannot be recorded."""
        self.recording = self.recording or Recording(self.game.state)

    def send(self, command: object) -> None:
        """Queues a person's command for the next tick."""
        self._waiting.append(command)
        self.touched = True

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def tick(self) -> Sequence[object]:
        commands, self._waiting = self._waiting, []
        for bot in self.bots.values():
            commands.extend(bot.decide())
        if self.recording:
            self.recording.add_step(commands)
        return self.game.step(commands)


class Playback(Run[G_co]):
    """A run that obeys a recording, and nobody else."""

    def __init__(self, game: G_co, script: Mapping[int, Sequence[object]], steps: int) -> None:
        super().__init__(game)
        self._script, self._steps = script, steps
        self._step = 0

    @property
    def ended(self) -> bool:
        return self._step == self._steps

    @property
    def progress(self) -> float:
        return self._step / max(1, self._steps)

    def send(self, command: object) -> None:
        pass

    @property
    def has_waiting(self) -> bool:
        return self.game.outcome is not None and not self.ended

    def tick(self) -> Sequence[object]:
        if self.ended:
            return []
        self._step += 1
        return self.game.step(self._script.get(self._step - 1, ()))

"""A run that obeys a replay, and nobody else."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from snowcastle.runs.loading import blaming
from snowcastle.runs.run import G_co, Run
from snowcastle.storage.codec import digest
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.replays import Replay, Script


@dataclass
class ReplaySource:
    path: Path
    replay: Replay
    version: int
    """Of the file, and so of its commands."""
    other_rules: bool
    """It was made under other rules, and may play out differently."""


class Playback(Run[G_co]):
    def __init__(self, game: G_co, source: ReplaySource, script: Script) -> None:
        super().__init__(game)
        self.source, self._script = source, script
        self.step, self.steps = 0, source.replay.steps
        self.speed = 1
        self.fault: UnusableFile | None = None
        """Why it ended early. The state may then be that of half a tick."""

    @property
    def ended(self) -> bool:
        return self.step == self.steps or self.fault is not None

    @property
    def ended_as_recorded(self) -> bool:
        return not self.fault and digest(self.game.state) == self.source.replay.digest

    def send(self, command: object) -> None:
        pass

    @property
    def has_waiting(self) -> bool:
        return self.game.outcome is not None and not self.ended

    def tick(self) -> Sequence[object]:
        if self.ended:
            return []
        self.step += 1
        try:
            commands = self._script.take(self.step - 1)
            with blaming(self.source.path):
                return self.game.step(commands)
        except UnusableFile as error:
            self.fault = error
            return []

"""The one call that the window, bots, saves, replays and tests all share."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol

from snowcastle.rules.refusal import Refusal

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

Difficulty = Literal["cosy", "normal", "hard"]
MatchLength = Literal["quick", "classic"]
Outcome = Literal["won", "lost", "escaped"]


class Game(Protocol):
    """A run is plain data. Rules advance it one tick at a time: commands in, events out."""

    @property
    def state(self) -> object:
        """A dataclass that, with the mode's content, is everything needed to go on."""

    @property
    def seconds(self) -> float: ...

    @property
    def wave(self) -> int: ...

    @property
    def outcome(self) -> Outcome | None:
        """None while the run goes on."""

    def step(self, commands: Sequence[Any]) -> Sequence[object]:
        """Obeys the legal commands, plays one tick and returns what happened."""

    def refusal(self, command: Any) -> Refusal | None:
        """Why the command is illegal now, or None if it is legal."""

    def report(self) -> Mapping[str, object]:
        """The mode's own figures for a line of `simulate --json`."""

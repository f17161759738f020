"""Computer players: they read the state and send the same commands as people."""

from collections.abc import Sequence
from typing import Protocol


class Bot(Protocol):
    @property
    def name(self) -> str: ...

    def decide(self) -> Sequence[object]:
        """The commands for this tick."""

"""How one of the mode's screens leads to another without importing it. See `navigation`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from snowcastle.rules.defender.state import Mode
from snowcastle.rules.engine.game import Difficulty

SEED_DIGITS = 6


@dataclass(frozen=True)
class RunChoice:
    mode: Mode
    difficulty: Difficulty = "normal"
    objective: str | None = None
    seed: int | None = None
    """None for a random one."""
    rank: int = 0
    day: date | None = None
    """Plays that day's seed."""


@dataclass(frozen=True)
class Routes:
    open_home: Callable[[], None]
    open_lab: Callable[[], None]
    start: Callable[[RunChoice], None]

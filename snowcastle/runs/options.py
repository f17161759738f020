"""The modes' names, and the options that a run starts with."""

from dataclasses import dataclass
from pathlib import Path

from snowcastle.rules.engine.game import Difficulty, MatchLength

MODE_PACKAGES = {
    "coop": "coop",
    "continuous": "defender",
    "battlefield": "defender",
    "lanes": "lanes",
}
"""Each mode's name on the command line, and the name of its code in every layer."""


class BadOption(Exception):
    """An option that the mode cannot honour. The message is fit to show to a player."""


@dataclass(frozen=True)
class RunOptions:
    mode: str
    seed: int = 1
    difficulty: Difficulty = "normal"
    level: str | None = None
    bots: tuple[str, ...] = ()
    """Empty when people play."""
    jobs: tuple[str, ...] = ()
    """Co-op: one for both heroes, or one for each."""
    teams: tuple[int, int] = (2, 1)
    """How many teams, and how many players in each."""
    length: MatchLength = "classic"
    handicap: tuple[int, ...] = ()
    """One level for each team, or none."""
    profile: Path | None = None
    """None stands for a fresh profile."""
    escape_at: float = 300
    rank: int = 0
    cheats: bool = False
    record: Path | None = None


def bots_for_seats(names: tuple[str, ...], seats: int, known: tuple[str, ...]) -> tuple[str, ...]:
    """One bot's name a seat, from a `--bot` option that gives one for all or one for each."""
    for name in names:
        if name not in known:
            raise BadOption(f'There is no bot called "{name}" here. Choose {", ".join(known)}.')
    if len(names) not in (0, 1, seats):
        wanted = "one name" if seats == 1 else f"one name or {seats}"
        raise BadOption(f"--bot takes {wanted} here, not {len(names)}.")
    return names * seats if len(names) == 1 else names

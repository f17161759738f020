"""What a wave is made of. `WaveSchedule` plays these out."""

import math
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Le

from snowcastle.rules.content_names import EnemyName

MOST_IN_A_STORED_GROUP = 20_000
"""Checked only when a file is read, so that an edited save cannot hang the game."""


@dataclass(slots=True)
class EnemyGroup:
    """Enemies of one kind, spawning one after another."""

    enemy: EnemyName
    """The prefab: the name of a row in the mode's enemy table."""
    total: Annotated[int, Le(MOST_IN_A_STORED_GROUP)]
    cooldown: tuple[float, float] = (0.0, 0.0)
    """The seconds between two spawns are rolled anew each time between these two."""
    spawned: int = 0
    delay_seconds: float = 0.0
    """From the start of the subwave to the first spawn."""
    tag: str = ""
    """Handed back with every spawn. Modes use it to say where or why the enemy comes."""

    def __post_init__(self) -> None:
        if not 0 <= self.spawned <= self.total:
            raise ValueError(f"a group of {self.total} cannot have {self.spawned} spawned")
        shortest, longest = self.cooldown
        _require_seconds(cooldown=shortest, delay_seconds=self.delay_seconds)
        if not shortest <= longest < math.inf:
            raise ValueError(f"cooldown must run from low to high, not {shortest} to {longest}")

    @property
    def finished(self) -> bool:
        return self.spawned == self.total


@dataclass(slots=True)
class Subwave:
    """Groups that spawn side by side. The next subwave starts once all their enemies are gone."""

    groups: list[EnemyGroup]
    max_wait_seconds: float | None = None
    """Move on this long after the last spawn, even with survivors."""

    def __post_init__(self) -> None:
        _require_seconds(max_wait_seconds=self.max_wait_seconds or 0)

    @property
    def finished(self) -> bool:
        return all(group.finished for group in self.groups)


@dataclass(slots=True)
class Wave:
    """Subwaves in order, and the grace period that the players earn by clearing them."""

    subwaves: list[Subwave]
    grace_seconds: float = 0.0

    def __post_init__(self) -> None:
        _require_seconds(grace_seconds=self.grace_seconds)

    @property
    def unspawned(self) -> int:
        return sum(
            group.total - group.spawned for subwave in self.subwaves for group in subwave.groups
        )


def _require_seconds(**durations: float) -> None:
    for name, seconds in durations.items():
        if not 0 <= seconds < math.inf:
            raise ValueError(f"{name} must be zero or more seconds, not {seconds}")

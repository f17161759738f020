"""What all modes share. The names exported here are offered to other programs."""

from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.schedule import (
    EnemyDue,
    GraceEnded,
    SubwaveStarted,
    WaveCleared,
    WaveEvent,
    WaveSchedule,
    WaveStarted,
)
from snowcastle.rules.engine.waves import EnemyGroup, Subwave, Wave

__all__ = [
    "Dice",
    "EnemyDue",
    "EnemyGroup",
    "GraceEnded",
    "Subwave",
    "SubwaveStarted",
    "Wave",
    "WaveCleared",
    "WaveEvent",
    "WaveSchedule",
    "WaveStarted",
]

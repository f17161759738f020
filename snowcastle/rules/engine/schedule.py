"""Answers "who is due now?" for any number of waves, and times the grace between them.

A mode starts waves, places the enemies that come due, and reports each one that is gone.
"""

import copy
import math
from dataclasses import dataclass, field

from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.waves import Subwave, Wave

# Sixty steps of 1/60 add up to a hair more or less than one second.
_ROUNDING = 1e-6


@dataclass(frozen=True, slots=True)
class WaveStarted:
    wave: int


@dataclass(frozen=True, slots=True)
class SubwaveStarted:
    wave: int
    subwave: int


@dataclass(frozen=True, slots=True)
class EnemyDue:
    id: int
    enemy: str
    wave: int
    tag: str


@dataclass(frozen=True, slots=True)
class WaveCleared:
    wave: int


@dataclass(frozen=True, slots=True)
class GraceEnded:
    pass


WaveEvent = WaveStarted | SubwaveStarted | EnemyDue | WaveCleared | GraceEnded


@dataclass(slots=True)
class RunningWave:
    number: int
    wave: Wave
    subwave: int = 0
    """Counted from 1; 0 until the first has started."""
    spawn_times: dict[int, float] = field(default_factory=dict)
    """When each unfinished group of this subwave spawns next, by its index."""
    last_spawn_at: float = 0.0
    alive: dict[int, int] = field(default_factory=dict)
    """The subwave of each living enemy, by its id."""

    @property
    def current(self) -> Subwave:
        return self.wave.subwaves[self.subwave - 1]

    @property
    def on_last_subwave(self) -> bool:
        return self.subwave == len(self.wave.subwaves)

    def next_step_at(self, now: float) -> float:
        """When the wave moves on if no more enemies go."""
        if self.spawn_times:
            return min(self.spawn_times.values())
        if self.on_last_subwave:
            return math.inf if self.alive else now
        if self.subwave not in reversed(self.alive.values()):
            return now
        wait = self.current.max_wait_seconds
        return math.inf if wait is None else self.last_spawn_at + wait


@dataclass(slots=True)
class WaveSchedule:
    """Opens in an untimed grace period. It is plain data: a copy goes on as the original does."""

    dice: Dice
    now: float = 0.0
    waves_started: int = 0
    running: list[RunningWave] = field(default_factory=list)
    grace_ends_at: float | None = None
    last_id: int = 0

    @property
    def in_grace(self) -> bool:
        return not self.running

    @property
    def grace_left(self) -> float | None:
        """Seconds, or None when no grace period is being timed."""
        return None if self.grace_ends_at is None else max(0.0, self.grace_ends_at - self.now)

    @property
    def enemies_left(self) -> int:
        """Alive or still to come, in all running waves."""
        return sum(len(running.alive) + running.wave.unspawned for running in self.running)

    def start(self, wave: Wave) -> WaveStarted:
        """Ends any grace period. Waves may overlap, and `wave` itself is left as it is."""
        self.waves_started += 1
        self.running.append(RunningWave(self.waves_started, copy.deepcopy(wave)))
        self.grace_ends_at = None
        return WaveStarted(self.waves_started)

    def advance(self, seconds: float) -> list[WaveEvent]:
        """What happens in the next `seconds`, in order. One long step equals many short ones."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"time cannot advance by {seconds} seconds")
        end = self.now + seconds
        events: list[WaveEvent] = []
        while self.running:
            times = [running.next_step_at(self.now) for running in self.running]
            soonest = min(times)
            if soonest > end + _ROUNDING:
                break
            self.now = soonest
            events.append(self._step(self.running[times.index(soonest)]))
        if self.grace_ends_at is not None and self.grace_ends_at <= end + _ROUNDING:
            self.grace_ends_at = None
            events.append(GraceEnded())
        self.now = end
        return events

    def remove(self, enemy_id: int) -> None:
        """The enemy died or left. Removing it twice does no harm."""
        for running in self.running:
            running.alive.pop(enemy_id, None)

    def add_offspring(self, parent_id: int) -> int:
        """The id for an enemy born of another. It holds up whatever its parent holds up.

        The parent must still be alive: add what a dying enemy leaves behind before removing it.
        """
        for running in self.running:
            if parent_id in running.alive:
                self.last_id += 1
                running.alive[self.last_id] = running.alive[parent_id]
                return self.last_id
        raise KeyError(f"no living enemy has the id {parent_id}")

    def _step(self, running: RunningWave) -> WaveEvent:
        if running.spawn_times:
            return self._spawn(running)
        if running.on_last_subwave:
            return self._clear(running)
        return self._start_subwave(running)

    def _start_subwave(self, running: RunningWave) -> SubwaveStarted:
        running.subwave += 1
        running.spawn_times = {
            index: self.now + group.delay_seconds
            for index, group in enumerate(running.current.groups)
            if not group.finished
        }
        return SubwaveStarted(running.number, running.subwave)

    def _spawn(self, running: RunningWave) -> EnemyDue:
        index = min(running.spawn_times, key=running.spawn_times.__getitem__)
        group = running.current.groups[index]
        group.spawned += 1
        if group.finished:
            del running.spawn_times[index]
        else:
            running.spawn_times[index] = self.now + self.dice.between(*group.cooldown)
        running.last_spawn_at = self.now
        self.last_id += 1
        running.alive[self.last_id] = running.subwave
        return EnemyDue(self.last_id, group.enemy, running.number, group.tag)

    def _clear(self, running: RunningWave) -> WaveCleared:
        self.running.remove(running)
        if not self.running:
            self.grace_ends_at = self.now + running.wave.grace_seconds
        return WaveCleared(running.number)

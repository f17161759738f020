"""What holds for every wave, however it is built, however time is sliced, whoever dies first."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from snowcastle.rules.engine import (
    Dice,
    EnemyDue,
    EnemyGroup,
    Subwave,
    SubwaveStarted,
    Wave,
    WaveCleared,
    WaveSchedule,
)
from tests.rules.helpers import saved_and_loaded

quarter_seconds = st.integers(0, 12).map(lambda quarters: quarters / 4)
groups = st.builds(
    EnemyGroup,
    enemy=st.sampled_from(["gnome", "golem", "snowman"]),
    total=st.integers(0, 6),
    cooldown=st.tuples(quarter_seconds, quarter_seconds).map(lambda pair: tuple(sorted(pair))),
    delay_seconds=quarter_seconds,
)
subwaves = st.builds(Subwave, st.lists(groups, max_size=3), st.none() | quarter_seconds)
waves = st.builds(Wave, st.lists(subwaves, max_size=4), quarter_seconds)
seeds = st.integers(0, 2**32)


def started(wave, seed):
    schedule = WaveSchedule(Dice(seed))
    schedule.start(wave)
    return schedule


def fight(schedule, seed):
    """Kills at random, with frames of random length. Yields each event and who lives by then."""
    dice, alive = Dice(seed), []
    for _ in range(2000):
        for event in schedule.advance(dice.between(0, 2)):
            if isinstance(event, EnemyDue):
                alive.append(event.id)
            yield event, list(alive)
        if schedule.in_grace:
            return
        if alive and dice.chance(0.7):
            schedule.remove(alive.pop(dice.whole(0, len(alive) - 1)))
    raise AssertionError("the wave never ended")


@given(waves, seeds)
def test_every_planned_enemy_spawns_once_with_an_id_of_its_own(wave, seed):
    due = [event for event, _ in fight(started(wave, seed), seed) if isinstance(event, EnemyDue)]

    planned = [g.enemy for subwave in wave.subwaves for g in subwave.groups for _ in range(g.total)]
    assert Counter(spawn.enemy for spawn in due) == Counter(planned)
    assert len({spawn.id for spawn in due}) == len(due)


@given(waves, seeds)
def test_each_subwave_spawns_in_full_before_the_next_starts(wave, seed):
    spawned = []
    for event, _ in fight(started(wave, seed), seed):
        if isinstance(event, SubwaveStarted):
            spawned.append(0)
            assert event.subwave == len(spawned)
        elif isinstance(event, EnemyDue):
            spawned[-1] += 1

    assert spawned == [sum(group.total for group in subwave.groups) for subwave in wave.subwaves]


@given(waves, seeds)
def test_a_wave_is_cleared_once_and_with_nobody_alive(wave, seed):
    story = fight(started(wave, seed), seed)

    assert [alive for event, alive in story if isinstance(event, WaveCleared)] == [[]]


@given(waves, seeds, st.lists(quarter_seconds, max_size=30))
def test_how_time_is_sliced_changes_nothing(wave, seed, frames):
    sliced, whole = started(wave, seed), started(wave, seed)

    events = [event for seconds in [0, *frames] for event in sliced.advance(seconds)]

    assert events == whole.advance(sum(frames))


@given(waves, seeds, quarter_seconds)
def test_a_saved_schedule_goes_on_exactly_as_the_original(wave, seed, seconds):
    original = started(wave, seed)
    original.advance(seconds)

    loaded = saved_and_loaded(original)

    assert loaded.advance(60) == original.advance(60)
    assert loaded == original

"""How a schedule plays waves out. Each test is a small scene: start, wait, kill, look."""

import itertools
import math

import pytest

from snowcastle.rules.engine import (
    Dice,
    EnemyDue,
    EnemyGroup,
    GraceEnded,
    Subwave,
    SubwaveStarted,
    Wave,
    WaveCleared,
    WaveSchedule,
    WaveStarted,
)

TICK = 1 / 60


def group(enemy, total, every=1, **more):
    return EnemyGroup(enemy, total, cooldown=(every, every), **more)


def started(*subwaves, grace=0, seed=1):
    schedule = WaveSchedule(Dice(seed))
    schedule.start(Wave(list(subwaves), grace_seconds=grace))
    return schedule


def spawns(events):
    return [event for event in events if isinstance(event, EnemyDue)]


def names(events):
    return [spawn.enemy for spawn in spawns(events)]


def kill(schedule, events):
    for spawn in spawns(events):
        schedule.remove(spawn.id)


def spawn_times(schedule, seconds):
    ticks = range(1, round(seconds / TICK) + 1)
    return [tick * TICK for tick in ticks for _ in spawns(schedule.advance(TICK))]


class TestAGroup:
    def test_sends_its_first_enemy_at_once(self):
        schedule = started(Subwave([group("gnome", 3, tag="east")]))

        assert schedule.advance(0) == [SubwaveStarted(1, 1), EnemyDue(1, "gnome", 1, "east")]

    def test_sends_exactly_its_total(self):
        schedule = started(Subwave([group("gnome", 7)]))

        assert names(schedule.advance(1000)) == ["gnome"] * 7

    def test_counts_its_spawns_and_finishes_on_the_last(self):
        schedule = started(Subwave([group("gnome", 3)]))
        gnomes = schedule.running[0].wave.subwaves[0].groups[0]

        progress = []
        for seconds in (0, 1, 1):
            schedule.advance(seconds)
            progress.append((gnomes.spawned, gnomes.finished))

        assert progress == [(1, False), (2, False), (3, True)]

    def test_rolls_each_cooldown_anew_between_its_bounds(self):
        schedule = started(Subwave([EnemyGroup("gnome", 200, cooldown=(0.5, 1.5))]))

        gaps = [
            later - earlier for earlier, later in itertools.pairwise(spawn_times(schedule, 300))
        ]

        assert len(gaps) == 199
        assert 0.5 - TICK <= min(gaps) < 0.6
        assert 1.4 < max(gaps) <= 1.5 + TICK

    def test_does_not_drift_when_its_cooldown_falls_between_ticks(self):
        schedule = started(Subwave([group("gnome", 101, every=0.11)]))

        assert spawn_times(schedule, 12)[-1] == pytest.approx(11)

    def test_with_no_cooldown_arrives_all_together(self):
        schedule = started(Subwave([group("gnome", 5, every=0)]))

        assert len(spawns(schedule.advance(0))) == 5

    def test_can_wait_before_its_first_enemy(self):
        schedule = started(Subwave([group("golem", 2, delay_seconds=4)]))

        assert spawn_times(schedule, 10) == pytest.approx([4, 5])


class TestASubwave:
    def test_runs_its_groups_side_by_side(self):
        schedule = started(Subwave([group("gnome", 3, every=2), group("golem", 2, every=3)]))

        assert names(schedule.advance(10)) == ["gnome", "golem", "gnome", "golem", "gnome"]

    def test_holds_up_the_next_while_one_enemy_lives(self):
        schedule = started(Subwave([group("gnome", 2)]), Subwave([group("golem", 1)]))
        first, second = spawns(schedule.advance(5))

        schedule.remove(first.id)
        assert schedule.advance(1000) == []

        schedule.remove(second.id)
        assert schedule.advance(0) == [SubwaveStarted(1, 2), EnemyDue(3, "golem", 1, "")]

    def test_holds_up_the_next_while_one_enemy_is_still_to_come(self):
        schedule = started(Subwave([group("gnome", 2, every=5)]), Subwave([group("golem", 1)]))

        kill(schedule, schedule.advance(0))

        assert names(schedule.advance(60)) == ["gnome"]

    def test_stops_waiting_for_survivors_that_long_after_its_last_spawn(self):
        impatient = Subwave([group("gnome", 3)], max_wait_seconds=20)
        schedule = started(impatient, Subwave([group("golem", 1)]))

        assert spawn_times(schedule, 30) == pytest.approx([TICK, 1, 2, 22])

    def test_does_not_sit_out_its_longest_wait_on_an_empty_field(self):
        impatient = Subwave([group("gnome", 1)], max_wait_seconds=20)
        schedule = started(impatient, Subwave([group("golem", 1)]))

        kill(schedule, schedule.advance(1))

        assert names(schedule.advance(0)) == ["golem"]

    def test_is_not_held_up_by_survivors_of_an_earlier_one(self):
        schedule = started(
            Subwave([group("golem", 1)], max_wait_seconds=1),
            Subwave([group("gnome", 1)]),
            Subwave([group("snowman", 1)]),
        )
        _golem, gnome = spawns(schedule.advance(2))

        schedule.remove(gnome.id)

        assert names(schedule.advance(0)) == ["snowman"]


class TestAWave:
    def test_is_numbered_from_one(self):
        schedule = WaveSchedule(Dice(1))

        assert [schedule.start(Wave([])) for _ in range(2)] == [WaveStarted(1), WaveStarted(2)]

    def test_ends_only_on_the_last_kill(self):
        schedule = started(Subwave([group("gnome", 3)], max_wait_seconds=1), grace=30)
        *others, last = spawns(schedule.advance(5))

        kill(schedule, others)
        assert schedule.advance(1000) == []
        assert not schedule.in_grace

        schedule.remove(last.id)
        assert schedule.advance(0) == [WaveCleared(1)]
        assert schedule.in_grace

    def test_waits_for_survivors_of_its_earlier_subwaves(self):
        schedule = started(
            Subwave([group("golem", 1)], max_wait_seconds=1), Subwave([group("gnome", 1)]), grace=9
        )
        golem, gnome = spawns(schedule.advance(2))

        schedule.remove(gnome.id)
        assert schedule.advance(60) == []

        schedule.remove(golem.id)
        assert schedule.advance(0) == [WaveCleared(1)]

    def test_waits_for_enemies_born_of_its_enemies(self):
        schedule = started(Subwave([group("cart", 1)]), grace=9)
        (cart,) = spawns(schedule.advance(0))

        passenger = schedule.add_offspring(cart.id)
        schedule.remove(cart.id)
        assert schedule.advance(60) == []

        schedule.remove(passenger)
        assert schedule.advance(0) == [WaveCleared(1)]

    def test_is_not_ended_by_removing_one_enemy_twice(self):
        schedule = started(Subwave([group("gnome", 2)]))
        first, _second = spawns(schedule.advance(5))

        schedule.remove(first.id)
        schedule.remove(first.id)

        assert schedule.advance(5) == []
        assert schedule.enemies_left == 1

    def test_passes_over_empty_groups_and_subwaves(self):
        schedule = started(
            Subwave([]),
            Subwave([group("gnome", 0)]),
            Subwave([group("gnome", 0), group("golem", 1)]),
        )

        assert names(schedule.advance(0)) == ["golem"]

    def test_with_nobody_in_it_is_cleared_at_once(self):
        assert started(grace=5).advance(0) == [WaveCleared(1)]

    def test_can_be_started_again_for_a_retry(self):
        wave = Wave([Subwave([group("gnome", 2)])])
        schedule = WaveSchedule(Dice(1))

        for _ in range(2):
            schedule.start(wave)
            assert names(schedule.advance(5)) == ["gnome", "gnome"]


class TestGrace:
    def test_is_untimed_before_the_first_wave(self):
        schedule = WaveSchedule(Dice(1))

        assert schedule.advance(10_000) == []
        assert schedule.in_grace
        assert schedule.grace_left is None

    def test_counts_down_from_the_last_kill(self):
        schedule = started(Subwave([group("gnome", 1)]), grace=45)

        kill(schedule, schedule.advance(100))
        schedule.advance(10)

        assert schedule.grace_left == pytest.approx(35)

    def test_ends_once_and_on_the_exact_tick(self):
        schedule = started(grace=45)

        ends = [tick for tick in range(1, 4000) if GraceEnded() in schedule.advance(TICK)]

        assert ends == [45 * 60]

    def test_is_cut_short_by_starting_early(self):
        schedule = started(grace=45)
        schedule.advance(10)

        schedule.start(Wave([Subwave([group("gnome", 1)])]))

        assert schedule.grace_left is None
        assert GraceEnded() not in schedule.advance(100)


class TestOverlappingWaves:
    @pytest.fixture
    def schedule(self):
        schedule = started(Subwave([group("gnome", 2, every=2)]), grace=10)
        schedule.start(Wave([Subwave([group("golem", 1, delay_seconds=1)])], grace_seconds=99))
        return schedule

    def test_spawn_in_order_of_time(self, schedule):
        due = [(spawn.wave, spawn.enemy) for spawn in spawns(schedule.advance(5))]

        assert due == [(1, "gnome"), (2, "golem"), (1, "gnome")]

    def test_end_one_by_one_and_grace_follows_the_last(self, schedule):
        first_gnome, golem, second_gnome = spawns(schedule.advance(5))

        kill(schedule, [golem])
        assert schedule.advance(0) == [WaveCleared(2)]
        assert schedule.grace_left is None

        kill(schedule, [first_gnome, second_gnome])
        assert schedule.advance(0) == [WaveCleared(1)]
        assert schedule.grace_left == 10


class TestALongFrame:
    def test_spawns_all_that_fell_due_and_no_more(self):
        schedule = started(Subwave([group("gnome", 10)]))

        assert len(spawns(schedule.advance(3.5))) == 4
        assert len(spawns(schedule.advance(0.5))) == 1

    def test_carries_over_into_the_next_subwave(self):
        schedule = started(
            Subwave([group("gnome", 1)], max_wait_seconds=2), Subwave([group("golem", 9)])
        )

        assert names(schedule.advance(3.5)) == ["gnome", "golem", "golem"]

    def test_can_hold_a_whole_grace_period(self):
        assert started(grace=5).advance(60) == [WaveCleared(1), GraceEnded()]


@pytest.mark.parametrize("seconds", [-1, math.nan, math.inf])
def test_time_only_goes_forward(seconds):
    with pytest.raises(ValueError, match="cannot advance"):
        started().advance(seconds)


def test_the_dead_have_no_offspring():
    with pytest.raises(KeyError, match="no living enemy"):
        started().add_offspring(7)

"""What Wave, Subwave and EnemyGroup mean before any clock runs."""

import math

import pytest

from snowcastle.rules.engine import EnemyGroup, Subwave, Wave


def test_a_group_is_finished_once_all_of_it_has_spawned():
    assert not EnemyGroup("gnome", total=3, spawned=2).finished
    assert EnemyGroup("gnome", total=3, spawned=3).finished


def test_an_empty_group_is_finished_from_the_start():
    assert EnemyGroup("gnome", total=0).finished


def test_a_subwave_is_finished_only_when_every_group_is():
    done, busy = EnemyGroup("gnome", total=1, spawned=1), EnemyGroup("golem", total=1)

    assert Subwave([done]).finished
    assert not Subwave([done, busy]).finished


def test_a_wave_counts_what_is_still_to_spawn():
    first = Subwave([EnemyGroup("gnome", total=5, spawned=2), EnemyGroup("golem", total=1)])
    second = Subwave([EnemyGroup("snowman", total=4)])

    assert Wave([first, second]).unspawned == 8


@pytest.mark.parametrize("cooldown", [(2, 1), (-1, 1), (0, math.inf), (math.nan, 1), (1, math.nan)])
def test_an_impossible_cooldown_is_refused(cooldown):
    with pytest.raises(ValueError, match="cooldown"):
        EnemyGroup("gnome", total=1, cooldown=cooldown)


@pytest.mark.parametrize(("total", "spawned"), [(-1, 0), (2, 3), (2, -1)])
def test_an_impossible_count_is_refused(total, spawned):
    with pytest.raises(ValueError, match="cannot have"):
        EnemyGroup("gnome", total=total, spawned=spawned)


@pytest.mark.parametrize("seconds", [-1, math.inf, math.nan])
def test_an_impossible_duration_is_refused(seconds):
    with pytest.raises(ValueError, match="grace_seconds"):
        Wave([], grace_seconds=seconds)
    with pytest.raises(ValueError, match="max_wait_seconds"):
        Subwave([], max_wait_seconds=seconds)
    with pytest.raises(ValueError, match="delay_seconds"):
        EnemyGroup("gnome", total=1, delay_seconds=seconds)

"""What the campaign's waves and the rolled ones hold, before any is played."""

import itertools

import pytest

from snowcastle.rules.coop import wave_planning
from snowcastle.rules.engine.dice import Dice
from snowcastle.storage import levels
from tests.rules.coop.scenes import CONTENT


def threat(subwave, end):
    return sum(CONTENT.enemies[group.enemy].threat * group.count[end] for group in subwave.groups)


def assert_rising(wave):
    assert len(wave.subwaves) > 1
    for earlier, later in itertools.pairwise(wave.subwaves):
        assert threat(earlier, end=1) < threat(later, end=0)


@pytest.mark.parametrize("name", levels.CAMPAIGN)
def test_threat_rises_through_every_campaign_wave_however_the_counts_are_rolled(name):
    for wave in levels.load_level(name).waves:
        assert_rising(wave)


@pytest.mark.parametrize("seed", range(8))
def test_threat_rises_through_every_endless_wave(seed):
    dice = Dice(seed)
    for number in (*range(1, 31), 100, 1000):
        assert_rising(wave_planning.endless_plan(CONTENT, dice, number))


def test_the_first_level_has_five_waves_of_all_five_enemies_and_ends_with_papa():
    waves = levels.load_level(levels.CAMPAIGN[0]).waves
    enemies = [[{group.enemy for group in sub.groups} for sub in wave.subwaves] for wave in waves]
    assert len(waves) == 5
    assert set().union(*itertools.chain(*enemies)) == set(CONTENT.enemies)
    assert "papa_gnome" in enemies[-1][-1]

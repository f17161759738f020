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


def test_the_first_level_has_five_waves_of_three_kinds_of_enemy():
    assert len(levels.load_level(levels.CAMPAIGN[0]).waves) == 5
    assert set(levels.enemies_in(levels.CAMPAIGN[:1])) == {"snowman", "gnome", "gingerbread"}


@pytest.mark.parametrize("number", range(1, len(levels.CAMPAIGN)))
def test_every_later_level_brings_an_enemy_and_something_to_build(number):
    before, so_far = levels.CAMPAIGN[:number], levels.CAMPAIGN[: number + 1]
    assert set(levels.enemies_in(so_far)) > set(levels.enemies_in(before))
    new = set(levels.offers_in(so_far)) - set(levels.offers_in(before))
    assert new & set(CONTENT.shop.buildings)


def test_every_third_level_ends_with_a_boss_of_its_own():
    finales = [levels.load_level(name).waves[-1].subwaves[-1] for name in levels.CAMPAIGN]
    bosses = [
        [group.enemy for group in finale.groups if CONTENT.enemies[group.enemy].boss]
        for finale in finales
    ]
    assert bosses[2::3] == [["nutcracker_king"], ["yule_cat"], ["krampus"], ["papa_gnome_finale"]]
    assert sum(map(len, bosses)) == 4

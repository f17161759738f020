"""What outlasts a run: the bank, the Lab and the records."""

import pytest

from snowcastle.rules.defender import lab
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.messages import Leave, RunEnded
from snowcastle.rules.refusal import refuse
from tests.rules.defender.scenes import CONTENT, Scene


@pytest.mark.parametrize(
    ("upgrade", "ore", "prices"),
    [
        ("gold_reserve", "iron", [5, 10, 15, 20, 25]),
        ("fortification", "gems", [10, 20, 30]),
        ("heavy_caliber", "florpus", [8, 14, 20, 26, 32]),
        ("rapid_fire", "iron", [8, 14, 20, 26, 32]),
        ("quick_deploy", "adamantite", [12, 20, 28]),
        ("slow", "iron", [10]),
        ("flame", "florpus", [15]),
        ("shotgun", "gems", [20]),
        ("tesla", "adamantite", [25]),
    ],
)
def test_each_level_in_the_lab_costs_more_up_to_the_last(upgrade, ore, prices):
    holdings = lab.Holdings()
    for price in prices:
        holdings.bank[ore] += price - 1
        assert lab.buy(CONTENT, holdings, upgrade) == refuse("need_ore", need=1, ore=ore)
        holdings.bank[ore] += 1
        assert lab.buy(CONTENT, holdings, upgrade) is None
        assert holdings.bank[ore] == 0
    holdings.bank[ore] = 1000
    assert lab.buy(CONTENT, holdings, upgrade)
    assert holdings.lab == {upgrade: len(prices)}


@pytest.mark.parametrize(
    ("difficulty", "levels", "gold", "lives"),
    [
        ("normal", {"gold_reserve": 2, "fortification": 1}, 300, 11),
        ("normal", {"gold_reserve": 99, "fortification": 99}, 450, 13),
        ("cosy", {}, 200, 20),
    ],
)
def test_the_lab_and_the_difficulty_set_the_starting_gold_and_lives(
    difficulty, levels, gold, lives
):
    state = new_state(CONTENT, "continuous", 1, difficulty, levels)
    assert (state.gold, state.lives, state.max_lives) == (gold, lives, lives)


def test_three_ore_trade_for_one():
    holdings = lab.Holdings(bank={"iron": 5})
    assert lab.trade(CONTENT, holdings, "iron", "iron") == refuse("same_ore")
    assert lab.trade(CONTENT, holdings, "iron", "gems") is None
    assert lab.trade(CONTENT, holdings, "iron", "gems") == refuse("need_ore", need=1, ore="iron")
    assert holdings.bank == {"iron": 2, "gems": 1, "florpus": 0, "adamantite": 0}


@pytest.mark.parametrize(("difficulty", "kept"), [("normal", 0), ("hard", 0), ("cosy", 4)])
def test_death_loses_the_ore(difficulty, kept):
    scene, holdings = Scene("continuous", difficulty=difficulty), lab.Holdings()
    scene.state.lives, scene.state.ore["iron"] = 1, 9
    assert scene.run_until(RunEnded).outcome == "lost"
    assert scene.refusal(Leave()) == "The run is over."
    lab.settle(CONTENT, holdings, scene.state)
    assert holdings.bank["iron"] == kept


def test_leaving_banks_the_ore_and_sets_records():
    scene, holdings = Scene(), lab.Holdings()
    scene.fight_wave()
    scene.state.ore["gems"] = 9
    scene.do(Leave())
    assert lab.settle(CONTENT, holdings, scene.state) == ["seconds", "waves", "kills", "ore"]
    assert lab.settle(CONTENT, holdings, scene.state) == []
    record = holdings.records["battlefield_normal"]
    assert (holdings.bank["gems"], record.runs, record.waves, record.kills) == (18, 2, 1, 5)

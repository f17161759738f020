from collections import Counter

import pytest

from snowcastle.rules.defender import lab, queries
from snowcastle.rules.defender.board import Board
from snowcastle.rules.defender.content import ore_list
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import (
    BuildMine,
    BuyUpgrade,
    Leave,
    OreGained,
    RunEnded,
    TilesEnergized,
)
from snowcastle.rules.defender.opening import new_state
from tests.rules.defender.scenes import CONTENT, SITE, Scene


@pytest.mark.parametrize("seed", range(10))
def test_where_the_ore_lies(seed):
    state = new_state(CONTENT, "continuous", seed)
    patches = {patch.at: patch.ore for patch in state.patches}
    for rings, expected in [
        (range(1, 4), {"iron": 3, "gems": 3}),
        (range(4, 7), {"florpus": 2, "adamantite": 2}),
        (range(7, 10), {"florpus": 2, "adamantite": 2}),
        (range(10, 13), {"florpus": 2, "adamantite": 2}),
    ]:
        assert Counter(kind for at, kind in patches.items() if at.ring in rings) == expected
    assert [patches[at] for at in Board(state.tiles).frontier] == ["iron"]


def test_a_mine_needs_a_road_over_ore_takes_no_slot_and_each_costs_triple():
    scene = Scene(road=3, ore={Hex(q, 0): "iron" for q in (1, 2, 3, 4)})
    assert "ore patch" in scene.refusal(BuildMine(Hex(0, 0)))
    assert "Lay a road" in scene.refusal(BuildMine(Hex(4, 0)))
    assert [scene.do(BuildMine(Hex(q, 0))) for q in (1, 2, 3)] == [-100, -300, -900]
    assert "already has a mine" in scene.refusal(BuildMine(SITE))
    assert len(queries.free_slots(scene.world)) == 6


@pytest.mark.parametrize(("difficulty", "ore"), [("normal", 2), ("hard", 4)])
def test_a_continuous_mine_pays_every_30_seconds(difficulty, ore):
    scene = Scene("continuous", ore={SITE: "gems"}, difficulty=difficulty)
    scene.run(4)
    scene.do(BuildMine(SITE))
    scene.run(70)
    assert scene.times(OreGained) == [34, 64]
    assert scene.state.ore["gems"] == ore
    assert queries.mine_countdown(scene.world, scene.state.tiles[1]) == 20


def test_a_battlefield_mine_pays_each_cleared_wave():
    scene = Scene(ore={SITE: "florpus"})
    scene.do(BuildMine(SITE))
    scene.run(61)
    scene.fight_wave()
    assert scene.state.ore["florpus"] == 1


def test_three_long_branches_double_the_haul():
    scene = Scene(road=4, ore={SITE: "iron"})
    scene.lay("cross", SITE, (1, 2, 4, 5))
    scene.do(BuildMine(SITE))
    for r in (-1, -2, -3, 1, 2):
        scene.lay("straight", (1, r), (1, 4))
    scene.state.zone = 1
    scene.fight_wave()
    scene.state.phase = "build"
    scene.lay("straight", (1, 3), (1, 4))
    scene.state.zone = 1
    scene.fight_wave()
    assert [gain.amount for gain in scene.events(OreGained)] == [1, 2]


def test_every_third_wave_charges_one_to_three_bare_hexes_near_the_road():
    counts = set()
    for seed in range(12):
        scene = Scene(seed=seed, ore={Hex(3, 0): "iron", Hex(2, 1): "gems"})
        scene.fight_wave(2)
        assert not scene.state.energized
        scene.fight_wave()
        (spike,) = scene.events(TilesEnergized)
        counts.add(len(spike.tiles))
        for at in spike.tiles:
            assert at not in [(0, 0), (1, 0), (2, 0), (3, 0), (2, 1)]
            assert min(at.steps_to(SITE), at.steps_to(Hex(2, 0))) <= 2
    assert counts == {1, 2, 3}


@pytest.mark.parametrize(
    ("upgrade", "ore", "prices"),
    [
        ("swift_towers", "iron", [5, 8, 11, 14, 17, 20, 23, 26, 29, 32]),
        ("heavy_rounds", "gems", [5, 8, 11, 14, 17, 20, 23, 26, 29, 32]),
        ("risky_investment", "florpus", [3, 5, 7, 9, 11, 13, 15, 17, 19, 21]),
        ("barrage", "adamantite", [8, 13, 18, 23, 28]),
    ],
)
def test_shop_prices(upgrade, ore, prices):
    scene = Scene("continuous")
    for price in prices:
        scene.state.ore[ore] += price - 1
        assert "need 1 more" in scene.refusal(BuyUpgrade(upgrade))
        scene.state.ore[ore] += 1
        scene.do(BuyUpgrade(upgrade))
        assert scene.state.ore[ore] == 0
    assert "highest level" in scene.refusal(BuyUpgrade(upgrade))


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
def test_lab_prices(upgrade, ore, prices):
    holdings = lab.Holdings()
    for price in prices:
        holdings.bank[ore] += price - 1
        assert "need 1 more" in lab.buy(CONTENT, holdings, upgrade)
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
def test_starting_gold_and_lives(difficulty, levels, gold, lives):
    state = new_state(CONTENT, "continuous", 1, difficulty, levels)
    assert (state.gold, state.lives, state.max_lives) == (gold, lives, lives)


def test_three_ore_trade_for_one():
    holdings = lab.Holdings(bank={"iron": 5})
    assert "different" in lab.trade(CONTENT, holdings, "iron", "iron")
    assert lab.trade(CONTENT, holdings, "iron", "gems") is None
    assert lab.trade(CONTENT, holdings, "iron", "gems") == "You need 1 more Iron Ore."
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


def test_amounts_of_ore_read_as_english():
    assert ore_list({"gems": 1}) == "1 Gem"
    assert ore_list({"iron": 1, "gems": 2, "florpus": 0}) == "1 Iron Ore and 2 Gems"
    assert ore_list({"iron": 5, "gems": 1, "florpus": 2}) == "5 Iron Ore, 1 Gem and 2 Florpus"
    assert ore_list({"iron": 0}) == ""

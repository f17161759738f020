from collections import Counter

import pytest

from snowcastle.rules.defender import queries
from snowcastle.rules.defender.board import Board
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.messages import BuildMine, BuyUpgrade, OreGained
from snowcastle.ui.defender.ore_text import ore_list
from tests.rules.defender.scenes import CONTENT, SITE, Scene


@pytest.mark.parametrize("seed", range(10))
def test_common_ore_lies_near_rare_ore_far_and_iron_at_the_roads_end(seed):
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


def test_a_mine_needs_a_road_over_ore_takes_no_slot_and_each_costs_more():
    scene = Scene(road=3, ore={Hex(q, 0): "iron" for q in (1, 2, 3, 4)})
    assert "ore patch" in scene.refusal(BuildMine(Hex(0, 0)))
    assert "Lay a road" in scene.refusal(BuildMine(Hex(4, 0)))
    assert [scene.do(BuildMine(Hex(q, 0))) for q in (1, 2, 3)] == [-100, -400, -2000]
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


@pytest.mark.parametrize(
    ("upgrade", "ore", "prices"),
    [
        ("swift_towers", "iron", [5, 8, 11, 14, 17, 20, 23, 26, 29, 32]),
        ("heavy_rounds", "gems", [5, 8, 11, 14, 17, 20, 23, 26, 29, 32]),
        ("risky_investment", "florpus", [3, 5, 7, 9, 11, 13, 15, 17, 19, 21]),
        ("barrage", "adamantite", [8, 13, 18, 23, 28]),
    ],
)
def test_each_level_in_the_shop_costs_more_up_to_the_last(upgrade, ore, prices):
    scene = Scene("continuous")
    for price in prices:
        scene.state.ore[ore] += price - 1
        assert "need 1 more" in scene.refusal(BuyUpgrade(upgrade))
        scene.state.ore[ore] += 1
        scene.do(BuyUpgrade(upgrade))
        assert scene.state.ore[ore] == 0
    assert "highest level" in scene.refusal(BuyUpgrade(upgrade))


def test_amounts_of_ore_read_as_english():
    assert ore_list({"gems": 1}) == "1 Gem"
    assert ore_list({"iron": 1, "gems": 2, "florpus": 0}) == "1 Iron Ore and 2 Gems"
    assert ore_list({"iron": 5, "gems": 1, "florpus": 2}) == "5 Iron Ore, 1 Gem and 2 Florpus"
    assert ore_list({"iron": 0}) == ""

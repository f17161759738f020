import pytest

from snowcastle.rules.defender import forecast, ore, sieges, waves
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import (
    ChooseRelic,
    FinaleStarted,
    GateOpened,
    Leave,
    RelicsOffered,
    SiegeAnnounced,
    SiegeStarted,
    SiegeSurvived,
)
from tests.rules.defender.scenes import CONTENT, Scene, before_siege, survive

NEW_KINDS = {"ironclad", "golem", "shaman", "sapper", "mole", "slime", "wyvern"}


def test_sieges_are_announced_and_come_every_two_minutes_from_six():
    scene = before_siege(1)
    survive(scene)
    scene.run_until(SiegeStarted)
    assert scene.times(SiegeAnnounced) == [300, 420]
    assert scene.times(SiegeStarted) == pytest.approx([360, 480], abs=0.1)


def test_a_siege_is_its_forecast_on_top_of_the_ordinary_spawns():
    scene = before_siege(3, road=16)
    foretold = {each.build.enemy: each.count for each in forecast.next_siege(scene.world).incoming}
    scene.run_until(SiegeStarted)
    scene.log.clear()
    scene.run(30)
    came = [event.kind for event in scene.spawned(source="siege")]
    assert {kind: came.count(kind) for kind in came} == foretold
    assert len(scene.spawned(source="wave")) == pytest.approx(100, abs=1)


def test_every_new_kind_is_in_some_siege():
    assert {name for siege in CONTENT.sieges.values() for name in siege.enemies} >= NEW_KINDS


def test_each_siege_survived_adds_more_to_the_bonus_and_offers_a_relic():
    scene = before_siege(1)
    survive(scene)
    survive(scene)
    assert [event.bonus for event in scene.events(SiegeSurvived)] == [4, 12]
    assert len(scene.events(RelicsOffered)[0].relics) == 3
    assert ore.payout(CONTENT, scene.state)["gems"] == 3


@pytest.mark.parametrize(("seconds_in", "gems"), [(0, 3), (1, 0)])
def test_leaving_during_a_siege_forfeits_the_bonus(seconds_in, gems):
    scene = before_siege(3)
    scene.run(60 + seconds_in)
    scene.do(Leave())
    assert ore.payout(CONTENT, scene.state)["gems"] == gems


def test_a_siege_that_is_held_off_for_100_seconds_leaves_a_lull():
    scene = before_siege(1, road=30)
    scene.run_until(SiegeSurvived)
    assert scene.game.seconds == 460
    assert sieges.enemies_left(scene.world)


def test_double_or_nothing_doubles_only_the_sieges_that_it_made_harder():
    scene = before_siege(3)
    scene.state.offer = ["double_or_nothing"]
    scene.do(ChooseRelic("double_or_nothing"))
    assert ore.siege_bonus(CONTENT, scene.state)["gems"] == 1 + 2
    assert ore.siege_bonus(CONTENT, scene.state, 3)["gems"] == 1 + 2 + 6


def test_tunnels_open_where_announced_and_those_who_walk_further_are_tougher():
    scene = before_siege(2, road=24)
    (announced,) = scene.events(SiegeAnnounced)
    assert announced.breach == "tunnel"
    assert all(4 <= at.q < 24 for at in announced.places)
    scene.state.sieges.coming.name = "molehills"
    scene.run(90)
    health = {round(mole.place[0] / 30): mole.health for mole in scene.spawned("mole")}
    assert sorted(health)[:-1] == sorted(at.q for at in announced.places)
    assert [health[q] for q in sorted(health)] == sorted(health.values())
    assert max(health.values()) > 1.3 * min(health.values())


def test_no_length_of_road_keeps_a_siege_away():
    world = Scene("continuous", road=90, sieges=True).world
    siege = sieges.plan(world, 5, "molehills")
    assert siege.gates == []
    assert [at.q for at in siege.places] == [48, 40, 32, 24, 16, 8]


def test_the_fourth_siege_opens_a_second_gate_which_is_quiet_until_it_begins():
    old_road = {Hex(-q, 0): "old_road" for q in range(1, 6)}
    scene = before_siege(4, road=6, terrain=old_road)
    assert len(scene.events(GateOpened)[0].tiles) == 4
    scene.run(80)
    assert all(event.place[0] > 0 for event in scene.spawned())
    scene.run(40)
    for source in ("siege", "wave"):
        assert any(event.place[0] < 0 for event in scene.spawned(source=source))


def test_battlefield_meets_the_new_kinds_from_wave_6():
    world = Scene().world
    kinds = {n: {spawn.enemy for spawn in waves.battle_spawns(world, n)} for n in range(1, 15)}
    assert min(n for n in kinds if kinds[n] & NEW_KINDS) == 6
    assert set().union(*kinds.values()) >= NEW_KINDS


def test_battlefields_finale_has_a_warlord_and_pays_in_ore_and_a_relic():
    scene = Scene()
    scene.fight_wave(15)
    assert scene.events(FinaleStarted)
    assert [event.kind for event in scene.spawned("boss")] == ["warlord"]
    assert set(scene.state.ore.values()) == {8 + 3}
    assert scene.state.offer

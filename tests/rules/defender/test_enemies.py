"""What each ability does, and the answer to it."""

import pytest

from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import AbilityUsed, EnemyKilled, TowerFired
from tests.rules.defender.scenes import CONTENT, SITE, Scene


def beside(tower, enemy, distance=4, **options):
    """An enemy with its table's health stands still beside a tower."""
    scene = Scene(road=4)
    spot = scene.spot(scene.build(tower), distance + 0.5)
    health = options.pop("health", CONTENT.enemies[enemy].health)
    return scene, spot, scene.stand(spot, enemy, health=health, **options)


def at_the_far_end(enemy, road=8, **options):
    scene = Scene(road=road)
    lane = scene.world.board.routes[scene.world.board.spawn_points[0]][0]
    return scene, scene.stand((lane, scene.world.board.roads.length(lane)), enemy, **options)


def test_armour_takes_a_fixed_amount_off_each_hit():
    scene, _, ironclad = beside("arrow", "ironclad")
    scene.run(0.5)
    assert scene.harm(ironclad) == [5 - 1.2]


def test_burns_ignore_armour():
    scene, spot, ironclad = beside("flame", "ironclad")
    goblin = scene.stand(spot)
    scene.run(2)
    assert scene.harm(ironclad) == scene.harm(goblin) != [0]


def test_lightning_cannot_touch_a_golem():
    scene, spot, golem = beside("tesla", "golem")
    goblin = scene.stand(spot, behind=1)
    scene.run(0.5)
    assert scene.harm(golem, goblin) == [0, 8]


@pytest.mark.parametrize(("burn", "healed"), [(0, 60), (1e-9, 0)])
def test_a_shaman_heals_those_near_unless_they_burn(burn, healed):
    scene, _ = at_the_far_end("shaman")
    horde = scene.state.horde
    goblin = scene.stand((horde.lane.item(-1), 25))
    horde.health[-1], horde.burn[-1], horde.burns_until[-1] = 500, burn, 10**6
    scene.run(2.5)
    assert scene.harm(goblin) == [500 - healed]


def test_a_sapper_stops_the_nearest_tower_for_a_while():
    scene, _, _ = beside("arrow", "sapper", health=1000)
    scene.run(5.9)
    (stunned,) = scene.times(AbilityUsed)
    assert [shot for shot in scene.times(TowerFired) if shot > stunned] == [stunned + 2.5]


@pytest.mark.parametrize(("slow_tower", "dives"), [(False, True), (True, False)])
def test_a_mole_dives_out_of_reach_unless_it_is_slowed(slow_tower, dives):
    scene, _, mole = beside("slow" if slow_tower else "arrow", "mole", health=1000)
    scene.build("tesla", SITE, 1)
    scene.run(5.5)
    before = scene.harm(mole)
    scene.run(2)
    assert scene.seen(mole, "burrowed") == dives
    assert (scene.harm(mole) == before) == dives


def test_a_slime_splits_into_three_that_are_as_grown_as_it_was():
    scene, _ = at_the_far_end("slime", health=200, speed=1.7)
    scene.slay_all()
    assert [event.health for event in scene.spawned("slimelet")] == [80] * 3


@pytest.mark.parametrize(("tower", "harm"), [("arrow", 0), ("cannon", 15)])
def test_arrows_pass_through_a_slime(tower, harm):
    scene, _, slime = beside(tower, "slime")
    scene.run(0.5)
    assert scene.harm(slime) == [harm]


def test_a_wyvern_flies_straight_to_the_last_three_tiles():
    scene, wyvern = at_the_far_end("wyvern", speed=20)
    assert scene.seen(wyvern, "off_road")
    while scene.seen(wyvern, "off_road"):
        scene.step()
    assert scene.seen(wyvern, "x") == pytest.approx(Hex(3, 0).centre[0] + 15, abs=1)


def test_each_zones_boss_has_its_own_ability():
    bosses = [CONTENT.enemies[zone.boss] for zone in CONTENT.rules.zones[1:]]
    assert [list(boss.abilities) for boss in bosses] == [["enrage"], ["summon"], ["blink"]]


@pytest.mark.parametrize(("health", "runs"), [(600, False), (400, True)])
def test_the_brute_runs_below_half_health(health, runs):
    scene, boss = at_the_far_end("boss")
    scene.state.horde.health[-1] = health
    scene.run(1.5)
    assert scene.seen(boss, "enraged") == runs


def test_the_kings_goblins_pay_nothing():
    scene, _ = at_the_far_end("boss_king")
    scene.run(2.5)
    scene.slay_all()
    called = {event.id for event in scene.spawned(source="summon")}
    assert [kill.gold for kill in scene.events(EnemyKilled) if kill.id in called] == [0] * 4


@pytest.mark.parametrize(("pace", "gained"), [(1, 40), (0.5, 0)])
def test_the_witch_blinks_down_the_road_unless_she_is_slowed(pace, gained):
    scene, witch = at_the_far_end("boss_witch")
    scene.state.horde.pace[-1], scene.state.horde.slowed_until[-1] = pace, 10**6
    before = scene.seen(witch, "to_castle")
    scene.run(2.5)
    assert before - scene.seen(witch, "to_castle") == pytest.approx(gained)

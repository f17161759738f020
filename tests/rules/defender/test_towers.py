import cmath
import math

import numpy as np
import pytest

from snowcastle.rules.defender.hexes import CASTLE, Hex
from snowcastle.rules.defender.messages import (
    BuildTower,
    BuyUpgrade,
    EnemyKilled,
    LightningStruck,
    SellTower,
    SetTargeting,
    ShotLanded,
    TowerBuilt,
    TowerFired,
    UpgradeAll,
    UpgradeTower,
)
from tests.rules.defender.scenes import SITE, Scene

TABLE = [
    ("arrow", 100, 8, 1.0, True),
    ("cannon", 100, 12, 1.5, False),
    ("flame", 90, 8, 0.5, False),
    ("shotgun", 75, 8, 1.2, False),
    ("slow", 75, 5, 1.0, False),
    ("tesla", 120, 10, 0.8, True),
]


def armed(kind, shop=(), charged=False, **options):
    scene = Scene(**options)
    scene.state.energized = [SITE] * charged
    scene.state.ore = dict.fromkeys(scene.state.ore, 1000)
    tower = scene.build(kind)
    scene.do(*map(BuyUpgrade, shop))
    return scene, tower


def fire_once(scene, tower, then=0.8):
    scene.run_until(TowerFired, limit=2)
    tower.ready_at = 1e9
    scene.run(then)


def reaches(scene, tower, distance, enemy="goblin"):
    scene.stand(scene.spot(tower, distance), enemy)
    scene.run(0.1)
    return bool(scene.events(TowerFired))


@pytest.mark.parametrize(("kind", "cost", "reach", "interval", "hits_flyers"), TABLE)
def test_each_tower_has_its_price_range_rate_and_refund(kind, cost, reach, interval, hits_flyers):
    scene = Scene()
    assert scene.do(BuildTower(kind, SITE, 0)) == -cost
    assert not reaches(scene, scene.state.towers[0], reach + 0.05)
    assert reaches(scene, scene.state.towers[0], reach - 0.05)
    scene.run(5)
    assert np.diff(scene.times(TowerFired))[:3] == pytest.approx([interval] * 3)
    assert scene.do(SellTower(SITE, 0)) == cost // 2
    assert reaches(*armed(kind), 4.5, "flyer") == hits_flyers


@pytest.mark.parametrize(
    ("kind", "damage"), [("arrow", 5), ("cannon", 15), ("slow", 0), ("tesla", 8)]
)
def test_one_attack_deals_its_damage_and_is_credited_to_the_tower(kind, damage):
    scene, tower = armed(kind)
    goblin = scene.stand(scene.spot(tower, 4.5))
    fire_once(scene, tower)
    assert scene.harm(goblin) == [damage]
    assert tower.damage == damage


@pytest.mark.parametrize("kind", ["flame", "shotgun", "slow", "tesla"])
def test_four_towers_need_the_lab(kind):
    assert "in the Lab first" in Scene(lab={kind: 0}).refusal(BuildTower(kind, SITE, 0))


def test_towers_need_a_free_slot_and_the_gold():
    scene, _ = armed("arrow")
    assert "taken" in scene.refusal(BuildTower("arrow", SITE, 0))
    for at, slot in [(SITE, 2), (SITE, -1), (CASTLE, 0), (Hex(5, 5), 0)]:
        assert "slots beside a road" in scene.refusal(BuildTower("arrow", at, slot))
    scene.state.gold = 99
    assert scene.refusal(BuildTower("arrow", SITE, 1)) == "You need 1 more gold."


def test_a_shot_can_be_followed_and_hurts_only_when_it_lands():
    scene, tower = armed("cannon")
    goblin = scene.stand(scene.spot(tower, 10), speed=2)
    scene.run(0.3)
    (shot,) = scene.state.shots
    assert scene.state.tick == (shot.fired_at + shot.lands_at) / 2
    assert scene.harm(goblin) == [0]
    aim = scene.state.shots[0].end
    assert math.dist(scene.run_until(ShotLanded).place, aim) < 0.2
    assert scene.harm(goblin) == [15]


def test_a_shot_outlives_its_tower():
    scene, tower = armed("arrow")
    goblin = scene.stand(scene.spot(tower, 7))
    scene.run_until(TowerFired)
    scene.do(SellTower(SITE, 0))
    scene.run(1)
    assert scene.harm(goblin) == [5]


def test_a_blast_reaches_3_and_spares_flyers():
    scene, tower = armed("cannon")
    spot = scene.spot(tower, 5)
    crowd = [scene.stand(spot, behind=gap) for gap in (0, 2.9, 3.1)] + [scene.stand(spot, "flyer")]
    fire_once(scene, tower)
    assert scene.harm(*crowd) == [15, 15, 0, 0]


def test_a_fire_lies_4_seconds_and_its_burn_lasts_2_more_at_5_a_second():
    scene, tower = armed("flame")
    spot = scene.spot(tower, 5)
    crowd = [scene.stand(spot, behind=gap) for gap in (0, 1.9, 2.1)] + [scene.stand(spot, "flyer")]
    fire_once(scene, tower, then=0)
    scene.run_until(ShotLanded)
    scene.run(3.95)
    assert len(scene.state.fires) == 1
    scene.run(0.05)
    assert len(scene.state.fires) == 0
    assert scene.harm(*crowd) == [20, 20, 0, 0]
    scene.run(5)
    assert scene.harm(*crowd) == pytest.approx([30, 30, 0, 0], abs=0.25)


def test_burns_do_not_stack_and_their_kills_are_the_towers():
    scene, tower = armed("flame")
    scene.stand(scene.spot(tower, 5), health=30)
    scene.run_until(EnemyKilled)
    assert scene.times(EnemyKilled)[0] - scene.times(ShotLanded)[0] == pytest.approx(6)
    assert (tower.kills, tower.damage) == (1, pytest.approx(30))


def test_five_pellets_fan_over_60_degrees_for_8_each():
    scene, tower = armed("shotgun")
    boss = scene.stand(scene.spot(tower, 4.2), "boss")
    fire_once(scene, tower, then=0)
    aim = cmath.rect(1, tower.facing)
    lines = [(complex(*shot.end) - complex(*shot.start)) / aim for shot in scene.state.shots]
    assert np.angle(lines, deg=True) == pytest.approx([-30, -15, 0, 15, 30], abs=0.01)
    scene.run(0.5)
    assert scene.harm(boss) == [40]


def test_a_far_goblin_takes_one_pellet():
    scene, tower = armed("shotgun")
    goblin = scene.stand(scene.spot(tower, 7.5))
    fire_once(scene, tower)
    assert scene.harm(goblin) == [8]


@pytest.mark.parametrize(
    ("options", "seconds"), [({}, 2), ({"shop": ["barrage"]}, 2.5), ({"charged": True}, 3)]
)
def test_slow_halves_every_walker_in_range(options, seconds):
    scene, tower = armed("slow", **options)
    walkers = [scene.stand(scene.spot(tower, 4.5), behind=-gap, speed=2) for gap in (0, 1)]
    fire_once(scene, tower, then=0)
    for span, distance in [(seconds, seconds), (1, 2)]:
        before = [scene.seen(walker, "to_castle") - distance for walker in walkers]
        scene.run(span)
        assert [scene.seen(walker, "to_castle") for walker in walkers] == pytest.approx(before)


def test_slows_refresh_and_do_not_stack():
    scene, tower = armed("slow")
    goblin = scene.stand(scene.spot(tower, 4.9), speed=2)
    scene.run(0.05)
    before = scene.seen(goblin, "to_castle")
    scene.run(5)
    assert before - scene.seen(goblin, "to_castle") == pytest.approx(5)


@pytest.mark.parametrize(
    ("gap", "shop", "harm"),
    [
        (1, [], [8, 5.6, 3.92, 2.744, 0]),
        (1, ["barrage"], [8, 5.6, 3.92, 2.744, 1.9208]),
        (5.9, [], [8, 5.6, 3.92, 2.744, 0]),
        (6.2, [], [8, 0, 0, 0, 0]),
    ],
)
def test_lightning_bounces_three_times_in_hops_of_6(gap, shop, harm):
    scene, tower = armed("tesla", shop)
    spot = scene.spot(tower, 9, upstream=False)
    line = [scene.stand(spot, behind=gap * place) for place in range(5)]
    fire_once(scene, tower)
    assert scene.harm(*line) == harm
    assert len(scene.events(LightningStruck)[0].places) == 1 + np.count_nonzero(harm)


@pytest.mark.parametrize("kind", ["arrow", "tesla"])
def test_flyers_are_shot_first(kind):
    scene, tower = armed(kind)
    spot = scene.spot(tower, 4.5)
    goblin, flyer = scene.stand(spot), scene.stand(spot, "flyer", behind=2)
    fire_once(scene, tower)
    assert scene.harm(flyer) > scene.harm(goblin)


@pytest.mark.parametrize(
    ("targeting", "hit"), [("first", 0), ("close", 1), ("strong", 2), ("last", 3)]
)
def test_a_tower_shoots_the_enemy_that_its_targeting_names(targeting, hit):
    scene, tower = armed("arrow")
    line = [
        scene.stand(scene.spot(tower, 7, upstream=False)),
        scene.stand(scene.spot(tower, 4.2)),
        scene.stand(scene.spot(tower, 6), health=2000),
        scene.stand(scene.spot(tower, 7.5)),
    ]
    scene.do(SetTargeting(SITE, 0, targeting))
    fire_once(scene, tower)
    assert scene.harm(*line) == [5 * (place == hit) for place in range(4)]


@pytest.mark.parametrize(
    ("options", "damage"),
    [
        ({"shop": ["heavy_rounds"] * 2}, 5.5),
        ({"lab": {"heavy_caliber": 5}}, 7.5),
        ({"charged": True}, 7.5),
        ({"shop": ["heavy_rounds"] * 4, "lab": {"heavy_caliber": 2}, "charged": True}, 10.8),
        ({"shop": ["barrage"]}, 7.5),
    ],
)
def test_levels_of_one_bonus_add_and_different_bonuses_multiply(options, damage):
    scene, tower = armed("arrow", **options)
    goblin = scene.stand(scene.spot(tower, 5))
    fire_once(scene, tower)
    assert scene.harm(goblin) == [damage]


@pytest.mark.parametrize(("swift", "rapid", "shots"), [(1, 0, 21), (0, 1, 22), (10, 5, 45)])
def test_speed_bonuses_divide_the_interval(swift, rapid, shots):
    scene, tower = armed("arrow", ["swift_towers"] * swift, lab={"rapid_fire": rapid})
    scene.stand(scene.spot(tower, 5))
    scene.run(20)
    assert len(scene.events(TowerFired)) == shots


@pytest.mark.parametrize(("kind", "harm"), [("arrow", [5, 2.5]), ("cannon", [15, 7.5])])
def test_barrage_sends_a_half_shot_at_another_enemy(kind, harm):
    scene, tower = armed(kind, ["barrage"])
    pair = [scene.stand(scene.spot(tower, 6, upstream)) for upstream in (False, True)]
    fire_once(scene, tower)
    assert scene.harm(*pair) == harm


@pytest.mark.parametrize(("kind", "damages"), [("flame", [5, 2.5]), ("shotgun", [8] * 6)])
def test_barrage_adds_a_flame_or_a_pellet(kind, damages):
    scene, tower = armed(kind, ["barrage"])
    scene.stand(scene.spot(tower, 4.05), "boss")
    fire_once(scene, tower, then=0)
    assert [shot.damage for shot in scene.state.shots] == damages


def test_overcharge_adds_a_fifth_to_range_and_outlasts_selling_and_replacing():
    scene, _ = armed("arrow", charged=True)
    scene.do(SellTower(SITE, 0))
    scene.lay("fork", SITE, (0, 2, 5))
    assert scene.do(BuildTower("arrow", SITE, 0), BuildTower("slow", SITE, 1)) == -175
    assert [built.overcharged for built in scene.events(TowerBuilt)] == [True] * 3
    assert not reaches(*armed("arrow", charged=True), 9.65)
    assert reaches(*armed("arrow", charged=True), 9.55)


def test_three_levels_can_be_bought_and_half_comes_back():
    scene, tower = armed("arrow")
    assert [scene.do(UpgradeTower(SITE, 0)) for _ in range(3)] == [-120, -240, -480]
    assert "highest level" in scene.refusal(UpgradeTower(SITE, 0))
    goblin = scene.stand(scene.spot(tower, 9.1))
    fire_once(scene, tower)
    assert scene.harm(goblin) == [17.5]
    assert scene.do(SellTower(SITE, 0)) == 470


def test_upgrade_all_takes_the_cheapest_first():
    scene, arrow = armed("arrow")
    tesla, slow = scene.build("tesla", slot=1), scene.build("slow", Hex(2, 0))
    scene.state.gold = 250
    assert scene.do(UpgradeAll()) == -210
    assert [arrow.level, tesla.level, slow.level] == [2, 1, 2]
    assert scene.refusal(UpgradeAll()) == "You need 104 more gold."

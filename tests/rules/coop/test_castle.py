import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.messages import (
    Build,
    Buy,
    Equip,
    Refund,
    Refused,
    RepairAll,
    Sell,
    UpgradeTower,
)
from snowcastle.rules.coop.offers import offers
from snowcastle.rules.refusal import refuse
from tests.rules.coop.scenes import RULES, SHOP, Scene, wave_of
from tests.rules.helpers import lost, of

FOR_SALE = [name for name, kind in SHOP.buildings.items() if kind.group]


def wealth(scene):
    return scene.state.coins, scene.state.snow + sum(scene.game.hero(seat).snow for seat in (0, 1))


@pytest.mark.parametrize("name", FOR_SALE)
def test_a_piece_costs_its_price_and_is_refunded_in_full_in_the_same_grace(name):
    scene, kind = Scene(), SHOP.buildings[name]
    scene.courtyard()
    (coins, snow), walls = wealth(scene), scene.game.buildings()
    scene.send(Build(0, name, (5, 0)))
    assert wealth(scene) == (coins - kind.coins, snow - kind.snow)
    scene.send(Sell(1, scene.game.building_at((5, 0)).id))
    assert (wealth(scene), scene.game.buildings()) == ((coins, snow), walls)


def test_after_a_wave_only_the_new_upgrade_is_refunded_in_full():
    scene = Scene(wave_of(), wave_of())
    scene.send(Build(0, "cannon", (5, 0)))
    scene.hold_hearts()
    scene.beat_wave()
    coins, cannon = scene.state.coins, scene.game.building_at((5, 0))
    scene.send(UpgradeTower(0, cannon.id), Sell(0, cannon.id))
    assert scene.state.coins == coins + SHOP.buildings["cannon"].coins // 2


@pytest.mark.parametrize("item", ["keep", "rifle", "shotgun", "shovel", *SHOP.pets])
def test_any_purchase_can_be_taken_back_once(item):
    scene = Scene()
    before = wealth(scene), offers(scene.game, 0), scene.game.keep.health
    scene.send(Buy(0, item))
    assert wealth(scene) != before[0]
    assert len(of(Refused, scene.send(Refund(0, item), Refund(0, item)))) == 1
    assert (wealth(scene), offers(scene.game, 0), scene.game.keep.health) == before


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Build(0, "wall", (2, 1)), "on_keep"),
        (Build(0, "wall", (9, 0)), "outside_grounds"),
        (Build(0, "wall", (5, 0)), "occupied"),
        (Build(0, "bakery", (3, 2)), "needs_courtyard"),
        (Build(0, "barricade", (4, 0)), "not_offered"),
        (Build(0, "cannon", (4, 0)), "coins"),
        (Build(0, "moat", (4, 0)), "not_offered"),
        (Build(2, "wall", (4, 0)), "impossible"),
        (Buy(0, "keep"), "snow"),
        (Equip(0, "rifle"), "not_owned"),
        (Sell(0, 1), "no_piece"),
        (RepairAll(0), "nothing_damaged"),
    ],
)
def test_an_illegal_command_gets_a_reason_and_changes_nothing(command, code):
    scene = Scene(coins=10, snow=0)
    scene.piece("wall", 5, 0)
    before = wealth(scene)
    assert scene.code(command) == code
    assert [event.reason for event in scene.send(command)] == [scene.game.refusal(command)]
    assert wealth(scene) == before


def test_nothing_is_built_on_ice():
    scene = Scene(map="lake")
    scene.state.keep_stage = "palace"
    assert scene.code(Build(0, "wall", (12, 0))) == "on_ice"


def test_buying_waits_for_grace_but_swapping_weapons_does_not():
    scene = Scene()
    scene.send(Buy(0, "rifle"))
    scene.hold_hearts()
    assert scene.code(Build(0, "wall", (5, 0))) == "only_in_grace"
    assert scene.code(Buy(0, "fox")) == "only_in_grace"
    scene.send(Equip(0, "hand"))
    assert scene.game.hero(0).weapon == "hand"


def test_the_keep_grows_through_four_stages_of_more_health_and_wider_grounds():
    scene, seen = Scene(), []
    scene.state.schedule.waves_started = 9
    for _ in range(5):
        seen.append((scene.game.keep.health, queries.grounds(scene.game).right))
        scene.send(Buy(0, "keep"))
    for figures in zip(*seen, strict=True):
        assert figures[0] < figures[1] < figures[2] < figures[3] == figures[4]


def test_the_later_stages_wait_for_their_wave():
    scene = Scene()
    scene.send(Buy(0, "keep"))
    assert scene.game.refusal(Buy(0, "keep")) == refuse("keep_waits", wave=2)


def test_the_keep_cannot_shrink_from_under_a_new_piece():
    scene = Scene()
    scene.send(Buy(0, "keep"), Build(0, "wall", (8, 0)))
    assert scene.code(Refund(0, "keep")) == "new_grounds_in_use"


def test_one_press_repairs_all_as_far_as_the_snow_goes():
    scene, per_snow = Scene(snow=0), RULES.work.health_per_snow
    scene.game.hero(0).snow = 8
    keep, wall = scene.game.keep, scene.piece("turret", 5, 0)
    keep.health -= 5 * per_snow
    wall.health -= 5 * per_snow
    scene.send(RepairAll(0))
    assert (lost(keep), lost(wall), scene.game.hero(0).snow) == (0, 2 * per_snow, 0)


def test_a_cannon_falls_with_its_turret():
    scene = Scene()
    scene.send(Build(0, "turret", (5, 0)), Build(0, "cannon", (5, 0)))
    turret, _ = scene.game.buildings()
    assert scene.code(Sell(0, turret.id)) == "tower_on_top"
    combat.hurt_structure(scene.game.arena, turret, 1e9)
    scene.play(0.2)
    assert (scene.game.buildings(), scene.state.towers) == ([], {})


def test_the_menu_lists_the_tables_with_the_rules_own_refusals():
    scene = Scene(coins=70)
    rows = {row.name: row for row in offers(scene.game, 0)}
    assert {*FOR_SALE, *SHOP.pets, "shotgun", "rifle", "shovel", "keep"} <= rows.keys()
    assert (rows["cannon"].refusal, rows["cannon"].coins) == (None, 60)
    assert rows["rifle"].refusal == scene.game.refusal(Buy(0, "rifle")) is not None


def test_a_level_offers_only_what_it_lists():
    scene = Scene(offers=("wall", "fox"))
    rows = {row.name for row in offers(scene.game, 0)}
    assert rows == {"wall", "fox", "keep", "repair"}
    for command in (Build(0, "cannon", (5, 0)), Buy(0, "rifle"), Buy(0, "shovel")):
        assert scene.code(command) == "not_offered"

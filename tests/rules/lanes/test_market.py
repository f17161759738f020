import pytest

from snowcastle.rules.arena.messages import EnemyHit
from snowcastle.rules.lanes import armies, hero_stats, market
from snowcastle.rules.lanes.messages import (
    Bought,
    Buy,
    LayMine,
    MineExploded,
    Refused,
    ThrowCapsule,
)
from snowcastle.rules.refusal import refuse
from tests.rules.helpers import of
from tests.rules.lanes.scenes import CONTENT, ITEMS, KINDS, Scene


def offer(scene, stall, ware, seat=0):
    return next(each for each in market.offers(scene.game, seat, stall) if each.name == ware)


def fault(scene, stall, ware, seat=0):
    return scene.game.refusal(Buy(seat, stall, ware))


def test_buying_takes_the_price_from_the_buyers_own_purse():
    scene = Scene(2, 2)
    events = scene.send(Buy(0, "creeps", "gingerbread"))
    assert of(Bought, events) == [Bought(0, 0, "creeps", "gingerbread", "Gingerbread man", 20)]
    assert [player.gold for player in scene.players] == [130, 150, 150, 150]


def test_refusals_say_why_and_cost_nothing():
    scene = Scene()

    def reason(*order):
        return of(Refused, scene.send(Buy(*order)))[0].reason

    scene.players[0].gold = 15
    assert reason(0, "creeps", "gingerbread") == refuse("too_dear", need=5)
    assert reason(0, "creeps", "golem") == refuse("on_sale_later", seconds=360)
    assert reason(0, "items", "gingerbread") == refuse("no_such_ware")
    assert reason(0, "items", "repair_pack") == refuse("hearth_whole")
    assert reason(-1, "items", "mine") == refuse("no_such_seat")
    scene.put(0, 0, 100)
    assert reason(0, "items", "mine") == refuse("not_at_stalls")
    scene.kill_hero(0)
    assert reason(0, "items", "mine") == refuse("respawning")
    assert scene.players[0].gold == 15


@pytest.mark.parametrize(("seconds", "on_sale"), [(0, 2), (179.9, 2), (180, 4), (360, 6), (540, 8)])
def test_a_new_pair_of_enemies_goes_on_sale_every_three_minutes(seconds, on_sale):
    scene = Scene()
    scene.skip_to(seconds)
    scene.players[0].gold = 5000
    assert sum(not fault(scene, "creeps", kind) for kind in CONTENT.creeps) == on_sale


def test_an_enemy_earns_its_price_back_in_the_time_shown():
    scene = Scene()
    shown = offer(scene, "creeps", "gingerbread")
    assert (shown.price, shown.row.income, shown.payback_seconds) == (20, 3, 200)
    scene.buy(0, "creeps", "gingerbread")
    scene.next_wave()
    assert scene.players[0].gold - scene.players[1].gold == shown.row.income


def test_an_army_holds_only_so_many_of_a_kind_for_each_member():
    scene = Scene(2, 2)
    scene.buy(0, "creeps", "gingerbread", times=2 * CONTENT.rules.most_of_a_kind)
    assert fault(scene, "creeps", "gingerbread", seat=2).code == "army_full"
    assert fault(scene, "creeps", "snowman_small") is None


def test_each_creep_raises_its_teams_income():
    scene = Scene()
    scene.buy(1, "creeps", "gingerbread", times=2)
    assert [armies.wave_income(scene.game, team) for team in scene.teams] == [60, 66]


@pytest.mark.parametrize("weapon", list(ITEMS.weapons)[1:])
def test_any_weapon_can_be_bought_first_and_deals_the_damage_that_the_stall_promises(weapon):
    scene = Scene()
    scene.buy(0, "items", weapon)
    promised = hero_stats.firepower(scene.game, scene.players[0])
    assert fault(scene, "items", weapon).code == "weapon_in_hand"
    assert scene.damage_a_second() == pytest.approx(promised, rel=0.08)


def test_a_new_weapon_replaces_the_old_and_mittens_serve_any():
    scene = Scene()
    for ware in ("rifle", "mittens", "mittens", "launcher"):
        scene.buy(0, "items", ware)
    assert (scene.hero().weapon, scene.hero().boosts.damage) == ("launcher", 3)
    assert fault(scene, "items", "rifle") is None


def test_armour_raises_health():
    scene, healths = Scene(), []
    for _ in range(4):
        scene.buy(0, "items", "armour")
        healths.append(scene.hero().health)
    assert healths == [190, 360, 680, 1250]
    assert fault(scene, "items", "armour").code == "best_owned"


def test_a_repair_pack_mends_the_hearth_over_time_and_never_past_full():
    scene, pack = Scene(), ITEMS.repair_pack
    hearth = scene.teams[0].hearth
    hearth.health -= pack.health * 1.5
    scene.buy(0, "items", "repair_pack")
    scene.play(pack.health / pack.health_a_second / 2)
    assert hearth.health == pytest.approx(8000 - pack.health, abs=2)
    scene.buy(0, "items", "repair_pack")
    assert fault(scene, "items", "repair_pack").code == "repairing"
    scene.play(pack.health / pack.health_a_second * 1.5)
    assert hearth.health == 8000


def test_ice_balls_hit_harder_until_they_run_out_and_plain_snow_never_does():
    scene, ice = Scene(), ITEMS.ammunition["ice_balls"]
    scene.buy(0, "items", "ice_balls")
    assert scene.players[0].kit.ammunition == {"ice_balls": ice.throws}
    scene.players[0].kit.ammunition["ice_balls"] = 10
    scene.target(0, 70)
    scene.put(0, 0, 130)
    hits = [hit.damage for hit in of(EnemyHit, scene.hold(0, throw=True) + scene.play(8))]
    assert hits[:10] == pytest.approx([18 * ice.damage] * 10)
    assert set(hits[10:]) == {18}


def test_frost_balls_slow_an_enemy():
    scene = Scene()
    scene.buy(0, "items", "frost_balls")
    golems = [scene.enemy("golem", 0, 40, team, toughness=10) for team in (0, 1)]
    for seat in (0, 1):
        scene.put(seat, 0, 120)
        scene.hold(seat, throw=True)
    scene.play(3)
    assert golems[0].y - 40 < (golems[1].y - 40) * 0.8


def test_a_capsule_freezes_the_heros_lane_alone_for_a_while():
    scene = Scene()
    scene.buy(0, "items", "capsule")
    frozen, free = scene.enemy("snowman_big", -96, 50), scene.enemy("snowman_big", 96, 50)
    scene.put(0, -110, 190)
    scene.send(ThrowCapsule(0))
    scene.play(ITEMS.capsule.freeze_seconds - 0.1)
    assert (frozen.activity, round(frozen.y)) == ("frozen", 50)
    assert free.y > 80
    scene.play(2)
    assert frozen.y > 60
    assert scene.why_not(ThrowCapsule(0)) == "no_capsules"


def test_a_lane_cannot_be_kept_frozen():
    scene = Scene()
    scene.buy(0, "items", "capsule", times=2)
    scene.send(ThrowCapsule(0))
    scene.play(ITEMS.capsule.freeze_seconds)
    assert scene.game.refusal(ThrowCapsule(0)) == refuse("lane_resting", seconds=7)
    scene.play(ITEMS.capsule.rest_seconds)
    assert scene.game.refusal(ThrowCapsule(0)) is None


def test_a_mine_blows_up_under_enemies_and_its_owner_gets_the_kills():
    scene = Scene()
    scene.buy(0, "items", "mine")
    scene.put(0, 0, 70)
    scene.send(LayMine(0))
    scene.put(0, 120, 230)
    assert not of(MineExploded, scene.play(3))
    scene.enemy("gingerbread", -6, 40)
    scene.enemy("gingerbread", 8, 40)
    assert len(of(MineExploded, scene.play(3))) == 1
    assert not scene.teams[0].arena.enemies
    assert scene.players[0].stats.kills == 2


def test_a_player_has_five_mines_at_most_laid_or_carried():
    scene = Scene()
    scene.buy(0, "items", "mine", times=5)
    scene.send(LayMine(0), LayMine(0))
    assert fault(scene, "items", "mine") == refuse("too_many_mines", most=5)


def test_a_tome_has_five_levels_at_rising_prices_shared_by_the_team():
    scene, prices = Scene(2, 2), []
    for seat in (0, 2, 0, 2, 0):
        prices += [each.price for each in of(Bought, scene.buy(seat, "tomes", "speed"))]
    assert prices == [100, 160, 256, 410, 655]
    assert offer(scene, "tomes", "speed").sold_out


def walking_speed(scene, seat):
    scene.put(seat, -120, 165)
    scene.hold(seat, move_x=1)
    scene.play(0.5)
    return scene.hero(seat).vx


@pytest.mark.parametrize(
    ("tome", "measure"),
    [
        ("health", lambda scene, seat: scene.hero(seat).health),
        ("speed", walking_speed),
        ("damage", Scene.damage_a_second),
        ("recharge", Scene.damage_a_second),
    ],
)
def test_a_tome_improves_team_mates_and_no_rival(tome, measure):
    scene = Scene(2, 2)
    scene.buy(0, "tomes", tome, times=5)
    promised = 1 + 5 * CONTENT.tomes.kinds[tome].gain
    assert measure(scene, 2) / measure(scene, 1) == pytest.approx(promised, rel=0.06)


def test_the_tome_of_menace_toughens_the_enemies_that_rivals_face():
    scene = Scene()
    for seat in (0, 1):
        scene.buy(seat, "creeps", "snowman_small")
    scene.buy(0, "tomes", "menace", times=2)
    scene.next_wave()
    healths = [max(each.max_health for each in team.arena.enemies.values()) for team in scene.teams]
    plain, gain = KINDS["snowman_small"].health, CONTENT.tomes.kinds["menace"].gain
    assert healths == pytest.approx([plain, plain * (1 + 2 * gain)])

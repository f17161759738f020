import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import Thrown
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.coop.messages import Bonked, Buy, Dug, SetAssists
from tests.rules.coop.scenes import RULES, SHOP, Scene
from tests.rules.helpers import lost, of


def prompt(scene, seat=0):
    option = queries.use_option(scene.game, seat)
    return option and option.action


def test_use_does_the_most_urgent_thing():
    scene = Scene.in_a_wave()
    scene.put(0, 192, 0)
    partner, cannon = scene.put(1, 192, 20), scene.piece("cannon", 9, 0)
    man = scene.dummy(192, -20, "gingerbread")
    partner.health, cannon.wrapped, man.activity = 0, True, "hide"
    assert prompt(scene) == "thaw"
    partner.health = 1
    assert prompt(scene) == "unwrap"
    cannon.wrapped = False
    assert prompt(scene) == "pull_up"
    man.activity = "idle"
    assert prompt(scene) == "mount"


@pytest.mark.parametrize(
    ("move", "action"),
    [({"move_x": 1}, "mount"), ({"move_x": -1}, "repair"), ({"move_y": 1}, "dig")],
)
def test_use_acts_on_what_the_hero_faces_and_digs_only_when_there_is_nothing(move, action):
    scene = Scene.in_a_wave()
    scene.put(0, 192, 0)
    scene.piece("cannon", 9, 0)
    scene.piece("wall", 7, 0).health = 1
    scene.hold(0, **move)
    scene.hold(0)
    assert prompt(scene) == action


def test_digging_past_a_cannon_does_not_mount_it():
    scene = Scene.in_a_wave()
    scene.put(0, 150, 0)
    scene.piece("cannon", 9, 0)
    scene.hold(0, use=True, move_x=1)
    scene.play(1.5)
    assert (scene.game.hero(0).activity, scene.state.players[0].riding) == ("dig", None)


@pytest.mark.parametrize(("enemy_at", "spends"), [(600, False), (260, True)])
def test_throwing_at_nothing_costs_no_snow(enemy_at, spends):
    scene = Scene.in_a_wave(snow=30)
    hero = scene.put(0, 110, 0)
    scene.dummy(enemy_at, 0)
    scene.hold(0, throw=True)
    assert len(of(Thrown, scene.play(12))) > hero.max_snow
    assert (scene.state.snow + hero.snow < 30 + hero.max_snow) == spends


def test_digging_fills_the_pockets_and_then_the_castles_store():
    scene = Scene(snow=0)
    hero = scene.put(0, 192, 96)
    hero.snow = hero.max_snow - 3
    scene.hold(0, use=True)
    scene.play(2)
    assert (hero.activity, hero.snow, scene.state.snow) == ("dig", hero.max_snow, 9)
    scene.hold(0)
    assert not of(Dug, scene.play(1))


def test_mashing_use_digs_no_faster_than_holding_it():
    scene = Scene()
    scene.put(0, 192, 96)
    dug = sum(len(of(Dug, scene.tap(0, "use"))) for _ in range(60))
    assert 0 < dug <= 2 * SHOP.shovels["wooden"].snow_per_second


def test_dug_ground_runs_out_and_snowfall_fills_it_again():
    scene = Scene(snowfall=0.25)
    scene.put(0, 192, 96)
    scene.hold(0, use=True)
    scene.wait_for(lambda: prompt(scene) is None)
    assert {patch.snow for patch in scene.state.patches} == {0}
    scene.hold(0)
    scene.wait_for(lambda: prompt(scene) == "dig")


def test_empty_pockets_are_filled_from_the_store_beside_the_keep():
    scene = Scene.in_a_wave(snow=30)
    scene.dummy(400, 0)
    near, far = scene.put(0, 100, 0), scene.put(1, 250, 0)
    near.snow = far.snow = 0
    scene.play(0.2)
    assert (near.snow, far.snow, scene.state.snow) == (20, 0, 10)


def test_ice_has_no_snow():
    scene = Scene(map="lake")
    scene.put(0, 400, 0)
    assert prompt(scene) is None


def test_a_better_shovel_digs_faster_and_bonks():
    scene = Scene()
    scene.send(Buy(1, "shovel"))
    for seat in (0, 1):
        scene.put(seat, 192, 96 - 192 * seat)
        scene.dummy(215, 96 - 192 * seat)
        scene.hold(seat, use=True)
    events = scene.play(3)
    plain, better = (sum(dug.seat == seat for dug in of(Dug, events)) for seat in (0, 1))
    assert better > plain * 1.4
    assert {bonk.seat for bonk in of(Bonked, events)} == {1}
    assert [lost(enemy) > 0 for enemy in scene.state.arena.enemies.values()] == [False, True]


def test_repairing_and_unwrapping_work_in_a_wave():
    scene = Scene.in_a_wave()
    radar = scene.piece("radar", 8, 0)
    radar.wrapped, radar.wrapping, radar.health = True, 1.0, 40
    scene.put(0, 168, 0)
    scene.hold(0, use=True)
    took = scene.wait_for(lambda: not radar.wrapped)
    assert took == pytest.approx(RULES.work.unwrap_seconds, abs=0.15)
    scene.wait_for(lambda: lost(radar) == 0, 4)
    assert scene.state.snow == 500 - 80 / RULES.work.health_per_snow


def test_use_pulls_a_gingerbread_man_up():
    scene = Scene.in_a_wave()
    scene.put(0, 200, 0)
    man = scene.enemy("gingerbread", 220, 0, toughness=5)
    scene.wait_for(lambda: man.activity == "hide")
    scene.tap(0, "use")
    assert (man.activity, lost(man)) == ("dazed", RULES.work.pull_up_damage)


def test_a_frozen_hero_cannot_move_but_still_throws_weakly():
    scene = Scene.in_a_wave()
    hero, enemy = scene.put(0, 200, 0), scene.dummy(260, 0)
    combat.hurt_hero(scene.game.arena, hero, 1000)
    scene.hold(0, move_x=1, throw=True)
    scene.play(0.6)
    assert (hero.activity, hero.x) == ("down", 200)
    assert 0 < lost(enemy) < scene.game.content.arena.weapons["hand"].damage / 2


@pytest.mark.parametrize(("helped", "seconds"), [(True, 1.5), (False, 12)])
def test_the_partner_thaws_a_hero_far_sooner_than_time_does(helped, seconds):
    scene = Scene.in_a_wave()
    hero = scene.put(0, 200, 0)
    scene.put(1, 220, 0)
    combat.hurt_hero(scene.game.arena, hero, 1000)
    scene.hold(1, use=helped)
    assert scene.wait_for(lambda: hero.standing) == pytest.approx(seconds, abs=0.3)
    assert (scene.state.love > 0) == helped


class TestAssists:
    def test_auto_throw_throws_only_at_an_enemy_and_only_for_that_player(self):
        scene = Scene.in_a_wave()
        scene.send(SetAssists(1, Assists(auto_throw=True)))
        assert not of(Thrown, scene.play(1))
        scene.dummy(0, 150)
        assert {thrown.seat for thrown in of(Thrown, scene.play(1))} == {1}

    def test_extra_hearts_come_and_go_without_healing(self):
        scene = Scene()
        hero = scene.game.hero(0)
        hero.health = 50
        scene.send(SetAssists(0, Assists(extra_hearts=5)))
        assert (hero.health, hero.max_health, scene.game.hero(1).max_health) == (100, 200, 100)
        scene.send(SetAssists(0, Assists()))
        assert hero.health == 50
        assert scene.game.refusal(SetAssists(0, Assists(extra_hearts=-5)))

    @pytest.mark.parametrize(("button", "event"), [("throw", Thrown), ("use", Dug)])
    def test_with_toggles_one_press_starts_and_the_next_stops(self, button, event):
        scene = Scene()
        scene.put(0, 192, 96)
        scene.send(SetAssists(0, Assists(toggles=True)))
        scene.tap(0, button)
        assert len(of(event, scene.play(2))) >= 4
        scene.tap(0, button)
        assert not of(event, scene.play(2))

    def test_with_toggles_a_press_of_heart_counts_as_holding_it(self):
        scene = Scene()
        scene.send(SetAssists(0, Assists(toggles=True)))
        scene.tap(0, "heart")
        scene.hold(1, heart=True)
        scene.wait_for(lambda: not scene.game.in_grace, 2)

import math

import pytest

from snowcastle.rules.arena.messages import EnemyFled, EnemyHit, Thrown
from snowcastle.rules.coop import pets, queries
from snowcastle.rules.coop.messages import PetActed, TrapSprung
from tests.rules.coop.scenes import RULES, SHOP, Scene
from tests.rules.helpers import lost, of


def with_cannon(automatic=False, turret=False):
    scene = Scene.in_a_wave()
    if turret:
        scene.piece("turret", 5, 0)
    base = scene.piece("cannon", 5, 0)
    scene.state.towers[base.id].automatic = automatic
    scene.put(0, 120, 24, facing=-math.pi / 2)
    return scene, base


class TestCannon:
    def test_is_silent_until_a_hero_mounts_and_fires_it(self):
        scene, _ = with_cannon()
        enemy = scene.dummy(300, 0)
        assert not of(Thrown, scene.play(1))
        scene.tap(0, "use")
        scene.hold(0, throw=True, move_y=1)
        assert {each.weapon for each in of(Thrown, scene.play(2))} == {"cannon"}
        assert lost(enemy) > 0
        assert scene.game.hero(0).y == 0
        scene.tap(0, "use")
        assert scene.game.hero(0).activity == "idle"

    def test_upgraded_it_fires_at_the_closest_enemy_in_reach(self):
        scene, _ = with_cannon(automatic=True)
        further, closest = scene.dummy(120, -150), scene.dummy(190, 0, "golem")
        scene.play(4)
        assert lost(closest) > 0 == lost(further)

    def test_it_ignores_a_hidden_gingerbread_man(self):
        scene, _ = with_cannon(automatic=True)
        scene.dummy(190, 0, "gingerbread").activity = "hide"
        assert not of(Thrown, scene.play(2))

    def test_mounted_is_much_stronger_than_automatic(self):
        def damage(mounted):
            scene, _ = with_cannon(automatic=True)
            golem = scene.dummy(220, 0, "golem")
            if mounted:
                scene.tap(0, "use")
                scene.hold(0, throw=True)
            scene.play(12)
            return lost(golem)

        assert damage(mounted=True) > 2 * damage(mounted=False) > 0

    def test_automatic_fire_often_misses_a_gnome(self):
        def accuracy(kind):
            scene, base = with_cannon(automatic=True)
            enemy, events = scene.dummy(260, 0, kind), []
            for _ in range(40):
                scene.game.arena.physics.place(enemy, 260, 0)
                scene.state.towers[base.id].ammo = 1
                events += scene.play(1.2)
            return len(of(EnemyHit, events)) / len(of(Thrown, events))

        assert accuracy("gnome") < 0.6 < 0.9 < accuracy("golem")

    @pytest.mark.parametrize("turret", [False, True])
    def test_on_a_turret_it_reaches_further(self, turret):
        scene, _ = with_cannon(automatic=True, turret=turret)
        golem = scene.dummy(320, 0, "golem")
        scene.play(4)
        assert (lost(golem) > 0) == turret

    def test_wrapping_silences_it_and_unseats_its_rider(self):
        scene, base = with_cannon(automatic=True)
        scene.tap(0, "use")
        scene.enemy("gnome", 140, -10)
        scene.wait_for(lambda: base.wrapped)
        assert not of(Thrown, scene.play(2))
        assert scene.state.players[0].riding is None

    def test_the_partner_loads_it_with_heart_shells(self):
        scene, base = with_cannon()
        loader, golem = scene.put(1, 120, -24, facing=math.pi / 2), scene.dummy(260, 0, "golem")
        scene.tap(0, "use")
        scene.hold(1, use=True)
        scene.wait_for(lambda: scene.state.towers[base.id].shells == 1)
        assert loader.snow + scene.state.snow == loader.max_snow + 500 - RULES.towers.load_snow
        scene.hold(1)
        events = scene.hold(0, throw=True) + scene.play(1.5)
        shell, plain = of(EnemyHit, events)
        assert (shell.id, shell.cause, plain.cause) == (golem.id, "heart_shell", "cannon")
        assert shell.damage > 2 * plain.damage
        assert scene.state.love > 0


class TestTraps:
    @pytest.mark.parametrize("wrapped", [False, True])
    def test_spikes_prick_unless_wrapped(self, wrapped):
        scene = Scene.in_a_wave()
        scene.piece("spikes", 10, 0).wrapped = wrapped
        snowman = scene.enemy("snowman", 290, 0)
        scene.play(3)
        assert (lost(snowman) == 0) == wrapped

    def test_an_enemy_slides_helplessly_on_an_ice_patch_and_then_goes_on(self):
        scene = Scene.in_a_wave()
        scene.piece("ice_patch", 10, -4)
        man = scene.enemy("gingerbread", 330, -125)
        scene.wait_for(lambda: man.activity == "slip")
        slipped_at = man.x
        scene.wait_for(lambda: man.activity == "walk", 3)
        assert slipped_at - man.x > 40

    def test_a_gnome_disarms_a_trap(self):
        scene = Scene.in_a_wave()
        spikes = scene.piece("spikes", 10, -4)
        scene.enemy("gnome", 300, -96)
        scene.wait_for(lambda: spikes.wrapped, 8)
        scene.dummy(240, -96)
        assert not of(TrapSprung, scene.play(1))


class TestRadar:
    def test_works_until_it_is_disarmed_or_destroyed(self):
        scene = Scene.in_a_wave()
        assert not queries.radar_works(scene.game)
        radar = scene.piece("radar", 8, -4)
        assert queries.radar_works(scene.game)
        scene.enemy("gnome", 220, -96)
        scene.wait_for(lambda: not queries.radar_works(scene.game), 7)
        radar.wrapped = False
        scene.game.arena.remove_structure(radar)
        assert not queries.radar_works(scene.game)

    def test_at_night_it_shows_what_heroes_and_lanterns_do_not(self):
        scene = Scene.in_a_wave(map="blizzard", sight=60)
        lantern = next(
            prop for prop in scene.game.map.props if prop.light and abs(prop.at[0]) > 250
        )
        enemies = scene.dummy(*lantern.at), scene.dummy(30, 110), scene.dummy(600, 0)
        scene.play(0.3)
        assert [enemy.veiled for enemy in enemies] == [False, False, True]
        scene.piece("radar", 4, 0)
        scene.play(0.3)
        assert not enemies[2].veiled


def with_pet(name):
    scene = Scene.in_a_wave()
    scene.put(0, 200, 0)
    pets.adopt(scene.game, name, 0)
    return scene, scene.state.pets[name]


class TestPets:
    def test_the_fox_runs_to_the_toughest_enemy_and_marks_it_for_bonus_damage(self):
        scene, fox = with_pet("fox")
        scene.dummy(150, 100)
        golem = scene.dummy(320, 0, "golem")
        assert [bark.enemy_id for bark in of(PetActed, scene.play(2))] == [golem.id]
        assert (scene.state.marked, fox.distance_to(golem) < 50) == (golem.id, True)
        scene.hold(0, throw=True, aim_x=1)
        scene.wait_for(lambda: lost(golem))
        assert lost(golem) == 15

    def test_the_bear_passes_over_what_it_cannot_catch(self):
        scene, _ = with_pet("bear")
        scene.put(0, -200, 200)
        scene.put(1, -200, 200)
        runner = scene.enemy("gingerbread", 200, -10, via=(200, -390), toughness=100)
        scene.play(0.3)
        close, far = scene.dummy(280, 0), scene.dummy(200, 150)
        scene.play(3)
        assert lost(close) > 0 == lost(runner) == lost(far)

    def test_the_bear_catches_a_quick_enemy_that_stands_still(self):
        scene, _ = with_pet("bear")
        gnome = scene.dummy(260, 0, "gnome")
        scene.wait_for(lambda: lost(gnome), 3)

    def test_the_kitty_scares_an_enemy_off_and_then_it_is_immune_for_a_while(self):
        scene, _ = with_pet("kitty")
        snowman = scene.enemy("snowman", 240, 0)
        scene.wait_for(lambda: snowman.activity == "flee")
        fled_from = snowman.x
        scene.wait_for(lambda: snowman.activity != "flee", 3)
        assert snowman.x > fled_from + 30
        assert not of(
            EnemyFled, scene.play(SHOP.pets["kitty"].tricks[0].effect.immune_seconds - 0.5)
        )
        assert of(EnemyFled, scene.play(4))

    def test_a_pet_follows_its_owner_through_the_gate(self):
        scene, fox = with_pet("fox")
        for row in range(-11, 12):
            scene.piece("gate" if row == 3 else "wall", 10, row)
        owner = scene.put(0, 330, 0)
        scene.wait_for(lambda: fox.distance_to(owner) < 40, 5)

import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import Thrown
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.messages import (
    GiantCrumbled,
    Heartburst,
    Hugged,
    Shattered,
    Tossed,
    WaveLost,
)
from tests.rules.arena.scenes import CAST
from tests.rules.coop.scenes import RULES, Scene
from tests.rules.helpers import lost, of

HAND = CAST.weapons["hand"].damage


class TestHeart:
    def test_a_hug_heals_both_fills_the_meter_and_leaves_a_glow_that_fades(self):
        scene = Scene.in_a_wave()
        one, other = scene.put(0, 200, 0), scene.put(1, 220, 0)
        one.health = other.health = 10
        scene.tap(0, "heart")
        assert one.health == other.health == 10 + RULES.together.hug_healing
        assert (one.activity, other.activity, scene.state.love > 0) == ("hug", "hug", True)
        scene.hold(1, move_x=1)
        scene.play(1.2)
        assert other.vx == pytest.approx(CAST.heroes.speed * RULES.together.glow_speed)
        scene.play(RULES.together.glow_seconds)
        assert other.boosts.speed == 1

    def test_a_second_hug_is_just_a_hug(self):
        scene = Scene.in_a_wave()
        scene.put(1, -10, 66)
        events = scene.tap(0, "heart") + scene.play(1) + scene.tap(1, "heart")
        assert [hug.warm for hug in of(Hugged, events)] == [True, False]

    def test_hugging_through_an_untimed_grace_cannot_fill_the_meter(self):
        scene = Scene()
        scene.put(1, -10, 66)
        for _ in range(6):
            scene.tap(0, "heart")
            scene.play(RULES.together.hug_cooldown)
        assert scene.state.love == RULES.together.love_in_grace

    def test_from_afar_it_tosses_snow(self):
        scene = Scene()
        giver, taker = scene.put(0, 300, 0), scene.put(1, -300, 0)
        taker.snow = 0
        (toss,) = of(Tossed, scene.tap(0, "heart"))
        assert toss.snow == taker.snow == giver.max_snow - giver.snow > 0

    def test_a_heartburst_takes_both_and_a_full_meter_and_sweeps_the_clearing(self):
        scene = Scene.in_a_wave()
        enemies = scene.dummy(450, 200), scene.dummy(-300, -200)
        assert not of(Heartburst, scene.hold_hearts())
        scene.state.love = 1.0
        assert not of(Heartburst, scene.hold(0, heart=True) + scene.play(2))
        assert len(of(Heartburst, scene.hold_hearts())) == 1
        assert [lost(enemy) for enemy in enemies] == [RULES.together.burst_damage] * 2
        assert scene.state.love == 0

    def test_the_hold_that_starts_a_wave_does_not_also_spend_the_meter(self):
        scene = Scene()
        scene.state.love = 1.0
        scene.hold(0, heart=True)
        scene.hold(1, heart=True)
        scene.play(4)
        assert (scene.game.wave, scene.state.love) == (1, 1)


class TestFrost:
    def hit_twice(self, second_seat, pause=0.6, health=None):
        scene = Scene.in_a_wave()
        scene.put(0, 200, 0)
        scene.put(1, 200, 5)
        enemy, neighbour = scene.dummy(260, 0, "golem"), scene.dummy(270, 32)
        enemy.health = health or enemy.health
        scene.tap(0, "throw")
        scene.play(pause)
        events = scene.tap(second_seat, "throw") + scene.play(0.5)
        return enemy, neighbour, of(Shattered, events)

    def test_the_partners_hit_shatters_it_for_triple_damage_and_splash(self):
        enemy, neighbour, shatters = self.hit_twice(second_seat=1)
        assert (lost(enemy), len(shatters)) == (HAND + 3 * HAND, 1)
        assert lost(neighbour) > 0

    def test_your_own_frost_does_not_shatter(self):
        enemy, _, shatters = self.hit_twice(second_seat=0)
        assert (lost(enemy), enemy.frosted_by, shatters) == (2 * HAND, 0, [])

    def test_frost_melts_after_three_seconds(self):
        enemy, _, shatters = self.hit_twice(second_seat=1, pause=3.1)
        assert (enemy.frosted_by, shatters) == (1, [])

    def test_a_killing_blow_shatters_too(self):
        _, neighbour, shatters = self.hit_twice(second_seat=1, health=HAND + 1)
        assert shatters
        assert lost(neighbour) > 0


class TestGiantSnowball:
    def pushed(self, seats, seconds):
        scene = Scene.in_a_wave()
        giant = scene.state.giant
        scene.game.arena.physics.place(giant, -420, 144)
        for seat in seats:
            scene.put(seat, -436, 140 + 8 * seat)
            scene.hold(seat, move_x=1)
        scene.play(seconds)
        for seat in seats:
            scene.hold(seat)
        return scene, giant

    def test_pushing_grows_it_and_the_largest_size_needs_both(self):
        (_, alone), (_, together) = self.pushed([0], 10), self.pushed([0, 1], 10)
        assert alone.x > 150
        assert alone.radius == RULES.rolling.largest_alone
        assert together.radius == RULES.rolling.largest

    def test_it_is_bowled_through_a_crowd(self):
        scene, giant = self.pushed([0], 4)
        crowd = [scene.dummy(giant.x + 70 + 45 * index, giant.y) for index in range(4)]
        events = scene.tap(0, "use") + scene.play(2.2)
        assert [lost(each) for each in crowd] == [
            giant.radius * RULES.rolling.damage_per_radius
        ] * 4
        assert of(GiantCrumbled, events)

    def test_rolled_home_it_is_a_load_of_snow_and_a_new_one_comes(self):
        scene, giant = self.pushed([0], 5.5)
        scene.play(0.6)
        scene.put(0, giant.x, giant.y + 26)
        scene.hold(0, move_y=-1)
        scene.wait_for(lambda: scene.state.giant is None, 3)
        assert scene.state.snow > 530
        scene.wait_for(lambda: scene.state.giant)


class TestRescue:
    def dropped(self):
        scene = Scene.in_a_wave()
        scene.topple_keep()
        scene.play(RULES.rescue.head_start_seconds + 0.1)
        thief = scene.state.arena.enemies[scene.state.rescue.thief]
        combat.hurt_enemy(scene.game.arena, thief, 1e9, "test")
        scene.play(0.1)
        return scene

    def carried(self):
        scene = self.dropped()
        hero = scene.put(0, scene.state.rescue.x, scene.state.rescue.y)
        scene.play(0.1)
        return scene, hero

    def test_the_wave_is_lost_when_the_thief_gets_away(self):
        scene = Scene.in_a_wave()
        scene.topple_keep()
        assert (scene.game.outcome, queries.pookie_mood(scene.game)) == (None, "away")
        assert scene.wait_for(lambda: scene.game.outcome == "lost") < 15

    def test_the_carrier_cannot_throw_and_every_enemy_hunts_them(self):
        scene, hero = self.carried()
        scene.enemy("gingerbread", hero.x, hero.y + 100)
        assert not of(Thrown, scene.hold(0, throw=True) + scene.play(3))
        assert (hero.activity, lost(hero) > 0) == ("carry", True)

    def test_a_frozen_carrier_drops_the_pookie(self):
        scene, hero = self.carried()
        combat.hurt_hero(scene.game.arena, hero, 1000)
        scene.play(0.1)
        assert scene.state.rescue.carrier is None

    def test_bringing_it_home_restores_the_keep_but_only_once_a_wave(self):
        scene, hero = self.carried()
        scene.hold(0, move_x=-1 if hero.x > 0 else 1)
        scene.wait_for(lambda: scene.state.rescue is None)
        assert scene.game.keep.health == pytest.approx(scene.game.keep.max_health * 0.3)
        assert of(WaveLost, scene.topple_keep())

    def test_a_pookie_left_in_the_snow_does_not_stall_the_game(self):
        scene = self.dropped()
        scene.wait_for(lambda: scene.game.outcome == "lost", RULES.rescue.seconds)

    def test_the_thief_gets_out_of_a_walled_keep(self):
        scene = Scene.in_a_wave()
        for cell in scene.game.keep.box.grown(24).cells():
            if cell not in scene.game.arena.barriers:
                scene.piece("wall", *cell)
        scene.topple_keep()
        scene.wait_for(lambda: abs(scene.state.rescue.x) > 200, 6)

import math

import pytest

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.arena.messages import (
    EnemyHit,
    EnemySpilled,
    EnemyStole,
    EnemyWoundUp,
    Lobbed,
    LobIntercepted,
    Thrown,
)
from snowcastle.rules.arena.state import AbilityState, Mover
from tests.rules.arena.scenes import CAST, WORLD, Scene
from tests.rules.helpers import lost, of


class TestSnowman:
    def test_stops_at_range_and_lobs_at_the_castle(self):
        scene = Scene()
        snowman = scene.enemy("snowman", 250, 0)
        events = scene.play(10)
        assert scene.goal.gap_to(snowman) > 90
        assert of(Lobbed, events)
        assert lost(scene.goal) >= snowman.damage

    def test_its_lob_is_a_ball_in_flight_that_a_throw_can_intercept(self):
        scene = Scene()
        scene.enemy("snowman", 165, 0).veiled = True
        hero = scene.hero(70, 0)
        scene.wait_for(lambda: scene.state.snowballs)
        scene.throw(hero, aim_x=1)
        assert of(LobIntercepted, scene.play(1.5))
        assert lost(scene.goal) == 0

    @pytest.mark.parametrize(("column", "clears"), [(6, True), (3, False)])
    def test_its_lob_clears_a_wall_only_from_close_by(self, column, clears):
        scene = Scene()
        (wall,) = scene.wall(column, [0])
        scene.enemy("snowman", 168, 0)
        scene.play(2.5)
        assert (lost(scene.goal) > 0, lost(wall) > 0) == (clears, not clears)


class TestGnome:
    def test_disarms_then_hurts_a_hero_then_turns_to_the_castle(self):
        scene = Scene()
        defence, hero = scene.defence(168, 72), scene.hero(130, 0)
        hero.health = hero.max_health = 20
        scene.enemy("gnome", 100, 0)
        scene.wait_for(lambda: defence.wrapped)
        assert (lost(hero), lost(scene.goal)) == (0, 0)
        scene.wait_for(lambda: not hero.standing)
        assert lost(scene.goal) == 0
        scene.wait_for(lambda: lost(scene.goal))

    def test_goes_for_the_nearest_working_defence(self):
        scene = Scene()
        far, wrapped, near = (scene.defence(x, 120) for x in (-120, 216, 120))
        wrapped.wrapped = True
        scene.enemy("gnome", 250, 120)
        scene.wait_for(lambda: near.wrapped)
        assert far.wrapping == 0

    def test_goes_for_the_nearest_standing_hero(self):
        scene = Scene()
        frozen, near, far = (scene.hero(x, 150) for x in (20, -60, 110))
        frozen.health = 0
        scene.enemy("gnome", 0, 150)
        scene.play(4)
        assert lost(near) > 0 == lost(far)

    @pytest.mark.parametrize(("gnomes", "seconds"), [(1, 5), (2, 2.5)])
    def test_more_gnomes_wrap_faster(self, gnomes, seconds):
        scene = Scene()
        defence = scene.defence(120, 120)
        for side in (1, -1)[:gnomes]:
            scene.enemy("gnome", 120 + 20 * side, 120)
        assert scene.wait_for(lambda: defence.wrapped) == pytest.approx(seconds, abs=0.3)

    def test_an_interrupted_gnome_runs_off_and_spares_both_that_defence_and_the_castle(self):
        scene = Scene()
        defence, hero = scene.defence(96, 72), scene.hero(96, 200)
        gnome = scene.enemy("gnome", 96, 92, toughness=10)
        scene.play(1)
        scene.throw(hero)
        scene.wait_for(lambda: gnome.activity == "flee", 1)
        scene.arena.withdraw_hero(hero)
        assert 5 <= scene.wait_for(lambda: gnome.activity == "wrap") < 8
        assert (defence.wrapping, lost(scene.goal)) == (0, 0)

    def test_an_interrupted_gnome_chooses_another_defence(self):
        scene = Scene()
        first, second = scene.defence(120, 120), scene.defence(216, 120)
        hero, gnome = scene.hero(120, 250), scene.enemy("gnome", 140, 120, toughness=10)
        scene.play(1)
        combat.hurt_enemy(scene.arena, gnome, 1, "hand", hero.seat)
        scene.wait_for(lambda: second.wrapped)
        assert not first.wrapped

    def test_a_hit_that_is_no_heros_does_not_interrupt(self):
        scene = Scene()
        scene.defence(120, 120)
        gnome = scene.enemy("gnome", 140, 120)
        scene.play(1)
        combat.hurt_enemy(scene.arena, gnome, 1, "auto_cannon")
        assert gnome.activity == "wrap"


class TestGolem:
    def test_winds_up_for_two_seconds_before_a_heavy_blow(self):
        scene = Scene()
        golem = scene.enemy("golem", 110, 0)
        scene.wait_for(lambda: golem.activity == "wind_up")
        assert scene.wait_for(lambda: lost(scene.goal)) == pytest.approx(2, abs=0.05)
        assert lost(scene.goal) > 5 * CAST.enemies["snowman"].damage

    @pytest.mark.parametrize(("kind", "smashes"), [("golem", True), ("gingerbread", False)])
    def test_smashes_a_wall_that_others_walk_round(self, kind, smashes):
        scene = Scene()
        (wall,) = scene.wall(6, [0])
        scene.enemy(kind, 200, 0)
        scene.wait_for(lambda: lost(scene.goal))
        assert (wall.health == 0) == smashes

    def test_smashes_even_a_trap_that_it_could_walk_over(self):
        scene = Scene()
        trap = scene.structure(144, 0, blocks="none")
        scene.enemy("golem", 200, 0)
        scene.wait_for(lambda: trap.health == 0, 10)

    @pytest.mark.parametrize("steps_back", [False, True])
    def test_its_blow_can_be_dodged(self, steps_back):
        scene = Scene()
        hero, golem = scene.hero(200, 35), scene.enemy("golem", 200, 0)
        scene.wait_for(lambda: golem.activity == "wind_up")
        scene.hold(hero, move_y=steps_back)
        scene.play(2.1)
        assert (lost(hero) == 0) == steps_back


class TestGingerbread:
    def test_is_first_to_the_castle_and_bites_least(self):
        scene = Scene()
        for index, kind in enumerate(("gingerbread", "gnome", "snowman", "golem")):
            scene.enemy(kind, 400, index * 45 - 60)
        scene.wait_for(lambda: lost(scene.goal))
        assert lost(scene.goal) == min(kind.damage for kind in CAST.enemies.values())

    def test_dives_near_a_hero_and_rises_by_itself_after_five_seconds(self):
        scene = Scene()
        scene.hero(200, 30)
        man = scene.enemy("gingerbread", 350, 0)
        scene.wait_for(lambda: man.activity == "hide")
        assert scene.wait_for(lambda: man.activity != "hide") == pytest.approx(5, abs=0.05)
        scene.wait_for(lambda: lost(scene.goal), 3)

    def test_aiming_ignores_it_while_it_hides(self):
        scene = Scene()
        hero, man = scene.hero(200, 0), scene.enemy("gingerbread", 240, 0)
        scene.dummy(200, 120)
        scene.wait_for(lambda: man.activity == "hide")
        (thrown,) = of(Thrown, scene.throw(hero))
        assert thrown.angle == pytest.approx(math.pi / 2)


class TestPapaGnome:
    def papa(self, scene, x, y):
        papa = scene.enemy("papa_gnome", x, y)
        papa.abilities["summon"] = AbilityState(ready_at=100)
        return papa

    def test_wraps_a_defence_in_a_second(self):
        scene = Scene()
        defence = scene.defence(120, 120)
        self.papa(scene, 150, 120)
        assert scene.wait_for(lambda: defence.wrapped) == pytest.approx(1.1, abs=0.15)

    def test_announces_and_then_spills_gnomes(self):
        scene = Scene()
        scene.enemy("papa_gnome", 400, 0)
        first = scene.play(0.5)
        assert [event.attack for event in of(EnemyWoundUp, first)] == ["spill"]
        assert not of(EnemySpilled, first)
        assert [event.enemy for event in of(EnemySpilled, scene.play(2))] == ["gnome"] * 3

    def test_shields_the_side_that_faces_the_bait_but_not_the_flank(self):
        scene = Scene()
        self.papa(scene, 300, 0)
        bait, flanker = scene.hero(300, 80), scene.hero(300, -120)
        scene.play(0.3)
        scene.throw(bait)
        scene.throw(flanker)
        hits = {hit.seat: hit for hit in of(EnemyHit, scene.play(0.6))}
        assert (hits[0].shielded, hits[1].shielded) == (True, False)
        assert hits[0].damage < hits[1].damage / 3

    def test_only_flinches_where_others_flee(self):
        scene = Scene()
        papa = self.papa(scene, 300, 0)
        status_effects.flee(scene.arena, papa, Mover(x=280, y=0), 3)
        assert papa.activity == "dazed"
        assert scene.wait_for(lambda: papa.activity == "walk") < 0.5


class TestWalls:
    def test_a_short_wall_is_walked_round(self):
        scene = Scene()
        wall = scene.wall(6, range(-2, 3))
        scene.enemy("gnome", 250, 0)
        scene.wait_for(lambda: lost(scene.goal), 10)
        assert not any(map(lost, wall))

    def test_a_long_wall_is_broken_through(self):
        scene = Scene()
        wall = scene.wall(6, range(-10, 11), health=30)
        scene.enemy("gnome", 250, 0)
        scene.wait_for(lambda: lost(scene.goal), 15)
        assert sum(piece.health == 0 for piece in wall) == 1

    @pytest.mark.parametrize("kind", CAST.enemies)
    def test_walling_in_never_jams_a_crowd(self, kind):
        scene = Scene()
        for column in range(-9, 10):
            scene.wall(column, range(-7, 8) if abs(column) == 9 else (-7, 7), health=20)
        for index in range(6):
            scene.enemy(kind, 260 + index * 5, 190 - index * 9)
        scene.wait_for(lambda: lost(scene.goal) or of(EnemyStole, scene.arena.take_events()), 40)

    def test_a_gate_lets_heroes_through_but_not_enemies(self):
        scene = Scene()
        scene.wall(6, range(-16, 17), blocks="creeps", health=1000)
        hero, enemy = scene.hero(200, 200), scene.enemy("gingerbread", 200, 0)
        scene.hold(hero, move_x=-1)
        scene.play(3)
        assert hero.x < 144 < enemy.x


def test_neither_fear_nor_knockback_carries_an_enemy_out_of_the_world():
    scene = Scene()
    enemy = scene.enemy("gingerbread", 580, 380)
    status_effects.flee(scene.arena, enemy, Mover(x=0, y=0), 3)
    for _ in range(120):
        scene.arena.physics.shove(enemy, 0.6, 10_000)
        scene.play(1 / 60)
        assert WORLD.contains(enemy.x, enemy.y, margin=12)
    scene.wait_for(lambda: lost(scene.goal))


def test_a_crowd_spreads_out():
    scene = Scene()
    crowd = [scene.enemy("snowman", 400 + index, index) for index in range(8)]
    scene.play(2)
    assert min(a.distance_to(b) for a in crowd for b in crowd if a is not b) > 17


def test_a_frozen_enemy_loses_its_blow_and_then_goes_on():
    scene = Scene()
    golem = scene.enemy("golem", 85, 0)
    scene.wait_for(lambda: golem.activity == "wind_up")
    status_effects.stun(scene.arena, golem, "frozen", 3)
    assert scene.wait_for(lambda: lost(scene.goal)) == pytest.approx(5, abs=0.05)

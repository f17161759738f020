import dataclasses
import math

import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import EnemyKilled, Thrown
from snowcastle.rules.arena.terrain import Box, Ellipse
from tests.rules.arena.scenes import CAST, FIELD, Scene
from tests.rules.helpers import lost, of

HAND = CAST.weapons["hand"]


def test_an_input_stays_in_force_and_diagonals_are_no_faster():
    scene = Scene()
    hero = scene.hero(100, 100)
    scene.hold(hero, move_x=1, move_y=1)
    scene.play(1)
    assert math.hypot(hero.vx, hero.vy) == pytest.approx(CAST.heroes.speed)
    assert (hero.activity, hero.facing) == ("walk", math.pi / 4)


def test_a_hero_cannot_leave_the_field():
    scene = Scene()
    hero = scene.hero(450, 250)
    scene.hold(hero, move_x=1, move_y=1, slide=True)
    scene.play(2)
    assert FIELD.contains(hero.x, hero.y)


def test_a_hero_glides_on_across_ice():
    def glide(**terrain):
        scene = Scene(**terrain)
        hero = scene.hero(100, 100)
        scene.hold(hero, move_x=1)
        scene.play(1.5)
        scene.hold(hero)
        let_go_at = hero.x
        scene.play(1.5)
        return hero.x - let_go_at

    assert glide(ice=(Ellipse((200, 100), (200, 80)),)) > 5 * glide()


def test_a_slide_is_quick_and_ducks_blows():
    scene = Scene()
    hero = scene.hero(100, 100)
    scene.hold(hero, move_x=1, slide=True)
    scene.play(0.3)
    combat.hurt_hero(scene.arena, hero, 50)
    assert hero.x - 100 > CAST.heroes.speed * 0.3 * 1.8
    assert lost(hero) == 0


def test_a_tap_shorter_than_a_tick_still_throws():
    scene = Scene()
    hero = scene.hero(100, 100)
    scene.hold(hero, throw=True)
    scene.hold(hero)
    assert len(of(Thrown, scene.play(1))) == 1


def test_holding_throw_spends_the_snow_and_then_scoops_slowly():
    scene = Scene()
    hero = scene.hero(100, 100, snow=3)
    scene.hold(hero, throw=True)
    assert [each.weapon for each in of(Thrown, scene.play(3))] == ["hand"] * 3 + ["scoop"] * 2
    assert hero.snow == 0


@pytest.mark.parametrize("facing", [0, math.pi])
def test_a_throw_aims_itself_and_favours_the_way_you_face(facing):
    scene = Scene()
    hero, east, west = scene.hero(250, 0), scene.dummy(350, 20), scene.dummy(160, 20)
    hero.facing = facing
    scene.throw(hero)
    scene.play(1)
    assert (lost(east) > 0, lost(west) > 0) == (facing == 0, facing != 0)


def test_a_ball_aimed_by_hand_can_miss():
    scene = Scene()
    hero, enemy = scene.hero(200, 0), scene.dummy(280, 0)
    scene.throw(hero, aim_x=1, aim_y=0.4)
    scene.play(1)
    assert lost(enemy) == 0
    assert not scene.state.snowballs


def test_a_ball_arcs_over_the_couples_own_wall_and_pushes_what_it_hits():
    scene = Scene()
    (wall,) = scene.wall(10, [0])
    hero, friend, enemy = scene.hero(180, 0), scene.hero(205, 0), scene.dummy(300, 0, "gnome")
    scene.throw(hero)
    (ball,) = scene.state.snowballs.values()
    assert ball.height(ball.thrown_at + 0.1) > ball.height(ball.thrown_at) > 0
    assert ball.height(ball.lands_at) == 0
    scene.play(1)
    assert (lost(enemy), lost(wall), lost(friend)) == (HAND.damage, 0, 0)
    assert enemy.x > 301


@pytest.mark.parametrize("distance", range(100, 150, 7))
def test_no_ball_is_fast_enough_to_tunnel(distance):
    scene = Scene(weapons={"hand": dataclasses.replace(HAND, speed=3000, reach=300)})
    hero, gnome = scene.hero(100, 100), scene.dummy(100 + distance, 106, "gnome")
    scene.throw(hero, aim_x=1)
    scene.play(0.2)
    assert lost(gnome) == HAND.damage


def test_the_shotgun_is_a_close_cone():
    scene = Scene()
    hero = scene.hero(200, 0, "shotgun")
    left, right, far = scene.dummy(270, -17), scene.dummy(270, 17), scene.dummy(330, 0)
    scene.throw(hero, aim_x=1)
    scene.play(1)
    assert min(lost(left), lost(right)) > 0 == lost(far)


def test_the_rifle_is_a_long_piercing_shot():
    scene = Scene()
    hero = scene.hero(100, 0, "rifle")
    row = [scene.dummy(x, 0) for x in (270, 295, 320, 345)]
    scene.throw(hero)
    scene.play(1)
    assert [lost(enemy) > 0 for enemy in row] == [True, True, True, False]
    assert hero.snow == 99 - CAST.weapons["rifle"].snow_cost


def test_splash_hurts_the_neighbours_less():
    scene = Scene(weapons={"hand": dataclasses.replace(HAND, splash=30)})
    hero, hit, beside = scene.hero(200, 0), scene.dummy(280, 0), scene.dummy(280, 28)
    scene.throw(hero, aim_x=1)
    scene.play(1)
    assert (lost(hit), lost(beside)) == (HAND.damage, HAND.damage / 2)


def test_a_kill_is_reported_once_with_its_killer():
    scene = Scene()
    scene.hero(0, 200)
    hero, gnome = scene.hero(200, 0, "shotgun"), scene.dummy(220, 0, "gnome")
    gnome.health = 1
    events = scene.throw(hero) + scene.play(0.5)
    assert [(kill.id, kill.seat) for kill in of(EnemyKilled, events)] == [(gnome.id, 1)]


def test_a_sheltered_enemy_cannot_be_hurt():
    scene = Scene(shelter=Box(250, -100, 400, 100))
    hero, enemy = scene.hero(200, 0), scene.dummy(280, 0)
    scene.throw(hero, aim_x=1)
    scene.play(1)
    assert lost(enemy) == 0


def test_a_withdrawn_hero_returns_with_everything():
    scene = Scene()
    hero = scene.hero(200, 0, "rifle", snow=7)
    scene.arena.withdraw_hero(hero)
    scene.hold(hero, throw=True)
    assert scene.play(1) == []
    scene.hold(hero)
    scene.arena.return_hero(hero, (0, 100))
    scene.play(0.1)
    assert (hero.x, hero.y, hero.weapon, hero.snow) == (0, 100, "rifle", 7)

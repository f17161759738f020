"""The signs at the edge of the view."""

from itertools import combinations
from types import SimpleNamespace

import pytest

from snowcastle.rules.coop import queries
from snowcastle.ui.coop.play.hud import signposts
from snowcastle.ui.kit import quads
from tests.rules.coop.scenes import CONTENT, wave_of
from tests.ui.coop.play.sofa import Scene, show


@pytest.fixture
def signs(desk, monkeypatch):
    """Call it for the signs on the screen, each with its spot."""
    drawn = []
    monkeypatch.setattr(signposts, "_draw_sign", lambda _, sign, spot: drawn.append((sign, spot)))

    def look():
        drawn.clear()
        desk.app.draw()
        return drawn

    return look


def far_to_the_west():
    scene = Scene.in_a_wave()
    scene.put(0, -300, 60)
    scene.put(1, -270, 60)
    return scene


def test_a_snowman_that_shells_the_castle_from_out_of_view_is_named_and_heard(desk):
    scene = far_to_the_west()
    snowman = scene.creep("snowman", 170, 0)
    show(desk, scene)
    assert not desk.sees("Hitting the castle!")
    desk.wait_until(lambda: scene.game.keep.health < scene.game.keep.max_health)
    desk.wait(0.1)
    assert desk.find("Hitting the castle!")[0] > desk.app.hud.width - 120
    assert desk.heard("warning")
    scene.put(0, snowman.x - 40, 60)
    scene.put(1, snowman.x - 20, 60)
    desk.wait(1.5)
    assert not desk.sees("Hitting the castle!")


def test_a_lesson_puts_up_no_sign_for_an_enemy_in_plain_view_near_the_top(desk, signs):
    scene = Scene.in_a_wave()
    scene.state.level_id = "clearing"
    snowman = scene.dummy(150, 0)
    show(desk, scene)
    desk.wait(3)
    scene.game.arena.physics.place(snowman, 150, desk.app.world.from_hud(0, 85)[1])
    desk.wait(0.02)
    assert desk.sees("Follow the arrow")
    assert signs() == []


def test_a_lessons_sign_and_the_crowds_become_one(desk, signs):
    scene = far_to_the_west()
    scene.state.level_id = "clearing"
    scene.dummy(300, 40)
    scene.dummy(320, 60)
    show(desk, scene)
    desk.wait(1)
    [(sign, _)] = signs()
    assert (sign.count, sign.urgent) == (2, True)


def test_signs_for_different_troubles_in_one_direction_do_not_cover_each_other(desk, signs):
    scene = far_to_the_west()
    scene.dummy(300, 48, "golem")
    radar = scene.piece("radar", 12, 2)
    radar.wrapped, radar.wrapping = True, 1.0
    show(desk, scene)
    spots = [spot for _, spot in signs()]
    assert len(spots) == 2
    for one, other in combinations(spots, 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) > signposts.FACE


def test_every_foes_face_fills_its_sign(desk):
    hud = desk.app.hud
    for kind in CONTENT.enemies:
        hud.take()
        signposts.draw_face(hud, signposts.foe_picture(kind), 50, 50)
        face = hud.take()[-1]
        assert 17 <= face[quads.WIDTH] <= face[quads.HEIGHT] == signposts.FACE
        assert face[quads.Y] == 50 - signposts.FACE // 2


def test_the_boards_of_two_ways_in_on_one_side_do_not_cover_each_other(desk, monkeypatch):
    arrivals = [
        SimpleNamespace(entry=(-700, y), enemies={"gnome": count}) for y, count in ((0, 7), (30, 9))
    ]
    monkeypatch.setattr(queries, "preview", lambda _: arrivals)
    show(desk)
    assert abs(desk.find("×7")[1] - desk.find("×9")[1]) > signposts.FACE + 10


def test_a_board_makes_way_for_the_keep_and_its_walls(desk):
    scene = Scene(wave_of("gnome", 7, approach="north"), wave_of())
    scene.state.keep_stage, scene.state.schedule.waves_started = 3, 1
    walls = [scene.piece("wall", column, -4) for column in range(-4, 5)]
    scene.put(0, 60, 60)
    scene.put(1, 90, 60)
    show(desk, scene)
    x, y = desk.app.world.from_hud(*desk.find("×7"))
    assert y < -80
    assert x > walls[-1].x + 12 + signposts.FACE / 2


def test_a_sign_at_the_top_leaves_room_for_a_broad_crowd(desk, signs):
    scene = Scene.in_a_wave()
    show(desk, scene)
    desk.wait(1)
    leader = scene.dummy(100, -170)
    ((_, spot),) = signs()
    x, y = desk.app.world.from_hud(spot.x, spot.y)
    its_way_to_the_keep = leader.x * y / leader.y
    assert abs(x - its_way_to_the_keep) > 50 + signposts.FACE / 2


@pytest.mark.parametrize("side", [-1, 1])
def test_a_sign_stands_clear_of_the_column_that_it_points_at(desk, signs, side):
    scene = Scene.in_a_wave()
    show(desk, scene)
    desk.wait(1)
    leader = scene.dummy(side * 440, 20)
    ((_, spot),) = signs()
    feet = desk.app.world.to_hud(leader.x, leader.y)[1]
    assert not feet - 36 - 13 < spot.y < feet + 13


def test_a_sign_for_the_north_sits_between_the_top_panels_until_the_foe_shows_there(desk, signs):
    scene = show(desk, Scene.in_a_wave())
    desk.wait(1)
    snowman = scene.dummy(0, -250)
    ((_, spot),) = signs()
    assert spot.y < 32
    assert abs(spot.x - desk.app.hud.width / 2) < 60
    in_the_gap = desk.app.world.from_hud(desk.app.hud.width / 2, 28)
    scene.game.arena.physics.place(snowman, *in_the_gap)
    assert signs() == []


def test_a_sign_keeps_off_an_enemy_in_view(desk, signs):
    scene = show(desk, Scene.in_a_wave())
    desk.wait(1)
    scene.dummy(440, 0)
    ((_, first),) = signs()
    scene.dummy(*desk.app.world.from_hud(first.x, first.y + 15))
    desk.wait(0.4)
    ((_, spot),) = signs()
    assert abs(spot.y - first.y) > 28


def test_a_sign_glides_into_the_gap_and_its_arrow_ignores_a_small_sway(desk, signs):
    scene = show(desk, Scene.in_a_wave())
    desk.wait(1)
    snowman, spots = scene.dummy(200, -250), []
    for x in (200, 60, 70):
        scene.game.arena.physics.place(snowman, x, -250)
        desk.wait(1 / 60)
        spots += [spot for _, spot in signs()]
    assert spots[0].y > spots[1].y > spots[2].y > 32
    assert spots[2].angle == spots[1].angle

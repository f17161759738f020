"""The signs at the edge of the view."""

from itertools import combinations
from types import SimpleNamespace

import pytest

from snowcastle.render import quads
from snowcastle.rules.coop import queries
from snowcastle.ui.coop.play.hud import edge_signs
from tests.rules.coop.scenes import CONTENT, wave_of
from tests.ui.coop.play.scenes import Scene, show


@pytest.fixture
def signs(driver, monkeypatch):
    """Call it for the signs on the screen, each with its spot."""
    drawn = []
    monkeypatch.setattr(edge_signs, "_draw_sign", lambda _, sign, spot: drawn.append((sign, spot)))

    def look():
        drawn.clear()
        driver.app.draw()
        return drawn

    return look


def far_to_the_west():
    scene = Scene.in_a_wave()
    scene.put(0, -300, 60)
    scene.put(1, -270, 60)
    return scene


def test_a_snowman_that_shells_the_castle_from_out_of_view_is_named_and_heard(driver):
    scene = far_to_the_west()
    snowman = scene.enemy("snowman", 170, 0)
    show(driver, scene)
    assert not driver.sees("Hitting the castle!")
    driver.wait_until(lambda: scene.game.keep.health < scene.game.keep.max_health)
    driver.wait(0.1)
    assert driver.find("Hitting the castle!")[0] > driver.app.hud.width - 120
    assert driver.heard("warning")
    scene.put(0, snowman.x - 40, 60)
    scene.put(1, snowman.x - 20, 60)
    driver.wait(1.5)
    assert not driver.sees("Hitting the castle!")


def test_a_lesson_puts_up_no_sign_for_an_enemy_in_plain_view_near_the_top(driver, signs):
    scene = Scene.in_a_wave()
    scene.state.level_id = "clearing"
    snowman = scene.dummy(150, 0)
    show(driver, scene)
    driver.wait(3)
    scene.game.arena.physics.place(snowman, 150, driver.app.world.from_hud(0, 85)[1])
    driver.wait(0.02)
    assert driver.sees("Follow the arrow")
    assert signs() == []


def test_a_lessons_sign_and_the_crowds_become_one(driver, signs):
    scene = far_to_the_west()
    scene.state.level_id = "clearing"
    scene.dummy(300, 40)
    scene.dummy(320, 60)
    show(driver, scene)
    driver.wait(1)
    [(sign, _)] = signs()
    assert (sign.count, sign.urgent) == (2, True)


def test_signs_for_different_troubles_in_one_direction_do_not_cover_each_other(driver, signs):
    scene = far_to_the_west()
    scene.dummy(300, 48, "golem")
    radar = scene.piece("radar", 12, 2)
    radar.wrapped, radar.wrapping = True, 1.0
    show(driver, scene)
    spots = [spot for _, spot in signs()]
    assert len(spots) == 2
    for one, other in combinations(spots, 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) > edge_signs.FACE


def test_every_enemies_face_fills_its_sign(driver):
    hud = driver.app.hud
    for kind in CONTENT.enemies:
        hud.take()
        edge_signs.draw_face(hud, edge_signs.enemy_picture(kind), 50, 50)
        face = hud.take()[-1]
        assert 17 <= face[quads.WIDTH] <= face[quads.HEIGHT] == edge_signs.FACE
        assert face[quads.Y] == 50 - edge_signs.FACE // 2


def test_the_boards_of_two_ways_in_on_one_side_do_not_cover_each_other(driver, monkeypatch):
    arrivals = [
        SimpleNamespace(entry=(-700, y), enemies={"gnome": count}) for y, count in ((0, 7), (30, 9))
    ]
    monkeypatch.setattr(queries, "preview", lambda _: arrivals)
    show(driver)
    assert abs(driver.find("×7")[1] - driver.find("×9")[1]) > edge_signs.FACE + 10


def test_a_board_makes_way_for_the_keep_and_its_walls(driver):
    scene = Scene(wave_of("gnome", 7, approach="north"), wave_of())
    scene.state.keep_stage, scene.state.schedule.waves_started = "palace", 1
    walls = [scene.piece("wall", column, -4) for column in range(-4, 5)]
    scene.put(0, 60, 60)
    scene.put(1, 90, 60)
    show(driver, scene)
    x, y = driver.app.world.from_hud(*driver.find("×7"))
    assert y < -80
    assert x > walls[-1].x + 12 + edge_signs.FACE / 2


def test_a_sign_at_the_top_leaves_room_for_a_broad_crowd(driver, signs):
    scene = Scene.in_a_wave()
    show(driver, scene)
    driver.wait(1)
    leader = scene.dummy(100, -170)
    ((_, spot),) = signs()
    x, y = driver.app.world.from_hud(spot.x, spot.y)
    its_way_to_the_keep = leader.x * y / leader.y
    assert abs(x - its_way_to_the_keep) > 50 + edge_signs.FACE / 2


@pytest.mark.parametrize("side", [-1, 1])
def test_a_sign_stands_clear_of_the_column_that_it_points_at(driver, signs, side):
    scene = Scene.in_a_wave()
    show(driver, scene)
    driver.wait(1)
    leader = scene.dummy(side * 440, 20)
    ((_, spot),) = signs()
    feet = driver.app.world.to_hud(leader.x, leader.y)[1]
    assert not feet - 36 - 13 < spot.y < feet + 13


def test_a_sign_for_the_north_sits_between_the_top_panels_until_the_enemy_shows_there(
    driver, signs
):
    scene = show(driver, Scene.in_a_wave())
    driver.wait(1)
    snowman = scene.dummy(0, -250)
    ((_, spot),) = signs()
    assert spot.y < 32
    assert abs(spot.x - driver.app.hud.width / 2) < 60
    in_the_gap = driver.app.world.from_hud(driver.app.hud.width / 2, 28)
    scene.game.arena.physics.place(snowman, *in_the_gap)
    assert signs() == []


def test_a_sign_keeps_off_an_enemy_in_view(driver, signs):
    scene = show(driver, Scene.in_a_wave())
    driver.wait(1)
    scene.dummy(440, 0)
    ((_, first),) = signs()
    scene.dummy(*driver.app.world.from_hud(first.x, first.y + 15))
    driver.wait(0.4)
    ((_, spot),) = signs()
    assert abs(spot.y - first.y) > 28


def test_a_sign_glides_into_the_gap_and_its_arrow_ignores_a_small_sway(driver, signs):
    scene = show(driver, Scene.in_a_wave())
    driver.wait(1)
    snowman, spots = scene.dummy(200, -250), []
    for x in (200, 60, 70):
        scene.game.arena.physics.place(snowman, x, -250)
        driver.wait(1 / 60)
        spots += [spot for _, spot in signs()]
    assert spots[0].y > spots[1].y > spots[2].y > 32
    assert spots[2].angle == spots[1].angle

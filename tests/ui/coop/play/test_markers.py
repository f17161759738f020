"""The tabs on the edge of the view."""

from itertools import combinations
from types import SimpleNamespace

import pytest

from snowcastle.rules.coop import queries
from snowcastle.ui.coop.play.hud import strip
from tests.rules.coop.scenes import wave_of
from tests.ui.coop.play.scenes import Scene, show


def tabs(driver):
    driver.app.draw()
    return driver.screen.heads_up.markers.tabs.placed


def far_to_the_west():
    scene = Scene.in_a_wave()
    scene.put(0, -440, 60)
    scene.put(1, -410, 60)
    return scene


@pytest.mark.parametrize(
    ("side", "x", "y"), [("left", -600, 0), ("right", 600, 0), ("top", 0, -400), ("bottom", 0, 400)]
)
def test_a_crowd_out_of_view_is_one_numbered_tab_that_touches_its_edge(driver, side, x, y):
    scene = Scene.in_a_wave()
    for step in range(4):
        scene.dummy(x + step * 20, y + step * 20)
    show(driver, scene)
    [(_, its_side, box)], hud = tabs(driver), driver.app.hud
    gaps = {"left": box.x, "top": box.y, "right": hud.width - box.right}
    assert (its_side, gaps.get(side, hud.height - strip.HEIGHT - box.bottom)) == (side, 0)
    assert box.holds(*driver.find("4"))


def test_an_enemy_under_the_strip_counts_as_out_of_view(driver):
    scene = show(driver, Scene.in_a_wave())
    snowman, hud = scene.dummy(200, 0), driver.app.hud
    for above_the_bottom, count in ((strip.HEIGHT + 4, 0), (4, 1)):
        place = driver.app.world.from_hud(500, hud.height - above_the_bottom)
        scene.game.arena.physics.place(snowman, *place)
        assert len(tabs(driver)) == count


def test_a_snowman_that_shells_the_keep_from_out_of_view_is_named_and_heard(driver):
    scene = far_to_the_west()
    snowman = scene.enemy("snowman", 170, 0)
    show(driver, scene)
    driver.wait_until(lambda: scene.game.keep.health < scene.game.keep.max_health)
    scene.game.arena.physics.place(snowman, 700, 0)
    snowman.activity, snowman.until = "idle", 1e9
    driver.wait(0.1)
    assert driver.find("Hitting the keep!")[0] > driver.app.hud.width - 120
    assert driver.heard("warning")


def test_a_lesson_puts_up_no_tab_for_an_enemy_in_plain_view_near_the_top(driver):
    scene = Scene.in_a_wave()
    scene.state.level_id = "clearing"
    snowman = scene.dummy(150, 0)
    show(driver, scene)
    driver.wait(3)
    scene.game.arena.physics.place(snowman, 150, driver.app.world.from_hud(0, 45)[1])
    driver.wait(0.02)
    assert driver.sees("Follow the arrow")
    assert tabs(driver) == []


def test_tabs_for_different_troubles_in_one_direction_do_not_cover_each_other(driver):
    scene = far_to_the_west()
    scene.dummy(600, 48, "golem")
    radar = scene.piece("radar", 12, 2)
    radar.wrapped, radar.wrapping = True, 1.0
    show(driver, scene)
    boxes = [box for _, _, box in tabs(driver)]
    assert len(boxes) == 2
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_two_ways_in_side_by_side_are_counted_together(driver, monkeypatch):
    arrivals = [
        SimpleNamespace(entry=(-700, y), enemies={"gnome": count}) for y, count in ((0, 7), (30, 9))
    ]
    monkeypatch.setattr(queries, "preview", lambda _: arrivals)
    show(driver)
    assert {"16", "×16"} <= set(driver.words())


def test_a_tab_and_its_roster_slide_out_from_under_an_open_panel(driver):
    show(driver, Scene(wave_of("golem", 7, approach="west"), wave_of()))
    driver.wait(4)
    driver.tap("e")
    for _ in range(2):
        driver.wait(0.5)
        [(_, _, box)] = tabs(driver)
    panel = driver.screen.menus.open[0].covered
    assert box.x == 0
    assert not box.overlaps(panel)
    assert not panel.holds(*driver.find("×7"))


def test_a_tab_glides_along_its_edge(driver):
    scene = show(driver, Scene.in_a_wave())
    snowman, places = scene.dummy(0, -400), []
    for x in (0, 150, 150):
        scene.game.arena.physics.place(snowman, x, -400)
        driver.wait(1 / 60)
        places += [box.x for _, _, box in tabs(driver)]
    assert places[0] < places[1] < places[2] < places[0] + 30

"""Where things lie on the play screen, so that none hides another."""

import pytest

from snowcastle.render import quads
from snowcastle.rules.arena import combat
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.messages import Buy, PookieRescued
from snowcastle.storage.couple import update_player
from snowcastle.ui.coop.play.hud import strip
from snowcastle.ui.coop.play.hud.speech import sayings
from tests.rules.coop.scenes import wave_of
from tests.ui.coop.play.scenes import Hands, Scene, hold_hearts, show
from tests.window.drawn import Drawn, cut_off, overlapping


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1920, 1080), (2560, 1080)])
def test_with_the_widest_names_no_words_are_cut_off_or_overlap(driver, size):
    for seat in (0, 1):
        update_player(seat, name="WMЖ" * 4)
    driver.resize(*size)
    scene = Scene(coins=0, snow=0)
    scene.state.level_id, scene.state.coins = "clearing", 1000
    scene.send(Buy(0, "shotgun"))
    scene.state.coins = 0
    show(driver, scene)
    driver.wait(3)
    driver.tap("e", "p", "Left")
    for _ in range(2):  # the tabs make way for where the panels were last drawn
        driver.wait(0.5)
        driver.look()
    hud = driver.app.hud
    texts = [(text, box) for text, box in hud.texts if text]
    assert cut_off(hud, texts) == []
    assert overlapping(texts) == []


def test_a_win_shows_the_castle_beside_its_panel_wherever_the_heroes_are(driver):
    scene = Scene(wave_of(count=0))
    scene.put(0, 400, 200)
    scene.put(1, 430, 200)
    waves.start(show(driver, scene).game)
    driver.wait(4)
    x, y = driver.app.world.to_hud(0, 0)
    assert 80 < x < driver.find("Make a postcard")[0] - 240
    assert 100 < y < 300
    assert not driver.sees("Love")


@pytest.mark.parametrize(("south", "low"), [(48, False), (130, True)])
def test_a_ribbon_leaves_the_top_to_a_keep_that_is_up_there(driver, south, low):
    scene = Scene()
    scene.state.keep_stage = "palace"
    scene.put(0, -16, south)
    scene.put(1, 16, south)
    show(driver, scene)
    driver.wait(4)
    hold_hearts(driver, Hands.on(driver, "keys", 0), Hands.on(driver, "keys", 1))
    driver.wait(0.4)
    driver.look()
    ribbon = min(box.y for text, box in driver.app.hud.texts if text == "Wave 1")
    assert (ribbon > driver.app.hud.height / 2) == low


@pytest.mark.parametrize(("hug_at", "under_the_balcony"), [(110, True), (48, False)])
def test_the_pookie_speaks_under_the_balcony_unless_heroes_stand_there(
    driver, hug_at, under_the_balcony
):
    scene = show(driver, Scene.in_a_wave())
    scene.state.keep_stage = "palace"
    scene.put(0, -10, hug_at)
    scene.put(1, 10, hug_at)
    driver.tap("t")
    [line] = filter(driver.sees, sayings()["hug"])
    assert (driver.app.world.from_hud(*driver.find(line))[1] > 0) == under_the_balcony


@pytest.mark.parametrize("keep", ["first", "palace"])
def test_the_heroes_labels_never_cover_what_the_pookie_says(driver, keep):
    scene = show(driver, Scene.in_a_wave())
    if keep != "first":
        scene.state.keep_stage = keep
    heads_up = driver.screen.heads_up
    driver.wait(4)
    for y in range(-90, 130, 10):
        scene.put(0, -44, y)
        scene.put(1, 44, y)
        heads_up.on_event(PookieRescued())
        driver.wait(0.1)
        [line] = filter(driver.sees, sayings()["rescued"])
        words = dict(driver.app.hud.texts)[line].inset(-3)
        assert not any(map(words.overlaps, heads_up._labels.place({}))), y


def test_the_largest_numbers_fit_the_strip(driver):
    scene = Scene.in_a_wave(coins=98765, snow=8888)
    scene.state.schedule.waves_started = 88
    for hero in scene.state.arena.heroes.values():
        hero.snow = hero.max_snow = 188
    show(driver, scene)
    driver.look()
    hud = driver.app.hud
    on_it = [(text, box) for text, box in hud.texts if text and box.y > hud.height - strip.HEIGHT]
    assert {"98765", "8888", "188", "Wave 88"} <= dict(on_it).keys()
    assert overlapping(on_it) == cut_off(hud, on_it) == []


def test_the_first_frame_in_a_resized_window_shows_the_same_part_of_the_field(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.put(0, 90, 100)
    scene.put(1, 110, 100)
    driver.wait(0.2)
    driver.look()
    before = driver.app.world.view
    driver.app.window.set_size(1920, 1080)
    driver.app.draw()
    assert driver.app.world.window_size == (1920, 1080)
    assert driver.app.world.view == pytest.approx(before, abs=0.1)
    driver.resize(1280, 720)


def test_the_wrapping_dial_stays_above_a_gnome_who_works_from_behind(driver):
    scene = Scene.in_a_wave()
    trap = scene.piece("spikes", 5, 2)
    gnome = scene.enemy("gnome", trap.x, trap.y - 30)
    show(driver, scene)
    driver.wait_until(lambda: trap.wrapping)
    driver.screen.draw()
    [wrench] = Drawn(driver.app.world).rows("coop_hud/wrench")
    assert wrench[quads.Y] + wrench[quads.HEIGHT] < gnome.y - 24


def test_in_the_wide_view_the_pookie_keeps_its_small_talk_to_itself(driver):
    scene = Scene.in_a_wave()
    scene.put(0, -380, 0)
    scene.put(1, 380, 0)
    show(driver, scene)
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1)
    driver.wait(0.2)
    assert not any(map(driver.sees, sayings()["hit"]))
    scene.put(0, -90, 90)
    scene.put(1, 90, 90)
    driver.wait(2)
    assert any(map(driver.sees, sayings()["hit"]))

"""Where things lie on the play screen, so that none hides another."""

import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.messages import Buy
from snowcastle.storage.couple import update_player
from snowcastle.ui.coop.play.hud.speech import sayings
from snowcastle.ui.kit import quads
from tests.rules.coop.scenes import wave_of
from tests.ui.coop.play.sofa import Hands, Scene, hold_hearts, show
from tests.ui.drawn import Drawn, cut_off, overlapping


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1920, 1080), (2560, 1080)])
def test_with_the_widest_names_no_words_are_cut_off_or_overlap(desk, size):
    for seat in (0, 1):
        update_player(seat, name="WMЖ" * 4)
    desk.resize(*size)
    scene = Scene(coins=0, snow=0)
    scene.state.level_id, scene.state.coins = "clearing", 1000
    scene.send(Buy(0, "shotgun"))
    scene.state.coins = 0
    show(desk, scene)
    desk.wait(3)
    desk.tap("e", "p", "Left")
    desk.wait(1)
    desk.look()
    hud = desk.app.hud
    texts = [(text, box) for text, box in hud.texts if text]
    assert cut_off(hud, texts) == []
    assert overlapping(texts) == []


def test_a_win_shows_the_castle_beside_its_panel_wherever_the_heroes_are(desk):
    scene = Scene(wave_of(count=0))
    scene.put(0, 400, 200)
    scene.put(1, 430, 200)
    waves.start(show(desk, scene).game)
    desk.wait(4)
    x, y = desk.app.world.to_hud(0, 0)
    assert 80 < x < desk.find("Make a postcard")[0] - 240
    assert 100 < y < 300
    assert not desk.sees("Love")


@pytest.mark.parametrize(("stage", "low"), [(0, False), (3, True)])
def test_a_ribbon_leaves_the_top_to_a_tall_keep(desk, stage, low):
    scene = Scene()
    scene.state.keep_stage = stage
    show(desk, scene)
    desk.wait(4)
    hold_hearts(desk, Hands.on(desk, "keys", 0), Hands.on(desk, "keys", 1))
    desk.wait(0.4)
    desk.look()
    lowest = max(box.y for text, box in desk.app.hud.texts if text == "Wave 1")
    assert (lowest > desk.app.hud.height / 2) == low


@pytest.mark.parametrize(("hug_at", "under_the_balcony"), [(110, True), (48, False)])
def test_the_pookie_speaks_under_the_balcony_unless_heroes_stand_there(
    desk, hug_at, under_the_balcony
):
    scene = show(desk, Scene.in_a_wave())
    scene.state.keep_stage = 3
    scene.put(0, -10, hug_at)
    scene.put(1, 10, hug_at)
    desk.tap("t")
    [line] = filter(desk.sees, sayings()["hug"])
    assert (desk.app.world.from_hud(*desk.find(line))[1] > 0) == under_the_balcony


def test_three_digits_of_snow_stay_clear_of_the_longest_weapon_name(desk):
    scene = Scene.in_a_wave()
    hero = scene.game.hero(0)
    hero.snow, hero.max_snow, hero.weapon = 108, 108, "shotgun"
    show(desk, scene)
    desk.look()
    boxes = dict(desk.app.hud.texts)
    assert boxes["Shotgun"].x - boxes["108/108"].right > 12


def test_the_first_frame_in_a_resized_window_shows_the_same_part_of_the_field(desk):
    scene = show(desk, Scene.in_a_wave())
    scene.put(0, 90, 100)
    scene.put(1, 110, 100)
    desk.wait(0.2)
    desk.look()
    before = desk.app.world.view
    desk.app.window.set_size(1920, 1080)
    desk.app.draw()
    assert desk.app.world.window_size == (1920, 1080)
    assert desk.app.world.view == pytest.approx(before, abs=0.1)
    desk.resize(1280, 720)


def test_the_wrapping_dial_stays_above_a_gnome_who_works_from_behind(desk):
    scene = Scene.in_a_wave()
    trap = scene.piece("spikes", 5, 2)
    gnome = scene.creep("gnome", trap.x, trap.y - 30)
    show(desk, scene)
    desk.wait_until(lambda: trap.wrapping)
    desk.screen.draw()
    [wrench] = Drawn(desk.app.world).rows("coop_hud/wrench")
    assert wrench[quads.Y] + wrench[quads.HEIGHT] < gnome.y - 24


def test_in_the_wide_view_the_pookie_keeps_its_small_talk_to_itself(desk):
    scene = Scene.in_a_wave()
    scene.put(0, -380, 0)
    scene.put(1, 380, 0)
    show(desk, scene)
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1)
    desk.wait(0.2)
    assert not any(map(desk.sees, sayings()["hit"]))
    scene.put(0, -90, 90)
    scene.put(1, 90, 90)
    desk.wait(2)
    assert any(map(desk.sees, sayings()["hit"]))


def test_a_board_slides_out_from_under_the_panel_of_someone_who_is_building(desk):
    scene = show(desk, Scene(wave_of("golem", 7, approach="west"), wave_of()))
    scene.put(0, -10, 200)
    scene.put(1, 10, 200)
    desk.wait(4)
    desk.tap("e", "g")
    for _ in range(2):
        desk.wait(0.5)
        desk.look()
    assert desk.find("×7")[1] - 30 > desk.find("Done")[1]

"""What the screen says and sounds while the game is played."""

import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.messages import Buy
from snowcastle.storage.campaign import update_campaign
from snowcastle.storage.couple import update_couple, update_player
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.hud.speech import sayings
from snowcastle.ui.kit import quads
from tests.rules.coop.scenes import CONTENT, LONG_WAVE, SHOP, wave_of
from tests.ui.coop.play.sofa import Hands, Scene, hold_hearts, show
from tests.ui.drawn import Drawn, cut_off, overlapping


def test_everything_on_offer_has_an_icon_of_its_own(desk):
    names = [*CONTENT.perks, *SHOP.buildings, *SHOP.weapons, *SHOP.pets]
    names += ["keep", "shovel", "shovel_1", "shovel_2", "repair", "auto_cannon"]
    assert [name for name in names if icon_of(desk.app.sprites, name) == "coop_hud/gift"] == []


def test_the_preview_stands_at_the_edge_that_they_will_come_from(desk):
    show(desk, Scene(wave_of("golem", 7, approach="west"), wave_of()))
    assert desk.find("×7")[0] < 60
    assert desk.sees("New!")
    show(desk, Scene(wave_of("golem", 7, approach="east"), wave_of()))
    assert desk.find("×7")[0] > desk.app.hud.width - 60


def test_a_crowd_out_of_sight_is_counted_at_the_edge(desk):
    scene = Scene.in_a_wave()
    for row in range(4):
        scene.dummy(-450, row * 20)
    show(desk, scene)
    assert desk.find("4")[0] < 40


def test_the_mini_map_is_gone_while_the_radar_is_wrapped(desk):
    scene = show(desk)
    assert not desk.sees("Radar")
    radar = scene.piece("radar", -1, 4)
    desk.wait(0.1)
    assert desk.sees("Radar")
    radar.wrapped, radar.wrapping = True, 1.0
    desk.wait(6)
    assert "Radar" not in desk.words()
    assert desk.sees("Radar down")
    assert desk.sees("G Hold to unwrap")
    desk.hold("g")
    desk.wait_until(lambda: not radar.wrapped, seconds=3)
    assert desk.sees("Radar")
    assert desk.heard("unwrap")


def test_coins_are_counted_when_they_land_in_the_purse(desk):
    scene = show(desk, Scene.in_a_wave(coins=700))
    combat.hurt_creep(scene.game.arena, scene.dummy(100, 100, "golem"), 1e9, "test")
    desk.wait(0.2)
    assert scene.state.coins > 700
    assert "700" in desk.words()
    desk.wait(1.5)
    assert str(scene.state.coins) in desk.words()
    assert desk.heard("coin")


def test_snow_from_the_store_is_heard_arriving(desk):
    scene = show(desk, Scene.in_a_wave())
    scene.dummy(400, 0)
    scene.game.hero(0).snow = 0
    desk.wait(0.7)
    assert scene.game.hero(0).snow > 0
    assert desk.heard("catch")


def test_the_music_follows_grace_wave_and_boss(desk):
    scene = show(desk)
    assert [desk.heard(name) for name in ("grace", "wave", "boss")] == [True, False, False]
    waves.start(scene.game)
    desk.wait(0.1)
    assert [desk.heard(name) for name in ("wave_start", "wave", "boss")] == [True, True, False]
    boss = scene.dummy(400, 0, "papa_gnome")
    desk.wait(0.1)
    assert desk.heard("boss")
    assert desk.sees(f"Papa Gnome {boss.health:.0f}")


def test_hug_toss_shatter_and_heartburst_are_heard_and_the_pookie_joins_in(desk):
    scene = show(desk, Scene.in_a_wave())
    scene.put(0, 10, 66)
    desk.tap("t")
    assert desk.heard("hug")
    assert any(map(desk.sees, sayings()["hug"]))
    scene.put(0, -60, 100)
    scene.game.hero(1).snow = scene.state.snow = 0
    desk.wait(1)
    assert desk.sees("T Toss snow")
    desk.tap("t")
    desk.wait(0.5)
    assert all(desk.heard(name) for name in ("toss", "ping", "catch"))
    scene.dummy(0, 150)
    desk.hold("f", "k")
    desk.wait_until(lambda: desk.heard("shatter"), seconds=3)
    scene.state.love = 1.0
    desk.wait(0.1)
    assert desk.sees("T O Both hold: Heartburst!")
    desk.hold("t", "o")
    desk.wait_until(lambda: desk.heard("heartburst"), seconds=2)
    assert not desk.sees("Heartburst!")


def test_the_prompts_lead_two_people_through_the_cannon_and_a_thaw(desk):
    scene = Scene.in_a_wave()
    scene.piece("cannon", 0, 4)
    scene.put(0, -24, 96)
    scene.put(1, 24, 96)
    show(desk, scene)
    assert desk.sees("G Mount")
    desk.tap("g")
    assert desk.sees("F Fire G Hop off")
    assert desk.sees("L Hold to load")
    desk.hold("l")
    desk.wait_until(lambda: desk.heard("load"), seconds=2)
    desk.release("l")
    desk.tap("f", "g")
    assert desk.heard("heart_shell")
    scene.put(0, 200, 96).health = 0
    scene.put(1, 222, 96)
    desk.wait(0.2)
    assert desk.sees("Frozen!")
    assert desk.sees("L Hold to thaw")
    desk.hold("l")
    desk.wait_until(lambda: desk.heard("thaw"), seconds=3)


def test_the_giant_snowball_rumbles_along_and_is_bowled(desk):
    scene = show(desk, Scene.in_a_wave())
    giant = scene.state.giant
    scene.put(0, giant.x - 20, giant.y)
    desk.hold("d")
    desk.wait_until(lambda: desk.sees("G Bowl"), seconds=6)
    assert desk.heard("roll")
    desk.tap("g")
    assert desk.heard("bowl")


def test_each_step_of_a_rescue_is_spelt_out_in_any_level(desk):
    update_couple(lambda couple: type(couple)(couple.players, "Moß{chi}"))
    scene = show(desk, Scene.in_a_wave())
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    desk.wait(3)
    assert desk.sees("running off with Moß{chi}")
    rescue = scene.state.rescue
    assert desk.sees("Rescue! 0:0"), "the thief needs only seconds to reach the forest"
    combat.hurt_creep(scene.game.arena, scene.state.arena.creeps[rescue.thief], 1e9, "test")
    desk.wait(0.2)
    assert desk.sees("lying in the snow")
    pookie = desk.app.sprites[desk.screen.stage.pookie("worry")].frames[0]
    assert desk.screen.heads_up.tutor.box.height > pookie.height + 4
    scene.put(0, rescue.x, rescue.y)
    desk.wait(0.2)
    assert desk.sees("Carry Moß{chi} to the castle")
    scene.put(0, 0, 48)
    desk.wait(0.5)
    assert desk.sees("Home safe!")
    assert desk.heard("pookie_rescued")


def test_a_card_introduces_only_enemies_that_no_won_level_had(desk):
    def introduced():
        waves.start(show(desk, Scene(wave_of("golem"), LONG_WAVE)).game)
        desk.wait(1)
        assert not desk.screen.paused
        return desk.sees(CONTENT.enemies["golem"].blurb)

    assert introduced()
    update_campaign(lambda campaign: campaign.with_hearts("clearing", "cosy", 1))
    assert not introduced()


def test_a_blow_rumbles_only_the_pad_of_the_hero_who_took_it(desk):
    desk.plug_in_pad()
    desk.plug_in_pad()
    scene, rumbled = show(desk, Scene.in_a_wave()), []
    for pad in desk.app.inputs.pads:
        pad.controller.rumble_play_strong = lambda *_, pad=pad: rumbled.append(pad.number)
    scene.put(1, 300, 0)
    scene.creep("gnome", 320, 0)
    desk.wait_until(lambda: rumbled, seconds=5)
    assert rumbled == [2]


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


def test_the_rescue_clock_is_gone_once_the_thief_has_got_away(desk):
    scene = show(desk, Scene.in_a_wave())
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    desk.wait_until(lambda: scene.game.outcome, seconds=60)
    desk.wait(2)
    assert desk.sees("did not get home")
    assert not desk.sees("Rescue!")


def test_no_prompt_covers_a_hug(desk):
    scene = show(desk, Scene.in_a_wave())
    scene.piece("cannon", 0, 4)
    scene.put(0, -8, 76)
    scene.put(1, 8, 76)
    desk.wait(0.1)
    assert desk.sees("Mount")
    desk.tap("t")
    assert not desk.sees("Mount")


def test_keyboard_players_are_shown_escape_for_pause_after_a_spare_pad_is_touched(desk):
    show(desk)
    desk.plug_in_pad().tap("x")
    assert desk.sees("Esc Pause")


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

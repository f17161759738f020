"""What the play screen tells each player to do."""

import math
import re
from pathlib import Path

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import EnemyStole
from snowcastle.rules.coop import waves
from snowcastle.rules.refusal import refuse
from snowcastle.storage.campaign import update_campaign
from snowcastle.storage.couple import update_couple
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.play.hud.use_highlight import highlight_of
from tests.rules.coop.scenes import CONTENT, LONG_WAVE, wave_of
from tests.ui.coop.play.scenes import Scene, show


def facing(scene, seat, x, y, angle):
    scene.put(seat, x, y).facing = scene.state.players[seat].heading = angle


def test_the_prompts_lead_two_people_through_the_cannon_and_a_thaw(driver):
    scene = Scene.in_a_wave()
    scene.piece("cannon", 0, 4)
    facing(scene, 0, -24, 96, 0)
    facing(scene, 1, 24, 96, math.pi)
    show(driver, scene)
    assert driver.sees("G Mount")
    driver.tap("g")
    assert driver.sees("F Fire G Hop off")
    assert driver.sees("L Hold to load")
    driver.hold("l")
    driver.wait_until(lambda: driver.heard("load"), seconds=2)
    driver.release("l")
    scene.dummy(110, 190)
    driver.tap("f", "g")
    assert driver.heard("heart_shell")
    scene.put(0, 200, 96).health = 0
    scene.put(1, 222, 96)
    driver.wait(0.2)
    assert driver.sees("Frozen!")
    assert driver.sees("L Hold to thaw")
    driver.hold("l")
    driver.wait_until(lambda: driver.heard("thaw"), seconds=3)


def test_each_step_of_a_rescue_is_spelt_out_in_any_level(driver):
    update_couple(lambda couple: type(couple)(couple.players, "Moß{chi}"))
    scene = show(driver, Scene.in_a_wave())
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    driver.wait(3)
    assert driver.sees("running off with Moß{chi}")
    rescue = scene.state.rescue
    assert driver.sees("Rescue! 0:0"), "the thief needs only seconds to reach the forest"
    combat.hurt_enemy(scene.game.arena, scene.state.arena.enemies[rescue.thief], 1e9, "test")
    driver.wait(0.2)
    assert driver.sees("lying in the snow")
    pookie = driver.app.sprites[driver.screen.stage.pookie("worry")].frames[0]
    assert driver.screen.heads_up.tutor.box.height > pookie.height + 4
    scene.put(0, rescue.x, rescue.y)
    driver.wait(0.2)
    assert driver.sees("Carry Moß{chi} to the castle")
    scene.put(0, 0, 48)
    driver.wait(0.5)
    assert driver.sees("Home safe!")
    assert driver.heard("pookie_rescued")


def test_a_card_introduces_only_enemies_that_no_won_level_had(driver):
    def introduced():
        waves.start(show(driver, Scene(wave_of("gnome"), LONG_WAVE)).game)
        driver.wait(1)
        assert not driver.screen.paused
        return driver.sees(CONTENT.enemies["gnome"].blurb)

    assert introduced()
    update_campaign(lambda campaign: campaign.with_hearts("clearing", "cosy", 1))
    assert not introduced()


def test_no_prompt_covers_a_hug(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.piece("cannon", 0, 4)
    facing(scene, 0, -8, 76, math.pi / 2)
    scene.put(1, 8, 76)
    driver.wait(0.1)
    assert driver.sees("Mount")
    driver.tap("t")
    assert not driver.sees("Mount")


def test_keyboard_players_are_shown_escape_for_pause_after_a_spare_pad_is_touched(driver):
    show(driver)
    driver.plug_in_pad().tap("x")
    assert driver.sees("Esc Pause")


def test_the_loaders_prompt_keeps_off_a_rider_up_on_a_turret(driver):
    scene = Scene.in_a_wave()
    scene.piece("turret", 6, 0)
    cannon = scene.piece("cannon", 6, 0)
    facing(scene, 0, cannon.x, cannon.y + 24, -math.pi / 2)
    show(driver, scene)
    driver.tap("g")
    facing(scene, 1, cannon.x - 22, cannon.y + 8, 0)
    driver.wait(0.1)
    assert driver.app.world.from_hud(*driver.find("Hold to load"))[1] > cannon.y


def test_the_brackets_are_round_the_one_thing_that_use_would_act_on(driver):
    scene = Scene.in_a_wave()
    scene.courtyard((4, -3), (10, 3))
    bell, cannon = scene.piece("bell_tower", 5, -2), scene.piece("cannon", 8, -1)
    show(driver, scene)
    for x, angle, piece, verb in ((166, math.pi, bell, "Ring"), (170, 0, cannon, "Mount")):
        facing(scene, 0, x, -24, angle)
        driver.wait(0.1)
        assert highlight_of(scene.game, 0).centre == (piece.x, piece.y)
        assert driver.sees(f"G {verb}")
    facing(scene, 0, 168, -24, math.pi / 2)
    assert highlight_of(scene.game, 0) is None


def test_a_mug_and_a_climb_say_what_to_do_next(driver):
    scene = Scene.in_a_wave()
    scene.courtyard((4, -3), (10, 3))
    scene.piece("cocoa_kitchen", 5, -2)
    facing(scene, 0, 166, -24, math.pi)
    show(driver, scene)
    assert driver.sees("G Take a mug")
    driver.tap("g")
    assert driver.sees("Carry the mug to Theo")
    driver.hold("d")
    driver.wait_until(lambda: driver.sees("Keep pushing to climb"), seconds=3)
    driver.wait_until(lambda: scene.game.hero(0).x > 252, seconds=3)


def test_a_cleared_wave_tells_what_the_rooms_paid_and_which_went_dark(driver):
    scene = Scene(wave_of(), LONG_WAVE)
    for side in (-1, 1):
        scene.courtyard((4 * side, -2), (8 * side, 1))
        scene.piece("bakery", 6 * side, -1)
    waves.start(scene.game)
    scene.smash(8, 0)
    show(driver, scene)
    driver.screen.on_events(scene.beat_wave())
    driver.wait(0.5)
    assert driver.sees(f"Your rooms paid {CONTENT.shop.buildings['bakery'].income} coins.")
    assert driver.sees("1 room went dark")


def test_a_thief_and_an_open_keep_are_announced(driver):
    scene = Scene.in_a_wave()
    scene.courtyard((-5, -3), (5, 3))
    show(driver, scene)
    driver.screen.on_events(scene.smash(5, 0))
    driver.wait(0.3)
    assert driver.sees("The keep is open!")
    thief = scene.dummy(900, 0)
    thief.loot = 30
    driver.screen.on_events([EnemyStole(thief.id, 0, 30)])
    driver.wait(0.3)
    assert driver.sees("Stop, thief!")
    assert "Thief!" in driver.words()


def test_every_refusal_in_the_rules_has_words():
    source = "".join(path.read_text("utf-8") for path in Path(waves.__file__).parent.rglob("*.py"))
    codes = set(re.findall(r'refuse\(\s*"(\w+)"', source))
    assert len(codes) > 20
    for code in codes:
        assert refusals.words(refuse(code, short=1, most=1, left=1, wave=1))

"""What the play screen tells each player to do."""

import math

from snowcastle.rules.arena import combat
from snowcastle.rules.coop import waves
from snowcastle.storage.campaign import update_campaign
from snowcastle.storage.couple import update_couple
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
    scene.dummy(150, 200)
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
        waves.start(show(driver, Scene(wave_of("golem"), LONG_WAVE)).game)
        driver.wait(1)
        assert not driver.screen.paused
        return driver.sees(CONTENT.enemies["golem"].blurb)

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

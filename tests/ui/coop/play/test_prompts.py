"""What the play screen tells each player to do."""

from snowcastle.rules.arena import combat
from snowcastle.rules.coop import waves
from snowcastle.storage.campaign import update_campaign
from snowcastle.storage.couple import update_couple
from tests.rules.coop.scenes import CONTENT, LONG_WAVE, wave_of
from tests.ui.coop.play.sofa import Scene, show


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


def test_the_loaders_prompt_keeps_off_a_rider_up_on_a_turret(desk):
    scene = Scene.in_a_wave()
    scene.piece("turret", 6, 0)
    cannon = scene.piece("cannon", 6, 0)
    scene.put(0, cannon.x, cannon.y + 24)
    show(desk, scene)
    desk.tap("g")
    scene.put(1, cannon.x - 22, cannon.y + 8)
    desk.wait(0.1)
    assert desk.app.world.from_hud(*desk.find("Hold to load"))[1] > cannon.y

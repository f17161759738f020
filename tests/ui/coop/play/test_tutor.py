"""The first level's teaching."""

import dataclasses

from snowcastle.render.font import wrapped
from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.messages import SetJob
from snowcastle.storage.campaign import update_campaign
from snowcastle.storage.couple import load_couple
from snowcastle.ui.coop.play.tutorial import lessons
from tests.rules.coop.scenes import LONG_WAVE, wave_of
from tests.ui.coop.play.scenes import Hands, Scene, choose, hold_hearts, show


def first_level(driver, *plans):
    scene = Scene(*plans)
    scene.state.level_id = "clearing"
    return show(driver, scene)


def until_it_says(driver, words, seconds=8):
    tutor = driver.screen.heads_up.tutor
    driver.wait_until(lambda: tutor.lesson and words in tutor.lesson.text, seconds)
    assert driver.sees(words)


def test_doing_what_each_prompt_says_leads_to_the_first_wave(driver):
    game = driver.play("coop", level="clearing").game
    until_it_says(driver, "Take a little walk")
    assert driver.sees("Rosie W A S D Walk")
    driver.hold("s")
    driver.wait(0.6)
    driver.release("s")
    driver.wait(5)
    assert driver.sees("Rosie W A S D ✓"), "it waits for the second player"
    driver.hold("Down")
    driver.wait(0.6)
    driver.release("Down")
    until_it_says(driver, "throw a few snowballs")
    driver.tap("f", "k")
    until_it_says(driver, "Dig open ground")
    driver.hold("g", "l")
    until_it_says(driver, "hug")
    driver.release("g", "l")
    driver.hold("d")
    driver.wait(0.4)
    driver.release("d")
    assert driver.sees("T Hug")
    driver.tap("t")
    until_it_says(driver, "Now for your castle")
    for words, keys in (
        ("Now for your castle", "e"),
        ("Choose Wall", "g"),
        ("Start at the arrow", "g"),
        ("far corner", "d" * 10 + "s" * 6),
        ("far corner", "g"),
        ("switch to a gate", "f"),
        ("Put the gate", "g"),
        ("Close this", "e"),
        ("space for rooms", "e"),
        ("Turn the page", "d"),
        ("Choose the bakery", "g"),
        ("where it fits", "g"),
    ):
        until_it_says(driver, words)
        if cursors := driver.screen.menus.cursors:
            goals = [cell_at(goal.x, goal.y) for goal in driver.screen.heads_up.tutor.goals]
            assert keys != "g" or goals in ([], [cursors[0].cell])
        driver.tap(*keys)
    assert game.layout.shelters_keep
    assert {piece.kind for piece in game.buildings()} == {"wall", "gate", "bakery", "cannon"}
    until_it_says(driver, "Call them when ready")
    hold_hearts(driver, Hands.on(driver, "keys", 0), Hands.on(driver, "keys", 1))
    driver.wait_until(lambda: driver.screen.paused)
    driver.wait(1)
    assert driver.sees(game.content.enemies["snowman"].tip)
    driver.tap("l")
    until_it_says(driver, "Follow the arrow")


def test_prompts_come_from_the_live_bindings(driver):
    keys = dataclasses.replace(driver.app.settings.left_keys, up="z")
    driver.app.change_settings(left_keys=keys)
    driver.plug_in_pad()
    first_level(driver)
    until_it_says(driver, "Take a little walk")
    assert driver.sees("Rosie Z A S D Walk Theo Walk")


def test_a_lesson_that_is_ignored_makes_way(driver):
    scene = first_level(driver)
    waves.start(scene.game)
    scene.put(0, -200, 100).snow = 0
    until_it_says(driver, "Out of snow")
    assert driver.sees("Rosie G Hold to dig")
    assert not driver.sees("Theo L")
    driver.wait(13)
    assert not driver.sees("Out of snow")


def test_a_lesson_interrupted_by_its_own_menu_does_not_come_back(driver):
    scene = Scene(wave_of(count=0), LONG_WAVE)
    scene.state.level_id = "clearing"
    scene.hold_hearts()
    scene.gift(0, "cocoa")
    scene.gift(1, "cocoa")
    scene.courtyard((-6, -4), (-3, -1))
    scene.piece("bakery", -5, -3)
    show(driver, scene)
    until_it_says(driver, "Open your menu")
    driver.tap("e")
    until_it_says(driver, "pick a row")
    driver.tap("d", "d", "g")
    until_it_says(driver, "Steer the pale piece")
    driver.tap("g")
    until_it_says(driver, "The cannon has two jobs")
    driver.wait(19)
    assert not driver.sees("Open your menu")


def test_tips_can_be_turned_off_and_ones_own_levels_have_none(driver):
    first_level(driver)
    until_it_says(driver, "Take a little walk")
    driver.tap("Escape")
    choose(driver, Hands.on(driver, "keys"), "Tips")
    driver.tap("Escape")
    assert not driver.sees("Take a little walk")
    show(driver)
    driver.wait(5)
    assert driver.screen.heads_up.tutor.lesson is None


def test_no_lesson_needs_more_than_two_lines():
    for lesson in lessons.FIRST_LEVEL:
        words = lesson.text.format(pookie="Snugglebunny", share="50%", short=100)
        assert len(wrapped(words, 286)) <= 2, lesson.text


def test_a_level_teaches_what_it_is_the_first_to_offer_until_it_is_won(driver):
    def lessons_shown():
        screen, shown = driver.play("coop", level="lake"), set()
        driver.wait(12)  # the toy is explained first
        for _ in range(6):
            driver.wait(2)
            shown |= {name for name, lesson in news(screen).items() if driver.sees(lesson)}
        return shown

    def news(screen):
        kinds = screen.game.content.shop.buildings
        return {name: kinds[name].lesson for name in screen.stage.new_offers if name in kinds}

    assert next(iter(news(driver.play("coop", level="lake")))) in lessons_shown()
    update_campaign(lambda campaign: campaign.with_hearts("lake", "cosy", 1))
    assert not lessons_shown()


def test_a_job_is_taught_in_a_fight_until_it_has_been_used(driver):
    scene = Scene()
    scene.state.level_id = "endless"
    scene.send(SetJob(0, "builder"))
    waves.start(scene.game)
    scene.dummy(200, 0)
    show(driver, scene)
    driver.wait_until(lambda: driver.sees("Rosie is the Builder"))
    assert driver.sees("Rosie R Barricade")
    driver.tap("r")
    driver.wait(4)
    assert not driver.sees("Rosie is the Builder")
    assert load_couple().players[0].jobs_learnt == ("builder",)


def test_a_new_enemy_is_introduced_before_anyone_is_reminded_of_their_job(driver):
    scene = Scene(wave_of("mole"), LONG_WAVE)
    scene.state.level_id = "mine"
    show(driver, scene)
    waves.start(scene.game)
    driver.wait_until(lambda: scene.state.arena.enemies)
    driver.wait(0.5)
    assert driver.sees(scene.game.content.enemies["mole"].blurb)


def test_two_who_stand_just_too_far_apart_for_the_first_hug_are_told_so(driver):
    scene = first_level(driver)
    tutor = driver.screen.heads_up.tutor
    tutor.lessons = [each for each in lessons.FIRST_LEVEL if each.verb == "Tap to hug"]
    scene.put(0, 200, 96)
    scene.put(1, 240, 96)
    until_it_says(driver, "hug")

    assert driver.sees("A little closer")


def test_a_lesson_shows_no_controls_to_someone_in_a_menu(driver):
    first_level(driver)
    tutor = driver.screen.heads_up.tutor
    tutor.lessons = [each for each in lessons.FIRST_LEVEL if each.verb == "Tap to hug"]
    until_it_says(driver, "hug")

    driver.tap("e")

    assert driver.sees("Theo O Tap to hug")
    assert not driver.sees("Rosie T Tap to hug")

"""The first level's teaching."""

import dataclasses

from snowcastle.rules.coop import waves
from snowcastle.ui.coop.play.teaching import lessons
from snowcastle.ui.kit.font import wrapped
from tests.rules.coop.scenes import LONG_WAVE, wave_of
from tests.ui.coop.play.sofa import Hands, Scene, choose, hold_hearts, show


def first_level(desk, *plans):
    scene = Scene(*plans)
    scene.state.level_id = "clearing"
    return show(desk, scene)


def until_it_says(desk, words, seconds=8):
    tutor = desk.screen.heads_up.tutor
    desk.wait_until(lambda: tutor.lesson and words in tutor.lesson.text, seconds)
    assert desk.sees(words)


def test_doing_what_each_prompt_says_leads_to_the_first_wave(desk):
    scene = first_level(desk, wave_of(), LONG_WAVE)
    until_it_says(desk, "Take a little walk")
    assert desk.sees("Rosie W A S D Walk")
    desk.hold("s")
    desk.wait(0.6)
    desk.release("s")
    desk.wait(5)
    assert desk.sees("Rosie W A S D ✓"), "it waits for the second player"
    desk.hold("Down")
    desk.wait(0.6)
    desk.release("Down")
    until_it_says(desk, "throw a few snowballs")
    desk.tap("f", "k")
    until_it_says(desk, "dig for more")
    desk.hold("g", "l")
    until_it_says(desk, "hug")
    desk.release("g", "l")
    desk.hold("d")
    desk.wait(0.4)
    desk.release("d")
    assert desk.sees("T Hug")
    desk.tap("t")
    until_it_says(desk, "Call them when ready")
    hold_hearts(desk, Hands.on(desk, "keys", 0), Hands.on(desk, "keys", 1))
    desk.wait(1)
    assert desk.screen.paused
    assert desk.sees(scene.game.content.enemies["snowman"].tip)
    desk.tap("l")
    until_it_says(desk, "Follow the arrow")


def test_prompts_come_from_the_live_bindings(desk):
    keys = dataclasses.replace(desk.app.settings.left_keys, up="z")
    desk.app.change_settings(left_keys=keys)
    desk.plug_in_pad()
    first_level(desk)
    until_it_says(desk, "Take a little walk")
    assert desk.sees("Rosie Z A S D Walk Theo Walk")


def test_a_lesson_that_is_ignored_makes_way(desk):
    scene = first_level(desk)
    waves.start(scene.game)
    scene.put(0, -200, 100).snow = 0
    until_it_says(desk, "Out of snow")
    assert desk.sees("Rosie G Hold to dig")
    assert not desk.sees("Theo L")
    desk.wait(13)
    assert not desk.sees("Out of snow")


def test_a_lesson_interrupted_by_its_own_menu_does_not_come_back(desk):
    scene = Scene(wave_of(count=0), LONG_WAVE)
    scene.state.level_id = "clearing"
    scene.hold_hearts()
    scene.gift(0, "cocoa")
    scene.gift(1, "cocoa")
    show(desk, scene)
    until_it_says(desk, "Open your menu")
    desk.tap("e")
    until_it_says(desk, "pick a row")
    desk.tap("g")
    until_it_says(desk, "Steer the pale piece")
    desk.tap("g")
    until_it_says(desk, "The cannon has two jobs")
    desk.wait(19)
    assert not desk.sees("Open your menu")


def test_tips_can_be_turned_off_and_other_levels_have_none(desk):
    first_level(desk)
    until_it_says(desk, "Take a little walk")
    desk.tap("Escape")
    choose(desk, Hands.on(desk, "keys"), "Tips")
    desk.tap("Escape")
    assert not desk.sees("Take a little walk")
    show(desk)
    desk.wait(5)
    assert desk.screen.heads_up.tutor.lesson is None


def test_no_lesson_needs_more_than_two_lines():
    for lesson in lessons.FIRST_LEVEL:
        assert len(wrapped(lesson.text.format(pookie="Snugglebunny"), 286)) <= 2, lesson.text

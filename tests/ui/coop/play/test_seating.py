"""The bot partner, unplugged pads, and what the pause menu changes."""

import pytest

from snowcastle.storage.campaign import load_campaign
from snowcastle.storage.couple import load_couple
from tests.ui.coop.play.scenes import Hands, Scene, choose, hold_hearts, show


def walks(driver, player, hero):
    x = hero.x
    player.hold("right")
    driver.wait(0.5)
    player.release("right")
    return hero.x > x + 25


@pytest.mark.parametrize("kind", ["keys", "pad"])
def test_a_person_hands_over_to_the_bot_and_comes_back(driver, kind):
    player = Hands.on(driver, kind, seat=1)
    scene = show(driver)
    player.tap("pause")
    choose(driver, player, "Assists: Theo")
    choose(driver, player, "Let the bot play")
    player.tap("pause")
    assert driver.screen.run.bots[1].name == "partner"
    assert driver.sees("Take over from the bot")
    hold_hearts(driver, Hands.on(driver, "keys"))
    player.tap("use")
    assert not driver.screen.run.bots
    assert driver.heard("join")
    driver.wait(1)
    assert walks(driver, player, scene.game.hero(1))


def test_alone_the_bot_answers_a_held_heart_and_the_last_person_cannot_leave(driver):
    driver.tap("Return", "g", "g", "g", "g")
    driver.wait(2)
    driver.tap("g")
    driver.wait(1)
    assert list(driver.screen.run.bots) == [1]
    driver.tap("Escape")
    driver.click_on("Assists: Rosie")
    driver.click_on("Let the bot play")
    assert driver.sees("One of you has to stay.")
    driver.tap("Escape", "Escape")
    driver.hold("t")
    driver.wait_until(lambda: driver.screen.game.wave == 1, seconds=4)


def test_an_unplugged_pad_holds_the_game_until_another_device_or_the_bot_takes_the_seat(driver):
    first = Hands.on(driver, "pad")
    scene = show(driver, Scene.in_a_wave())
    first.tap("menu")
    first.device.unplug()
    ticks = scene.state.ticks
    driver.wait(1)
    assert driver.sees("Gamepad unplugged")
    assert scene.state.ticks == ticks

    second = Hands.on(driver, "pad")
    second.tap("use", "menu")
    assert walks(driver, second, scene.game.hero(1))
    second.device.unplug()
    driver.wait(0.1)
    driver.click_on("Let the bot play")
    assert list(driver.screen.run.bots) == [1]
    assert not driver.screen.paused


def test_assists_and_difficulty_change_from_the_pause_menu_and_assists_are_remembered(driver):
    scene = show(driver)
    driver.click_on("Pause")
    driver.wait(0.2)
    driver.click_on("Difficulty")
    driver.click_on("Assists: Theo")
    driver.wait(0.2)
    for label in ("Auto-throw", "Extra hearts", "Back", "Resume"):
        driver.click(*driver.find(label) if label != "Back" else _menu_line(driver, label))
    assert scene.state.difficulty == load_campaign().difficulty == "hard"
    assert scene.game.hero(1).auto_throw
    assert scene.game.hero(1).max_health > scene.game.hero(0).max_health
    assert load_couple().players[1].assists == scene.state.assists[1]
    assert show(driver).game.hero(1).auto_throw


def _menu_line(driver, label):
    """The hint under the dialog has the same word, and is drawn later."""
    driver.look()
    return next(box for text, box in driver.app.hud.texts if text == label).centre


def test_gifts_can_be_looked_up_in_the_pause_menu(driver):
    scene = Scene()
    scene.gift(0, "cocoa")
    scene.gift(1, "holly")
    show(driver, scene)
    driver.tap("Escape")
    choose(driver, Hands.on(driver, "keys"), "Our gifts")
    assert driver.sees(scene.game.content.perks["cocoa"].blurb)
    driver.tap("d")
    assert driver.sees(scene.game.content.perks["holly"].blurb)


def test_a_difficulty_chosen_just_before_leaving_is_saved(driver):
    driver.play("coop")
    driver.tap("Escape", "Down", "Left")
    driver.click_on("Save and leave")
    driver.wait(1)
    driver.click_on("Continue")
    driver.tap("Return")
    assert driver.screen.game.state.difficulty == "cosy"

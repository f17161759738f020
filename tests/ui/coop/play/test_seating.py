"""The bot partner, unplugged pads, and what the pause menu changes."""

import pytest

from snowcastle.storage.couple import load_couple
from tests.ui.coop.play.sofa import Hands, Scene, choose, hold_hearts, show


def walks(desk, player, hero):
    x = hero.x
    player.hold("right")
    desk.wait(0.5)
    player.release("right")
    return hero.x > x + 25


@pytest.mark.parametrize("kind", ["keys", "pad"])
def test_a_person_hands_over_to_the_bot_and_comes_back(desk, kind):
    player = Hands.on(desk, kind, seat=1)
    scene = show(desk)
    player.tap("pause")
    choose(desk, player, "Assists: Theo")
    choose(desk, player, "Let the bot play")
    player.tap("pause")
    assert desk.screen.run.bots[1].name == "partner"
    assert desk.sees("Take over from the bot")
    hold_hearts(desk, Hands.on(desk, "keys"))
    player.tap("use")
    assert not desk.screen.run.bots
    assert desk.heard("join")
    desk.wait(1)
    assert walks(desk, player, scene.game.hero(1))


def test_alone_the_bot_answers_a_held_heart_and_the_last_person_cannot_leave(desk):
    desk.tap("Return", "g", "g", "g")
    desk.wait(2)
    desk.tap("g")
    desk.wait(1)
    assert list(desk.screen.run.bots) == [1]
    desk.tap("Escape")
    desk.click_on("Assists: Rosie")
    desk.click_on("Let the bot play")
    assert desk.sees("One of you has to stay.")
    desk.tap("Escape", "Escape")
    desk.hold("t")
    desk.wait_until(lambda: desk.screen.game.wave == 1, seconds=4)


def test_an_unplugged_pad_holds_the_game_until_another_device_or_the_bot_takes_the_seat(desk):
    first = Hands.on(desk, "pad")
    scene = show(desk, Scene.in_a_wave())
    first.tap("menu")
    first.device.unplug()
    ticks = scene.state.ticks
    desk.wait(1)
    assert desk.sees("Gamepad unplugged")
    assert scene.state.ticks == ticks

    second = Hands.on(desk, "pad")
    second.tap("use", "menu")
    assert walks(desk, second, scene.game.hero(1))
    second.device.unplug()
    desk.wait(0.1)
    desk.click_on("Let the bot play")
    assert list(desk.screen.run.bots) == [1]
    assert not desk.screen.paused


def test_assists_and_difficulty_change_from_the_pause_menu_and_assists_are_remembered(desk):
    scene = show(desk)
    desk.click_on("Pause")
    desk.wait(0.2)
    desk.click_on("Difficulty")
    desk.click_on("Assists: Theo")
    desk.wait(0.2)
    for label in ("Auto-throw", "Extra hearts", "Back", "Resume"):
        desk.click(*desk.find(label) if label != "Back" else _menu_line(desk, label))
    assert scene.state.difficulty == "hard"
    assert scene.game.hero(1).auto_throw
    assert scene.game.hero(1).max_health > scene.game.hero(0).max_health
    assert load_couple().players[1].assists == scene.state.assists[1]
    assert show(desk).game.hero(1).auto_throw


def _menu_line(desk, label):
    """The hint under the dialog has the same word, and is drawn later."""
    desk.look()
    return next(box for text, box in desk.app.hud.texts if text == label).centre


def test_gifts_can_be_looked_up_in_the_pause_menu(desk):
    scene = Scene()
    scene.gift(0, "cocoa")
    scene.gift(1, "holly")
    show(desk, scene)
    desk.tap("Escape")
    choose(desk, Hands.on(desk, "keys"), "Our gifts")
    assert desk.sees(scene.game.content.perks["cocoa"].blurb)
    desk.tap("d")
    assert desk.sees(scene.game.content.perks["holly"].blurb)


def test_a_difficulty_chosen_just_before_leaving_is_saved(desk):
    desk.play("coop")
    desk.tap("Escape", "Down", "Left")
    desk.click_on("Save and leave")
    desk.wait(1)
    desk.click_on("Continue")
    desk.tap("Return")
    assert desk.screen.game.state.difficulty == "cosy"

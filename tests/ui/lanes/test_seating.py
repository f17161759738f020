"""People and bots taking seats, leaving them and changing teams."""

import pytest

from snowcastle.runs.lanes import start
from snowcastle.runs.options import RunOptions
from snowcastle.ui.lanes.entry import play
from tests.ui.lanes.scenes import hero, put, walk, warm_up

pytestmark = pytest.mark.usefixtures("pseudo_language")


def test_a_newcomer_joins_in_the_warm_up_and_a_bot_can_take_their_seat_back(driver):
    pad = driver.plug_in_pad()
    game = warm_up(driver)
    pad.tap("a")
    assert game.state.players[1].person
    assert not driver.screen.run.bots
    driver.tap("e")
    assert game.state.warming_up
    assert driver.sees("Ready!")
    pad.tap("leftshoulder", "a")
    assert not game.state.warming_up

    pad.unplug()
    driver.click_on("Let a bot take over")
    driver.wait(0.2)
    assert not game.state.players[1].person
    assert list(driver.screen.run.bots) == [1]
    assert not driver.screen.paused
    assert not driver.sees("Close")


def test_a_match_resumed_without_its_pads_asks_for_them(driver):
    options = RunOptions("lanes", teams=(3, 1))
    play(driver.app, start(options, sides=(0, 1, 2)), options)
    driver.wait(0.1)
    assert driver.sees("Gamepad unplugged")
    driver.plug_in_pad().tap("a")
    assert driver.screen.devices[2].is_pad
    assert not driver.screen.paused


def test_a_seat_without_a_bot_goes_to_a_person(driver):
    run = start(RunOptions("lanes", bots=("idle",)), sides=())
    del run.bots[1]
    play(driver.app, run, RunOptions("lanes"))
    walk(driver, "a", lambda: hero(run.game, 1).x < -20)
    assert [player.person for player in run.game.state.players] == [False, True]


def test_a_newcomer_does_not_inherit_the_auto_throw_of_the_bot_that_they_replace(driver):
    game = warm_up(driver)
    driver.wait(1)
    assert hero(game, 1).auto_throw
    driver.tap("l", "Escape")
    assert not hero(game, 1).auto_throw
    assert driver.words().count("Hold") == 2


def test_a_seat_left_to_a_bot_can_be_taken_back_mid_match(driver):
    pad = driver.plug_in_pad()
    game = warm_up(driver, (3, 1), [driver.app.inputs.left_keys, *driver.app.inputs.pads])
    driver.tap("e")
    pad.tap("leftshoulder")
    driver.tap("l")
    assert not game.state.players[2].person, "other bots' seats close when the match starts"
    pad.unplug()
    driver.click_on("Let a bot take over")
    driver.wait(1)
    assert driver.sees("Rejoin")
    driver.tap("l")
    assert [player.person for player in game.state.players] == [True, True, False]
    assert not driver.sees("Rejoin")
    x = hero(game, 1).x
    walk(driver, "Right", lambda: hero(game, 1).x > x + 10)


def test_a_mat_says_what_standing_on_it_does(driver):
    game = warm_up(driver)
    put(game, *game.content.strip.mats[2][1])
    driver.wait(0.2)
    assert driver.sees("Stay to join Mint")
    driver.wait(1)
    assert driver.sees("You are on Mint")


def test_someone_who_joined_by_mistake_can_leave_the_warm_up(driver):
    game = warm_up(driver)
    driver.tap("l", "Escape")
    driver.click_on("Theo leaves")
    driver.tap("Escape", "e")
    assert not game.state.warming_up
    assert list(driver.screen.run.bots) == [1]
    assert not driver.sees("Rejoin")

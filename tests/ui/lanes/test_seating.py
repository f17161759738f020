"""People and bots taking seats, leaving them and changing teams."""

from snowcastle.setups import RunOptions
from snowcastle.setups.lanes import start
from snowcastle.ui.lanes.entry import play
from tests.ui.lanes.scenes import hero, put, walk, warm_up


def test_a_newcomer_joins_in_the_warm_up_and_a_bot_can_take_their_seat_back(desk):
    pad = desk.plug_in_pad()
    game = warm_up(desk)
    pad.tap("a")
    assert game.state.players[1].person
    assert not desk.screen.run.bots
    desk.tap("e")
    assert game.state.warming_up
    assert desk.sees("Ready!")
    pad.tap("leftshoulder", "a")
    assert not game.state.warming_up

    pad.unplug()
    desk.click_on("Let a bot take over")
    desk.wait(0.2)
    assert not game.state.players[1].person
    assert list(desk.screen.run.bots) == [1]
    assert not desk.screen.paused
    assert not desk.sees("Close")


def test_a_match_resumed_without_its_pads_asks_for_them(desk):
    options = RunOptions("lanes", teams=(3, 1))
    play(desk.app, start(options, people=3), options)
    desk.wait(0.1)
    assert desk.sees("Gamepad unplugged")
    desk.plug_in_pad().tap("a")
    assert desk.screen.devices[2].is_pad
    assert not desk.screen.paused


def test_a_seat_without_a_bot_goes_to_a_person(desk):
    run = start(RunOptions("lanes", bots=("idle",)), people=0)
    del run.bots[1]
    play(desk.app, run, RunOptions("lanes"))
    walk(desk, "a", lambda: hero(run.game, 1).x < -20)
    assert [player.person for player in run.game.state.players] == [False, True]


def test_a_newcomer_does_not_inherit_the_auto_throw_of_the_bot_that_they_replace(desk):
    game = warm_up(desk)
    desk.wait(1)
    assert hero(game, 1).auto_throw
    desk.tap("l", "Escape")
    assert not hero(game, 1).auto_throw
    assert desk.words().count("Hold") == 2


def test_a_seat_left_to_a_bot_can_be_taken_back_mid_match(desk):
    pad = desk.plug_in_pad()
    game = warm_up(desk, (3, 1), [desk.app.inputs.left_keys, *desk.app.inputs.pads])
    desk.tap("e")
    pad.tap("leftshoulder")
    desk.tap("l")
    assert not game.state.players[2].person, "other bots' seats close when the match starts"
    pad.unplug()
    desk.click_on("Let a bot take over")
    desk.wait(1)
    assert desk.sees("Rejoin")
    desk.tap("l")
    assert [player.person for player in game.state.players] == [True, True, False]
    assert not desk.sees("Rejoin")
    x = hero(game, 1).x
    walk(desk, "Right", lambda: hero(game, 1).x > x + 10)


def test_a_mat_says_what_standing_on_it_does(desk):
    game = warm_up(desk)
    put(game, *game.content.strip.mats[2][1])
    desk.wait(0.2)
    assert desk.sees("Stay to join Mint")
    desk.wait(1)
    assert desk.sees("You are on Mint")


def test_someone_who_joined_by_mistake_can_leave_the_warm_up(desk):
    game = warm_up(desk)
    desk.tap("l", "Escape")
    desk.click_on("Theo leaves")
    desk.tap("Escape", "e")
    assert not game.state.warming_up
    assert list(desk.screen.run.bots) == [1]
    assert not desk.sees("Rejoin")

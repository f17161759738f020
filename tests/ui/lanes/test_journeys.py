"""From the launcher to a rematch, on each kind of controls alone."""

import pytest

from snowcastle.ui.lanes.match_screen import MatchScreen
from snowcastle.ui.lanes.setup_screen import SetupScreen
from tests.ui.lanes.scenes import await_results, hero, match, put_out, walk, warm_up

pytestmark = pytest.mark.usefixtures("pseudo_language")


def test_the_keyboard_alone_buys_at_each_stall_wins_and_plays_again(driver):
    driver.tap("Left", "Return")
    assert driver.sees("The last fire burning wins")
    driver.tap("Return")
    game = driver.screen.game
    player, team = game.state.players[0], game.state.teams[0]
    assert driver.sees("Warm-up ends in")
    assert driver.sees("1:30")
    driver.tap("e")
    player.gold = 1000

    driver.tap("g", "g", "e")
    assert player.kit.mittens == "woolly"
    assert driver.heard("item")
    walk(driver, "a", lambda: hero(game).x < -30)
    driver.tap("g", "g", "g", "e")
    assert team.army == {"gingerbread": 2}
    assert driver.heard("send_creep")
    walk(driver, "d", lambda: hero(game).x > 30)
    driver.tap("g", "g", "e")
    assert team.tomes == {"health": 1}
    assert driver.heard("tome")
    assert player.gold < 1000
    assert driver.sees(str(player.gold))

    put_out(driver, 1)
    await_results(driver)
    assert driver.heard("victory")
    for words in (
        "Berry takes round 1!",
        "Berry 1 - Mint 0",
        "Income a wave",
        "Army, in gold",
        "Hearth health",
    ):
        assert driver.sees(words)
    driver.tap("Return")
    assert driver.sees("Round 2 in")
    driver.tap("e")
    put_out(driver, 1)
    await_results(driver)
    assert driver.sees("Berry wins!")
    driver.tap("Return")
    assert driver.screen.game.state.is_picking_teams


def test_a_pad_alone_buys_at_each_stall_loses_and_chooses_new_teams(driver):
    pad = driver.plug_in_pad()
    pad.tap("left", "a", "a")
    assert driver.sees("Gamepad 1: leave")
    pad.tap("up", "up", "right", "start", "leftshoulder")
    game = driver.screen.game
    player, team = game.state.players[0], game.state.teams[0]
    player.gold = 1000

    pad.tap("a", "right", "a", "y", "a", "rightshoulder", "down", "a", "b")
    assert player.kit.armour == "scarf"
    assert team.tomes == {"health": 1}
    assert team.army == {"snowman_small": 1}
    assert hero(game).activity != "slide", "the B that closes the panel is not a slide"

    put_out(driver, 0)
    await_results(driver)
    assert driver.heard("defeat")
    assert driver.sees("Mint wins!")
    pad.tap("down", "a")
    assert isinstance(driver.screen, SetupScreen)
    pad.tap("down", "right", "down", "right", "start")
    state = driver.screen.game.state
    assert (len(state.teams), state.team_size) == (3, 2)
    assert driver.screen.devices[0].is_pad


def test_the_mouse_works_every_menu(driver):
    driver.click_on("Lane Wars")
    driver.click_on("Team size")
    driver.click_on("Length")
    driver.click_on("Right keys: join")
    driver.click_on("Start")
    screen, game = driver.screen, driver.screen.game
    assert game.state.team_size == 2
    assert screen.devices == {0: driver.app.inputs.right_keys}

    driver.click(*screen.stage.to_hud(0, 0, 245))
    driver.click_on("80")
    assert game.state.players[0].kit.mittens == "woolly"
    driver.click_on("Close")
    driver.click_on("When ready")
    assert not game.state.warming_up

    put_out(driver, 1)
    await_results(driver)
    driver.click_on("Rematch")
    assert driver.screen is not screen
    assert isinstance(driver.screen, MatchScreen)


def test_a_rematch_keeps_people_on_the_teams_that_they_picked(driver):
    inputs = driver.app.inputs
    game = warm_up(driver, (2, 2), [inputs.left_keys, inputs.right_keys])
    mat_x, mat_y = game.content.strip.mats[2][0]
    walk(driver, "Left", lambda: hero(game, 1).x < mat_x + 8)
    walk(driver, "Up", lambda: hero(game, 1).y < mat_y + 10)
    driver.wait(1)
    assert game.state.players[1].team == 0
    assert driver.sees("Team Berry")
    walk(driver, "a", lambda: hero(game).x < mat_x + 8)
    walk(driver, "w", lambda: hero(game).y < mat_y + 10)
    driver.wait(1)
    driver.tap("e", "p")

    put_out(driver, 1)
    await_results(driver)
    driver.tap("Return", "e", "p")
    state = driver.screen.game.state
    assert not state.warming_up
    assert [player.team for player in state.players[:2]] == [0, 0]


def test_a_rematch_keeps_the_throwing_styles_of_players_three_and_four(driver):
    driver.plug_in_pad()
    driver.plug_in_pad()
    inputs = driver.app.inputs
    game = warm_up(driver, (2, 2), [inputs.left_keys, inputs.right_keys, *inputs.pads])
    before = driver.screen.controls
    before.throwing.change(2, 1)
    before.throwing.change(3, -1)
    for seat in range(4):
        before.toggle_ready(seat)
    driver.wait_until(lambda: not game.state.warming_up, 5)

    put_out(driver, 1)
    await_results(driver)
    driver.tap("Return")
    assert driver.screen.game is not game
    assert driver.screen.controls.throwing.styles == {0: "hold", 1: "hold", 2: "toggle", 3: "auto"}
    assert [hero(driver.screen.game, seat).auto_throw for seat in (2, 3)] == [False, True]


def test_a_saved_match_continues_with_its_army(driver):
    match(driver)
    driver.tap("g", "a", "a", "a", "a", "g", "e", "Escape")
    driver.click_on("Save and leave")
    driver.click_on("Continue")
    driver.tap("Return")
    assert driver.screen.game.state.teams[0].army == {"gingerbread": 1}
    assert driver.screen.devices == {0: driver.app.inputs.left_keys}

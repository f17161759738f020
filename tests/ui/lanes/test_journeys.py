"""From the launcher to a rematch, on each kind of controls alone."""

from snowcastle.ui.lanes.match_screen import MatchScreen
from snowcastle.ui.lanes.setup_screen import SetupScreen
from tests.ui.lanes.scenes import await_results, hero, match, put_out, walk, warm_up


def test_the_keyboard_alone_buys_at_each_stall_wins_and_plays_again(desk):
    desk.tap("Left", "Return")
    assert desk.sees("The last fire burning wins")
    desk.tap("Return")
    game = desk.screen.game
    player, team = game.state.players[0], game.state.teams[0]
    assert desk.sees("Warm-up ends in")
    assert desk.sees("1:30")
    desk.tap("e")
    player.gold = 1000

    desk.tap("g", "g", "e")
    assert player.kit.weapon == 1
    assert desk.heard("item")
    walk(desk, "a", lambda: hero(game).x < -30)
    desk.tap("g", "g", "g", "e")
    assert team.army == {"gingerbread": 2}
    assert desk.heard("send_creep")
    walk(desk, "d", lambda: hero(game).x > 30)
    desk.tap("g", "g", "e")
    assert team.tomes == {"health": 1}
    assert desk.heard("tome")
    assert player.gold < 1000
    assert desk.sees(str(player.gold))

    put_out(desk, 1)
    await_results(desk)
    assert desk.heard("victory")
    for words in ("Berry wins!", "Income a wave", "Army, in gold", "Hearth health"):
        assert desk.sees(words)
    desk.tap("Return")
    assert desk.screen.game is not game
    assert desk.screen.game.state.warming_up


def test_a_pad_alone_buys_at_each_stall_loses_and_chooses_new_teams(desk):
    pad = desk.plug_in_pad()
    pad.tap("left", "a", "a")
    assert desk.sees("Gamepad 1: leave")
    pad.tap("a", "leftshoulder")
    game = desk.screen.game
    player, team = game.state.players[0], game.state.teams[0]
    player.gold = 1000

    pad.tap("a", "right", "a", "y", "a", "rightshoulder", "down", "a", "b")
    assert player.kit.armour == 1
    assert team.tomes == {"health": 1}
    assert team.army == {"snowman_small": 1}
    assert hero(game).doing != "slide", "the B that closes the panel is not a slide"

    put_out(desk, 0)
    await_results(desk)
    assert desk.heard("defeat")
    assert desk.sees("Mint wins!")
    pad.tap("down", "a")
    assert isinstance(desk.screen, SetupScreen)
    pad.tap("down", "right", "down", "right", "start")
    state = desk.screen.game.state
    assert (len(state.teams), state.team_size) == (3, 2)
    assert desk.screen.devices[0].is_pad


def test_the_mouse_works_every_menu(desk):
    desk.click_on("Lane Wars")
    desk.click_on("Team size")
    desk.click_on("Right keys: join")
    desk.click_on("Start")
    screen, game = desk.screen, desk.screen.game
    assert game.state.team_size == 2
    assert screen.devices == {0: desk.app.inputs.right_keys}

    desk.click(*screen.stage.to_hud(0, 0, 245))
    desk.click_on("80")
    assert game.state.players[0].kit.weapon == 1
    desk.click_on("Close")
    desk.click_on("When ready")
    assert not game.state.warming_up

    put_out(desk, 1)
    await_results(desk)
    desk.click_on("Rematch")
    assert desk.screen is not screen
    assert isinstance(desk.screen, MatchScreen)


def test_a_rematch_keeps_people_on_the_teams_that_they_picked(desk):
    inputs = desk.app.inputs
    game = warm_up(desk, (2, 2), [inputs.left_keys, inputs.right_keys])
    mat_x, mat_y = game.content.strip.mats[2][0]
    walk(desk, "Left", lambda: hero(game, 1).x < mat_x + 8)
    walk(desk, "Up", lambda: hero(game, 1).y < mat_y + 10)
    desk.wait(1)
    assert game.state.players[1].team == 0
    assert desk.sees("Team Berry")
    walk(desk, "a", lambda: hero(game).x < mat_x + 8)
    walk(desk, "w", lambda: hero(game).y < mat_y + 10)
    desk.wait(1)
    desk.tap("e", "p")

    put_out(desk, 1)
    await_results(desk)
    desk.tap("Return", "e", "p")
    state = desk.screen.game.state
    assert not state.warming_up
    assert [player.team for player in state.players[:2]] == [0, 0]


def test_a_rematch_keeps_the_throwing_styles_of_players_three_and_four(desk):
    desk.plug_in_pad()
    desk.plug_in_pad()
    inputs = desk.app.inputs
    game = warm_up(desk, (2, 2), [inputs.left_keys, inputs.right_keys, *inputs.pads])
    before = desk.screen.controls
    before.throwing.change(2, 1)
    before.throwing.change(3, -1)
    for seat in range(4):
        before.toggle_ready(seat)
    desk.wait_until(lambda: not game.state.warming_up, 5)

    put_out(desk, 1)
    await_results(desk)
    desk.tap("Return")
    assert desk.screen.game is not game
    assert desk.screen.controls.throwing.styles == {0: "Hold", 1: "Hold", 2: "Toggle", 3: "Auto"}
    assert [hero(desk.screen.game, seat).auto_throw for seat in (2, 3)] == [False, True]


def test_a_saved_match_continues_with_its_army(desk):
    match(desk)
    desk.tap("g", "a", "a", "a", "a", "g", "e", "Escape")
    desk.click_on("Save and leave")
    desk.click_on("Continue")
    desk.tap("Return")
    assert desk.screen.game.state.teams[0].army == {"gingerbread": 1}
    assert desk.screen.devices == {0: desk.app.inputs.left_keys}

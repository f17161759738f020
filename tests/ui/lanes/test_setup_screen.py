import pytest

from snowcastle.ui.lanes.entry import open_menu
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.match_screen import MatchScreen
from tests.window.pseudo_language import english

pytestmark = pytest.mark.usefixtures("pseudo_language")


def test_four_people_can_join_and_the_layout_grows_to_seat_them(driver):
    pads = [driver.plug_in_pad() for _ in range(3)]
    open_menu(driver.app)
    driver.tap("g", "k")
    for pad in pads:
        pad.tap("a")
    lineup = driver.screen.lineup
    assert len(lineup.devices) == 4
    assert lineup.layout == (2, 2)
    assert driver.sees("Up to 4 people can play")
    assert not driver.sees("join"), "it is full"

    pads[0].unplug()
    driver.tap("p", "Return")
    assert isinstance(driver.screen, MatchScreen)
    assert [english(each.name) for each in driver.screen.devices.values()] == [
        "Left keys",
        "Gamepad 2",
    ]
    assert sorted(driver.screen.run.bots) == [2, 3]


def test_the_layout_never_has_more_than_eight_seats_and_the_bots_are_as_chosen(driver):
    open_menu(driver.app)
    driver.tap("Down", "Down", "Left")
    assert driver.screen.lineup.layout == (2, 3)
    driver.tap("Up", "Left")
    assert driver.screen.lineup.layout == (4, 2)
    driver.tap("Down", "Down", "Right", "Down", "Down", "Down", "Return")
    assert {bot.name for bot in driver.screen.run.bots.values()} == {"skilled"}


def test_people_pick_teams_and_handicaps_and_the_lobby_remembers_all_of_it(driver):
    open_menu(driver.app)
    driver.tap("Down", "Down", "Right", "Down", "Left", "Down", "Right", "g", "l", "k", "o", "o")
    assert driver.sees("more damage, health and income")
    driver.tap("Down", "Down", "Return")
    driver.restart()
    open_menu(driver.app)
    driver.tap("g", "l", "Return")
    state = driver.screen.game.state
    assert [(each.team, each.handicap) for each in state.players] == [
        (0, 0),
        (0, 2),
        (1, 0),
        (1, 0),
    ]
    assert (state.length, driver.screen.options.difficulty) == ("classic", "cosy")


def test_moving_to_a_full_team_swaps_places():
    lineup = Lineup((2, 1), devices=["one", "other"])
    lineup.move_to_next_team(0)
    assert [seat.team for seat in lineup.seats()] == [1, 0]


def test_remembered_numbers_beyond_the_limits_are_fitted_to_them(home):
    home.mkdir(exist_ok=True)
    (home / "lane-wars.toml").write_text("version = 1\nteams = 9\nsides = [7]\nhandicaps = [40]\n")
    assert Lineup.remembered().seats() == [(0, True, 5), (1, False, 0)]

"""A prompt tells the truth after any rebinding, and shows no key to someone who holds a gamepad."""

import pytest

from snowcastle.gui import widgets
from snowcastle.storage.settings import LeftKeys, PadButtons, RightKeys
from snowcastle.ui.coop import entry as coop
from snowcastle.ui.coop.couple.join import JoinScreen
from snowcastle.ui.lanes import entry as lanes
from snowcastle.ui.lanes.how_to_play import HowToPlay
from tests.ui.coop.campaign.test_map_screen import open_map


@pytest.fixture
def prompts(monkeypatch):
    """All that have been drawn."""
    drawn, draw = [], widgets.prompt

    def watched(canvas, control, x, y):
        drawn.append(control)
        return draw(canvas, control, x, y)

    monkeypatch.setattr(widgets, "prompt", watched)
    return drawn


def test_someone_with_only_a_pad_is_shown_its_buttons_and_no_key(driver, prompts):
    pad, app = driver.plug_in_pad("playstation"), driver.app

    def check(place):
        prompts.clear()
        driver.wait(0.5)
        driver.screen.on_draw()
        assert prompts, place
        assert {(each.on_pad, each.family) for each in prompts} == {(True, "playstation")}, place

    check("the launcher")
    app.open_settings()
    check("the settings")
    pad.tap("b")
    for game in ("coop", "defender", "lanes"):
        app.open_almanac(game)
        driver.wait_until(lambda: hasattr(driver.screen.top.page, "devices") or pad.tap("down"), 3)
        check(f"the almanac's controls for {game}")
    coop.open_menu(app)
    check("the join screen")
    pad.tap("a")
    check("the join screen, joined")
    pad.tap("a", "a", "a")  # ready, with a bot
    driver.wait_until(lambda: not isinstance(driver.screen, JoinScreen))
    check("the map")
    driver.wait(1)
    pad.tap("a")
    driver.wait_until(lambda: hasattr(driver.screen, "game"))
    check("co-op")
    lanes.open_menu(app)
    check("Lane Wars' lobby")
    pad.tap("a", "start")
    check("Lane Wars' warm-up")
    driver.screen.open(HowToPlay(app, driver.screen.game.content))
    check("Lane Wars' lessons")


def test_a_partner_can_still_join_by_keyboard(driver):
    pad = driver.plug_in_pad()
    coop.open_menu(driver.app)
    pad.tap("a")
    assert driver.sees("or the keyboard")

    driver.tap("l")

    assert driver.screen.lobby.devices[1] is driver.app.inputs.right_keys


def test_a_joins_and_b_goes_back_even_with_use_on_b(driver):
    driver.app.change_settings(first_pad=PadButtons(use="b", slide="a"))
    pad = driver.plug_in_pad()
    coop.open_menu(driver.app)
    assert driver.app.inputs.pads[0].nav_prompt("confirm").label == "a"

    pad.tap("a")
    assert driver.screen.lobby.devices
    pad.tap("b", "b")
    assert not isinstance(driver.screen, JoinScreen)


def test_lane_wars_lobby_does_what_it_shows_with_throw_and_heart_on_a_and_b(driver, prompts):
    driver.app.change_settings(first_pad=PadButtons(throw="b", heart="a", use="y", slide="x"))
    pad = driver.plug_in_pad()
    lanes.open_menu(driver.app)
    lineup = driver.screen.lineup
    pad.tap("a")
    driver.look()
    assert [each.label for each in prompts[-2:]] == ["x", "y"]

    pad.tap("x", "y")
    assert (lineup.seats()[0].team, lineup.seats()[0].handicap) == (1, 1)
    pad.tap("b")
    assert not lineup.devices


def test_lane_wars_lobby_changes_team_with_throw_on_space_or_an_arrow(driver):
    driver.app.change_settings(
        left_keys=LeftKeys(throw="space"), right_keys=RightKeys(down="k", throw="down")
    )
    lanes.open_menu(driver.app)
    lineup = driver.screen.lineup
    driver.tap("g", "l")

    for seat, key in enumerate(["space", "Down"]):
        before = lineup.seats()[seat].team
        driver.tap(key)
        assert lineup.seats()[seat].team != before

    assert driver.app.inputs.nav_prompt("up_down").label == "↑ / K"


def test_the_map_goes_home_as_it_shows_with_heart_on_a_or_space(driver, prompts):
    driver.app.change_settings(
        first_pad=PadButtons(heart="a", use="y"), left_keys=LeftKeys(heart="space")
    )
    pad, asked = driver.plug_in_pad(), open_map(driver)
    driver.look()
    assert [each.label for each in prompts[-3:]] == ["a", "y", "b"]

    pad.tap("a", "y")
    driver.tap("space")

    assert [level for level, _ in asked] == ["clearing", "home", "home"]

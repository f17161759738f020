from snowcastle.ui.lanes.entry import open_menu
from snowcastle.ui.lanes.match_screen import MatchScreen


def test_four_people_can_join_and_the_layout_grows_to_seat_them(driver):
    pads = [driver.plug_in_pad() for _ in range(3)]
    open_menu(driver.app)
    driver.tap("g", "k")
    for pad in pads:
        pad.tap("a")
    lineup = driver.screen.lineup
    assert len(lineup.devices) == 4
    assert lineup.layout == (2, 2)
    assert driver.sees("Gamepad 3: join")

    pads[0].unplug()
    driver.tap("p", "Return")
    assert isinstance(driver.screen, MatchScreen)
    assert [device.name for device in driver.screen.devices.values()] == ["Left keys", "Gamepad 2"]
    assert sorted(driver.screen.run.bots) == [2, 3]


def test_the_layout_never_has_more_than_eight_seats_and_the_bots_are_as_chosen(driver):
    open_menu(driver.app)
    driver.tap("Down", "Down", "Left")
    assert driver.screen.lineup.layout == (2, 3)
    driver.tap("Up", "Left")
    assert driver.screen.lineup.layout == (4, 2)
    driver.tap("Down", "Down", "Right", "Down", "Down", "Return")
    assert {bot.name for bot in driver.screen.run.bots.values()} == {"skilled"}

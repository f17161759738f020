from snowcastle.ui.lanes.entry import open_menu
from snowcastle.ui.lanes.match_screen import MatchScreen


def test_four_people_can_join_and_the_layout_grows_to_seat_them(desk):
    pads = [desk.plug_in_pad() for _ in range(3)]
    open_menu(desk.app)
    desk.tap("g", "k")
    for pad in pads:
        pad.tap("a")
    lineup = desk.screen.lineup
    assert len(lineup.devices) == 4
    assert lineup.layout == (2, 2)
    assert desk.sees("Gamepad 3: join")

    pads[0].unplug()
    desk.tap("p", "Return")
    assert isinstance(desk.screen, MatchScreen)
    assert [device.name for device in desk.screen.devices.values()] == ["Left keys", "Gamepad 2"]
    assert sorted(desk.screen.run.bots) == [2, 3]


def test_the_layout_never_has_more_than_eight_seats_and_the_bots_are_as_chosen(desk):
    open_menu(desk.app)
    desk.tap("Down", "Down", "Left")
    assert desk.screen.lineup.layout == (2, 3)
    desk.tap("Up", "Left")
    assert desk.screen.lineup.layout == (4, 2)
    desk.tap("Down", "Down", "Right", "Down", "Down", "Return")
    assert {bot.name for bot in desk.screen.run.bots.values()} == {"skilled"}

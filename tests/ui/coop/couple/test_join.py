from dataclasses import replace

import pytest

from snowcastle.storage.couple import load_couple
from snowcastle.ui.coop.couple.join import HUG_SECONDS, JoinScreen
from snowcastle.ui.coop.couple.name_entry import ALPHABETS
from snowcastle.ui.kit.font import can_draw
from snowcastle.ui.kit.screen import Screen


@pytest.fixture
def started(desk):
    """The names of the devices, by seat, that the game was started with."""
    seats = {}

    def start(devices):
        seats.update({seat: device.name for seat, device in devices.items()})
        desk.app.show(Screen(desk.app))

    desk.app.show(JoinScreen(desk.app, start))
    desk.wait(0.1)
    return seats


def hug(desk):
    desk.wait(HUG_SECONDS + 0.1)


def test_two_people_on_one_keyboard_start_only_when_both_are_ready(desk, started):
    desk.tap("l", "g", "g")
    hug(desk)
    assert not started

    desk.tap("l")
    hug(desk)
    assert started == {0: "Left keys", 1: "Right keys"}


def test_two_pads_join_and_can_swap_sides(desk, started):
    first, second = desk.plug_in_pad(), desk.plug_in_pad()
    first.tap("a")
    second.tap("a")
    first.tap("up", "up", "a")
    first.tap("start")
    second.tap("start")
    hug(desk)

    assert started == {0: "Gamepad 2", 1: "Gamepad 1"}


def test_one_person_with_arrows_and_enter_gets_a_bot_and_no_second_seat(desk, started):
    desk.tap("Return", "Down", "Up", "Return")
    assert desk.sees("Play with a bot")

    desk.tap("Return")
    hug(desk)
    assert started == {0: "Left keys"}


def test_a_partner_who_joins_at_the_last_moment_takes_the_bots_place(desk, started):
    desk.tap("g", "g", "g", "l")
    hug(desk)

    assert not started
    assert desk.sees("Waiting for your partner")


def test_unplugging_frees_the_seat_and_stops_the_start(desk, started):
    pad = desk.plug_in_pad()
    desk.tap("g", "g")
    pad.tap("a", "a")
    pad.unplug()
    hug(desk)
    assert not started
    assert desk.sees("Come and join in")

    desk.plug_in_pad().tap("a", "a")
    hug(desk)
    assert started == {0: "Left keys", 1: "Gamepad 1"}


def test_a_third_device_changes_nothing(desk, started):
    desk.tap("g", "l")
    desk.plug_in_pad().tap("a", "a", "b")
    desk.tap("g", "l")
    hug(desk)

    assert started == {0: "Left keys", 1: "Right keys"}


def test_the_mouse_alone_joins_dresses_names_and_starts(desk, started):
    for words in ("Right keys", "My look", "Hat", "Done", "My name", "J", "o", "Done", "Ready!"):
        desk.click_on(words)
    desk.click_on("Play with a bot")
    hug(desk)

    player = load_couple().players[1]
    assert started == {1: "Right keys"}
    assert (player.name, player.look.hat) == ("Jo", "stocking")


@pytest.mark.parametrize("way", ["keyboard", "pad", "mouse"])
def test_there_is_a_way_back(desk, started, way):
    if way == "keyboard":
        desk.tap("g", "Escape")
    elif way == "pad":
        desk.plug_in_pad().tap("a", "b", "b")
    else:
        desk.click_on("Back")

    assert not isinstance(desk.screen, JoinScreen)
    assert not started


def test_the_controls_shown_are_the_live_ones(desk, started):
    desk.app.change_settings(left_keys=replace(desk.app.settings.left_keys, throw="q"))
    desk.tap("g")

    assert "Q" in desk.words()
    assert "F" not in desk.words()


def test_both_can_change_things_at_once_and_they_are_remembered(desk, started):
    desk.tap("g", "l", "s", "Down", "s", "Down", "Down", "g", "l", "d", "Right", "e")
    desk.tap("s", "s", "g", "s", "d")

    couple = load_couple()
    assert couple.players[0].look.skin == "sand"
    assert [player.assists.auto_throw for player in couple.players] == [False, True]
    assert couple.pookie_colour == "mint"


@pytest.mark.parametrize("name", ["Zoë-Ann", "Νίκος", "Алёна"])
def test_a_typed_name_replaces_the_old_one_and_steers_nothing(desk, started, name):
    desk.tap("g", "s", "g")
    desk.type(name + "l")
    desk.tap("BackSpace", "Return")

    assert load_couple().players[0].name == name
    assert desk.sees(name)
    assert desk.sees("Come and join in")


def test_a_name_can_be_spelt_with_a_pad(desk, started):
    pad = desk.plug_in_pad()
    pad.tap("a", "down", "a", "a", "right", "a", "a", "x", "rightshoulder", "a", "start")

    assert load_couple().players[0].name == "Abà"


def test_a_name_that_will_not_do_is_explained_and_cancelling_keeps_the_old(desk, started):
    desk.tap("g", "s", "g")
    desk.type("雪")
    assert desk.sees("does not have that letter")

    desk.type(" ")
    desk.tap("Return")
    assert desk.sees("at least one letter")

    desk.screen.top.on_typed("Wolfeschlegel")
    desk.wait(0.1)
    assert desk.sees("room for 12")

    desk.tap("Escape")
    assert load_couple().players[0].name == "Rosie"


def test_every_letter_on_offer_can_be_drawn():
    letters = "".join(row for rows in ALPHABETS.values() for row in rows)

    assert [each for each in letters + letters.upper() if not can_draw(each)] == []


def test_people_who_come_back_keep_their_sides_unless_their_pad_has_gone(desk):
    pad = desk.plug_in_pad()
    seated = {0: desk.app.inputs.right_keys, 1: desk.app.inputs.pads[0]}
    pad.unplug()

    assert JoinScreen(desk.app, print, seated).lobby.devices == {0: desk.app.inputs.right_keys}


def test_a_name_can_be_typed_while_the_partner_leans_on_a_key(desk, started):
    desk.tap("g", "l")
    desk.hold("Shift_L")
    desk.tap("s", "g")
    desk.type("JO")
    desk.tap("Return")
    assert load_couple().players[0].name == "JO"

from dataclasses import replace

import pytest

from snowcastle.gui.screen import Screen
from snowcastle.render.font import can_draw
from snowcastle.storage.couple import load_couple, update_player
from snowcastle.ui.coop.couple.join import HUG_SECONDS, JoinScreen
from snowcastle.ui.coop.couple.name_entry import ALPHABETS


@pytest.fixture
def started(driver):
    """The names of the devices, by seat, that the game was started with."""
    seats = {}
    for seat in (0, 1):
        update_player(seat, offered_auto_throw=True)

    def start(devices):
        seats.update({seat: device.name for seat, device in devices.items()})
        driver.app.show(Screen(driver.app))

    driver.app.show(JoinScreen(driver.app, start))
    driver.wait(0.1)
    return seats


def hug(driver):
    driver.wait(HUG_SECONDS + 0.1)


def test_two_people_on_one_keyboard_start_only_when_both_are_ready(driver, started):
    driver.tap("l", "g", "g")
    hug(driver)
    assert not started

    driver.tap("l")
    hug(driver)
    assert started == {0: "Left keys", 1: "Right keys"}


def test_two_pads_join_and_can_swap_sides(driver, started):
    first, second = driver.plug_in_pad(), driver.plug_in_pad()
    first.tap("a")
    second.tap("a")
    first.tap("up", "up", "a")
    first.tap("start")
    second.tap("start")
    hug(driver)

    assert started == {0: "Gamepad 2", 1: "Gamepad 1"}


def test_one_person_with_arrows_and_enter_gets_a_bot_and_no_second_seat(driver, started):
    driver.tap("Return", "Down", "Up", "Return")
    assert driver.sees("Play with a bot")

    driver.tap("Return")
    hug(driver)
    assert started == {0: "Left keys"}


def test_a_partner_who_joins_at_the_last_moment_takes_the_bots_place(driver, started):
    driver.tap("g", "g", "g", "l")
    hug(driver)

    assert not started
    assert driver.sees("Waiting for your partner")


def test_unplugging_frees_the_seat_and_stops_the_start(driver, started):
    pad = driver.plug_in_pad()
    driver.tap("g", "g")
    pad.tap("a", "a")
    pad.unplug()
    hug(driver)
    assert not started
    assert driver.sees("Come and join in")

    driver.plug_in_pad().tap("a", "a")
    hug(driver)
    assert started == {0: "Left keys", 1: "Gamepad 1"}


def test_a_third_device_changes_nothing(driver, started):
    driver.tap("g", "l")
    driver.plug_in_pad().tap("a", "a", "b")
    driver.tap("g", "l")
    hug(driver)

    assert started == {0: "Left keys", 1: "Right keys"}


def test_the_mouse_alone_joins_dresses_names_and_starts(driver, started):
    for words in ("Right keys", "My look", "Hat", "Done", "My name", "J", "o", "Done", "Ready!"):
        driver.click_on(words)
    driver.click_on("Play with a bot")
    hug(driver)

    player = load_couple().players[1]
    assert started == {1: "Right keys"}
    assert (player.name, player.look.hat) == ("Jo", "stocking")


@pytest.mark.parametrize("way", ["keyboard", "pad", "mouse"])
def test_there_is_a_way_back(driver, started, way):
    if way == "keyboard":
        driver.tap("g", "Escape")
    elif way == "pad":
        driver.plug_in_pad().tap("a", "b", "b")
    else:
        driver.click_on("Back")

    assert not isinstance(driver.screen, JoinScreen)
    assert not started


def test_the_controls_shown_are_the_live_ones(driver, started):
    driver.app.change_settings(left_keys=replace(driver.app.settings.left_keys, throw="q"))
    driver.tap("g")

    assert "Q" in driver.words()
    assert "F" not in driver.words()


def test_both_can_change_things_at_once_and_they_are_remembered(driver, started):
    driver.tap("g", "l", "s", "Down", "s", "Down", "Down", "g", "l", "d", "Right", "e")
    driver.tap("s", "s", "g", "s", "d")

    couple = load_couple()
    assert couple.players[0].look.skin == "sand"
    assert [player.assists.auto_throw for player in couple.players] == [False, True]
    assert couple.pookie_colour == "mint"


@pytest.mark.parametrize("name", ["Zoë-Ann", "Νίκος", "Алёна"])
def test_a_typed_name_replaces_the_old_one_and_steers_nothing(driver, started, name):
    driver.tap("g", "s", "g")
    driver.type(name + "l")
    driver.tap("BackSpace", "Return")

    assert load_couple().players[0].name == name
    assert driver.sees(name)
    assert driver.sees("Come and join in")


def test_a_name_can_be_spelt_with_a_pad(driver, started):
    pad = driver.plug_in_pad()
    pad.tap("a", "down", "a", "a", "right", "a", "a", "x", "rightshoulder", "a", "start")

    assert load_couple().players[0].name == "Abà"


def test_the_partners_pad_does_not_spell_into_a_name(driver, started):
    own, partners = driver.plug_in_pad(), driver.plug_in_pad()
    own.tap("a")
    partners.tap("a")
    own.tap("down", "a")

    partners.tap("down", "down", "a", "start")
    own.tap("right", "a", "start")

    assert load_couple().players[0].name == "B"


def test_a_name_that_will_not_do_is_explained_and_cancelling_keeps_the_old(driver, started):
    driver.tap("g", "s", "g")
    driver.type("雪")
    assert driver.sees("does not have that letter")

    driver.type(" ")
    driver.tap("Return")
    assert driver.sees("at least one letter")

    driver.screen.top.on_typed("Wolfeschlegel")
    driver.wait(0.1)
    assert driver.sees("room for 12")

    driver.tap("Escape")
    assert load_couple().players[0].name == "Rosie"


def test_every_letter_on_offer_can_be_drawn():
    letters = "".join(row for rows in ALPHABETS.values() for row in rows)

    assert [each for each in letters + letters.upper() if not can_draw(each)] == []


def test_people_who_come_back_keep_their_sides_unless_their_pad_has_gone(driver):
    pad = driver.plug_in_pad()
    seated = {0: driver.app.inputs.right_keys, 1: driver.app.inputs.pads[0]}
    pad.unplug()

    assert JoinScreen(driver.app, print, seated).lobby.devices == {0: driver.app.inputs.right_keys}


def test_a_name_can_be_typed_while_the_partner_leans_on_a_key(driver, started):
    driver.tap("g", "l")
    driver.hold("Shift_L")
    driver.tap("s", "g")
    driver.type("JO")
    driver.tap("Return")
    assert load_couple().players[0].name == "JO"


def test_each_new_player_is_offered_auto_throw_once(driver):
    driver.app.show(JoinScreen(driver.app, lambda _: None))
    driver.tap("g", "l", "g", "l")
    assert driver.sees("Throw for me")
    driver.tap("g", "Down", "l")
    assert all(seat.ready for seat in driver.screen.lobby.seats)
    assert [each.assists.auto_throw for each in load_couple().players] == [False, True]

    driver.app.show(JoinScreen(driver.app, lambda _: None))
    driver.tap("g", "g")
    assert driver.screen.lobby.seats[0].ready

import pytest
from pyglet.window import key

from snowcastle.storage.settings import LeftKeys, RightKeys
from tests.window.driver import REAL_INPUT


def test_no_key_sticks_or_is_swallowed_after_losing_focus(driver, presses):
    driver.hold("d")
    driver.focus(False)
    assert driver.app.inputs.left_keys.move == (0, 0)
    driver.release("d")
    driver.focus(True)

    driver.hold("d")

    assert driver.app.inputs.left_keys.move == (1, 0)


def test_shift_during_a_held_punctuation_key_does_not_stick_it(driver):
    driver.hold("slash")
    driver.hold("Shift_L" if REAL_INPUT else "lshift")
    driver.release("slash")

    assert "slash" not in driver.app.inputs.keys_down


def test_a_tap_shorter_than_a_frame_is_still_held_for_a_tick(driver):
    inputs = driver.app.inputs
    inputs.key_pressed(key.F)
    inputs.key_released(key.F)
    assert inputs.left_keys.held("throw")

    driver.wait(0.1)
    assert not inputs.left_keys.held("throw")


def test_a_held_direction_repeats_in_menus_until_it_is_let_go(driver, presses):
    driver.hold("Down")
    driver.wait(1)
    driver.release("Down")
    count = len(presses)
    driver.wait(1)

    assert 5 <= count == len(presses) <= 8
    assert [press.repeat for press in presses[:2]] == [False, True]


def test_where_keys_arrive_as_letters_the_azerty_preset_restores_their_places(driver):
    places = driver.app.inputs.places
    driver.app.window.REPORTS_KEY_PLACES, places.layout = False, "azerty"

    assert [places.place_of(symbol) for symbol in (key.Z, key.Q, key.S, key.D)] == [*"wasd"]
    assert [places.label(place) for place in "wasd"] == [*"ZQSD"]


def test_a_players_own_binding_outranks_a_keys_usual_meaning_in_menus(driver, presses):
    driver.app.change_settings(
        left_keys=LeftKeys(menu="space"), right_keys=RightKeys(up="u", use="up")
    )

    driver.tap("space", "Up", "Return")

    assert [press.nav for press in presses] == ["back", "confirm", "confirm"]


def test_an_arrow_that_no_longer_steers_menus_is_not_shown_as_doing_so(driver):
    inputs = driver.app.inputs
    assert inputs.nav_prompt("up_down").label == "↑↓"

    driver.app.change_settings(right_keys=RightKeys(up="u", use="up"))

    assert inputs.nav_prompt("up_down").label == "U / ↓"


def test_someone_alone_keeps_the_device_that_they_chose_with(driver, presses):
    inputs, pad = driver.app.inputs, driver.plug_in_pad()
    assert inputs.default_devices(1) == inputs.pads

    driver.tap("Return")
    assert inputs.default_devices(1) == [inputs.left_keys]

    pad.tap("a")
    assert inputs.default_devices(1) == inputs.pads


@pytest.mark.skipif(not REAL_INPUT, reason="only X11 makes a new window for full screen")
def test_the_key_that_switched_to_full_screen_is_not_left_down(driver, presses, monkeypatch):
    window = driver.app.window
    monkeypatch.setattr(window, "_enable_event_queue", False)  # as in pyglet's own loop

    driver.tap("F11")

    assert window.fullscreen
    assert not window.pressed_keys  # pyglet would swallow the next press of any of these

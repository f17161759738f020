import subprocess

import pytest

from snowcastle.render.font import can_draw, shown
from snowcastle.storage.settings import Settings
from tests.window.driver import REAL_INPUT


def open_controls(driver, page):
    driver.app.open_settings()
    driver.click_on("Controls")
    driver.click_on(page)


def test_settings_changed_by_keyboard_pad_and_mouse_outlast_a_restart(driver):
    driver.click_on("Settings")
    driver.tap("Left", "Down", "Left", "Left")
    driver.plug_in_pad().tap("down", "right", *["down"] * 3, "a", *["down"] * 4, "a")
    driver.click_on("Flashes")

    driver.restart()

    assert driver.app.settings == Settings(
        master_volume=0.9, music_volume=0.5, effects_volume=0.9, shake=False, flashes=False
    )


def test_a_slider_goes_where_it_is_clicked_or_dragged_and_its_label_leaves_it_alone(driver):
    driver.app.open_settings()
    driver.wait(0.2)
    driver.click_on("Music")
    assert driver.app.settings == Settings()

    y = driver.find("Music")[1]
    left, right = [box.centre[0] for text, box in driver.app.hud.texts if text in ("<", ">")][:2]
    driver.click(left + (right - left) * 0.25, y)
    assert driver.app.settings.music_volume == 0.2

    driver.drag((left + 30, y), (right + 40, y + 16))
    assert driver.app.settings == Settings(music_volume=1)


def test_waiting_for_a_button_explains_a_key_and_says_when_it_gives_up(driver):
    open_controls(driver, "Keys and buttons")
    driver.plug_in_pad().tap("right", "right", "down", "down", "down", "down", "a")
    assert driver.sees("Cancel")

    driver.wait(4)
    driver.tap("z")
    driver.wait(4)
    assert driver.sees("needs a button on a gamepad")
    driver.wait(2)
    assert driver.sees("Nothing was changed")
    assert driver.app.settings == Settings()


def test_a_rebound_key_steers_and_the_old_one_does_not(driver):
    open_controls(driver, "Keys and buttons")
    driver.tap("Return", "z", "Escape")
    keys = driver.app.inputs.left_keys

    driver.hold("w")
    assert keys.move == (0, 0)
    driver.hold("z")
    assert keys.move == (0, -1)
    assert keys.prompt("up").label == "Z"


def test_the_partners_key_is_refused_and_ones_own_is_swapped(driver):
    open_controls(driver, "Keys and buttons")

    driver.tap("Return", "k")
    assert driver.sees("The other player uses that key for Throw")
    assert driver.app.settings == Settings()

    driver.tap("f")
    assert (driver.app.settings.left_keys.up, driver.app.settings.left_keys.throw) == ("f", "w")

    driver.click_on("Reset all")
    driver.click_on("Reset")
    assert driver.app.settings == Settings()


def test_one_pad_is_rebound_by_pad_alone_and_the_other_keeps_its_buttons(driver):
    first, second = driver.plug_in_pad(), driver.plug_in_pad()
    open_controls(driver, "Keys and buttons")
    first.tap("b", "a")  # opened by a pad, the table begins at that pad's first button

    first.tap("a", "rightshoulder")
    first.hold("rightshoulder")
    second.hold("rightshoulder")

    assert [pad.held("throw") for pad in driver.app.inputs.pads] == [True, False]


def test_the_key_test_counts_keys_and_is_not_closed_by_the_keys_under_test(driver):
    open_controls(driver, "Test the keyboard")

    driver.hold("w", "a", "f", "Up", "Left", "k", "e")
    driver.wait(0.1)

    assert driver.sees("Down now: 7")
    assert driver.sees("All six arrive")


def test_in_the_key_test_only_a_key_that_is_down_is_light(driver):
    open_controls(driver, "Test the keyboard")
    driver.hold("k", "space")
    driver.wait(0.5)

    grey, scale = driver.screenshot().convert("L"), driver.app.hud.scale
    faces = {key: driver.find(key) for key in ("I", "R")}
    x, y = faces["I"]
    faces["K"] = x + 7, y + 24  # by its place, since the six to try name it too
    light = [
        key for key, (x, y) in faces.items() if grey.getpixel(((x - 6) * scale, y * scale)) > 90
    ]
    assert light == ["K"]
    assert driver.sees("Not pictured: SPACE")


def test_the_bindings_do_not_offer_to_change_a_gamepads_stick(driver):
    open_controls(driver, "Keys and buttons")
    assert "Change" in driver.words()
    driver.tap("Right", "Right")
    assert "Change" not in driver.words()


@pytest.mark.skipif(not REAL_INPUT, reason="switches the layout of an X server")
@pytest.mark.parametrize(("layout", "printed"), [("fr", "ZQSD"), ("de", "WASD"), ("ru", "WASD")])
def test_the_same_places_steer_on_every_layout_and_prompts_name_them(driver, layout, printed):
    w_place, f_place = "25", "41"
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        driver.restart()
        keys = driver.app.inputs.left_keys
        driver.hold(w_place, f_place)

        assert keys.move == (0, -1)
        assert keys.held("throw")
        assert "".join(prompt.label for prompt in keys.move_prompts()) == printed
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


@pytest.mark.skipif(not REAL_INPUT, reason="switches the layout of an X server")
def test_the_zoom_keys_are_named_as_a_german_keyboard_prints_them(driver):
    subprocess.run(["setxkbmap", "de"], check=True)
    try:
        driver.restart()
        caps = "".join(driver.app.inputs.key_prompt(place).label for place in ("minus", "equal"))

        assert shown(caps, "small") == "ẞ´"
        assert can_draw(caps)
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)

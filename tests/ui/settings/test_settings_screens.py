import subprocess

import pytest

from snowcastle.storage.settings import Settings
from tests.ui.desk import REAL_INPUT


def open_controls(desk, page):
    desk.app.open_settings()
    desk.click_on("Controls")
    desk.click_on(page)


def test_settings_changed_by_keyboard_pad_and_mouse_outlast_a_restart(desk):
    desk.click_on("Settings")
    desk.tap("Left", "Left")
    desk.plug_in_pad().tap("down", "right", "down", "down", "a")
    desk.click_on("Flashes")

    desk.restart()

    assert desk.app.settings == Settings(
        music_volume=0.5, effects_volume=0.9, shake=False, flashes=False
    )


def test_a_slider_goes_where_it_is_clicked_or_dragged_and_its_label_leaves_it_alone(desk):
    desk.app.open_settings()
    desk.wait(0.2)
    desk.click_on("Music")
    assert desk.app.settings == Settings()

    y = desk.find("Music")[1]
    left, right = [box.centre[0] for text, box in desk.app.hud.texts if text in ("<", ">")][:2]
    desk.click(left + (right - left) * 0.25, y)
    assert desk.app.settings.music_volume == 0.2

    desk.drag((left + 30, y), (right + 40, y + 16))
    assert desk.app.settings == Settings(music_volume=1)


def test_waiting_for_a_button_explains_a_key_and_says_when_it_gives_up(desk):
    open_controls(desk, "Keys and buttons")
    assert desk.sees("its other keys and buttons are fixed")
    desk.plug_in_pad().tap("right", "right", "down", "down", "down", "down", "a")
    assert desk.sees("Start Cancel")

    desk.wait(4)
    desk.tap("z")
    desk.wait(4)
    assert desk.sees("needs a button on a gamepad")
    desk.wait(2)
    assert desk.sees("Nothing was changed")
    assert desk.app.settings == Settings()


def test_a_rebound_key_steers_and_the_old_one_does_not(desk):
    open_controls(desk, "Keys and buttons")
    desk.tap("Return", "z", "Escape")
    keys = desk.app.inputs.left_keys

    desk.hold("w")
    assert keys.move == (0, 0)
    desk.hold("z")
    assert keys.move == (0, -1)
    assert keys.prompt("up").label == "Z"


def test_the_partners_key_is_refused_and_ones_own_is_swapped(desk):
    open_controls(desk, "Keys and buttons")

    desk.tap("Return", "k")
    assert desk.sees("The other player uses that key for Throw")
    assert desk.app.settings == Settings()

    desk.tap("f")
    assert (desk.app.settings.left_keys.up, desk.app.settings.left_keys.throw) == ("f", "w")

    desk.click_on("Reset all")
    desk.click_on("Reset")
    assert desk.app.settings == Settings()


def test_one_pad_is_rebound_by_pad_alone_and_the_other_keeps_its_buttons(desk):
    first, second = desk.plug_in_pad(), desk.plug_in_pad()
    open_controls(desk, "Keys and buttons")

    first.tap("right", "right", "down", "down", "down", "down", "a", "rightshoulder")
    first.hold("rightshoulder")
    second.hold("rightshoulder")

    assert [pad.held("throw") for pad in desk.app.inputs.pads] == [True, False]


def test_the_key_test_counts_keys_and_is_not_closed_by_the_keys_under_test(desk):
    open_controls(desk, "Test the keyboard")

    desk.hold("w", "a", "f", "Up", "Left", "k", "e")
    desk.wait(0.1)

    assert desk.sees("Down now: 7")
    assert desk.sees("All six arrive")


def test_in_the_key_test_only_a_key_that_is_down_is_light(desk):
    open_controls(desk, "Test the keyboard")
    desk.hold("k", "space")
    desk.wait(0.5)

    grey, scale = desk.screenshot().convert("L"), desk.app.hud.scale
    faces = {key: desk.find(key) for key in ("I", "R")}
    x, y = faces["I"]
    faces["K"] = x + 7, y + 24  # by its place, since the six to try name it too
    light = [
        key for key, (x, y) in faces.items() if grey.getpixel(((x - 6) * scale, y * scale)) > 90
    ]
    assert light == ["K"]
    assert desk.sees("Not pictured: SPACE")


def test_the_bindings_do_not_offer_to_change_a_gamepads_stick(desk):
    open_controls(desk, "Keys and buttons")
    assert "Change" in desk.words()
    desk.tap("Right", "Right")
    assert "Change" not in desk.words()


@pytest.mark.skipif(not REAL_INPUT, reason="switches the layout of an X server")
@pytest.mark.parametrize(("layout", "printed"), [("fr", "ZQSD"), ("de", "WASD"), ("ru", "WASD")])
def test_the_same_places_steer_on_every_layout_and_prompts_name_them(desk, layout, printed):
    w_place, f_place = "25", "41"
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        desk.restart()
        keys = desk.app.inputs.left_keys
        desk.hold(w_place, f_place)

        assert keys.move == (0, -1)
        assert keys.held("throw")
        assert "".join(prompt.label for prompt in keys.move_prompts()) == printed
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)

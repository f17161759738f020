"""Gamepads, as SDL's virtual ones: everything but the hardware is real."""

import sys
from typing import get_args

import pytest

from snowcastle.gui import widgets
from snowcastle.storage import notices
from snowcastle.storage.settings import BINDABLE_BUTTONS, PAD_TABLES, PadButtons
from snowcastle.system.input import Prompt
from snowcastle.system.input.prompts import PadFamily
from snowcastle.system.sdl import sdl2
from tests.window.drawn import Drawn


def test_identical_pads_are_two_devices_with_a_dead_zone(driver):
    first, second = driver.plug_in_pad(), driver.plug_in_pad()

    first.tilt(0.15, -0.1)
    second.tilt(0, -1)

    drifting, pushed = driver.app.inputs.pads
    assert drifting.model == pushed.model == first.guid
    assert drifting.move == (0, 0)
    assert pushed.move == pytest.approx((0, -1), abs=0.01)


def test_a_wobbling_trigger_is_one_throw(driver, presses):
    virtual = driver.plug_in_pad()
    (pad,) = driver.app.inputs.pads

    for part in (0.2, 0.4, 0.2, 0.4):
        virtual.squeeze("righttrigger", part)
    assert [press.action for press in presses] == ["throw"]

    virtual.squeeze("righttrigger", 0)
    driver.wait(0.1)
    assert not pad.held("throw")


def test_an_unplugged_pad_lets_go_of_everything_and_frees_its_number(driver):
    virtual, _ = driver.plug_in_pad(), driver.plug_in_pad()
    pad = driver.app.inputs.pads[0]
    virtual.tilt(1, 0)
    virtual.hold("x")

    virtual.unplug()
    driver.wait(0.1)

    assert (pad.connected, pad.move, pad.held("throw")) == (False, (0, 0), False)
    driver.plug_in_pad()
    assert [pad.number for pad in driver.app.inputs.pads] == [2, 1]


def test_rumble_obeys_the_setting(driver):
    virtual = driver.plug_in_pad()
    (pad,) = driver.app.inputs.pads

    pad.rumble(0.7)
    driver.app.change_settings(rumble=False)
    pad.rumble(0.9)

    assert virtual.rumbles == [0.7]


@pytest.mark.parametrize(
    ("model", "confirms", "goes_back", "words"),
    [
        ("xbox", "a", "b", ["A", "B", "X"]),
        ("playstation", "a", "b", ["Cross", "Circle", "Square"]),
        ("nintendo", "b", "a", ["A", "B", "Y"]),
    ],
)
def test_each_make_has_its_own_confirm_back_and_glyphs(driver, model, confirms, goes_back, words):
    inputs = driver.app.inputs
    driver.plug_in_pad("xbox")
    virtual = driver.plug_in_pad(model)
    driver.app.open_settings()

    virtual.tap("up", confirms)
    assert driver.screen.overlays == []
    driver.app.open_settings()
    driver.screen.on_draw()
    assert f"pads/{model}.b" in Drawn(driver.app.hud)
    virtual.tap(goes_back)
    assert driver.screen.overlays == []

    shown = inputs.nav_prompt("confirm"), inputs.nav_prompt("back"), inputs.pads[1].prompt("throw")
    assert [prompt.words for prompt in shown] == words
    assert inputs.pads[0].prompt("use").family == "xbox"


def test_every_button_of_every_make_has_a_glyph_and_a_name(driver):
    for family in get_args(PadFamily):
        prompts = [Prompt(button, True, family) for button in (*BINDABLE_BUTTONS, "start", "dpad")]
        assert all(widgets.prompt_width(driver.app.hud, prompt) >= 11 for prompt in prompts)
        assert len({prompt.words for prompt in prompts}) == len(prompts)


def test_a_pad_that_is_there_from_the_start_is_prompted_for_until_a_key_is_pressed(driver):
    driver.plug_in_pad("playstation")
    assert driver.app.inputs.nav_prompt("confirm").words == "Cross"

    driver.tap("Down")
    driver.plug_in_pad()
    assert driver.app.inputs.nav_prompt("confirm").words == "Enter"


def test_each_of_four_pads_has_its_own_bindings(driver, presses):
    buttons = "x", "back", "rightshoulder", "lefttrigger"
    driver.app.change_settings(
        **{table: PadButtons(throw=each) for table, each in zip(PAD_TABLES, buttons, strict=True)}
    )

    for _ in buttons:
        driver.plug_in_pad().tap(*buttons)

    throws = [(press.device.number, press.button) for press in presses if press.action == "throw"]
    assert throws == list(enumerate(buttons, 1))


def test_a_pad_with_no_mapping_is_named_and_works_once_the_player_adds_one(driver, home):
    guid = driver.plug_in_pad("unknown").guid
    assert driver.app.inputs.pads == []
    assert driver.sees('does not know the buttons of "Virtual unknown pad"')

    notices.dismiss_all()
    home.mkdir(exist_ok=True)
    lines = ["# mine", f" {guid},Mine,a:b2,b:b1,", f"{guid},Other,a:b3,platform:iOS,", "oops"]
    (home / "gamecontrollerdb.txt").write_text("\r\n".join(lines), "utf-8-sig", newline="")
    driver.restart()
    assert "line 4 is not a gamepad mapping" in notices.oldest()
    driver.plug_in_pad("unknown").hold("x")  # the third button
    assert driver.app.inputs.pads[0].held("use")


REAL_PADS = {
    "linux": {
        "Xbox Series by cable": "030000005e040000120b000099050000",
        "Xbox Series by Bluetooth": "050000005e040000130b000099050000",
        "a cheap one": "03000000790000000600000010010000",
    },
    "darwin": {"Xbox Series by Bluetooth": "030000005e040000130b000099050000"},
    # Cheap pads share their numbers there, and SDL tells them apart by a checksum of the name.
    "win32": {"a cheap one": "03001158790000000600000000000000"},
}


def test_common_pads_have_a_mapping_whatever_their_firmware(driver):
    for name, guid in REAL_PADS[sys.platform].items():
        identity = sdl2.SDL_JoystickGetGUIDFromString(guid.encode())
        assert b"start:" in (sdl2.SDL_GameControllerMappingForGUID(identity) or b""), name


def test_pyglets_own_gamepad_back_ends_are_never_started(driver):
    assert "pyglet.input" in sys.modules
    back_ends = ("linux.evdev", "macos.darwin_hid", "win32.xinput", "win32.directinput")
    assert [each for each in back_ends if f"pyglet.input.{each}" in sys.modules] == []

from dataclasses import replace

import pytest

from tests.ui.lanes.scenes import warm_up
from tests.window.drawn import cut_off, overlapping

pytestmark = pytest.mark.usefixtures("pseudo_language")


@pytest.fixture
def driver(driver):
    keys = {"up": "num_8", "left": "num_4", "down": "num_5", "right": "num_6", "slide": "num_7"}
    keys |= {"throw": "lshift", "use": "space", "heart": "pagedown"}
    driver.app.change_settings(left_keys=replace(driver.app.settings.left_keys, **keys))
    return driver


def clashes(driver):
    driver.look()
    hud = driver.app.hud
    texts = [(words, box) for words, box in hud.texts if words != "How to play"]  # it has a shadow
    return overlapping(texts) + cut_off(hud, texts)


def test_the_warm_up_and_how_to_play_make_room_for_them(driver):
    warm_up(driver, (2, 1), driver.app.inputs.devices)
    assert driver.sees("L shift")
    assert not clashes(driver)
    driver.tap("Escape")
    driver.click_on("How to play")
    driver.wait(0.3)
    assert driver.sees("L shift")
    assert not clashes(driver)


def test_the_buttons_over_a_narrow_tray_stand_apart(driver):
    kit = warm_up(driver, (3, 2)).state.players[0].kit
    kit.mines = kit.capsules = 1
    assert driver.sees("PgDn")
    assert not clashes(driver)

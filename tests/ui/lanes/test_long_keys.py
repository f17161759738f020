from dataclasses import replace

import pytest

from tests.ui.drawn import cut_off, overlapping
from tests.ui.lanes.scenes import warm_up


@pytest.fixture
def desk(desk):
    keys = {"up": "num_8", "left": "num_4", "down": "num_5", "right": "num_6", "slide": "num_7"}
    keys |= {"throw": "lshift", "use": "space", "heart": "pagedown"}
    desk.app.change_settings(left_keys=replace(desk.app.settings.left_keys, **keys))
    return desk


def clashes(desk):
    desk.look()
    hud = desk.app.hud
    texts = [(words, box) for words, box in hud.texts if words != "How to play"]  # it has a shadow
    return overlapping(texts) + cut_off(hud, texts)


def test_the_warm_up_and_how_to_play_make_room_for_them(desk):
    warm_up(desk, (2, 1), desk.app.inputs.devices)
    assert desk.sees("L shift")
    assert not clashes(desk)
    desk.tap("Escape")
    desk.click_on("How to play")
    desk.wait(0.3)
    assert desk.sees("L shift")
    assert not clashes(desk)


def test_the_buttons_over_a_narrow_tray_stand_apart(desk):
    kit = warm_up(desk, (4, 2)).state.players[0].kit
    kit.mines = kit.capsules = 1
    assert desk.sees("PgDn")
    assert not clashes(desk)

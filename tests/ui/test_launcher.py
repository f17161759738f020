from types import SimpleNamespace

import numpy as np
import pytest

from snowcastle.rules.defender.messages import Hold
from snowcastle.storage.paths import run_paths
from snowcastle.ui import modes
from snowcastle.ui.kit.colours import INK
from snowcastle.ui.settings import SettingsMenu
from tests.ui.drawn import cut_off

CARDS = [
    modes.ModeCard(name.lower(), name, "A game", "title/card_coop")
    for name in ("One", "Two", "Three")
]


@pytest.fixture
def opened(desk, monkeypatch):
    """The launcher with three cards, and a list of the modes that it has opened."""
    opened = []
    monkeypatch.setattr(modes, "CARDS", list(CARDS))
    monkeypatch.setattr(
        modes, "entry_of", lambda name: SimpleNamespace(open_menu=lambda _: opened.append(name))
    )
    desk.app.open_launcher()
    desk.wait(0.5)
    return opened


def test_every_real_card_is_shown_and_its_picture_fills_it(desk):
    for card in modes.CARDS:
        assert desk.sees(card.title)
        assert desk.app.sprites[card.picture].frames[0][2:4] == (160, 66)
        desk.app.world.centred(card.picture, 80, 33)
        pixels = desk.app.renderer.photograph(desk.app.world, 0, 0, 160, 66)
        assert np.ptp(pixels[..., :3], axis=2).astype(bool).mean() > 0.95, "it has lost its colours"


def test_the_keyboard_alone_reaches_every_card_and_the_settings(desk, opened):
    desk.tap("Return", "Right", "Return", "d", "g")
    assert opened == ["one", "two", "three"]
    desk.tap("Down", "Right", "Return")
    assert isinstance(desk.screen.top, SettingsMenu)


def test_a_pad_alone_picks_a_card_and_quits(desk, opened):
    pad = desk.plug_in_pad()
    for button in ("left", "a", "down", "left", "a"):
        pad.tap(button)
    assert opened == ["three"]
    assert desk.app.closed


def test_the_mouse_alone_picks_a_card_and_quits(desk, opened):
    desk.move_mouse(*desk.find("Three"))
    assert desk.screen.chosen == "Three"
    desk.click_on("Two")
    desk.click_on("Quit")
    assert opened == ["two"]
    assert desk.app.closed


def test_escape_points_at_quit_but_does_not_quit(desk):
    desk.tap("Escape", "Escape")
    assert desk.screen.chosen == "Quit"
    assert not desk.app.closed


def test_the_scene_moves(desk):
    desk.wait(0.5)
    before = np.array(desk.screenshot())
    desk.wait(1)
    assert (np.array(desk.screenshot()) != before).any(axis=2).mean() > 0.05


@pytest.mark.parametrize(
    "size", [(1366, 768), (1280, 1024), (1920, 1040), (2560, 1080), (3840, 360)]
)
def test_the_picture_fills_the_window_and_the_words_stay_inside_it(desk, opened, size):
    desk.resize(*size)
    pixels = np.array(desk.screenshot())
    hud = desk.app.hud
    above_the_hints = pixels[: -20 * hud.scale]
    for edge in (
        above_the_hints[:, 0],
        above_the_hints[:, -1],
        above_the_hints[0],
        above_the_hints[-1],
    ):
        assert (edge == INK).all(axis=1).mean() < 0.5
    assert cut_off(hud, hud.texts) == []


def test_deleting_a_run_shows_how_far_it_got_and_asks_first(desk):
    desk.play("coop")
    desk.tap("d")
    desk.app.open_launcher()
    desk.click_on("Continue")
    desk.tap("Down", "Return")
    assert desk.sees("Delete which?")
    assert desk.sees("0:00 played")

    desk.tap("Up", "Return")
    assert run_paths()
    desk.tap("Down", "Return")
    assert not run_paths()
    assert not desk.sees("Delete")

    desk.tap("Escape")
    assert desk.sees("Almanac")
    assert not desk.sees("Continue")


@pytest.mark.parametrize(("mode", "counts_waves"), [("continuous", False), ("lanes", True)])
def test_a_saved_run_gives_its_wave_only_where_play_showed_one(desk, mode, counts_waves):
    run = desk.play(mode).run
    while not run.game.wave:
        run.tick()
    run.touched = True
    desk.app.open_launcher()
    desk.click_on("Continue")

    assert desk.sees("Wave 1") == counts_waves


def test_the_pause_menu_promises_a_save_only_once_there_is_something_to_save(desk):
    desk.play("battlefield")
    desk.tap("Escape")
    assert desk.sees("Leave")
    assert not desk.sees("Save and leave")

    desk.tap("Escape")
    desk.screen.run.send(Hold())
    desk.tap("Escape")
    assert desk.sees("Save and leave")

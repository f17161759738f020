from types import SimpleNamespace

import numpy as np
import pytest

from snowcastle.render.colours import INK
from snowcastle.rules.defender.messages import Hold
from snowcastle.storage.paths import run_paths
from snowcastle.ui import modes
from snowcastle.ui.settings import SettingsMenu
from tests.window.drawn import cut_off

CARDS = [
    modes.ModeCard(name.lower(), name, "A game", "title/card_coop")
    for name in ("One", "Two", "Three")
]


@pytest.fixture
def opened(driver, monkeypatch):
    """The launcher with three cards, and a list of the modes that it has opened."""
    opened = []
    monkeypatch.setattr(modes, "CARDS", list(CARDS))
    monkeypatch.setattr(
        modes, "entry_of", lambda name: SimpleNamespace(open_menu=lambda _: opened.append(name))
    )
    driver.app.open_launcher()
    driver.wait(0.5)
    return opened


def test_every_real_card_is_shown_and_its_picture_fills_it(driver):
    for card in modes.CARDS:
        assert driver.sees(card.title)
        assert driver.app.sprites[card.picture].frames[0][2:4] == (160, 66)
        driver.app.world.centred(card.picture, 80, 33)
        pixels = driver.app.renderer.photograph(driver.app.world, 0, 0, 160, 66)
        assert np.ptp(pixels[..., :3], axis=2).astype(bool).mean() > 0.95, "it has lost its colours"


def test_the_keyboard_alone_reaches_every_card_and_the_settings(driver, opened):
    driver.tap("Return", "Right", "Return", "d", "g")
    assert opened == ["one", "two", "three"]
    driver.tap("Down", "Right", "Return")
    assert isinstance(driver.screen.top, SettingsMenu)


def test_a_pad_alone_picks_a_card_and_quits(driver, opened):
    pad = driver.plug_in_pad()
    for button in ("left", "a", "down", "left", "a"):
        pad.tap(button)
    assert opened == ["three"]
    assert driver.app.closed


def test_the_mouse_alone_picks_a_card_and_quits(driver, opened):
    driver.move_mouse(*driver.find("Three"))
    assert driver.screen.chosen == "Three"
    driver.click_on("Two")
    driver.click_on("Quit")
    assert opened == ["two"]
    assert driver.app.closed


def test_escape_points_at_quit_but_does_not_quit(driver):
    driver.tap("Escape", "Escape")
    assert driver.screen.chosen == "Quit"
    assert not driver.app.closed


def test_the_scene_moves(driver):
    driver.wait(0.5)
    before = np.array(driver.screenshot())
    driver.wait(1)
    assert (np.array(driver.screenshot()) != before).any(axis=2).mean() > 0.05


@pytest.mark.parametrize(
    "size", [(1366, 768), (1280, 1024), (1920, 1040), (2560, 1080), (3840, 360)]
)
def test_the_picture_fills_the_window_and_the_words_stay_inside_it(driver, opened, size):
    driver.resize(*size)
    pixels = np.array(driver.screenshot())
    hud = driver.app.hud
    above_the_hints = pixels[: -20 * hud.scale]
    for edge in (
        above_the_hints[:, 0],
        above_the_hints[:, -1],
        above_the_hints[0],
        above_the_hints[-1],
    ):
        assert (edge == INK).all(axis=1).mean() < 0.5
    assert cut_off(hud, hud.texts) == []


def test_deleting_a_run_shows_how_far_it_got_and_asks_first(driver):
    driver.play("coop")
    driver.tap("d")
    driver.app.open_launcher()
    driver.click_on("Continue")
    driver.tap("Down", "Return")
    assert driver.sees("Delete which?")
    assert driver.sees("0:00 played")

    driver.tap("Up", "Return")
    assert run_paths()
    driver.tap("Down", "Return")
    assert not run_paths()
    assert not driver.sees("Delete")

    driver.tap("Escape")
    assert driver.sees("Almanac")
    assert not driver.sees("Continue")


@pytest.mark.parametrize(("mode", "counts_waves"), [("continuous", False), ("lanes", True)])
def test_a_saved_run_gives_its_wave_only_where_play_showed_one(driver, mode, counts_waves):
    run = driver.play(mode).run
    while not run.game.wave:
        run.tick()
    run.touched = True
    driver.app.open_launcher()
    driver.click_on("Continue")

    assert driver.sees("Wave 1") == counts_waves


def test_the_pause_menu_promises_a_save_only_once_there_is_something_to_save(driver):
    driver.play("battlefield")
    driver.tap("Escape")
    assert driver.sees("Leave")
    assert not driver.sees("Save and leave")

    driver.tap("Escape")
    driver.screen.run.send(Hold())
    driver.tap("Escape")
    assert driver.sees("Save and leave")

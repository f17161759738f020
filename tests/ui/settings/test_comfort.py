import numpy as np
import pytest

from snowcastle.render import colours, contrast, quads
from snowcastle.runs.options import MODE_PACKAGES
from snowcastle.storage.settings import settings_file


def open_comfort(driver):
    driver.app.open_settings()
    driver.wait(0.3)
    driver.click_on("Comfort")
    driver.wait(0.3)


def test_game_speed_stops_at_half_and_slows_every_mode(driver):
    open_comfort(driver)
    driver.move_mouse(0, 0)
    driver.screen.top.menu.index = 0
    driver.tap(*["Left"] * 6)
    assert settings_file().load().game_speed == 0.5
    for mode in MODE_PACKAGES:
        screen, ticks = driver.play(mode, bots=("idle",)), []
        driver.wait(0.5)
        screen.on_events = ticks.append
        driver.wait(1)
        assert len(ticks) == pytest.approx(30, abs=1)


def test_larger_text_takes_effect_at_once_even_on_what_was_drawn_before(driver):
    def tallest_letter_on_a_key_cap():
        driver.app.hud.take()
        driver.screen.draw()
        drawn = driver.app.hud.take()
        inked = drawn[(drawn[:, quads.RED : quads.ALPHA] == colours.NIGHT).all(axis=1)]
        return inked[inked[:, quads.WIDTH] == 4, quads.HEIGHT].max()

    plain = tallest_letter_on_a_key_cap()
    driver.app.change_settings(larger_text=True)
    assert (plain, tallest_letter_on_a_key_cap()) == (5, 6)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("mode", [None, "Tower Defender", "Lane Wars"])
def test_calm_menus_have_nothing_moving_behind_them(driver, mode, calm):
    driver.app.change_settings(calm_menus=calm)
    if mode:
        driver.click_on(mode)
    backgrounds = []
    for _ in range(2):
        driver.wait(1.3)
        driver.screenshot()
        driver.screen.draw()
        backgrounds.append(driver.app.world.take().tobytes())
    assert (backgrounds[0] == backgrounds[1]) == calm


def contrast_ratio(rows):
    shares = rows[:, quads.RED : quads.ALPHA] / 255
    luminances = shares**2.2 @ (0.2126, 0.7152, 0.0722) + 0.05
    return luminances.max() / luminances.min()


@pytest.mark.parametrize("ink", [colours.DUSK, colours.LILAC, colours.RED, colours.PINK])
def test_high_contrast_lifts_dim_words_off_their_panel(ink):
    rows = np.ones((2, quads.COLUMNS), np.float32)
    rows[:, quads.RED : quads.ALPHA] = ink, colours.NIGHT
    assert contrast_ratio(contrast.heightened(rows)) > max(4.5, 1.25 * contrast_ratio(rows))

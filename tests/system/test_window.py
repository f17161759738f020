import sys
import time
from types import SimpleNamespace

import numpy as np
import pyglet
import pytest
import wakepy

from snowcastle.runs.resume import resumable_runs
from snowcastle.storage.settings import settings_file
from snowcastle.storage.window_placement import Placement, placement_file
from snowcastle.system.platforms.desktop import comfortable_size, needs_full_screen
from tests.window.driver import REAL_INPUT, WindowDriver

on_x11 = pytest.mark.skipif(not REAL_INPUT, reason="needs the private X server")


@pytest.mark.parametrize(
    ("monitor", "size"),
    [
        ((3840, 2160), (3200, 1800)),
        ((2560, 1600), (1920, 1080)),
        ((1920, 1200), (1280, 720)),
        ((1920, 1080), (1280, 720)),
        ((1366, 768), (1280, 720)),
        ((1024, 600), (1024, 520)),
    ],
)
def test_the_first_window_fits_the_monitor(monitor, size):
    assert comfortable_size(640, 360, SimpleNamespace(width=monitor[0], height=monitor[1])) == size


@pytest.mark.parametrize(
    ("width", "height", "needed"),
    [
        (1280, 800, True),
        (1280, 1024, True),
        (1280, 720, True),
        (1366, 768, True),
        (1440, 900, False),
        (1024, 600, False),
    ],
)
def test_a_monitor_with_no_room_for_the_frame_needs_full_screen(width, height, needed):
    assert needs_full_screen(640, 360, SimpleNamespace(width=width, height=height)) == needed


@on_x11
def test_a_first_start_on_such_a_monitor_is_full_screen_until_the_player_leaves_it(monkeypatch):
    monkeypatch.setattr("snowcastle.system.window.needs_full_screen", lambda *_: True)
    with WindowDriver(size=None) as driver:
        assert driver.app.window.fullscreen
        assert settings_file().load().full_screen
        driver.app.change_settings(full_screen=False)
    placement_file().delete()
    with WindowDriver(size=None) as driver:
        assert not driver.app.window.fullscreen


def opened_at(placement):
    from snowcastle.ui.app import create_app

    if placement:
        placement_file().update(lambda _: placement)
    app = create_app()
    app.window.dispatch_events()
    found = (*app.window.get_location(), *app.window.get_window_size())
    app.shut_down()
    return found


@on_x11
def test_the_window_opens_where_it_was_closed():
    placement_file().update(lambda _: Placement(5, 5, 700, 400))
    with WindowDriver(size=None) as driver:
        driver.app.window.set_location(300, 200)
        driver.resize(900, 500)

    assert opened_at(None) == (300, 200, 900, 500)


@on_x11
def test_a_window_from_a_monitor_that_has_gone_opens_in_the_middle_of_one_that_is_there():
    assert opened_at(Placement(-2000, 100, 840, 10)) == (1500, 900, 840, 360)


@on_x11
@pytest.mark.parametrize("keys", [["F11"], ["Alt_L", "Return"]])
def test_a_held_full_screen_key_switches_once_and_works_again_afterwards(driver, keys, monkeypatch):
    window = driver.app.window
    monkeypatch.setattr(window, "_enable_event_queue", False)  # as in pyglet's own loop

    driver.hold(*keys)
    driver.wait(0.1)
    driver.focus()
    time.sleep(0.8)  # until X11 repeats the key
    for _ in range(3):
        driver.wait(0.1)
        assert window.fullscreen

    driver.release(*keys)
    driver.hold(*keys)
    driver.wait(0.1)
    assert not window.fullscreen
    assert window.get_size() == (1280, 720)


@pytest.mark.skipif(sys.platform != "linux", reason="reads X11's resources")
def test_a_fractional_dpi_does_not_stop_the_start(monkeypatch):
    from pyglet.libs.x11 import xlib

    monkeypatch.setattr(xlib, "XResourceManagerString", lambda _: b"Xft.dpi: 115.2\n")

    with WindowDriver() as driver:
        assert driver.app.world.window_size == (1280, 720)


@pytest.mark.parametrize("where", ["update", "on_typed"])
def test_an_error_inside_a_systems_callback_still_comes_out_of_the_loop(driver, where, monkeypatch):
    def fail(_):
        raise ZeroDivisionError

    def swallowing(call):
        def callback(*arguments):
            try:
                return call(*arguments)
            except ZeroDivisionError:
                pytest.fail("ctypes would have printed the error and gone on")

        return callback

    window, loop = driver.app.window, pyglet.app.event_loop
    monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", True)  # the loop changes it
    monkeypatch.setattr(loop, "idle", swallowing(loop.idle))
    setattr(driver.screen, where, fail)
    pyglet.clock.schedule_once(lambda _: window.dispatch_event("on_text", "x"), 0)

    with pytest.raises(ZeroDivisionError):
        driver.app.run()


def test_a_run_is_saved_before_the_system_ends_the_program(driver):
    screen = driver.play("coop")
    driver.tap("d")
    driver.wait(1)

    driver.app.window.on_terminate()

    assert driver.app.closed
    assert resumable_runs()[0].resume()[0].game.state.ticks == screen.game.state.ticks


def test_the_screen_is_kept_awake_in_play_and_after_a_pads_press(driver):
    app = driver.app

    def is_kept_awake():
        app.frame(0)
        return app._keep_awake._worker.submit(wakepy.modecount).result() == 1

    assert not is_kept_awake()
    screen = driver.play("coop")
    assert is_kept_awake()
    screen.pause()
    assert not is_kept_awake()
    driver.plug_in_pad().tap("down")
    assert is_kept_awake()
    app.time += 600
    assert not is_kept_awake()


@pytest.mark.parametrize("size", [(1278, 720), (1366, 688), (1024, 600)])
def test_a_window_a_little_too_small_for_double_size_keeps_large_letters(size):
    with WindowDriver(size) as driver:
        hud = driver.app.hud
        assert hud.pixel_size >= 1.6
        assert min(hud.width - 640, hud.height - 360) == 0
        bar = np.array(driver.screenshot())[-3]
        assert (bar == bar[0]).all()  # the hint bar reaches both corners

        driver.click_on("Settings")

        assert driver.sees("Full screen")

"""Our windows for macOS and Windows, on pyglet's real code with the system's calls faked."""

import functools
import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the fakes stand in for real ones")


@functools.cache
def seen_on(system):
    script = f"import json, tests.system.fake_systems.{system} as system\n"
    script += "print(json.dumps(system.observations()))"
    root = Path(__file__).parents[2]
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=root, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return json.loads(result.stdout)


def test_a_retina_window_has_its_size_in_points_and_is_drawn_once_in_every_pixel():
    assert seen_on("macos")["opened"] == {
        "points": [80, 90, 1280, 720],
        "pixels": [2560, 1440],
        "viewport_width": 2560,
        "rate": 120,
    }


@pytest.mark.parametrize(
    ("monitor", "points", "pixels"),
    [("laptop", [0, 0, 1440, 900], [2880, 1800]), ("tv", [1440, -180, 1920, 1080], [1920, 1080])],
)
def test_a_mac_fills_the_monitor_that_it_is_on_and_comes_back(monitor, points, pixels):
    seen = seen_on("macos")

    assert seen[f"full {monitor}"]["points"] == points
    assert seen[f"full {monitor}"]["pixels"] == pixels
    assert seen[f"back on {monitor}"] == seen[f"on {monitor}"]


def test_a_mac_takes_the_tvs_rate_and_fills_its_own_screen_when_the_tv_goes():
    seen = seen_on("macos")

    assert seen["full tv"]["rate"] == 60
    assert seen["tv unplugged"] == seen["full laptop"]


def test_a_retina_drag_is_in_pixels_and_quitting_a_mac_saves():
    assert seen_on("macos")["events"] == [[200, 100, 6, -8], "terminate"]


def test_a_macs_timer_is_slowed_and_shows_no_frame_of_its_own():
    assert seen_on("macos")["timer"] >= 0.001
    assert seen_on("macos")["flips"] == 0


def test_windows_waits_for_the_monitor_once_a_frame():
    assert seen_on("windows")["windowed"] == {"desktop": 1, "vsync": 0}
    assert seen_on("windows")["full screen"] == {"desktop": 0, "vsync": True}


def test_dragging_on_windows_flips_no_undrawn_buffer():
    assert seen_on("windows")["flips in a drag"] == 0


def test_shutting_windows_down_or_closing_its_console_saves():
    seen = seen_on("windows")

    assert (seen["shutdown False"], seen["shutdown True"]) == ([], ["terminate"])
    assert seen["console"] == {"events": ["terminate"], "waits for the save": True}
    assert not seen["handles ctrl+c"]


def test_the_plus_key_of_a_german_keyboard_is_known_and_named_on_windows():
    assert seen_on("windows")["german plus"] == ["+"]

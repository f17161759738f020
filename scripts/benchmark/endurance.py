"""Long play, to see whether memory grows, and rest, to see whether the game idles."""

import itertools
import mmap
import time
from pathlib import Path
from typing import Any

import pyglet

from benchmark.frames import FRAME, answer_events, open_app, open_scene, peak_megabytes
from snowcastle.gui.app import SECONDS_UNTIL_DOZE, App
from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.run import Run
from snowcastle.ui.modes import entry_of

_MODES = ("coop", "continuous", "lanes")
_FRAMES_A_PICTURE = 30
"""Every frame is played, but drawing them all in software would take the full half hour."""


def play_on(minutes: float, screens: int) -> dict[str, Any]:
    """Bots take turns at a run of each mode, by way of the launcher.

    Growth counts from the end of one turn at each, when the modes' code and art are loaded.
    """
    app, turns = open_app(), screens // 2
    runs: dict[str, Run[Any]] = {}
    seeds = itertools.count(1)

    def take_turn(mode: str) -> None:
        options = RunOptions(mode, seed=next(seeds), bots=("skilled",))
        if mode not in runs or runs[mode].game.outcome:
            runs[mode] = setup_of(mode).new_run(options)
        entry_of(MODE_PACKAGES[mode]).play(app, runs[mode], options)
        _play(app, minutes * 60 / turns)
        app.open_launcher()
        _play(app, 0.5)

    for mode in _MODES:
        take_turn(mode)
    before = _resident_megabytes()
    for turn in range(turns):
        take_turn(_MODES[turn % len(_MODES)])
    after = _resident_megabytes()
    app.shut_down()
    return {"minutes": minutes, "screens": 2 * turns, "before_mb": before, "after_mb": after}


def rest(seconds: float) -> dict[str, float]:
    """The percentage of one core that the siege takes in the real event loop."""
    app = open_app()
    scene, screen = open_scene(app, "siege")
    scene.top_up(0)
    _loop(app, seconds / 2)
    shares = {"playing": _loop(app, seconds / 2)}
    screen.pause()
    shares["just_paused"] = _loop(app, SECONDS_UNTIL_DOZE + 1)
    shares["paused"] = _loop(app, seconds)
    app.window.dispatch_event("on_hide")  # a virtual screen has no window manager to minimise it
    shares["minimised"] = _loop(app, seconds)
    app.shut_down()
    return shares


def _play(app: App, seconds: float) -> None:
    for frame in range(round(seconds / FRAME)):
        answer_events(app)
        if frame % _FRAMES_A_PICTURE:
            app.update(FRAME)
        else:
            app.frame(FRAME)


def _loop(app: App, seconds: float) -> float:
    started, processor_started = time.perf_counter(), time.process_time()
    pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), seconds)
    app.window.run()
    return 100 * (time.process_time() - processor_started) / (time.perf_counter() - started)


def _resident_megabytes() -> float | None:
    """Only Linux tells the present size. Elsewhere the peak so far stands in for it."""
    sizes = Path("/proc/self/statm")
    if not sizes.exists():
        return peak_megabytes()
    return int(sizes.read_text("ascii").split()[1]) * mmap.PAGESIZE / 2**20

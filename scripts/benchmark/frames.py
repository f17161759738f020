"""Times whole frames of a scene in the real window."""

import importlib
import statistics
import sys
import time
from typing import Any, Protocol

import numpy as np
import pyglet
from PIL import Image

from snowcastle.gui.app import App
from snowcastle.gui.run_screen import RunScreen
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.run import Run
from snowcastle.ui.app import create_app
from snowcastle.ui.modes import entry_of

FRAME = 1 / 60
_FRAMES_A_SAVE = 200
"""Nine times as often as in play, so that a short measurement holds some."""


class Scene(Protocol):
    options: RunOptions
    run: Run[Any]

    def begin(self, screen: Any) -> None: ...

    def top_up(self, frame: int) -> None:
        """Replaces the dead and keeps the players alive. It is not timed."""

    def counts(self) -> dict[str, int]: ...


def open_scene(app: App, name: str) -> tuple[Scene, RunScreen[Any]]:
    scene: Scene = getattr(importlib.import_module(f"benchmark.{name}"), name.title())()
    scene.run.touched = True
    entry_of(MODE_PACKAGES[scene.options.mode]).play(app, scene.run, scene.options)
    assert isinstance(app.screen, RunScreen)
    scene.begin(app.screen)
    return scene, app.screen


def open_app() -> App:
    app = create_app((1280, 720), vsync=False)
    app.connect_devices()
    app.change_settings(pause_on_focus_loss=False)
    return app


def answer_events(app: App) -> None:
    """What the event loop does between frames."""
    app.window.dispatch_events()
    pyglet.app.platform_event_loop.dispatch_posted_events()


def time_scene(name: str, frames: int, pictures: str | None = None) -> dict[str, Any]:
    app = open_app()
    scene, screen = open_scene(app, name)
    times, processor_times, counts = [], [], []
    for frame in range(-frames // 4, frames):
        scene.top_up(frame)
        started, processor_started = time.perf_counter(), time.process_time()
        answer_events(app)
        if frame % _FRAMES_A_SAVE == 10 and screen.autosave:
            screen.autosave.start()
        app.frame(FRAME)
        app.window.ctx.finish()
        if frame >= 0:
            times.append((time.perf_counter() - started) * 1000)
            processor_times.append((time.process_time() - processor_started) * 1000)
            counts.append(scene.counts())
        if screen.paused or screen.game.outcome or app.minimised:
            raise RuntimeError(f"the {name} scene stopped playing, so its times mean nothing")
    if pictures:
        photograph(app).save(f"{pictures}/{name}.png")
    app.shut_down()
    live = {key: round(statistics.median(each[key] for each in counts)) for key in counts[0]}
    return {
        "ms": statistics.median(times),
        "p99_ms": float(np.percentile(times, 99)),
        "processor_ms": statistics.median(processor_times),
        "peak_mb": peak_megabytes(),
        "counts": live | {"kills": counts[-1]["kills"] - counts[0]["kills"]},
    }


def photograph(app: App) -> Image.Image:
    app.draw()
    pixels = app.window.ctx.screen.read(components=4)
    return Image.frombytes("RGB", app.hud.window_size, pixels, "raw", "RGBX", 0, -1)


def peak_megabytes() -> float | None:
    """None on Windows, whose Python does not tell."""
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)

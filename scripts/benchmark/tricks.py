"""What each trick for the software renderer gains, and the canvas against Arcade's SpriteList."""

import os
import random
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from benchmark.figures import SCENES
from benchmark.processes import Measurement, measure

if TYPE_CHECKING:  # a start is timed from before these imports
    from snowcastle.gui.app import App

_BLOCK, _SETTLING = 6, 2
_KEPT = "with every trick"
_Switch = AbstractContextManager[Any]


def report(quick: bool) -> None:
    turns, tries, frames = (1, 1, 8) if quick else (20, 3, 60)
    print("Without it, the time on the clock (and on all processors) grows by:")
    for scene in SCENES:
        _print_gains(scene, measure("tricks", "time_in_turns", scene, turns))
    in_window = partial(measure, "tricks", "time_window", "horde", frames)
    _print_gains("horde", _in_turns(list(_IN_WINDOW), tries, in_window))
    _print_gains(
        "start",
        _in_turns(
            list(_AT_START),
            2 * tries,
            lambda name: measure("tricks", "time_start", name, time.time()),
        ),
    )
    ways = ["SpriteList", "Canvas.sprite", "Canvas.many"]
    crowds = _in_turns(ways, tries, lambda way: measure("crowds", "time_crowd", way, frames))
    for way, crowd in crowds.items():
        print(f"{way:26} {crowd['ms']:.1f} ms ({crowd['processor_ms']:.1f}) for 2,000 sprites")


def time_in_turns(name: str, turns: int) -> dict[str, Measurement]:
    """Tricks that can be switched in mid-play take short turns, so that noise hits all alike."""
    from benchmark.frames import FRAME, open_app, open_scene

    app, dice = open_app(), random.Random(1)
    scene, _ = open_scene(app, name)
    times, frame = defaultdict(list), 0
    for turn in range(-1, turns):
        for trick in dice.sample(list(_IN_PLAY), len(_IN_PLAY)):
            with _IN_PLAY[trick](app):
                for step in range(_BLOCK):
                    scene.top_up(frame := frame + 1)
                    started, processor_started = time.perf_counter(), time.process_time()
                    app.frame(FRAME)
                    app.window.ctx.finish()
                    if turn >= 0 and step >= _SETTLING:
                        times[trick].append(
                            {
                                "ms": (time.perf_counter() - started) * 1000,
                                "processor_ms": (time.process_time() - processor_started) * 1000,
                            }
                        )
    app.shut_down()
    return {trick: _medians(times[trick]) for trick in _IN_PLAY}


def time_window(name: str, frames: int, trick: str) -> Measurement:
    from benchmark.frames import time_scene

    with _IN_WINDOW[trick]():
        return time_scene(name, frames)


def time_start(trick: str, began: float) -> Measurement:
    from benchmark.starts import time_game_start

    with _AT_START[trick]():
        return time_game_start(began) | {"processor_ms": sum(os.times()[:4]) * 1000}


def _in_turns(
    names: list[str], tries: int, timed: Callable[[str], Measurement]
) -> dict[str, Measurement]:
    results = [{name: timed(name) for name in names} for _ in range(tries)]
    return {name: _medians([each[name] for each in results]) for name in names}


def _print_gains(scene: str, results: dict[str, Measurement]) -> None:
    kept = results.pop(_KEPT)
    print(f"{scene}, {kept['ms']:.1f} ms ({kept['processor_ms']:.1f})")
    for trick, without in results.items():
        clock, processors = (without[key] / kept[key] - 1 for key in ("ms", "processor_ms"))
        print(f"  {trick:24} {clock:+.0%} ({processors:+.0%})", flush=True)


def _medians(tries: list[Measurement]) -> Measurement:
    return {key: statistics.median(each[key] for each in tries) for key in ("ms", "processor_ms")}


@contextmanager
def _ordinary_threads(_: "App") -> Iterator[None]:
    from snowcastle.render import software_gl

    software_gl.schedule_threads(os.SCHED_OTHER)
    yield
    software_gl.let_python_go_first()


def _whole_draws(_: "App") -> _Switch:
    from pyglet import gl

    def draw(quads: int) -> None:
        gl.glDrawElements(gl.GL_TRIANGLES, 6 * quads, gl.GL_UNSIGNED_SHORT, None)

    return patch("snowcastle.render.software_gl.draw_in_small_runs", draw)


def _no_overlap(app: "App") -> _Switch:
    return patch.object(app.renderer, "in_software", False)


def _no_copying(_: "App") -> _Switch:
    return patch("snowcastle.render.software_gl.worth_copying", lambda plain, _: plain[:0])


def _rgba_textures() -> _Switch:
    target = "snowcastle.render.software_gl.new_bgra_texture"
    return patch(target, lambda context, size: context.texture(size))


def _textures_made_twice() -> _Switch:
    import snowcastle.system  # noqa: F401

    def made(context: Any, size: tuple[int, int]) -> Any:
        from pyglet import gl

        texture = context.texture(size)
        texture.use(0)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
        )
        return texture

    return patch("snowcastle.render.software_gl.new_bgra_texture", made)


def _depth_buffer() -> _Switch:
    from pyglet.window import BaseWindow

    def open_window(window: Any, original: Any = BaseWindow.__init__, **options: Any) -> None:
        options["config"].depth_size, options["config"].stencil_size = 24, 8
        original(window, **options)

    return patch.object(BaseWindow, "__init__", open_window)


def _every_decoder() -> _Switch:
    import snowcastle.system  # noqa: F401

    for name in [name for name, module in sys.modules.items() if module is None]:
        del sys.modules[name]
    return nullcontext()


_IN_PLAY: dict[str, Callable[["App"], _Switch]] = {
    _KEPT: nullcontext,
    "nothing (the noise)": nullcontext,
    "thread scheduling": _ordinary_threads,
    "draws of 170 quads": _whole_draws,
    "a frame of latency": _no_overlap,
    "copying plain runs": _no_copying,
}
_IN_WINDOW: dict[str, Callable[[], _Switch]] = {
    _KEPT: nullcontext,
    "BGRA textures": _rgba_textures,
    "no depth buffer": _depth_buffer,
}
_AT_START: dict[str, Callable[[], _Switch]] = {
    _KEPT: nullcontext,
    "blocked decoders": _every_decoder,
    "texture._width": _textures_made_twice,
}

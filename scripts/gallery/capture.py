"""The real window, with time in the photographer's hands."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from benchmark.frames import answer_events, open_app, photograph
from snowcastle.gui.screen import Screen
from snowcastle.rules.engine.game import TICK, TICKS_PER_SECOND, Game
from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.run import Run
from snowcastle.ui.modes import entry_of

S = TypeVar("S", bound=Screen)

_REHEARSALS = 16


@dataclass(frozen=True)
class Moment:
    options: RunOptions
    bots: dict[int, str]
    state: object

    def resume(self) -> Run[Game]:
        return setup_of(self.options.mode).resume(copy.deepcopy(self.state), self.bots)


def best_moment(
    options: RunOptions, between: tuple[int, int], appeal: Callable[[Any], float], seconds: int
) -> Moment:
    """The start of the most appealing `seconds` of a run.

    Searching, rather than naming a time, keeps the pictures lively when the balance changes.
    """
    run = setup_of(options.mode).new_run(options)
    states, scores = [], []
    while run.game.seconds < between[1] and not run.game.outcome:
        if run.game.seconds >= between[0]:
            states.append(copy.deepcopy(run.game.state))
            scores.append(appeal(run.game))
        _a_second_later(run)
    if len(states) <= seconds:
        raise SystemExit(f"The bots' {options.mode} run ended too early: choose another seed.")
    bots = {seat: bot.name for seat, bot in run.bots.items()}
    starts = sorted(range(len(states) - seconds), key=lambda at: -sum(scores[at : at + seconds]))

    def rehearse(moment: Moment) -> float:
        # Resumed bots and physics take a slightly different course, and that is the one shown.
        rehearsal = moment.resume()
        return sum(appeal(_a_second_later(rehearsal)) for _ in range(seconds))

    return max((Moment(options, bots, states[at]) for at in starts[:_REHEARSALS]), key=rehearse)


def _a_second_later(run: Run[Game]) -> Game:
    for _ in range(TICKS_PER_SECOND):
        run.tick()
    return run.game


class Capture:
    def __init__(self) -> None:
        self.app = open_app()
        self.app.change_settings(shake=False)

    def resume(self, moment: Moment, kind: type[S]) -> S:
        options = moment.options
        entry_of(MODE_PACKAGES[options.mode]).play(self.app, moment.resume(), options)
        assert isinstance(self.app.screen, kind)
        return self.app.screen

    def wait(self, seconds: float) -> None:
        answer_events(self.app)
        for _ in range(round(seconds / TICK)):
            self.app.update(TICK)

    def look(self) -> Image.Image:
        self.app.hud.mouse = None
        return photograph(self.app)

    def photograph(self, path: Path) -> None:
        self.look().save(path, optimize=True)

    def film(self, path: Path, seconds: float, frames_a_second: int) -> None:
        """At half the window's size, which is one pixel for each of the art's."""
        frames = []
        for _ in range(round(seconds * frames_a_second)):
            frames.append(self.look().reduce(2))
            self.wait(1 / frames_a_second)
        # With one palette for all, a frame stores only the pixels that differ from the last.
        palette = _palette_of(frames[:: len(frames) // 4])
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
        )
        first.save(path, save_all=True, append_images=rest, duration=1000 / frames_a_second, loop=0)


def _palette_of(pictures: Sequence[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    strip = Image.new("RGB", (width, height * len(pictures)))
    for index, picture in enumerate(pictures):
        strip.paste(picture, (0, index * height))
    # Median cut would spend the palette on the snow, and leave none for a small red hat.
    return strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)

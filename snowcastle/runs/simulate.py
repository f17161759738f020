"""Bots play whole runs with no window, as fast as they can."""

import dataclasses
import functools
import json
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any

from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import RunOptions
from snowcastle.runs.replay import write_replay
from snowcastle.storage.codec import digest, encode

_MOST_WORKERS = 61  # Windows allows no more


@dataclass(frozen=True)
class Result:
    report: dict[str, Any]
    event_lines: list[str]


def simulate(options: RunOptions, max_seconds: float = 3600, with_events: bool = False) -> Result:
    run = setup_of(options.mode).new_run(options)
    game = run.game
    if options.record:
        run.record()
    event_lines: list[str] = []
    while game.outcome is None and game.seconds < max_seconds:
        events = run.tick()
        if with_events:
            event_lines.extend(_event_line(game.seconds, event) for event in events)
    if options.record:
        write_replay(run, options, options.record)
    report = {
        "mode": options.mode,
        "seed": options.seed,
        "outcome": game.outcome or "timeout",
        "seconds": round(game.seconds, 2),
        "wave": game.wave,
        **game.report(),
        "digest": digest(game.state),
    }
    return Result(report, event_lines)


def with_seeds(options: RunOptions, runs: int) -> list[RunOptions]:
    """One run a seed. With several, each recording has its seed added to its name."""
    record = options.record
    return [
        dataclasses.replace(
            options,
            seed=seed,
            record=record.with_stem(f"{record.stem}-{seed}") if record and runs > 1 else record,
        )
        for seed in range(options.seed, options.seed + runs)
    ]


def simulate_all(
    runs: Sequence[RunOptions], max_seconds: float = 3600, with_events: bool = False
) -> Iterator[Result]:
    """Uses every core, and yields the results in the order asked for."""
    play = functools.partial(simulate, max_seconds=max_seconds, with_events=with_events)
    if len(runs) == 1:
        yield play(runs[0])
        return
    workers = min(len(runs), os.cpu_count() or 1, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, initializer=_end_silently_on_ctrl_c)
    try:
        yield from pool.map(play, runs)
    finally:
        pool.shutdown(cancel_futures=True)


def _end_silently_on_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _event_line(seconds: float, event: object) -> str:
    return json.dumps({"t": round(seconds, 3), "event": type(event).__name__, **encode(event)})

"""The figures that the game is held to, and how each follows from the measurements."""

import statistics
import time
from dataclasses import dataclass
from pathlib import Path

from benchmark.processes import Measurement, measure

SCENES = ("horde", "siege", "lanes")


@dataclass(frozen=True)
class Figure:
    name: str
    value: float | None
    """None where this system cannot tell."""
    target: float
    detail: str
    at_least: bool = False

    @property
    def met(self) -> bool:
        if self.value is None:
            return False
        return self.value >= self.target if self.at_least else self.value <= self.target


Report = tuple[list[Figure], dict[str, Measurement]]


def speed(quick: bool, pictures: Path | None) -> Report:
    frames, repeats = (12, 1) if quick else (300, 3)
    found: dict[str, Measurement] = {}
    # A shared machine's speed wanders, so the empty frame is timed before and after each scene.
    empties = [measure("references", "time_empty_frame", frames // 2)["ms"]]
    for scene in SCENES:
        found[scene] = measure("frames", "time_scene", scene, frames, pictures and str(pictures))
        if not quick:
            empties.append(measure("references", "time_empty_frame", frames // 2)["ms"])
    found["empty"] = {"ms": statistics.median(empties), "tries_ms": empties}
    found["plain_tick"] = measure("references", "time_plain_tick", 2 * repeats, 1500, 220)
    # For the same reason, the two sides of these ratios take turns.
    rounds = [
        {
            "tick": measure("horde", "time_ticks", 1, frames // 2),
            "tenfold_tick": measure("horde", "time_ticks", 10, frames // 2),
            "bare_start": measure("starts", "time_bare_start", time.time()),
            "game_start": measure("starts", "time_game_start", time.time()),
        }
        for _ in range(repeats)
    ]
    for name in rounds[0]:
        tries = sorted((each[name] for each in rounds), key=lambda each: each["ms"])
        found[name] = tries[repeats // 2]

    def ratio(name: str, over: str, under: str, target: float, at_least: bool = False) -> Figure:
        top, bottom = found[over], found[under]
        detail = f"{top['ms']:.2f} ms{_load(top)} / {bottom['ms']:.2f} ms{_load(bottom)}"
        return Figure(name, top["ms"] / bottom["ms"], target, detail, at_least)

    spreads = {scene: found[scene]["p99_ms"] / found[scene]["ms"] for scene in SCENES}
    tails = (f"{s} {found[s]['p99_ms']:.1f} / {found[s]['ms']:.1f} ms" for s in SCENES)
    peaks = {scene: peak for scene in SCENES if (peak := found[scene]["peak_mb"])}
    sizes = (f"{scene} {peak:.0f} MB" for scene, peak in peaks.items())
    return [
        ratio("rules_vs_plain", "plain_tick", "tick", 50, at_least=True),
        *(ratio(f"{scene}_vs_empty", scene, "empty", 4) for scene in SCENES),
        Figure("p99_vs_median", max(spreads.values()), 2, ", ".join(tails)),
        ratio("tenfold_cost", "tenfold_tick", "tick", 10),
        ratio("start_vs_bare", "game_start", "bare_start", 2),
        Figure("peak_mb", max(peaks.values(), default=None), 500, ", ".join(sizes)),
    ], found


def endurance(quick: bool) -> Report:
    play = measure("endurance", "play_on", *((0.05, 2) if quick else (30, 50)))
    rest = measure("endurance", "rest", 0.5 if quick else 5)
    before, after = play["before_mb"], play["after_mb"]
    growth = Figure("memory_growth_percent", None, 10, "")
    if before and after:
        detail = f"{before:.0f} to {after:.0f} MB in {play['minutes']:g} minutes of play"
        detail += f" and {play['screens']} changes of screen"
        growth = Figure(growth.name, 100 * (after / before - 1), growth.target, detail)
    beside = f"of one core, against {rest['playing']:.0f} in play"
    idling = [Figure(f"{way}_percent", rest[way], 10, beside) for way in ("paused", "minimised")]
    return [growth, *idling], {"play": play, "rest": rest}


def _load(measurement: Measurement) -> str:
    counts = [f"{count} {name}" for name, count in measurement.get("counts", {}).items()]
    return f" ({', '.join(counts)})" if counts else ""

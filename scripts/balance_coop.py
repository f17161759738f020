"""Measures how fair the co-op campaign is: bots play it, with no retries.

docs/balance-coop.md holds the figures and explains them.
"""

import dataclasses
import itertools
import statistics
from dataclasses import dataclass
from functools import partial

from balancing import (
    on_every_core,
    play_out,
    print_header,
    print_row,
    print_verdict,
    seeds_and_jobs,
)
from snowcastle.bots.coop import new_bot
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.game import new_game
from snowcastle.rules.engine.game import Difficulty
from snowcastle.runs.run import Run
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.levels import CAMPAIGN, load_level

MAX_SECONDS = 3600
FIRST, THIRD, LAST = CAMPAIGN[0], CAMPAIGN[2], CAMPAIGN[-1]
MIXED = "novice", "skilled"


@dataclass(frozen=True)
class Row:
    pair: tuple[str, str]
    level: str
    difficulty: Difficulty = "normal"
    joint_moves: bool = True


TARGETS = {
    Row(("idle", "idle"), FIRST): (0, 0),
    Row(("novice", "novice"), FIRST, "cosy"): (90, 100),
    Row(("novice", "novice"), LAST, "cosy"): (50, 100),
    Row(MIXED, FIRST): (80, 100),
    Row(MIXED, LAST): (30, 70),
    Row(("skilled", "skilled"), LAST, "hard"): (20, 70),
}
CURVE = [Row(MIXED, level) for level in CAMPAIGN]
STEEPEST_DROP = 30
HANDICAPS = [Row(MIXED, THIRD, joint_moves=False), Row(("idle", "skilled"), THIRD)]
LEAST_HANDICAP = 20


def without_joint_moves(content: CoopContent) -> CoopContent:
    """No healing or glow from hugs, no shatter, no Love meter and no heart shells."""
    rules = content.rules
    together = dataclasses.replace(
        rules.together,
        hug_healing=0,
        glow_seconds=0,
        frost_seconds=0,
        love=dict.fromkeys(rules.together.love, 0.0),
    )
    towers = dataclasses.replace(rules.towers, most_shells=0)
    rules = dataclasses.replace(rules, together=together, towers=towers)
    return dataclasses.replace(content, rules=rules)


def play(row: Row, seed: int) -> tuple[str, float]:
    content = load_content() if row.joint_moves else without_joint_moves(load_content())
    game = new_game(content, load_level(row.level), row.level, row.difficulty, seed)
    run = Run(game, {seat: new_bot(name, game, seat) for seat, name in enumerate(row.pair)})
    play_out(run, MAX_SECONDS)
    return game.outcome or "timeout", game.seconds


def campaign(seeds: range, jobs: int | None) -> list[str]:
    """Prints the table, and returns the targets that were missed."""
    print_header("Pair", "Level", "Difficulty", "Wins", "Target", "Median win")
    wins: dict[Row, float] = {}
    misses = []
    for row in dict.fromkeys([*TARGETS, *CURVE, *HANDICAPS]):
        results = on_every_core(partial(play, row), seeds, jobs)
        times = [seconds for outcome, seconds in results if outcome == "won"]
        wins[row] = 100 * len(times) / len(seeds)
        low, high = target(row, wins)
        pair = ", ".join(row.pair) + ("" if row.joint_moves else " without joint moves")
        length = f"{statistics.median(times) / 60:.0f} min" if times else ""
        cells = pair, row.level, row.difficulty, f"{wins[row]:.0f}%", f"{low:.0f} to {high:.0f}%"
        print_row(*cells, length)
        if not low <= wins[row] <= high:
            misses.append(" ".join(cells[:4]))
        if timeouts := sum(outcome == "timeout" for outcome, _ in results):
            misses.append(f"{pair} {row.level}: {timeouts} timed out")
    for before, row in itertools.pairwise(CURVE):
        if wins[before] - wins[row] > STEEPEST_DROP:
            misses.append(f"{row.level} is too big a step from {before.level}")
    return misses


def target(row: Row, wins: dict[Row, float]) -> tuple[float, float]:
    if row in TARGETS:
        return TARGETS[row]
    if row in HANDICAPS:
        return 0, wins[Row(MIXED, THIRD)] - LEAST_HANDICAP
    return max(0, wins[CURVE[CURVE.index(row) - 1]] - STEEPEST_DROP), 100


def main() -> int:
    seeds, jobs = seeds_and_jobs("Measures the co-op game with bots.")
    return print_verdict(campaign(seeds, jobs), "Every target is met.")


if __name__ == "__main__":
    raise SystemExit(main())

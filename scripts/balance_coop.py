"""Measures co-op with bots: whether the castle matters, and whether the campaign is fair.

docs/developers/balance-coop.md holds the figures and explains them.
"""

import statistics
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from balancing import on_every_core, play_out, print_header, print_row, print_verdict
from snowcastle.bots import Bot
from snowcastle.bots.coop import new_bot
from snowcastle.bots.coop.skilled import SkilledBot
from snowcastle.rules.coop.game import new_game
from snowcastle.rules.engine.game import Difficulty
from snowcastle.runs.run import Run
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.levels import CAMPAIGN, load_level

MAX_SECONDS = 3600
MANY, FEW = 20, 8
"""Seeds for a row about one level, and for each level of a row about several."""

CASTLE_LEVELS = "village", "blizzard", "workshop"
PLANS = "towers", "rooms", "traps"


@dataclass(frozen=True)
class Case:
    pair: str
    """Two bots' names, or the name of a plan for two skilled bots."""
    level: str
    difficulty: Difficulty = "normal"


def play(case: Case, seed: int) -> tuple[str, float]:
    game = new_game(load_content(), load_level(case.level), case.level, case.difficulty, seed)
    bots: dict[int, Bot]
    if ", " in case.pair:
        bots = {seat: new_bot(name, game, seat) for seat, name in enumerate(case.pair.split(", "))}
    else:
        bots = {seat: SkilledBot(game, seat, case.pair) for seat in (0, 1)}
    play_out(Run(game, bots), MAX_SECONDS)
    return game.outcome or "timeout", game.seconds


class Sweep:
    """Plays each case once, however many rows ask for it, and collects the missed targets."""

    def __init__(self, first_seed: int, jobs: int | None) -> None:
        self._first_seed, self._jobs = first_seed, jobs
        self._results: dict[Case, list[tuple[str, float]]] = {}
        self.misses: list[str] = []

    def wins(self, case: Case, runs: int) -> float:
        """In per cent."""
        results = self._results.setdefault(case, [])
        seeds = range(self._first_seed + len(results), self._first_seed + runs)
        fresh = on_every_core(partial(play, case), seeds, self._jobs) if seeds else []
        results += fresh
        if timeouts := sum(outcome == "timeout" for outcome, _ in fresh):
            self.misses.append(f"{case.pair} on {case.level}: {timeouts} timed out")
        return 100 * sum(outcome == "won" for outcome, _ in results[:runs]) / runs

    def row(
        self,
        pair: str,
        levels: Iterable[str],
        runs: int,
        target: tuple[int, int],
        difficulty: Difficulty = "normal",
        overall: bool = False,
    ) -> list[float]:
        """The target holds for each level, or with `overall` for their mean."""
        wins = {level: self.wins(Case(pair, level, difficulty), runs) for level in levels}
        mean = statistics.mean(wins.values())
        each = ", ".join(f"{level} {share:.0f}" for level, share in wins.items())
        aim = f"{target[0]} to {target[1]}{' overall' * overall}"
        print_row(pair, difficulty, each + f"; overall {mean:.0f}" * overall, aim)
        for where, share in {"overall": mean}.items() if overall else wins.items():
            if not target[0] <= share <= target[1]:
                self.misses.append(f"{pair}, {difficulty}, {where}: {share:.0f}%")
        return list(wins.values())

    def minutes(self, case: Case) -> str:
        times = [seconds for outcome, seconds in self._results[case] if outcome == "won"]
        return f"{statistics.median(times) / 60:.0f}" if times else "-"


def castle(sweep: Sweep) -> None:
    sweep.row("nobuild, nobuild", CASTLE_LEVELS, MANY, (0, 20))
    sweep.row("statue, statue", CASTLE_LEVELS, MANY, (0, 20))
    sweep.row("skilled, skilled", CASTLE_LEVELS, MANY, (70, 100))
    wins = {plan: sweep.row(plan, CASTLE_LEVELS, FEW, (40, 100), overall=True) for plan in PLANS}
    for plan, own in wins.items():
        others = [wins[other] for other in PLANS if other != plan]
        if all(share > max(rivals) for share, *rivals in zip(own, *others, strict=True)):
            sweep.misses.append(f"{plan} is the best plan on all three")
    for plan in ("bakeries_first", "no_bakeries"):
        sweep.row(plan, CASTLE_LEVELS, FEW, (30, 90), overall=True)


def campaign(sweep: Sweep) -> None:
    first, last = CAMPAIGN[:1], CAMPAIGN[-1:]
    sweep.row("novice, novice", first, MANY, (90, 100), "cosy")
    sweep.row("novice, novice", CAMPAIGN, FEW, (50, 100), "cosy")
    sweep.row("novice, skilled", first, MANY, (80, 100))
    sweep.row("novice, skilled", last, MANY, (30, 70))
    curve = sweep.row("novice, skilled", CAMPAIGN, FEW, (0, 100))
    acts = [statistics.mean(curve[start : start + 3]) for start in range(0, len(curve), 3)]
    falling = ", ".join(f"{share:.0f}" for share in acts)
    print_row("novice, skilled", "normal", f"by threes {falling}", "falling")
    if sorted(set(acts), reverse=True) != acts:
        sweep.misses.append("each three levels are not harder than the three before")
    sweep.row("beginner, skilled", CAMPAIGN, FEW, (70, 100), "cosy")
    sweep.row("beginner, skilled", CAMPAIGN[:6], FEW, (40, 100))
    sweep.row("skilled, skilled", last, MANY, (20, 70), "hard")
    sweep.row("idle, skilled", _boss_levels(), FEW, (0, 25))
    sweep.row("nobuild, nobuild", CAMPAIGN[3:], FEW, (0, 25))
    lengths = ", ".join(sweep.minutes(Case("novice, skilled", level)) for level in CAMPAIGN)
    print(f"\nMedian minutes of a win by novice and skilled, level by level: {lengths}")


def _boss_levels() -> Iterator[str]:
    enemies = load_content().enemies
    for name in CAMPAIGN:
        subwaves = (each for wave in load_level(name).waves for each in wave.subwaves)
        if any(enemies[group.enemy].boss for each in subwaves for group in each.groups):
            yield name


TABLES = {"castle": castle, "campaign": campaign}


def main() -> int:
    parser = ArgumentParser(description="Measures the co-op game with bots.")
    parser.add_argument("--table", choices=TABLES, help="only this one")
    parser.add_argument("--seed", type=int, default=201, help="the first (201)")
    parser.add_argument("--jobs", type=int, help="processes (one a core)")
    arguments = parser.parse_args()
    sweep = Sweep(arguments.seed, arguments.jobs)
    for name in [arguments.table] if arguments.table else TABLES:
        print_header("Pair or plan", "Difficulty", "Wins, %", "Target")
        TABLES[name](sweep)
        print()
    return print_verdict(sweep.misses, "Every target is met.")


if __name__ == "__main__":
    raise SystemExit(main())

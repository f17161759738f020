"""Lets bots play Lane Wars against each other, and prints the tables of its balance page."""

import statistics
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from balancing import on_every_core, print_header, print_row, print_verdict
from snowcastle.bots import Bot
from snowcastle.bots.lanes.plans import PLANS, Plan
from snowcastle.bots.lanes.player import LanesBot
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.engine.game import MatchLength
from snowcastle.rules.engine.schedule import WaveStarted
from snowcastle.rules.lanes import forecast, market
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.layouts import deal_seats, new_state
from snowcastle.rules.lanes.messages import Bought, WaveSighted
from snowcastle.runs.run import Run
from snowcastle.storage.lanes_content import load_content

LONGEST_MATCH = 1800
BAD_LEAK = 0.05
"""Of the hearth's health, in one wave."""
NOVICE, SAFE, SKILLED = PLANS["novice"], PLANS["safe"], PLANS["skilled"]
GREEDY, RUSHER, STATUE = PLANS["greedy"], PLANS["rusher"], PLANS["statue"]
HEEDLESS = replace(SKILLED, name="skilled, without aims or answers", aims=False, answers=False)


@dataclass(frozen=True)
class Pairing:
    first: Plan
    second: Plan
    aim: tuple[float, float] = (0, 1)
    """The least and the most of the matches that the first should win."""
    length: MatchLength = "quick"
    size: int = 1
    handicap: int = 0
    """The first's."""

    @property
    def title(self) -> str:
        help_given = f" with handicap {self.handicap}" * bool(self.handicap)
        return f"{self.first.name}{help_given} v {self.second.name}"


PAIRINGS = [
    Pairing(STATUE, SAFE, (0, 0.1)),
    Pairing(STATUE, SAFE, (0, 0.1), "classic"),
    Pairing(SKILLED, SAFE, (0.7, 1)),
    Pairing(SAFE, NOVICE, (0.7, 1)),
    Pairing(SKILLED, HEEDLESS, (0.65, 1)),
    Pairing(GREEDY, SAFE, (0.51, 1)),
    Pairing(SAFE, RUSHER, (0.51, 1)),
    Pairing(RUSHER, GREEDY, (0.51, 1)),
    Pairing(NOVICE, SAFE, (0.3, 0.7), handicap=load_content().rules.handicap.levels),
    Pairing(SKILLED, SAFE, (0.7, 1), "classic"),
    Pairing(SAFE, SAFE, length="classic"),
    Pairing(SKILLED, SAFE, size=2),
]
MEDIAN_MINUTES = {"quick": (5, 7), "classic": (10, 15)}
LONG_CLASSIC_SECONDS = 14 * 60


class Fixture(NamedTuple):
    pairing: Pairing
    seed: int
    first_team: int


@dataclass
class Result:
    fixture: Fixture
    winner: int | None = None
    seconds: float = 0.0
    bought: list[set[str]] = field(default_factory=list)
    """By team."""
    waves: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """By the forecast's rating, and whether the wave then leaked badly."""


def play(fixture: Fixture) -> Result:
    pairing, seed, first_team = fixture
    content = load_content().at_length(pairing.length)
    seats = [
        seat._replace(handicap=pairing.handicap * (seat.team == first_team))
        for seat in deal_seats((2, pairing.size))
    ]
    game = LanesGame(content, new_state(content, seats, seed))
    bots: dict[int, Bot] = {
        number: LanesBot(game, number, pairing.first if seat.team == first_team else pairing.second)
        for number, seat in enumerate(seats)
    }
    run, result, teams = Run(game, bots), Result(fixture, bought=[set(), set()]), game.state.teams
    ratings: dict[int, list[str]] = {}
    while game.outcome is None and game.seconds < LONGEST_MATCH:
        for event in run.tick():
            if isinstance(event, Bought):
                result.bought[event.team].add(event.ware)
            elif isinstance(event, WaveSighted):
                ratings[event.wave] = [forecast.forecast(game, team).rating for team in teams]
            elif isinstance(event, WaveStarted):
                for team, rating in zip(teams, ratings.get(event.wave - 1, ()), strict=False):
                    result.waves[
                        rating, team.last_wave.leak > team.hearth.max_health * BAD_LEAK
                    ] += 1
    result.winner, result.seconds = game.state.winner, game.seconds
    return result


def print_pairing(pairing: Pairing, results: Sequence[Result]) -> list[str]:
    """Returns what misses its aim, as the next does."""
    wins = sum(result.winner == result.fixture.first_team for result in results)
    left, (least, most) = sum(result.winner == 0 for result in results), pairing.aim
    kind, median = f"{pairing.length} {pairing.size}v{pairing.size}", _median(results)
    print_row(pairing.title, kind, f"{wins} of {len(results)}", left, clock(median))
    return [] if least <= wins / len(results) <= most else [f"{pairing.title}, {kind}"]


def print_lengths(results: Sequence[Result]) -> list[str]:
    """The statue's matches are left out, since nobody plays like that."""
    print_header("Match", "Matches", "Shortest", "Median", "Longest", "Past 14:00")
    groups: dict[tuple[MatchLength, int], list[Result]] = {}
    for result in results:
        if (pairing := result.fixture.pairing).first != STATUE:
            groups.setdefault((pairing.length, pairing.size), []).append(result)
    misses = []
    for (length, size), group in groups.items():
        seconds, median = [result.seconds for result in group], _median(group)
        long = sum(each > LONG_CLASSIC_SECONDS for each in seconds)
        times = map(clock, (min(seconds), median, max(seconds)))
        print_row(f"{length} {size}v{size}", len(group), *times, long)
        least, most = MEDIAN_MINUTES[length]
        if not least <= median / 60 <= most or long >= len(group) / 4:
            misses.append(f"the length of {length} {size}v{size}")
    return misses


def print_forecasts(results: Sequence[Result]) -> None:
    waves = sum((result.waves for result in results), Counter[tuple[str, bool]]())
    print_header("Rating", "Waves", f"Cost over {BAD_LEAK:.0%} of the hearth")
    for rating in ("easy", "fair", "tough", "dire"):
        total = waves[rating, False] + waves[rating, True]
        print_row(rating, total, f"{waves[rating, True] / max(1, total):.1%}")


def print_purchases(results: Sequence[Result]) -> None:
    """The novice is left out, since it buys on whims."""
    content, baskets = load_content(), []
    for result in results:
        pairing, _, first_team = result.fixture
        for plan, team in ((pairing.first, first_team), (pairing.second, 1 - first_team)):
            if not plan.whims:
                baskets.append(result.bought[team])
    print_header("Stall", f"Share of {len(baskets)} teams that bought each")
    for stall in content.strip.stalls:
        shares = (
            f"{ware} {sum(ware in basket for basket in baskets) / len(baskets):.0%}"
            for ware in market.stock(content, stall)
        )
        print_row(stall, ", ".join(shares))


def _median(results: Sequence[Result]) -> float:
    return statistics.median(result.seconds for result in results)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="how many (20)")
    parser.add_argument("--first-seed", type=int, default=101)
    parser.add_argument("--both-sides", action="store_true", help="play each seed from each side")
    parser.add_argument("--jobs", type=int, help="processes (one a core)")
    arguments = parser.parse_args()
    if arguments.seeds < 1:
        parser.error("--seeds must be 1 or more")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print_header("Pairing", "Match", "The first won", "The left won", "Median")
    everything, misses = [], []
    for pairing in PAIRINGS:
        fixtures = [
            Fixture(pairing, seed, side)
            for seed in seeds
            for side in ((0, 1) if arguments.both_sides else (seed % 2,))
        ]
        results = on_every_core(play, fixtures, arguments.jobs)
        misses += print_pairing(pairing, results)
        everything += results
    print()
    misses += print_lengths(everything)
    for print_table in (print_forecasts, print_purchases):
        print()
        print_table(everything)
    return print_verdict(misses, "Every aim is met.")


if __name__ == "__main__":
    sys.exit(main())

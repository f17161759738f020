"""Lets bots play Lane Wars against each other, and prints the tables of its balance page."""

import dataclasses
import itertools
import statistics
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from balancing import on_every_core, play_out, print_header, print_row
from snowcastle.bots import Bot
from snowcastle.bots.lanes.plans import PLANS, Plan
from snowcastle.bots.lanes.player import LanesBot
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.layouts import new_state
from snowcastle.runs.run import Run
from snowcastle.storage.lanes_content import load_content

LONGEST_MATCH = 1800
RIVAL_PLANS = [PLANS[name] for name in ("greedy", "safe", "rusher")]
NO_GEAR: dict[str, Any] = {"investing_cover": 0, "cover": 0, "repairs_below": 0}
EXTREMES = [
    dataclasses.replace(PLANS["safe"], name="never sends", sends=False),
    dataclasses.replace(PLANS["greedy"], name="only sends biters", **NO_GEAR),
    dataclasses.replace(PLANS["rusher"], name="only sends spitters", **NO_GEAR),
]


@dataclass(frozen=True)
class Fixture:
    plans: tuple[Plan, ...]
    """From left to right."""
    seed: int


@dataclass(frozen=True)
class Result:
    fixture: Fixture
    winner: int | None
    seconds: float

    def won_by(self, plan: Plan) -> bool:
        return self.winner is not None and self.fixture.plans[self.winner] == plan


def play(fixture: Fixture) -> Result:
    content = load_content()
    game = LanesGame(content, new_state(content, (2, 1), 0, fixture.seed))
    bots: dict[int, Bot] = {
        player.seat: LanesBot(game, player.seat, fixture.plans[player.team])
        for player in game.state.players
    }
    play_out(Run(game, bots), LONGEST_MATCH)
    return Result(fixture, game.state.winner, game.seconds)


def duels(pairings: Sequence[Sequence[Plan]], seeds: Sequence[int]) -> None:
    """Every seed is played twice, with the sides swapped."""
    print_header("Pairing", "Wins", "Left side won", "Shortest", "Median", "Longest")
    everything = []
    for one, other in pairings:
        orders = ((one, other), (other, one))
        results = on_every_core(play, [Fixture(sides, seed) for seed in seeds for sides in orders])
        wins = (sum(result.won_by(plan) for result in results) for plan in (one, other))
        _summary(f"{one.name} v {other.name}", " to ".join(map(str, wins)), results)
        everything += results
    _summary("all", "", everything)


def round_robin(seeds: Sequence[int]) -> None:
    duels(list(itertools.combinations(RIVAL_PLANS, 2)), seeds)


def extremes(seeds: Sequence[int]) -> None:
    duels(list(itertools.product(EXTREMES, RIVAL_PLANS)), seeds)


def strengths(seeds: Sequence[int]) -> None:
    duels(list(itertools.product((PLANS["novice"], PLANS["skilled"]), RIVAL_PLANS)), seeds)


def mirror(seeds: Sequence[int]) -> None:
    """Between equals, nothing but the side could give an edge."""
    print_header("Pairing", "Matches", "Left side won", "Shortest", "Median", "Longest")
    results = on_every_core(play, [Fixture((PLANS["skilled"],) * 2, seed) for seed in seeds])
    _summary("skilled v skilled", str(len(results)), results)


def _summary(title: str, score: str, results: Sequence[Result]) -> None:
    left = sum(result.winner == 0 for result in results)
    seconds = [result.seconds for result in results]
    lengths = min(seconds), statistics.median(seconds), max(seconds)
    print_row(title, score, f"{left} of {len(results)}", *map(clock, lengths))


def main() -> None:
    tables = {table.__name__: table for table in (round_robin, extremes, strengths, mirror)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--seeds", type=int, default=20, help="how many (20)")
    parser.add_argument("--first-seed", type=int, default=101)
    arguments = parser.parse_args()
    if arguments.seeds < 1:
        parser.error("--seeds must be 1 or more")
    tables[arguments.table](range(arguments.first_seed, arguments.first_seed + arguments.seeds))


if __name__ == "__main__":
    main()

"""The tables for which the skilled bot has the brief's whole Lab."""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from statistics import median

import defender_exploits
from balancing import on_every_core, play_out, print_header, print_row
from snowcastle.bots.defender.player import Player
from snowcastle.bots.defender.skilled import Skilled
from snowcastle.rules.defender import ore, queries
from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.runs.run import Run
from snowcastle.storage.defender_content import load_content

NEVER = 1e9
LAST_MINUTE = 60


def start(
    seed: int,
    bot: type[Player] = Skilled,
    escape_at: float = NEVER,
    rank: int = 0,
    content: Content | None = None,
) -> Run[DefenderGame]:
    content = content or load_content()
    levels = {name: upgrade.max_level for name, upgrade in content.lab.items()}
    game = DefenderGame(content, new_state(content, "continuous", seed, lab=levels, rank=rank))
    return Run(game, {0: bot(game, escape_at)})


def play_to(run: Run[DefenderGame], minute: float = LAST_MINUTE) -> float:
    """Returns the minute that it got to."""
    play_out(run, minute * 60)
    return run.game.seconds / 60


def _stay(seed: int) -> dict[str, float]:
    run = start(seed)
    state, world = run.game.state, run.game.world
    play_to(run, 10)
    left_alone = play_to(Run(DefenderGame(world.content, copy.deepcopy(state))))
    play_to(run, 14)
    earned = state.tally.gold
    play_to(run, 15)
    idle = len(queries.idle_towers(world)) / len(state.towers)
    unspent = state.gold / max(1, state.tally.gold - earned)
    play_to(run, 16)
    idle_later = len(queries.idle_towers(world)) / len(state.towers)
    return {
        "Falls at minute": play_to(run),
        "Falls at minute, doing nothing after 10:00": left_alone,
        "% of towers idle from 14:00 to 15:00": idle * 100,
        "% of towers idle from 15:00 to 16:00": idle_later * 100,
        "Minutes of income unspent at 15:00": unspent,
    }


def staying(seeds: Sequence[int]) -> None:
    runs = on_every_core(_stay, seeds)
    print_header("Never escaping", "Median", "Range")
    for title in runs[0]:
        print_row(title, *_summary(run[title] for run in runs))


def _with_only(kind: str, seed: int) -> float:
    content = load_content()
    return play_to(start(seed, content=replace(content, towers={kind: content.towers[kind]})))


def one_kind(seeds: Sequence[int]) -> None:
    print_header("Only this tower", "Falls at minute", "Range")
    for name, kind in load_content().towers.items():
        print_row(kind.title, *_summary(on_every_core(partial(_with_only, name), seeds)))


def _sieges_at_top_rank(seed: int) -> int:
    ranks = load_content().ranks
    run = start(seed, rank=len(ranks) - 1)
    while not run.game.outcome and run.game.state.sieges.survived < ranks[-1].goal:
        run.tick()
    return run.game.state.sieges.survived


def top_rank(seeds: Sequence[int]) -> None:
    survived, goal = on_every_core(_sieges_at_top_rank, seeds), load_content().ranks[-1].goal
    print_header("Goal", "Met", "Sieges survived", "Range")
    print_row(goal, f"{survived.count(goal)} of {len(seeds)}", *_summary(survived))


def _ore_a_minute(bot: type[Player], seed: int) -> float:
    run = start(seed, bot, escape_at=480)
    minutes = play_to(run)
    return sum(ore.payout(run.game.content, run.game.state).values()) / minutes


def _falls_at(bot: type[Player], seed: int) -> float:
    return play_to(start(seed, bot))


def exploits(seeds: Sequence[int]) -> None:
    tricks = defender_exploits
    print_header("Player", "Measure", "Median", "Range")
    for title, measure, bots in (
        ("ore a minute", _ore_a_minute, (Skilled, tricks.BossRush, tricks.Twigs, tricks.Camper)),
        ("falls at minute", _falls_at, (tricks.Camper, tricks.Ring, tricks.RingSwapper)),
    ):
        for bot in bots:
            print_row(bot.__name__, title, *_summary(on_every_core(partial(measure, bot), seeds)))


def _summary(figures: Iterable[float]) -> tuple[str, str]:
    low, *_, high = ordered = sorted(figures)
    return f"{median(ordered):.1f}", f"{low:.1f} to {high:.1f}"

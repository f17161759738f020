"""Lets bots play Tower Defender, and prints the tables of its balance page."""

import dataclasses
import statistics
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial

import defender_long_runs
from balancing import on_every_core, play_out, print_header, print_row
from defender_trials import TRIALS, worth
from snowcastle.bots.defender import BOTS
from snowcastle.rules.defender import lab, ore, queries
from snowcastle.rules.defender.content import ORES, Content
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.state import DefenderState, Mode
from snowcastle.rules.engine.game import Difficulty
from snowcastle.runs.run import Run
from snowcastle.storage.defender_content import load_content

LONGEST_RUN = 3600
FIVE_MINUTES, EIGHT_MINUTES = 300, 480
MOST_RUNS = 40


def play(content: Content, state: DefenderState, bot: str, escape_at: float) -> DefenderState:
    game = DefenderGame(content, state)
    play_out(Run(game, {0: BOTS[bot](game, escape_at)}), LONGEST_RUN)
    return state


def fresh_run(mode: Mode, bot: str, difficulty: Difficulty, seed: int) -> DefenderState:
    content = load_content()
    return play(content, new_state(content, mode, seed, difficulty), bot, FIVE_MINUTES)


def outcomes(mode: Mode, seeds: Sequence[int]) -> None:
    print_header("Bot", "Difficulty", "Got out alive", "Median wave", "Median ore banked")
    players: list[tuple[str, Difficulty]] = [(bot, "normal") for bot in BOTS]
    for bot, difficulty in [*players, ("novice", "cosy"), ("skilled", "hard")]:
        runs = on_every_core(partial(fresh_run, mode, bot, difficulty), seeds)
        alive = sum(run.outcome in ("won", "escaped") for run in runs)
        wave = statistics.median(run.schedule.waves_started for run in runs)
        banked = statistics.median(sum(ore.payout(load_content(), run).values()) for run in runs)
        print_row(bot, difficulty, f"{alive} of {len(runs)}", f"{wave:g}", f"{banked:g}")


def runs_to_fill_the_lab(seed: int) -> tuple[int, int]:
    """How many runs it takes, and how many of those are lost."""
    content, holdings, lost = load_content(), lab.Holdings(), 0
    for runs in range(1, MOST_RUNS + 1):
        state = new_state(content, "continuous", seed * 1000 + runs, lab=holdings.lab)
        lost += play(content, state, "skilled", EIGHT_MINUTES).outcome == "lost"
        lab.settle(content, holdings, state)
        _spend(content, holdings)
        if all(lab.price(content, holdings, name) is None for name in content.lab):
            break
    return runs, lost


def _spend(content: Content, holdings: lab.Holdings) -> None:
    """Buys the cheapest thing first, and trades only ore that the Lab will never need."""
    while True:
        owed = {kind: -holdings.bank[kind] for kind in ORES}
        for name, upgrade in content.lab.items():
            levels = range(holdings.lab.get(name, 0), upgrade.max_level)
            owed[upgrade.ore] += sum(map(upgrade.price, levels))
        spare, short = min(owed, key=owed.__getitem__), max(owed, key=owed.__getitem__)
        if offers := [name for name in content.lab if not lab.buy_refusal(content, holdings, name)]:
            lab.buy(
                content, holdings, min(offers, key=lambda n: lab.price(content, holdings, n) or 0)
            )
        elif owed[short] > 0 and owed[spare] <= -content.rules.trade_rate:
            lab.trade(content, holdings, spare, short)
        else:
            return


def whole_lab(seeds: Sequence[int]) -> None:
    results = on_every_core(runs_to_fill_the_lab, seeds)
    counts = [runs for runs, _ in results]
    print_header("Fewest runs", "Median", "Most", "Runs lost")
    lost = f"{sum(lost for _, lost in results)} of {sum(counts)}"
    print_row(min(counts), f"{statistics.median(counts):g}", max(counts), lost)


def spread(energized: bool, seed: int) -> list[tuple[float, int, int]]:
    """At 5:00 and at 8:00: the towers' spread, the tiles with towers, and the overcharged."""
    content = load_content()
    if not energized:
        none = dataclasses.replace(content.rules.energy, tiles=(0, 0))
        content = dataclasses.replace(
            content, rules=dataclasses.replace(content.rules, energy=none)
        )
    game, found = DefenderGame(content, new_state(content, "continuous", seed)), []
    run = Run(game, {0: BOTS["skilled"](game, EIGHT_MINUTES)})
    for moment in (FIVE_MINUTES, EIGHT_MINUTES):
        play_out(run, moment)
        charged = sum(post.stats.overcharged for post in game.world.posts.values())
        tiles = len({tower.at for tower in game.state.towers})
        found.append((queries.tower_spread(game.world), tiles, charged))
    return found


def energy(seeds: Sequence[int]) -> None:
    print_header("Energy", "At", "Spread in units", "Tiles with towers", "Overcharged towers")
    for energized in (True, False):
        runs = on_every_core(partial(spread, energized), seeds)
        for moment, rows in zip(("5:00", "8:00"), zip(*runs, strict=True), strict=True):
            columns = list(zip(*rows, strict=True))
            error = statistics.stdev(columns[0]) / len(seeds) ** 0.5
            units, tiles, charged = (f"{statistics.mean(column):.1f}" for column in columns)
            print_row(
                "on" if energized else "off", moment, f"{units} ± {error:.1f}", tiles, charged
            )


def towers(_seeds: Sequence[int]) -> None:
    kinds = load_content().towers
    print_header("Situation", *(kind.title for kind in kinds.values()))
    for trial in TRIALS:
        print_row(trial.title, *(round(worth(trial, kind)) for kind in kinds))


TABLES: dict[str, Callable[[Sequence[int]], None]] = {
    "continuous": partial(outcomes, "continuous"),
    "battlefield": partial(outcomes, "battlefield"),
    "lab": whole_lab,
    "energy": energy,
    "towers": towers,
    "staying": defender_long_runs.staying,
    "one-kind": defender_long_runs.one_kind,
    "top-rank": defender_long_runs.top_rank,
    "exploits": defender_long_runs.exploits,
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--seed", type=int, default=101, help="the first seed (101)")
    parser.add_argument("--seeds", type=int, default=20, help="how many seeds (20)")
    arguments = parser.parse_args()
    if arguments.seeds < 2:
        parser.error("--seeds must be 2 or more")
    TABLES[arguments.table](range(arguments.seed, arguments.seed + arguments.seeds))


if __name__ == "__main__":
    main()

"""Shows where each of co-op's towers, rooms and jobs is the best choice.

Two skilled bots play each trial once with every candidate, and all else equal. The best candidate
is the one with which the castle and the heroes lose the least health. What a job puts down is
meant to be broken, and does not count.
"""

import statistics
from argparse import ArgumentParser
from dataclasses import dataclass
from functools import partial

from balancing import on_every_core, print_header, print_row, print_verdict
from snowcastle.bots import Bot
from snowcastle.bots.coop.skilled import SkilledBot
from snowcastle.rules.arena.messages import HeroHurt, StructureHit
from snowcastle.rules.coop.bot_plans import CLOCKWORK, COURTYARD
from snowcastle.rules.coop.game import new_game
from snowcastle.rules.coop.level import GroupPlan, Level, SubwavePlan, WavePlan
from snowcastle.rules.coop.messages import SetJob
from snowcastle.runs.run import Run
from snowcastle.storage.coop_content import load_content

MAX_SECONDS = 1200
LOST = 5000
"""Added to the damage of a lost trial, which ends early."""
BOTH, ALL = "east west", "east west north south"


@dataclass(frozen=True)
class Trial:
    title: str
    castle: str
    """What is bought besides the courtyard and the candidate, in order."""
    enemies: dict[str, int]
    """From each approach."""
    approaches: str = "east"
    toughness: float = 3.0
    spawn_seconds: float = 10.0
    waves: int = 1
    """With more than one, they grow to that toughness, and the castle must be earned."""
    map: str = "clearing"


def clockwork(tower: str, count: int) -> str:
    return f"{tower} {CLOCKWORK} " * count


SMALL, LARGE = clockwork("cannon", 2), clockwork("cannon", 6) + clockwork("ballista", 2)
TRIALS = {
    "towers": [
        Trial("a trickle of jacks", "", {"jack_in_the_box": 5}, ALL, 2, 30),
        Trial("nutcrackers and bats", "", {"nutcracker": 8, "dusk_bat": 6}, BOTH),
        Trial("a swarm of gingerbread", "", {"gingerbread": 40}, BOTH, 2, 6),
        Trial("a column of moles", "", {"mole": 10}, "east", 2, 3),
        Trial("a siege of eight towers", LARGE, {"golem": 3, "jack_in_the_box": 6}, BOTH, 4),
    ],
    "rooms": [
        Trial("a long siege of eight towers", LARGE, {"golem": 7}, ALL, 2.5, 120),
        Trial("golems, with no tower", "rifle", {"golem": 4}, "east", 3, 40),
        Trial("crowds, with three pets", "bear fox kitty", {"nutcracker": 10}, BOTH, 2),
        Trial("golems, with coins for branches", LARGE + "branch " * 8, {"golem": 4}, BOTH, 5),
        Trial("a long stream of weaklings", SMALL, {"snowman": 25, "gnome": 25}, ALL, 1, 120),
        Trial("seven waves, short of coins", LARGE, {"snowman": 5}, ALL, 7, waves=7),
        Trial("seven waves that breach", LARGE, {"fruitcake": 2}, ALL, 5, waves=7),
    ],
    "jobs": [
        Trial("gnomes on the ice", "", {"gnome": 8, "snowman": 2}, ALL, 2, 40, map="lake"),
        Trial("a long siege of the walls", SMALL, {"nutcracker": 12}, ALL, 1.5, 90),
        Trial("golems at one wall", SMALL, {"golem": 5}, "east", 4),
        Trial("a crowd at the gate", SMALL, {"nutcracker": 12, "fruitcake": 3}, "east", 3),
        Trial("a first wave, with nothing", "", {"snowman": 5, "gingerbread": 6}, BOTH, 2),
    ],
}


def candidates(table: str) -> list[str]:
    content = load_content()
    if table == "jobs":
        return list(content.jobs)
    return [name for name, kind in content.shop.buildings.items() if kind.group == table]


def level_of(trial: Trial) -> Level:
    groups = []
    for enemy, count in trial.enemies.items():
        gap = trial.spawn_seconds / count
        groups += [
            GroupPlan(enemy, (count, count), (gap * 0.6, gap * 1.4), approach)
            for approach in trial.approaches.split()
        ]
    waves = tuple(
        WavePlan((SubwavePlan(tuple(groups)),), 45, trial.toughness * (number + 1) / trial.waves, 2)
        for number in range(trial.waves)
    )
    coins, snow = (5000, 400) if trial.waves == 1 else (200, 80)
    return Level(trial.title, waves, map=trial.map, coins=coins, snow=snow)


def damage(table: str, trial: Trial, candidate: str, seed: int) -> float:
    game = new_game(load_content(), level_of(trial), "trial", "normal", seed)
    wishes = {"towers": clockwork(candidate, 2), "rooms": candidate, "jobs": ""}[table].split()
    bots: dict[int, Bot] = {}
    for seat in (0, 1):
        bots[seat] = bot = SkilledBot(game, seat)
        bot.shopper.wishes = [COURTYARD, *wishes, *trial.castle.split()]
    if table == "jobs":
        game.step([SetJob(seat, candidate) for seat in bots])
    expendable = {name for name, kind in game.content.shop.buildings.items() if not kind.group}
    run, total = Run(game, bots), 0.0
    while game.outcome is None and game.seconds < MAX_SECONDS:
        for event in run.tick():
            match event:
                case HeroHurt():
                    total += event.damage
                case StructureHit() if event.kind not in expendable:
                    total += event.damage
    return total + LOST * (game.outcome != "won")


def main() -> int:
    parser = ArgumentParser(description="Shows where each tower, room and job is the best choice.")
    parser.add_argument("--table", choices=TRIALS, help="only this one")
    parser.add_argument("--seed", type=int, default=101, help="the first (101)")
    parser.add_argument("--runs", type=int, default=6, help="seeds for each candidate (6)")
    parser.add_argument("--jobs", type=int, help="processes (one a core)")
    arguments = parser.parse_args()
    seeds, misses = range(arguments.seed, arguments.seed + arguments.runs), []
    print_header("Trial", "Mean damage taken, the best first")
    for table in [arguments.table] if arguments.table else TRIALS:
        names, winners = candidates(table), set()
        for trial in TRIALS[table]:
            means = {
                name: statistics.mean(
                    on_every_core(partial(damage, table, trial, name), seeds, arguments.jobs)
                )
                for name in names
            }
            ranked = sorted(names, key=means.__getitem__)
            if means[ranked[0]] < means[ranked[1]]:
                winners.add(ranked[0])
            print_row(trial.title, ", ".join(f"{name} {means[name]:.0f}" for name in ranked))
        misses += [f"{name} is the best in no trial" for name in names if name not in winners]
    return print_verdict(misses, "Each is the best somewhere.")


if __name__ == "__main__":
    raise SystemExit(main())

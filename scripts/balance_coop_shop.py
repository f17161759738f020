"""Measures what each co-op purchase is worth against each kind of wave.

Two skilled bots play one wave with one basket of purchases, and the harm done to the keep and to
them is set against the same wave with nothing bought. docs/balance-coop.md holds the figures.
"""

import statistics
from functools import partial

from balancing import on_every_core, print_header, print_row, print_verdict, seeds_and_jobs
from snowcastle.bots.coop.skilled import SkilledBot
from snowcastle.rules.arena.messages import HeroHurt, StructureHit
from snowcastle.rules.coop.game import new_game
from snowcastle.rules.coop.level import GroupPlan, Level, SubwavePlan, WavePlan
from snowcastle.rules.coop.state import SEATS
from snowcastle.runs.run import Run
from snowcastle.storage.coop_content import load_content

MAX_SECONDS = 300
WORTHWHILE = 0.15
"""The share of the harm that a basket must prevent."""

# About 120 coins each, or 100 snow, where the price allows.
BASKETS = {
    "shotgun": ["shotgun"],
    "rifle": ["rifle"],
    "both shovels": ["shovel"] * 2,
    "fox": ["fox"],
    "bear": ["bear"],
    "kitty": ["kitty"],
    "2 cannons": ["cannon"] * 2,
    "2 cannons on turrets": ["turret"] * 2 + ["cannon"] * 2,
    "clockwork cannon": ["cannon", "auto_cannon"],
    "6 spikes": ["spikes"] * 6,
    "6 ice patches": ["ice_patch"] * 6,
    "radar": ["radar"],
    "walls and gates": ["gate"] * 3 + ["wall"] * 17,
}


def trial(enemy: str, count: int, toughness: float, sight: float | None = None) -> Level:
    sides = ("east", "west") if count > 1 else ("east",)
    each, gap = count // len(sides), 10 / count
    groups = tuple(GroupPlan(enemy, (each, each), (gap, gap * 2), side) for side in sides)
    wave = WavePlan((SubwavePlan(groups),), toughness=toughness)
    ground = "blizzard" if sight else "clearing"
    return Level(enemy, (wave,), map=ground, coins=1000, snow=200, sight=sight)


TRIALS = {
    "snowmen": trial("snowman", 16, 1.5),
    "gnomes": trial("gnome", 24, 1.5),
    "gingerbread": trial("gingerbread", 30, 1.5),
    "golems": trial("golem", 4, 1),
    "Papa": trial("papa_gnome", 1, 1.5),
    "night": trial("snowman", 12, 1.5, sight=110),
}


class Shopper(SkilledBot):
    """Buys its wishes and nothing else."""

    def fortify(self) -> None:
        return None


def harm(trial_name: str, wishes: list[str], seed: int) -> float:
    game = new_game(load_content(), TRIALS[trial_name], trial_name, "normal", seed)
    # A keep that cannot fall lets every wave run its course.
    game.keep.health = game.keep.max_health = 1e6
    bots = {seat: Shopper(game, seat) for seat in SEATS}
    bots[0].wishes, bots[1].wishes = wishes, []
    run, total = Run(game, bots), 0.0
    while game.outcome is None and game.seconds < MAX_SECONDS:
        for event in run.tick():
            match event:
                case HeroHurt(damage=damage) | StructureHit(kind="keep", damage=damage):
                    total += damage
    return total


def main() -> int:
    seeds, jobs = seeds_and_jobs("Measures the co-op shop with bots.")
    print_header("Bought", *TRIALS)
    harms: dict[str, list[float]] = {}
    for basket, wishes in {"nothing": [], **BASKETS}.items():
        runs = (on_every_core(partial(harm, name, wishes), seeds, jobs) for name in TRIALS)
        harms[basket] = [statistics.mean(each) for each in runs]
        print_row(basket, *(f"{each:.0f}" for each in harms[basket]))
    return print_verdict(verdicts(harms), "Every purchase has its place.")


def verdicts(harms: dict[str, list[float]]) -> list[str]:
    least = [min(column) for column in zip(*harms.values(), strict=True)]
    misses = []
    for basket in BASKETS:
        pairs = zip(harms[basket], harms["nothing"], strict=True)
        if not any(bought < bare * (1 - WORTHWHILE) for bought, bare in pairs):
            misses.append(f"{basket}: never worth buying")
        if harms[basket] == least:
            misses.append(f"{basket}: always the best buy")
    return misses


if __name__ == "__main__":
    raise SystemExit(main())

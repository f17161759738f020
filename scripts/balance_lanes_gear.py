"""Sets each weapon and item of Lane Wars against each creep, to show when it is worth its price.

A skilled bot that cannot shop meets two waves of one kind, a little more than it can hold.
"""

import statistics
from argparse import ArgumentParser
from dataclasses import replace
from typing import NamedTuple

from balancing import on_every_core, print_header, print_row
from snowcastle.bots.lanes.plans import PLANS
from snowcastle.bots.lanes.player import LanesBot
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.rules.lanes import forecast, hero_stats, market
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.layouts import deal_seats, new_state
from snowcastle.rules.lanes.messages import Buy
from snowcastle.runs.run import Run
from snowcastle.storage.lanes_content import load_content

CONTENT = load_content().at_length("quick")
WAVES, LOAD = 2, 1.3
ITEMS = ("armour", *CONTENT.items.ammunition, "capsule", "mine")
_, *WEAPONS = CONTENT.items.weapons


class Trial(NamedTuple):
    creep: str
    item: str | None
    seed: int


def gold_lost(trial: Trial) -> float:
    """The price of repairing the hearth afterwards, less the bounties that were picked up."""
    game = LanesGame(CONTENT, new_state(CONTENT, deal_seats((2, 1)), trial.seed))
    game.step(())
    (home, rival), player = game.state.teams, game.state.players[0]
    tiers = sorted({creep.on_sale_from for creep in CONTENT.creeps.values()})
    tier = tiers.index(CONTENT.creeps[trial.creep].on_sale_from)
    player.kit.mittens = list(CONTENT.items.mittens)[tier * 4 // 3]
    player.kit.armour = list(CONTENT.items.armour)[max(0, tier - 1)]
    while forecast.load(game, home) < LOAD:
        rival.army[trial.creep] = rival.army.get(trial.creep, 0) + 1
    if trial.item:
        market.item_of(game, Buy(0, "items", trial.item)).hand_over()
    hero_stats.fit(game, player)
    for team in (home, rival):
        team.hearth.health = team.hearth.max_health = 1e6
    run = Run(game, {0: LanesBot(game, 0, replace(PLANS["skilled"], aims=False))})
    every = CONTENT.rules.waves.every_seconds
    game.state.started_tick = game.state.ticks - round((every - 3) * TICKS_PER_SECOND)
    while game.wave <= WAVES or (home.arena.enemies and game.wave <= WAVES + 1):
        player.gold, home.charge = 0, 0.0
        if game.wave == WAVES:
            rival.army = {}
        run.tick()
    pack = CONTENT.items.repair_pack
    repairs = (home.hearth.max_health - home.hearth.health) * pack.price / pack.health
    return repairs - player.stats.bounties


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4, help="how many, from 101 (4)")
    parser.add_argument("--jobs", type=int, help="processes (one a core)")
    arguments = parser.parse_args()
    if arguments.seeds < 1:
        parser.error("--seeds must be 1 or more")
    seeds, items = range(101, 101 + arguments.seeds), (*WEAPONS, *ITEMS)
    print_header("Against", "Lost with none", *items)
    for creep in CONTENT.creeps:
        trials = [Trial(creep, item, seed) for item in (None, *items) for seed in seeds]
        losses = on_every_core(gold_lost, trials, arguments.jobs)
        plain, *others = (
            statistics.mean(losses[first : first + len(seeds)])
            for first in range(0, len(losses), len(seeds))
        )
        print_row(creep, round(plain), *(f"{plain - loss:+.0f}" for loss in others))


if __name__ == "__main__":
    main()

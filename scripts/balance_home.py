"""Measures Home with bots: it must not win by itself, and a good pair must get far with it.

Each castle is bought by day, with the allowance of every heart and of the nights before.
"""

import itertools
import statistics
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial

from balancing import on_every_core, play_out, print_header, print_row, print_verdict
from snowcastle.bots.coop import new_bot
from snowcastle.rules.coop.castle.placing import outline
from snowcastle.rules.coop.home.blueprint import Blueprint, blueprint_of
from snowcastle.rules.coop.home.day import HomeByDay
from snowcastle.rules.coop.home.nights import new_night
from snowcastle.rules.coop.messages import Build, Buy, Command, UpgradeTower
from snowcastle.rules.coop.state import SEATS
from snowcastle.runs.run import Run
from snowcastle.storage.campaign import MOST_HEARTS
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.levels import CAMPAIGN, enemies_in, offers_in

MAX_SECONDS = 1800
_GUNS = "cannon ballista cannon mortar cannon ballista cannon mortar snowblower organ "
CASTLES = {
    "towers": "keep keep keep ring ice_house ice_house " + _GUNS * 2,
    "upgraded": "keep keep keep ring workshop ice_house ice_house "
    + _GUNS.replace(" ", " branch ") * 2,
    "self-mending": "keep keep keep ring kennel fox bear workshop ice_house ice_house " + _GUNS * 2,
    "double wall": "keep keep keep ring outer_ring workshop ice_house ice_house " + _GUNS * 2,
    "traps": "keep keep keep ring ice_house cannon ballista cannon ballista "
    + "spikes " * 24
    + "firework " * 6
    + _GUNS,
    "cottage": "ring cannon cannon cannon",
}
"""Shopping lists. Every tower gets its clockwork."""
BEST = tuple(CASTLES)[:-1]

_RING, _OUTER_RING = ((-6, -4), (6, 4)), ((-7, -5), (7, 5))
_GATES = (6, 0), (-6, 0), (0, 4), (0, -4), (7, 0), (-7, 0), (0, 5), (0, -5)
_ROOMS = (3, -1), (-4, -1), (-2, -3), (1, -3)
_TOWERS = [
    (x * across, y * down)
    for x, y in ((5, 2), (2, 3), (3, 2), (5, 3), (4, 3))
    for across, down in ((1, 1), (-1, -1), (-1, 1), (1, -1))
]
_TRAPS = sorted(outline(*_OUTER_RING), key=lambda cell: min(map(abs, cell)))


def commands_for(day: HomeByDay, wish: str) -> Iterator[Command]:
    kind, towers = day.content.shop.buildings.get(wish), day.state.towers
    if wish in ("ring", "outer_ring"):
        yield Build(0, "wall", *(_RING if wish == "ring" else _OUTER_RING))
        yield from (Build(0, "gate", cell) for cell in _GATES if day.building_at(cell))
    elif wish == "branch":
        yield from (
            UpgradeTower(0, max(towers), name) for name in day.content.bots.favourite_branches
        )
    elif kind is None:
        yield Buy(0, wish)
    else:
        cells = _ROOMS if kind.room else _TOWERS if kind.tower else _TRAPS
        builds = (Build(0, wish, cell) for cell in cells)
        yield from itertools.islice((each for each in builds if not day.refusal(each)), 1)
        yield from (
            UpgradeTower(0, key) for key, tower in list(towers.items()) if not tower.automatic
        )


def buy_castle(name: str, levels: int, night: int) -> Blueprint:
    content = load_content()
    allowance = content.home.allowance.total(MOST_HEARTS * levels, night - 1)
    day = HomeByDay(content, Blueprint(), (), offers_in(CAMPAIGN[: levels + 1]), allowance)
    for wish in CASTLES[name].split():
        for command in commands_for(day, wish):
            day.step([command])
    return blueprint_of(day)


def play(pair: str, castle: Blueprint, levels: int, night: int, seed: int) -> tuple[str, float]:
    offers, enemies = offers_in(CAMPAIGN[: levels + 1]), enemies_in(CAMPAIGN[:levels])
    game = new_night(load_content(), night, castle, offers, enemies, "normal", seed)
    bots = {
        seat: new_bot(name, game, seat) for seat, name in zip(SEATS, pair.split(", "), strict=True)
    }
    play_out(Run(game, bots), MAX_SECONDS)
    return game.outcome or "timeout", game.seconds


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=101)
    parser.add_argument("--runs", type=int, default=8)
    parser.add_argument("--jobs", type=int)
    options, misses = parser.parse_args(), []
    seeds = range(options.seed, options.seed + options.runs)
    rows = [
        ("skilled, skilled", "upgraded", len(CAMPAIGN), 10, (75, 100)),
        *(("idle, idle", name, len(CAMPAIGN), 5, (0, 0)) for name in BEST),
        *(("idle, idle", "double wall", len(CAMPAIGN), night, (0, 0)) for night in (6, 7)),
        ("novice, novice", "cottage", 1, 1, (75, 100)),
    ]
    print_header("Pair", "Castle", "Levels won", "Night", "Wins, %", "Longest, minutes")
    for pair, name, levels, night, (fewest, most) in rows:
        case = partial(play, pair, buy_castle(name, levels, night), levels, night)
        outcomes, times = zip(*on_every_core(case, seeds, options.jobs), strict=True)
        wins = 100 * statistics.mean(each == "won" for each in outcomes)
        print_row(pair, name, str(levels), str(night), f"{wins:.0f}", f"{max(times) / 60:.1f}")
        if not fewest <= wins <= most or "timeout" in outcomes:
            misses.append(f"{pair}, {name}, night {night}: {', '.join(outcomes)}")
    return print_verdict(misses, "Every target is met.")


if __name__ == "__main__":
    raise SystemExit(main())

"""Upgrades that can be bought again and again."""

import dataclasses

from snowcastle.rules.coop import hero_stats
from snowcastle.rules.coop.endless.tables import Upgrade
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.coop.world import CoopWorld


def for_sale(world: CoopWorld) -> dict[str, Upgrade]:
    """Each at the price of its next level."""
    if not world.is_endless:
        return {}
    return {
        name: dataclasses.replace(each, coins=_price(each, level_of(world, name)))
        for name, each in world.rules.endless.upgrades.items()
    }


def level_of(world: CoopWorld, name: str) -> int:
    return world.state.endless.levels.get(name, 0)


def change_level(world: CoopWorld, name: str, step: int) -> None:
    world.state.endless.levels[name] = max(0, level_of(world, name) + step)
    for seat in SEATS:
        hero_stats.refit(world, seat)


def _price(upgrade: Upgrade, level: int) -> int:
    return min(upgrade.most_coins, upgrade.coins + upgrade.dearer_by * level)

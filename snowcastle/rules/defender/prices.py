"""What things cost, and what they fetch."""

from collections.abc import Iterable

from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.state import Tower
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.game import TICKS_PER_SECOND


def upgrade_cost(world: DefenderWorld, tower: Tower) -> int | None:
    """Of its next level or star. None if it has them all, or must choose a branch first."""
    levels, stars = world.rules.levels, world.rules.stars
    if tower.branch and tower.stars < stars.most:
        return _times_price(world, tower, stars.cost * stars.cost_growth**tower.stars)
    return (
        _times_price(world, tower, levels[tower.level].cost) if tower.level < len(levels) else None
    )


def branch_cost(world: DefenderWorld, tower: Tower) -> int:
    return _times_price(world, tower, world.rules.branch_cost)


def stamp_cost(world: DefenderWorld, piece: str, towers: Iterable[str]) -> int:
    content = world.content
    return content.all_pieces[piece].cost + sum(content.towers[name].cost for name in towers)


def upgrade_all(world: DefenderWorld) -> dict[int, int]:
    """What `UpgradeAll` would spend now on each tower, by its id."""
    offers = [
        (cost, tower.id) for tower in world.state.towers if (cost := upgrade_cost(world, tower))
    ]
    gold, chosen = world.state.gold, {}
    for cost, tower_id in sorted(offers):
        if (gold := gold - cost) >= 0:
            chosen[tower_id] = cost
    return chosen


def mine_cost(world: DefenderWorld) -> int:
    standing = sum(tile.has_mine for tile in world.state.tiles)
    mines = world.rules.mines
    listed = min(standing, len(mines.later_costs))
    return [mines.cost, *mines.later_costs][listed] + mines.cost_step * (standing - listed)


def sell_price(world: DefenderWorld, tower: Tower) -> int:
    return int(tower.paid * world.rules.sell_share)


def refund(world: DefenderWorld, at: Hex) -> int:
    """For the towers of a tile that is replaced: all of their price, and their levels' resale."""
    gold = 0
    for tower in world.towers_on(at) if at in world.board.index else ():
        price = min(tower.paid, world.content.towers[tower.kind].cost)
        gold += price + int((tower.paid - price) * world.rules.sell_share)
    return gold


def shop_price(world: DefenderWorld, name: str) -> int | None:
    """In the upgrade's own ore; None at the top level."""
    upgrade, level = world.content.shop[name], world.state.upgrades.get(name, 0)
    return upgrade.price(level) if level < upgrade.max_level else None


def cooldown_seconds(world: DefenderWorld, piece: str) -> float:
    return world.content.all_pieces[piece].cooldown_seconds * world.factor("piece_cooldown")


def cooldown_left(world: DefenderWorld, piece: str) -> float:
    return max(0, world.state.piece_ready_at.get(piece, 0) - world.state.tick) / TICKS_PER_SECOND


def is_unlocked(world: DefenderWorld, tower: str) -> bool:
    lab = world.content.lab.items()
    return all(name in world.state.lab for name, upgrade in lab if upgrade.unlocks == tower)


def _times_price(world: DefenderWorld, tower: Tower, times: float) -> int:
    return round(world.content.towers[tower.kind].cost * times * world.factor("level_cost"))

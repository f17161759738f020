"""What things cost, and what they fetch."""

from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.state import Tower
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.game import TICKS_PER_SECOND


def upgrade_cost(world: DefenderWorld, tower: Tower) -> int | None:
    """None at the top level."""
    if tower.level == len(world.rules.levels):
        return None
    return round(world.content.towers[tower.kind].cost * world.rules.levels[tower.level].cost)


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
    return round(world.rules.mines.cost * world.rules.mines.cost_growth**standing)


def sell_price(world: DefenderWorld, tower: Tower) -> int:
    return int(tower.paid * world.rules.sell_share)


def refund(world: DefenderWorld, at: Hex) -> int:
    """For the towers that replacing this tile would take down."""
    return sum(tower.paid for tower in world.towers_on(at))


def shop_price(world: DefenderWorld, name: str) -> int | None:
    """In the upgrade's own ore; None at the top level."""
    upgrade, level = world.content.shop[name], world.state.upgrades.get(name, 0)
    return upgrade.price(level) if level < upgrade.max_level else None


def cooldown_seconds(world: DefenderWorld, piece: str) -> float:
    return world.content.pieces[piece].cooldown_seconds * world.factor("piece_cooldown")


def cooldown_left(world: DefenderWorld, piece: str) -> float:
    return max(0, world.state.piece_ready_at.get(piece, 0) - world.state.tick) / TICKS_PER_SECOND


def is_unlocked(world: DefenderWorld, tower: str) -> bool:
    lab = world.content.lab.items()
    return all(name in world.state.lab for name, upgrade in lab if upgrade.unlocks == tower)

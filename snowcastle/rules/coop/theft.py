"""The coins that thieves take, drop and get away with."""

from snowcastle.rules.arena.messages import EnemyEscaped, EnemyStole, LootDropped
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.world import CoopWorld


def settle(world: CoopWorld, event: EnemyStole | LootDropped | EnemyEscaped) -> None:
    state = world.state
    match event:
        case EnemyStole(thief_id, _, coins) if thief := state.arena.enemies.get(thief_id):
            thief.loot = min(coins, state.coins)
            state.coins -= thief.loot
        case LootDropped(x, y, coins):
            economy.earn(world, coins, x, y, "enemy")
        case EnemyEscaped(thief_id):
            state.schedule.remove(thief_id)

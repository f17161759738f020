"""A tower's two upgrades: clockwork, and then one of two branches."""

from snowcastle.rules.coop import economy
from snowcastle.rules.coop.castle.selling import BRANCH, CLOCKWORK
from snowcastle.rules.coop.messages import CannonUpgraded, UpgradeTower
from snowcastle.rules.coop.towers import firing
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse


def refusal(world: CoopWorld, command: UpgradeTower) -> Refusal | None:
    tower = world.state.towers.get(command.structure)
    if tower is None:
        return refuse("no_tower")
    kind = firing.kind_of(world, world.state.arena.structures[command.structure])
    if command.branch is None:
        if tower.automatic:
            return refuse("already_automatic")
    elif command.branch not in kind.branches or tower.branch:
        return refuse("already_branched")
    elif not tower.automatic:
        return refuse("needs_clockwork")
    elif not world.castle_modifier("last_upgrades"):
        return refuse("needs_workshop")
    return economy.price_refusal(world, command.seat, price(world, command), 0)


def price(world: CoopWorld, command: UpgradeTower) -> int:
    kind = firing.kind_of(world, world.state.arena.structures[command.structure])
    return kind.branches[command.branch].coins if command.branch else kind.clockwork_coins


def upgrade(world: CoopWorld, command: UpgradeTower) -> None:
    item = BRANCH if command.branch else CLOCKWORK
    economy.pay(world, command.seat, item, price(world, command), 0, command.structure)
    tower = world.state.towers[command.structure]
    tower.automatic, tower.branch = True, command.branch
    world.report_event(CannonUpgraded(command.seat, command.structure, command.branch))

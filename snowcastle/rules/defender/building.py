"""Carries out the player's purchases. Each has already passed `refusal`."""

from snowcastle.rules.defender import enemies, messages, phases, prices
from snowcastle.rules.defender.board import Board
from snowcastle.rules.defender.hexes import Hex, Layout
from snowcastle.rules.defender.state import Bought, Purchase, Tile, Tower
from snowcastle.rules.defender.world import DefenderWorld, ticks


def place_piece(world: DefenderWorld, piece: str, at: Hex, edges: Layout) -> None:
    state, old_board = world.state, world.board
    replaced, refund = old_board.tile(at), prices.refund(world, at)
    for tower in world.towers_on(at):
        world.remove_tower(tower)
    state.gold += refund
    _pay(world, "piece", at, world.content.pieces[piece].cost)
    state.piece_ready_at[piece] = state.tick + ticks(prices.cooldown_seconds(world, piece))
    tile = Tile(at, piece, edges, kills=replaced.kills if replaced else 0)
    state.tiles = old_board.tiles_with(tile)
    world.board = Board(state.tiles)
    if replaced:
        enemies.step_onto_new_road(world, old_board.index[at], old_board.roads)
        state.purchases.clear()
    else:
        state.tally.tiles += 1
    world.events.append(messages.PiecePlaced(piece, at, replaced is not None, refund))
    if (zone := world.content.zone_of(at.ring)) > state.zone:
        state.zone = zone
        world.events.append(messages.ZoneEntered(zone))


def build_tower(world: DefenderWorld, kind: str, at: Hex, slot: int) -> None:
    state, cost = world.state, world.content.towers[kind].cost
    _pay(world, "tower", at, cost)
    state.tally.towers_built += 1
    tower = Tower(state.tally.towers_built, kind, at, slot, paid=cost, ready_at=float(state.tick))
    state.towers.append(tower)
    post = world.post(tower)
    world.events.append(messages.TowerBuilt(tower.id, kind, post.point, post.stats.overcharged))
    if state.guided and len(state.towers) >= world.rules.guide_towers:
        phases.end_guide(world)


def sell_tower(world: DefenderWorld, tower: Tower) -> None:
    gold, place = prices.sell_price(world, tower), world.posts[tower.id].point
    world.state.gold += gold
    world.state.purchases.clear()
    world.remove_tower(tower)
    world.events.append(messages.TowerSold(tower.id, tower.kind, place, gold))


def upgrade_tower(world: DefenderWorld, tower: Tower) -> None:
    cost = prices.upgrade_cost(world, tower) or 0
    world.state.gold -= cost
    world.state.purchases.clear()
    tower.paid += cost
    tower.level += 1
    world.events.append(messages.TowerUpgraded(tower.id, world.post(tower).point, tower.level))


def build_mine(world: DefenderWorld, at: Hex) -> None:
    _pay(world, "mine", at, prices.mine_cost(world))
    _tile(world, at).mine_due = world.state.tick + ticks(world.rules.mines.seconds)
    world.events.append(messages.MineBuilt(at, world.patches[at]))


def place_lure(world: DefenderWorld, at: Hex) -> None:
    _pay(world, "lure", at, world.rules.lure_cost)
    _tile(world, at).lure = True
    world.state.lure_wave = world.wave
    world.events.append(messages.LurePlaced(at))


def buy_upgrade(world: DefenderWorld, name: str) -> None:
    upgrade, level = world.content.shop[name], world.state.upgrades.get(name, 0)
    world.state.ore[upgrade.ore] -= upgrade.price(level)
    world.state.upgrades[name] = level + 1
    world.post_all()
    world.events.append(messages.UpgradeBought(name, level + 1))


def undo(world: DefenderWorld) -> None:
    """Purchases are taken back newest first, so the thing to remove is the last in its list."""
    state = world.state
    purchase = state.purchases.pop()
    state.gold += purchase.gold
    state.zone = purchase.zone_before
    match purchase.what:
        case "piece":
            state.piece_ready_at[state.tiles[-1].piece] = state.tick
            state.tiles = state.tiles[:-1]
            state.tally.tiles -= 1
            world.board = Board(state.tiles)
        case "tower":
            world.remove_tower(state.towers[-1])
        case "mine":
            _tile(world, purchase.at).mine_due = None
        case "lure":
            _tile(world, purchase.at).lure = False
            state.lure_wave = None
    world.events.append(messages.Undone(purchase.what, purchase.at, purchase.gold))


def _pay(world: DefenderWorld, what: Bought, at: Hex, gold: int) -> None:
    world.state.gold -= gold
    world.state.purchases.append(Purchase(what, at, gold, world.state.zone))


def _tile(world: DefenderWorld, at: Hex) -> Tile:
    return world.state.tiles[world.board.index[at]]

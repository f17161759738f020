"""Carries out the players' purchases. Each has already passed `refusal`."""

from snowcastle.rules.defender import messages, phases, prices, relics, rerouting
from snowcastle.rules.defender.hexes import Hex, Layout, as_point
from snowcastle.rules.defender.state import Purchase, Tile, Tower
from snowcastle.rules.defender.world import DefenderWorld, ticks


def place_piece(world: DefenderWorld, name: str, at: Hex, edges: Layout, player: int) -> None:
    state, piece = world.state, world.content.all_pieces[name]
    replaced, refund = world.board.tile(at), prices.refund(world, at)
    state.gold += refund
    _pay(world, Purchase("piece", at, piece.cost, player))
    if name in world.content.rare_pieces:
        state.dealt.remove(name)
    else:
        state.piece_ready_at[name] = state.tick + ticks(prices.cooldown_seconds(world, name))
    tile = Tile(at, name, edges, overpass=piece.overpass)
    if replaced:
        for tower in world.towers_on(at):
            world.remove_tower(tower)
        tile.kills, tile.walked_at = replaced.kills, replaced.walked_at
        rerouting.replace_tile(world, tile)
        state.purchases.clear()
    else:
        world.set_tiles([*state.tiles, tile])
        state.tally.tiles += 1
        if world.towers_on(at):
            _make_final(world, at)
    world.events.append(messages.PiecePlaced(name, at, replaced is not None, refund))
    if (terrain := world.terrain_at(at)) and terrain.relic:
        _reach_ruin(world, at)
    if (zone := world.content.zone_of(at.ring)) > state.zone:
        state.zone = zone
        world.events.append(messages.ZoneEntered(zone))


def place_stamp(world: DefenderWorld, stamp: messages.PlaceStamp) -> None:
    place_piece(world, stamp.piece, stamp.at, stamp.edges, stamp.player)
    free = [n for n in range(world.slot_count(stamp.at)) if not world.tower_at(stamp.at, n)]
    for kind, slot in zip(stamp.towers, free, strict=False):
        build_tower(world, kind, stamp.at, slot, stamp.player)
        world.state.purchases[-1].stamped = True


def build_tower(world: DefenderWorld, kind: str, at: Hex, slot: int, player: int) -> None:
    state, cost = world.state, world.content.towers[kind].cost
    _pay(world, Purchase("tower", at, cost, player, slot))
    state.tally.towers_built += 1
    tower = Tower(state.tally.towers_built, kind, at, slot, paid=cost, ready_at=float(state.tick))
    post = world.add_tower(tower)
    place = as_point(post.stand)
    world.events.append(messages.TowerBuilt(tower.id, kind, place, post.stats.overcharged))
    if state.guided and len(state.towers) >= world.rules.guide_towers:
        phases.end_guide(world)


def sell_tower(world: DefenderWorld, tower: Tower) -> None:
    gold, place = prices.sell_price(world, tower), as_point(world.posts[tower.id].stand)
    world.state.gold += gold
    _make_final(world, tower.at)
    world.remove_tower(tower)
    world.events.append(messages.TowerSold(tower.id, tower.kind, place, gold))


def upgrade_tower(world: DefenderWorld, tower: Tower) -> None:
    """A level, or a star once it has branched."""
    _invest(world, tower, prices.upgrade_cost(world, tower) or 0)
    if tower.branch:
        tower.stars += 1
    else:
        tower.level += 1
    place = as_point(world.post(tower).stand)
    world.events.append(messages.TowerUpgraded(tower.id, place, tower.level))


def choose_branch(world: DefenderWorld, tower: Tower, branch: str) -> None:
    _invest(world, tower, prices.branch_cost(world, tower))
    tower.branch = branch
    place = as_point(world.post(tower).stand)
    world.events.append(messages.TowerBranched(tower.id, branch, place))


def build_mine(world: DefenderWorld, at: Hex, player: int) -> None:
    _pay(world, Purchase("mine", at, prices.mine_cost(world), player))
    _tile(world, at).mine_due = world.state.tick + ticks(world.rules.mines.seconds)
    world.post_towers_on(at)
    world.events.append(messages.MineBuilt(at, world.patches[at]))


def place_lure(world: DefenderWorld, at: Hex, player: int) -> None:
    _pay(world, Purchase("lure", at, world.rules.lure_cost, player))
    _tile(world, at).lure = True
    world.state.lure_wave = world.wave
    world.events.append(messages.LurePlaced(at))


def buy_upgrade(world: DefenderWorld, name: str) -> None:
    upgrade, level = world.content.shop[name], world.state.upgrades.get(name, 0)
    world.state.ore[upgrade.ore] -= upgrade.price(level)
    world.state.upgrades[name] = level + 1
    world.post_all()
    world.events.append(messages.UpgradeBought(name, level + 1))


def _reach_ruin(world: DefenderWorld, at: Hex) -> None:
    state = world.state
    state.terrain = [feature for feature in state.terrain if feature.at != at]
    del world.terrain[at]
    _make_final(world, at)
    world.events.append(messages.RuinReached(at))
    relics.earn(world)


def _pay(world: DefenderWorld, purchase: Purchase) -> None:
    world.state.gold -= purchase.gold
    world.state.purchases.append(purchase)


def _invest(world: DefenderWorld, tower: Tower, gold: int) -> None:
    world.state.gold -= gold
    tower.paid += gold
    _make_final(world, tower.at)


def _make_final(world: DefenderWorld, at: Hex) -> None:
    """What was bought on this hex can no longer be undone."""
    world.state.purchases = [each for each in world.state.purchases if each.at != at]


def _tile(world: DefenderWorld, at: Hex) -> Tile:
    return world.state.tiles[world.board.index[at]]

"""The one legality check, for the rules, greyed buttons, placement ghosts and bots alike."""

import math

from snowcastle.rules.defender import messages, prices
from snowcastle.rules.defender.content import ore_title
from snowcastle.rules.defender.hexes import CASTLE, Hex, Layout
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.state import TARGETINGS, Tower
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.clock import clock

_WHILE_GUIDED = (
    messages.BuildTower | messages.SetTargeting | messages.Undo | messages.SkipGuide | messages.Hold
)
_NO_TOWER = "There is no tower there."


def refusal(world: DefenderWorld, command: Command) -> str | None:
    state = world.state
    if state.outcome:
        return "The run is over."
    if state.guided and not isinstance(command, _WHILE_GUIDED):
        return f"Build {world.rules.guide_towers} towers first."
    match command:
        case messages.PlacePiece(piece, at, edges):
            return _piece(world, piece, at, edges)
        case messages.BuildTower(tower, at, slot):
            return _tower(world, tower, at, slot)
        case messages.SellTower(at, slot):
            return None if world.tower_at(at, slot) else _NO_TOWER
        case messages.UpgradeTower(at, slot):
            return _level(world, world.tower_at(at, slot))
        case messages.UpgradeAll():
            return _all_levels(world)
        case messages.SetTargeting(at, slot, targeting):
            if targeting not in TARGETINGS:
                return "Towers cannot aim that way."
            return None if world.tower_at(at, slot) else _NO_TOWER
        case messages.BuildMine(at):
            return _mine(world, at)
        case messages.PlaceLure(at):
            return _lure(world, at)
        case messages.BuyUpgrade(upgrade):
            return _upgrade(world, upgrade)
        case messages.Undo() if not state.purchases:
            return "There is nothing to take back."
        case messages.StartWave() if state.phase != "build":
            return "A wave can only be called in the build phase."
        case messages.CloseShop() if state.phase != "shop":
            return "The shop is not holding up the next wave."
        case messages.Leave():
            return _leave(world)
        case messages.OpenEscape() if not (state.cheats and world.continuous):
            return "That cheat needs --cheats and a Continuous run."
        case messages.SkipGuide() if not (state.guided or state.advised):
            return "The guide is over."
    return None


def ground_fault(world: DefenderWorld, at: Hex, edges: Layout) -> str | None:
    """Why this layout cannot lie here, whatever the price and the moment."""
    if at == CASTLE:
        return "The castle cannot be replaced."
    if tile := world.board.tile(at):
        if tile.has_mine:
            return "A tile with a mine cannot be replaced."
        if tile.lure:
            return "A tile with a lure cannot be replaced."
    return world.board.fault_in(at, edges)


def card_fault(world: DefenderWorld, name: str, refund: int = 0) -> str | None:
    """Why this card cannot be played now, wherever it goes."""
    piece = world.content.pieces[name]
    if not world.continuous and world.state.phase != "build":
        return "Pieces are laid in the build phase."
    if wait := prices.cooldown_left(world, name):
        return f"{piece.title} is ready in {math.ceil(wait)} s."
    return _short_of(world, piece.cost - refund)


def _short_of(world: DefenderWorld, cost: int) -> str | None:
    lacking = cost - world.state.gold
    return f"You need {lacking} more gold." if lacking > 0 else None


def _piece(world: DefenderWorld, name: str, at: Hex, edges: Layout) -> str | None:
    if name not in world.content.pieces:
        return "There is no such piece."
    if edges not in world.content.pieces[name].layouts:
        return f"A {world.content.pieces[name].title} does not have that shape."
    tile = world.board.tile(at)
    if tile and (tile.piece, tile.edges) == (name, edges):
        return "That very piece is already there."
    return ground_fault(world, at, edges) or card_fault(world, name, prices.refund(world, at))


def _tower(world: DefenderWorld, name: str, at: Hex, slot: int) -> str | None:
    if name not in world.content.towers:
        return "There is no such tower."
    kind = world.content.towers[name]
    if not prices.is_unlocked(world, name):
        return f"Unlock the {kind.title} tower in the Lab first."
    if slot not in range(world.slot_count(at)):
        return "Towers stand on the slots beside a road."
    if world.tower_at(at, slot):
        return "That slot is taken."
    return _short_of(world, kind.cost)


def _level(world: DefenderWorld, tower: Tower | None) -> str | None:
    if tower is None:
        return _NO_TOWER
    cost = prices.upgrade_cost(world, tower)
    return "It is at its highest level." if cost is None else _short_of(world, cost)


def _all_levels(world: DefenderWorld) -> str | None:
    costs = [cost for tower in world.state.towers if (cost := prices.upgrade_cost(world, tower))]
    return _short_of(world, min(costs)) if costs else "No tower can be raised any higher."


def _mine(world: DefenderWorld, at: Hex) -> str | None:
    tile = world.board.tile(at)
    if at not in world.patches:
        return "A mine needs an ore patch."
    if tile is None:
        return "Lay a road over the ore first."
    if tile.has_mine:
        return "This patch already has a mine."
    return _short_of(world, prices.mine_cost(world))


def _lure(world: DefenderWorld, at: Hex) -> str | None:
    tile = world.board.tile(at)
    if tile is None or at == CASTLE:
        return "A lure goes on a road tile, away from the castle."
    if tile.lure:
        return "This tile already has a lure."
    if world.state.lure_wave == world.wave:
        return "One lure at a time: wait until the last has sprung."
    return _short_of(world, world.rules.lure_cost)


def _upgrade(world: DefenderWorld, name: str) -> str | None:
    if name not in world.content.shop:
        return "There is no such upgrade."
    if not world.continuous and world.state.phase == "fight":
        return "Upgrades are sold between waves."
    price, ore = prices.shop_price(world, name), world.content.shop[name].ore
    if price is None:
        return "It is at its highest level."
    lacking = price - world.state.ore[ore]
    if lacking <= 0:
        return None
    return f"You need {lacking} more {ore_title(ore, lacking)} from this run."


def _leave(world: DefenderWorld) -> str | None:
    if not world.continuous:
        return None if world.state.phase in ("build", "shop") else "You can leave between waves."
    if world.state.escape_open:
        return None
    return f"Meet the objective, or hold out until {clock(world.rules.continuous.escape_seconds)}."

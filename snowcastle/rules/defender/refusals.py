"""The one legality check, for the rules, greyed buttons, placement ghosts and bots alike."""

import math

from snowcastle.rules.defender import messages, prices
from snowcastle.rules.defender.hexes import CASTLE, Hex, Layout
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.state import TARGETINGS, Tower
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.refusal import Refusal, refuse

_WHILE_GUIDED = (
    messages.BuildTower | messages.SetTargeting | messages.Undo | messages.SkipGuide | messages.Hold
)
_NO_TOWER = refuse("no_tower")


def refusal(world: DefenderWorld, command: Command) -> Refusal | None:
    state = world.state
    if state.outcome:
        return refuse("run_over")
    if state.guided and not isinstance(command, _WHILE_GUIDED):
        return refuse("guide_first", need=world.rules.guide_towers)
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
                return refuse("unknown_targeting")
            return None if world.tower_at(at, slot) else _NO_TOWER
        case messages.BuildMine(at):
            return _mine(world, at)
        case messages.PlaceLure(at):
            return _lure(world, at)
        case messages.BuyUpgrade(upgrade):
            return _upgrade(world, upgrade)
        case messages.Undo() if not state.purchases:
            return refuse("nothing_to_undo")
        case messages.StartWave() if state.phase != "build":
            return refuse("not_build_phase")
        case messages.CloseShop() if state.phase != "shop":
            return refuse("shop_closed")
        case messages.Leave():
            return _leave(world)
        case messages.OpenEscape() if not (state.cheats and world.continuous):
            return refuse("cheats_off")
        case messages.SkipGuide() if not (state.guided or state.advised):
            return refuse("guide_over")
    return None


def ground_fault(world: DefenderWorld, at: Hex, edges: Layout) -> Refusal | None:
    """Why this layout cannot lie here, whatever the price and the moment."""
    if at == CASTLE:
        return refuse("castle_stays")
    if tile := world.board.tile(at):
        if tile.has_mine:
            return refuse("mine_stays")
        if tile.lure:
            return refuse("lure_stays")
    return world.board.fault_in(at, edges)


def card_fault(world: DefenderWorld, name: str, refund: int = 0) -> Refusal | None:
    """Why this card cannot be played now, wherever it goes."""
    if not world.continuous and world.state.phase != "build":
        return refuse("pieces_wait")
    if wait := prices.cooldown_left(world, name):
        return refuse("cooling_down", piece=name, seconds=math.ceil(wait))
    return _short_of(world, world.content.pieces[name].cost - refund)


def _short_of(world: DefenderWorld, cost: int) -> Refusal | None:
    lacking = cost - world.state.gold
    return refuse("need_gold", need=lacking) if lacking > 0 else None


def _piece(world: DefenderWorld, name: str, at: Hex, edges: Layout) -> Refusal | None:
    if name not in world.content.pieces:
        return refuse("unknown_piece")
    if edges not in world.content.pieces[name].layouts:
        return refuse("wrong_shape", piece=name)
    tile = world.board.tile(at)
    if tile and (tile.piece, tile.edges) == (name, edges):
        return refuse("same_piece")
    return ground_fault(world, at, edges) or card_fault(world, name, prices.refund(world, at))


def _tower(world: DefenderWorld, name: str, at: Hex, slot: int) -> Refusal | None:
    if name not in world.content.towers:
        return refuse("unknown_tower")
    kind = world.content.towers[name]
    if not prices.is_unlocked(world, name):
        return refuse("tower_locked", tower=name)
    if slot not in range(world.slot_count(at)):
        return refuse("no_slot")
    if world.tower_at(at, slot):
        return refuse("slot_taken")
    return _short_of(world, kind.cost)


def _level(world: DefenderWorld, tower: Tower | None) -> Refusal | None:
    if tower is None:
        return _NO_TOWER
    cost = prices.upgrade_cost(world, tower)
    return refuse("top_level") if cost is None else _short_of(world, cost)


def _all_levels(world: DefenderWorld) -> Refusal | None:
    costs = [cost for tower in world.state.towers if (cost := prices.upgrade_cost(world, tower))]
    return _short_of(world, min(costs)) if costs else refuse("all_at_top_level")


def _mine(world: DefenderWorld, at: Hex) -> Refusal | None:
    tile = world.board.tile(at)
    if at not in world.patches:
        return refuse("no_ore_patch")
    if tile is None:
        return refuse("no_road_on_ore")
    if tile.has_mine:
        return refuse("has_mine")
    return _short_of(world, prices.mine_cost(world))


def _lure(world: DefenderWorld, at: Hex) -> Refusal | None:
    tile = world.board.tile(at)
    if tile is None or at == CASTLE:
        return refuse("lure_needs_road")
    if tile.lure:
        return refuse("has_lure")
    if world.state.lure_wave == world.wave:
        return refuse("one_lure")
    return _short_of(world, world.rules.lure_cost)


def _upgrade(world: DefenderWorld, name: str) -> Refusal | None:
    if name not in world.content.shop:
        return refuse("unknown_upgrade")
    if not world.continuous and world.state.phase == "fight":
        return refuse("shop_waits")
    price, ore = prices.shop_price(world, name), world.content.shop[name].ore
    if price is None:
        return refuse("top_level")
    lacking = price - world.state.ore[ore]
    return refuse("need_run_ore", need=lacking, ore=ore) if lacking > 0 else None


def _leave(world: DefenderWorld) -> Refusal | None:
    if not world.continuous:
        return None if world.state.phase in ("build", "shop") else refuse("leave_waits")
    if world.state.escape_open:
        return None
    return refuse("escape_closed", time=world.rules.continuous.escape_seconds)

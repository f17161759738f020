"""The one legality check, for the rules, greyed buttons, placement ghosts and bots alike."""

import math

from snowcastle.rules.defender import messages, prices, undo
from snowcastle.rules.defender.hexes import CASTLE, Hex, Layout, opposite
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.state import TARGETINGS, Plan, Tower
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.refusal import Refusal, refuse

MOST_PLAYERS = 2

_WHILE_GUIDED = (
    messages.BuildTower
    | messages.SetTargeting
    | messages.Undo
    | messages.SkipGuide
    | messages.Hold
    | messages.SetPlayers
    | messages.Ping
    | messages.ChooseRelic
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
        case messages.PlaceStamp():
            return _stamp(world, command)
        case messages.ChooseBranch(at, slot, branch):
            return _branch(world, world.tower_at(at, slot), branch)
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
        case messages.Undo(player):
            return undo.refusal(world, player)
        case messages.ChooseRelic(relic) if relic not in state.offer:
            return refuse("not_offered")
        case messages.SetPlayers(count) if not 1 <= count <= MOST_PLAYERS:
            return refuse("player_count")
        case messages.Veto() if not state.proposal:
            return refuse("nothing_proposed")
        case messages.StartWave() if state.phase != "build":
            return refuse("not_build_phase")
        case messages.StartWave(player):
            return _proposed_already(world, "wave", player)
        case messages.CloseShop() if state.phase != "shop":
            return refuse("shop_closed")
        case messages.Leave(player):
            return _leave(world) or _proposed_already(world, "leave", player)
        case messages.OpenEscape() if not (state.cheats and world.continuous):
            return refuse("cheats_off")
        case messages.SkipGuide() if not (state.guided or state.advised):
            return refuse("guide_over")
    return None


def ground_fault(world: DefenderWorld, name: str, at: Hex, edges: Layout) -> Refusal | None:
    """Why this piece cannot lie here in this layout, whatever the price and the moment."""
    piece, tile, terrain = (
        world.content.all_pieces[name],
        world.board.tile(at),
        world.terrain_at(at),
    )
    if at == CASTLE:
        return refuse("castle_stays")
    if tile and tile.has_mine:
        return refuse("mine_stays")
    if tile and tile.lure:
        return refuse("lure_stays")
    if tile and tile.bursts:
        return refuse("camp_stays")
    if terrain and terrain.blocks:
        return refuse("old_road" if terrain.old_road else "blocked")
    if terrain and terrain.needs_bridge and not piece.bridge:
        return refuse("needs_bridge")
    if not tile and not piece.slots and world.tower_at(at, 0):
        return refuse("no_room_for_tower")
    return world.board.fault_in(at, edges, piece.overpass) or _walls_up_gate(world, at, edges)


def _walls_up_gate(world: DefenderWorld, at: Hex, edges: Layout) -> Refusal | None:
    """With two gates and a road between them, either could otherwise be shut for good."""
    gates = (edge for edge in world.state.tiles[0].edges if CASTLE.neighbour(edge) == at)
    return refuse("cuts_road") if any(opposite(edge) not in edges for edge in gates) else None


def card_fault(world: DefenderWorld, name: str, refund: int = 0) -> Refusal | None:
    """Why this card cannot be played now, wherever it goes."""
    if name in world.content.rare_pieces and name not in world.state.dealt:
        return refuse("not_dealt", piece=name)
    if not world.continuous and world.state.phase != "build":
        return refuse("pieces_wait")
    if wait := prices.cooldown_left(world, name):
        return refuse("cooling_down", piece=name, seconds=math.ceil(wait))
    return _short_of(world, world.content.all_pieces[name].cost - refund)


def _short_of(world: DefenderWorld, cost: int) -> Refusal | None:
    lacking = cost - world.state.gold
    return refuse("need_gold", need=lacking) if lacking > 0 else None


def _piece(world: DefenderWorld, name: str, at: Hex, edges: Layout) -> Refusal | None:
    if name not in world.content.all_pieces:
        return refuse("unknown_piece")
    if edges not in world.content.all_pieces[name].layouts:
        return refuse("wrong_shape", piece=name)
    tile = world.board.tile(at)
    if tile and (tile.piece, tile.edges) == (name, edges):
        return refuse("same_piece")
    return ground_fault(world, name, at, edges) or card_fault(world, name, prices.refund(world, at))


def _stamp(world: DefenderWorld, stamp: messages.PlaceStamp) -> Refusal | None:
    faults = (_tower_kind(world, name) for name in stamp.towers)
    if fault := _piece(world, stamp.piece, stamp.at, stamp.edges) or next(
        filter(None, faults), None
    ):
        return fault
    cost = prices.stamp_cost(world, stamp.piece, stamp.towers)
    if len(stamp.towers) > world.content.all_pieces[stamp.piece].slots:
        return refuse("too_few_slots", piece=stamp.piece)
    return _short_of(world, cost - prices.refund(world, stamp.at))


def _tower_kind(world: DefenderWorld, name: str) -> Refusal | None:
    if name not in world.content.towers:
        return refuse("unknown_tower")
    return None if prices.is_unlocked(world, name) else refuse("tower_locked", tower=name)


def _tower(world: DefenderWorld, name: str, at: Hex, slot: int) -> Refusal | None:
    if fault := _tower_kind(world, name):
        return fault
    if slot not in range(world.slot_count(at)):
        return refuse("no_slot")
    if world.tower_at(at, slot):
        return refuse("slot_taken")
    return _short_of(world, world.content.towers[name].cost)


def _level(world: DefenderWorld, tower: Tower | None) -> Refusal | None:
    if tower is None:
        return _NO_TOWER
    if (cost := prices.upgrade_cost(world, tower)) is not None:
        return _short_of(world, cost)
    can_branch = not tower.branch and world.content.branches_of(tower.kind)
    return refuse("choose_branch" if can_branch else "top_level")


def _branch(world: DefenderWorld, tower: Tower | None, branch: str) -> Refusal | None:
    if tower is None:
        return _NO_TOWER
    if branch not in world.content.branches_of(tower.kind):
        return refuse("unknown_branch")
    if tower.branch:
        return refuse("has_branched")
    if tower.level < len(world.rules.levels):
        return refuse("branch_waits", level=len(world.rules.levels))
    return _short_of(world, prices.branch_cost(world, tower))


def _proposed_already(world: DefenderWorld, what: Plan, player: int) -> Refusal | None:
    proposal = world.state.proposal
    waiting = proposal and (proposal.what, proposal.player) == (what, player)
    return refuse("partner_decides") if waiting else None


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

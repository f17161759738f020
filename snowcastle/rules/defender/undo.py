"""Takes back a player's own last purchase, whatever the other has bought since."""

from snowcastle.rules.defender import rerouting
from snowcastle.rules.defender.board import Board
from snowcastle.rules.defender.messages import Undone
from snowcastle.rules.defender.state import Purchase
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.refusal import Refusal, refuse


def last_purchases(world: DefenderWorld, player: int) -> list[Purchase]:
    """What one Undo takes back, newest first: one purchase, or all of a stamp."""
    found: list[Purchase] = []
    for purchase in reversed(world.state.purchases):
        if purchase.player == player:
            if found and not (found[-1].stamped and purchase.at == found[-1].at):
                break
            found.append(purchase)
    return found


def refusal(world: DefenderWorld, player: int) -> Refusal | None:
    own, tiles = last_purchases(world, player), world.state.tiles
    if not own:
        return refuse("nothing_to_undo")
    at = own[-1].at
    if own[-1].what != "piece":
        return None
    if sum(purchase.at == at for purchase in world.state.purchases) > len(own):
        return refuse("built_on")
    if tiles[-1].at != at and not Board([tile for tile in tiles if tile.at != at]).is_whole:
        return refuse("built_on")
    return None


def undo(world: DefenderWorld, player: int) -> None:
    state = world.state
    for purchase in last_purchases(world, player):
        state.purchases.remove(purchase)
        state.gold += purchase.gold
        tile = world.board.tile(purchase.at)
        match purchase.what:
            case "tower" if tower := world.tower_at(purchase.at, purchase.slot):
                world.remove_tower(tower)
            case "piece" if tile:
                _take_up(world, world.board.index[tile.at])
            case "mine" if tile:
                tile.mine_due = None
                world.post_towers_on(tile.at)
            case "lure" if tile:
                tile.lure, state.lure_wave = False, None
        world.events.append(Undone(purchase.what, purchase.at, purchase.gold))


def _take_up(world: DefenderWorld, index: int) -> None:
    state, piece = world.state, world.state.tiles[index].piece
    if piece in world.content.rare_pieces:
        state.dealt.append(piece)
    else:
        state.piece_ready_at[piece] = state.tick
    state.tally.tiles -= 1
    rerouting.forget_tile(world, index)
    furthest = max(tile.at.ring for tile in state.tiles)
    state.zone = max(state.boss_zone, min(state.zone, world.content.zone_of(furthest)))

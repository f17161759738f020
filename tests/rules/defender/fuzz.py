"""Random commands, most of them aimed near the board so that many are legal."""

from snowcastle.rules.defender import messages, queries
from snowcastle.rules.defender.state import TARGETINGS


def random_command(world, dice):
    content, board, state = world.content, world.board, world.state
    at, player = dice.pick(board.tiles).at, dice.whole(0, 1)
    near = dice.pick([at, at.neighbour(dice.whole(0, 5)), *board.frontier[:2]])
    piece = dice.pick([*content.pieces, *state.dealt * 3, dice.pick(list(content.rare_pieces))])
    legal = dice.chance(0.7) and queries.layouts_at(world, piece, near)
    edges = dice.pick(legal or content.all_pieces[piece].layouts)
    site, slot = dice.pick([at, at, *state.energized[-1:]]), dice.whole(0, 3)
    kinds = tuple(dice.pick([*content.towers, "moat"]) for _ in range(dice.whole(1, 3)))
    tower = dice.pick(state.towers[:3]) if state.towers and dice.chance(0.7) else None
    built = (tower.at, tower.slot) if tower else (site, slot)
    branches = content.branches_of(tower.kind) if tower else list(content.branches)
    return dice.pick(
        [
            *[messages.PlacePiece(piece, near, edges, player)] * 8,
            *[messages.PlaceStamp(piece, near, edges, kinds, player)] * 2,
            *[messages.BuildTower(kinds[0], site, slot, player)] * 6,
            messages.SellTower(site, slot),
            *[messages.UpgradeTower(*built)] * 2,
            messages.ChooseBranch(*built, dice.pick([*branches, "moat"])),
            messages.UpgradeAll(),
            messages.SetTargeting(*built, dice.pick(TARGETINGS)),
            messages.BuildMine(near, player),
            messages.PlaceLure(near, player),
            *[messages.Undo(player)] * 3,
            messages.BuyUpgrade(dice.pick([*content.shop, "moat"])),
            messages.ChooseRelic(dice.pick([*state.offer, "moat"])),
            messages.SetPlayers(dice.whole(0, 3)),
            messages.Veto(player),
            messages.Ping(near, player),
            *[messages.StartWave(player)] * 2,
            messages.CloseShop(),
            messages.OpenEscape(),
            messages.SkipGuide(),
            messages.Hold(),
        ]
    )

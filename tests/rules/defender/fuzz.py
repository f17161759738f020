"""Random commands, most of them aimed near the board so that many are legal."""

from snowcastle.rules.defender import messages, queries
from snowcastle.rules.defender.state import TARGETINGS


def random_command(world, dice):
    content, board = world.content, world.board
    at = dice.pick(board.tiles).at
    near = dice.pick([at, at.neighbour(dice.whole(0, 5)), *board.frontier[:2]])
    piece, slot = dice.pick(list(content.pieces)), dice.whole(0, 2)
    legal = dice.chance(0.7) and queries.layouts_at(world, piece, near)
    place = messages.PlacePiece(piece, near, dice.pick(legal or content.pieces[piece].layouts))
    build = messages.BuildTower(dice.pick([*content.towers, "moat"]), at, slot)
    return dice.pick(
        [
            *[place] * 8,
            *[build] * 6,
            messages.SellTower(at, slot),
            messages.UpgradeTower(at, slot),
            messages.UpgradeAll(),
            messages.SetTargeting(at, slot, dice.pick(TARGETINGS)),
            messages.BuildMine(near),
            messages.PlaceLure(near),
            messages.Undo(),
            messages.Undo(),
            messages.BuyUpgrade(dice.pick([*content.shop, "moat"])),
            messages.StartWave(),
            messages.CloseShop(),
            messages.OpenEscape(),
            messages.SkipGuide(),
            messages.Hold(),
        ]
    )

"""Tower Defender's icons, its cards' pictures, and its card in the launcher."""

import itertools

from art.defender import markers
from art.defender.effects import ICONS
from art.defender.ground import GRASSES, HexPainter
from art.defender.palette import PALETTE
from art.defender.poster import poster
from art.defender.scenery import PARTS
from art.kit.picture import blit, middle
from art.kit.sheet import Sheet
from snowcastle.rules.defender.hexes import EDGES

CARD_WINDOW = (38, 28)
ON_THE_BOARD = ("bolt", "down", "flake", "head")


def draw() -> Sheet:
    sheet = Sheet(PALETTE)
    sheet.add("card", poster(), (0, 0))
    sheet.add("sweep", markers.cooldown_sweeps(*CARD_WINDOW), (0, 0))
    icons = {name: icon for name, icon in ICONS.items() if name not in ON_THE_BOARD}
    icons |= {"mine": PARTS["mine"], "lure": PARTS["lure"]}
    hexes = HexPainter(0.7)
    for count in EDGES:
        for layout in itertools.combinations(EDGES, count + 1):
            piece = hexes.cliff(0)
            blit(piece, hexes.grass(GRASSES["oak"], 1), 0, 0)
            blit(piece, hexes.road(layout), 0, 0)
            icons["piece_" + "".join(map(str, layout))] = piece
    for name, icon in icons.items():
        sheet.add(name, icon, middle(icon))
    return sheet

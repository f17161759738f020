"""Tower Defender's unbuilt land: each kind of cover, in each band of darkness."""

from art.defender import wilds
from art.defender.ground import FROSTS, HexPainter
from art.defender.palette import PALETTE
from art.kit.sheet import Sheet


def draw() -> Sheet:
    sheet, hexes = Sheet(PALETTE, tight=True), HexPainter(3)
    for cover in wilds.COVERS:
        for band, ramp in enumerate(FROSTS):
            frames = [wilds.wild_hex(hexes, cover, ramp, seed) for seed in range(wilds.VARIANTS)]
            sheet.add(f"{cover}_{band}", frames, hexes.anchor)
    return sheet

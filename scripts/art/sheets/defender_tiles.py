"""Tower Defender's terrain and rare tiles.

A rare tile may have a layer `_under` its road, a road `_surface`, and a `_landmark` that stands.
"""

from art.defender import terrain
from art.defender.ground import HexPainter
from art.defender.palette import PALETTE
from art.defender.terrain import BUILDINGS, HEADROOM, VARIANTS
from art.kit.picture import middle, trim
from art.kit.sheet import Sheet


def draw() -> Sheet:
    sheet, hexes = Sheet(PALETTE, tight=True), HexPainter(3)
    for paint in (terrain.mountain, terrain.lake, terrain.hill, terrain.ruin, terrain.old_road):
        variants = [paint(hexes, seed) for seed in range(VARIANTS)]
        sheet.add(paint.__name__, variants, (hexes.anchor[0], hexes.anchor[1] + HEADROOM))
        icon = BUILDINGS["ruin"] if paint is terrain.ruin else terrain.miniature(variants[0])
        sheet.add(f"{paint.__name__}_icon", icon, middle(icon))
    layers = {
        "hill_under": terrain.hill_ledges,
        "bridge_under": terrain.river,
        "bridge_surface": terrain.planks,
        "bastion_under": terrain.paving,
        "bastion_surface": terrain.cobbles,
        "tar_under": terrain.puddles,
        "tar_surface": terrain.pitch,
        "toll_surface": terrain.cobbles,
    }
    for name, layer in layers.items():
        sheet.add(name, layer(hexes), hexes.anchor)
    for name in ("watchtower", "forge", "toll", "bastion", "tar", "war_banner"):
        frames = terrain.landmark(name)
        sheet.add(f"{name}_landmark", frames, (frames[0].shape[1] // 2, len(frames[0]) - 5), fps=3)
    emblems = {
        name: trim(BUILDINGS[name]) for name in ("watchtower", "forge", "toll", "bastion", "tar")
    }
    emblems["bridge"] = terrain.miniature(terrain.river(hexes))
    emblems["crossing"] = trim(terrain.overpass(0)[::2, ::2])
    for name, emblem in emblems.items():
        sheet.add(f"{name}_icon", emblem, middle(emblem))
    sheet.add("overpass", [terrain.overpass(axis) for axis in range(3)], (25, 22))
    sheet.add("tunnel", terrain.tunnel(), (20, 15), fps=4)
    sheet.add("cracks", terrain.cracks(), (20, 14), fps=6)
    sheet.add("stun", terrain.stun(), (14, 14), fps=12)
    sheet.add("plinth", terrain.plinth(), (17, 9))
    return sheet

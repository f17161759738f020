"""The layers and scenery from which Tower Defender builds its ground."""

from art.defender import scenery
from art.defender.ground import FROSTS, GRASSES, HexPainter
from art.defender.palette import PALETTE
from art.defender.scenery import PARTS, shadowed
from art.kit.picture import Picture, middle, swaps, trim
from art.kit.sheet import Sheet
from snowcastle.rules.defender.hexes import EDGES


def draw() -> Sheet:
    sheet = Sheet(PALETTE)
    hexes = HexPainter(3)
    for name, frames in _layers(hexes).items():
        sheet.add(name, frames, hexes.anchor)
    for name, variants in _standing().items():
        padded = [shadowed(trim(variant)) for variant in variants]
        for index, picture in enumerate(padded):
            sheet.add(f"{name}_{index}", picture, (picture.shape[1] // 2, len(picture) - 3))
    for name, painter in (("pond", scenery.pond), ("wheat", scenery.wheat)):
        for seed in range(3):
            sheet.add(f"{name}_{seed}", painter(seed), middle(painter(seed)))
    for index, petals in enumerate("wXN"):
        sheet.add(f"flowers_{index}", scenery.flowers(petals))
    sheet.add("stake_0", PARTS["stake"])
    sheet.add("pennant", [swaps(f"y{key} Y{key}")[PARTS["pennant"]] for key in "yOrq"], (1, 8))
    return sheet


def _layers(hexes: HexPainter) -> dict[str, list[Picture]]:
    layers = {
        "cliff": [hexes.cliff(seed) for seed in range(3)],
        "shadow": [hexes.stencil(hexes.inset > -1, "_")],
        "yard": [hexes.yard()],
    }
    for band, ramp in enumerate(FROSTS):
        layers[f"frost_{band}"] = [hexes.frost(ramp, 0)]
    for name, ramp in GRASSES.items():
        layers[f"grass_{name}"] = [hexes.grass(ramp, seed) for seed in range(4)]
    for ore, key in zip(scenery.ORES, "uxgr", strict=True):
        layers[f"plot_{ore}"] = [hexes.ore_plot(key)]
    for edge in EDGES:
        layers[f"snow_{edge}"] = [hexes.snow(edge, seed) for seed in range(3)]
    return layers


def _standing() -> dict[str, list[Picture]]:
    typed = ("tent", "totem", "cottage", "sheep", "rock", "bush", "barrier", "campfire")
    return {
        "oak": [scenery.oak(seed) for seed in range(6)],
        "pine": [scenery.pine(tiers, ramp) for tiers in (2, 3, 4) for ramp in ("abEF", "abcE")],
        **{name: [PARTS[name]] for name in typed},
    }

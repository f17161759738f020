"""What Tower Defender lays over a whole hex: a road for every layout, energy and signs."""

import itertools

from art.defender.ground import GRID_STEP, HexPainter
from art.defender.palette import PALETTE
from art.kit.sheet import Sheet
from snowcastle.rules.defender.hexes import EDGES
from snowcastle.rules.defender.shapes import CASTLE_EDGE


def draw() -> Sheet:
    hexes = HexPainter(3)
    layers = {
        "reach": [hexes.outline()],
        "energy": [hexes.energy(step) for step in range(GRID_STEP)],
        "open_spot": [hexes.open_spot()],
        "cursor": [hexes.cursor(swell) for swell in (0, 0, 1, 2, 2, 1)],
    }
    for second_gate in EDGES:
        gates = tuple(sorted({second_gate, CASTLE_EDGE}))
        layers["road_castle_" + "".join(map(str, gates))] = [hexes.road(gates, castle=True)]
    for count in EDGES:
        for layout in itertools.combinations(EDGES, count + 1):
            layers["road_" + "".join(map(str, layout))] = [hexes.road(layout)]
    sheet = Sheet(PALETTE, tight=True)
    for name, frames in layers.items():
        sheet.add(name, [frame[: 2 * hexes.anchor[1]] for frame in frames], hexes.anchor, fps=10)
    return sheet

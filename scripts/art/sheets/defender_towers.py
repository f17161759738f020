"""Tower Defender's towers. Each animation holds sixteen aims for each of four levels."""

from art.defender.brush import rimmed
from art.defender.palette import PALETTE
from art.defender.towers import AIMS, ANCHOR, DESIGNS, LEVELS, tower
from art.kit.picture import middle, trim
from art.kit.sheet import Sheet


def draw() -> Sheet:
    sheet = Sheet(PALETTE, tight=True)
    poses = [(level + 1, aim) for level in range(LEVELS) for aim in range(AIMS)]
    for kind, design in DESIGNS.items():
        ready = [tower(design, *pose) for pose in poses]
        sheet.add(kind, ready, ANCHOR)
        sheet.add(f"{kind}_firing", [tower(design, *pose, firing=True) for pose in poses], ANCHOR)
        sheet.add(f"{kind}_far", [rimmed(frame, "w") for frame in ready], ANCHOR)
        icon = trim(ready[0] * (ready[0] != ord("_")))
        sheet.add(f"{kind}_icon", icon, middle(icon))
    return sheet

"""The branches of Tower Defender's towers. Each animation holds sixteen aims."""

from art.defender.branches import BRANCHES
from art.defender.brush import rimmed
from art.defender.palette import PALETTE
from art.defender.towers import AIMS, ANCHOR, LEVELS, tower
from art.kit.picture import middle, trim
from art.kit.sheet import Sheet

_ICON_ROWS = 24


def draw() -> Sheet:
    sheet = Sheet(PALETTE, tight=True, share_repeats=True)
    for name, design in BRANCHES.items():
        ready = [tower(design, LEVELS, aim) for aim in range(AIMS)]
        firing = [tower(design, LEVELS, aim, firing=True) for aim in range(AIMS)]
        sheet.add(name, ready, ANCHOR)
        sheet.add(f"{name}_firing", firing, ANCHOR)
        sheet.add(f"{name}_far", [rimmed(frame, "w") for frame in ready], ANCHOR)
        icon = trim(ready[1] * (ready[1] != ord("_")))[:_ICON_ROWS]
        sheet.add(f"{name}_icon", icon, middle(icon))
    return sheet

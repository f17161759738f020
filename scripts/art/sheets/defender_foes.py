"""Tower Defender's enemies. A walk holds four steps for each of six facings."""

from art.defender import foes
from art.defender.palette import PALETTE
from art.kit.sheet import Sheet


def draw() -> Sheet:
    sheet = Sheet(PALETTE, tight=True)
    for kind in foes.PAINTERS:
        frames = foes.walk(kind)
        height, width = frames[0].shape
        feet = (width // 2, height - (8 if kind == "cart" else foes.FOOT_MARGIN))
        sheet.add(kind, frames, feet)
        sheet.add(f"{kind}_far", [foes.from_afar(frame) for frame in frames], feet)
        sheet.add(f"{kind}_chilled", [foes.chilled(frame) for frame in frames], feet)
        fall = foes.defeat(kind)
        sheet.add(f"{kind}_defeat", fall, (len(fall[0]) // 2, len(fall[0]) - 7), fps=16)
    return sheet

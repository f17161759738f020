"""Tower Defender's enemies. A walk holds four steps for each of six facings."""

from art.defender import foes
from art.defender.palette import PALETTE
from art.kit.picture import middle
from art.kit.sheet import Sheet


def draw() -> Sheet:
    sheet = Sheet(PALETTE, tight=True)
    for kind in foes.PAINTERS:
        frames = foes.walk(kind)
        height, width = frames[0].shape
        feet = (width // 2, height - (8 if kind == "cart" else foes.FOOT_MARGIN))
        sheet.add(kind, frames, feet)
        sheet.add(f"{kind}_far", [foes.from_afar(kind, frame) for frame in frames], feet)
        stills = frames[:: foes.STEPS]
        sheet.add(f"{kind}_hurt", [foes.hurt(frame) for frame in stills], feet)
        sheet.add(f"{kind}_struck", [foes.struck(kind, frame) for frame in stills], feet)
        sheet.add(f"{kind}_icon", foes.icon(kind), middle(foes.icon(kind)))
        sheet.add(f"{kind}_chilled", [foes.chilled(kind, frame) for frame in frames], feet)
        for act, film in (("defeat", foes.defeat(kind)), ("attack", foes.attack(kind))):
            size = len(film[0])
            sheet.add(f"{kind}_{act}", film, (size // 2, size - foes.STAGE_FLOOR), fps=16)
    return sheet

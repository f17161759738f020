"""Tower Defender's enemies. A walk holds four steps for each of six facings."""

from art.defender import foes
from art.defender.palette import PALETTE
from art.kit.picture import Picture, middle
from art.kit.sheet import Sheet


def draw() -> Sheet:
    sheet = Sheet(PALETTE, tight=True)
    for kind in foes.PAINTERS:
        _add_looks(sheet, kind, kind, foes.walk(kind))
        _add_looks(sheet, kind, f"{kind}_far", foes.walk(kind, far=True))
        sheet.add(f"{kind}_icon", foes.icon(kind), middle(foes.icon(kind)))
        for act, film in (("defeat", foes.defeat(kind)), ("attack", foes.attack(kind))):
            size = len(film[0])
            sheet.add(f"{kind}_{act}", film, (size // 2, size - foes.STAGE_FLOOR), fps=16)
    shadows = [PALETTE.rgba(each) for each in foes.wing_shadows()]
    for shadow in shadows:  # faded here, since software OpenGL copies faster than it fades
        shadow[..., 3] = shadow[..., 3] * 0.6
    sheet.add("wing_shadow", shadows, middle(shadows[0][..., 0]))
    return sheet


def _add_looks(sheet: Sheet, kind: str, name: str, frames: list[Picture]) -> None:
    height, width = frames[0].shape
    feet = (width // 2, height - (8 if kind == "cart" else foes.FOOT_MARGIN))
    stills = frames[:: foes.STEPS]
    sheet.add(name, frames, feet)
    sheet.add(f"{name}_hurt", [foes.hurt(frame) for frame in stills], feet)
    sheet.add(f"{name}_struck", [foes.struck(kind, frame) for frame in stills], feet)
    sheet.add(f"{name}_chilled", [foes.chilled(kind, frame) for frame in frames], feet)

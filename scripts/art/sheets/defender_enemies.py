"""Tower Defender's enemies. A walk holds four steps for each of six facings."""

from art.defender import enemies, raiders
from art.defender.palette import PALETTE
from art.kit.picture import Picture, middle
from art.kit.sheet import Sheet


def draw() -> Sheet:
    sheet = Sheet(PALETTE, tight=True, share_repeats=True)
    for kind in enemies.FIGURES:
        _add_looks(sheet, kind, kind, enemies.walk(kind))
        _add_looks(sheet, kind, f"{kind}_far", enemies.walk(kind, far=True))
        sheet.add(f"{kind}_icon", enemies.icon(kind), middle(enemies.icon(kind)))
        for act, film in (("defeat", enemies.defeat(kind)), ("attack", enemies.attack(kind))):
            size = len(film[0])
            sheet.add(f"{kind}_{act}", film, (size // 2, size - enemies.STAGE_FLOOR), fps=16)
    sheet.add("mound", [raiders.mound(step) for step in range(enemies.STEPS)], (10, 10))
    shadows = [PALETTE.rgba(each) for each in enemies.wing_shadows()]
    for shadow in shadows:  # faded here, since software OpenGL copies faster than it fades
        shadow[..., 3] = shadow[..., 3] * 0.6
    sheet.add("wing_shadow", shadows, middle(shadows[0][..., 0]))
    return sheet


def _add_looks(sheet: Sheet, kind: str, name: str, frames: list[Picture]) -> None:
    height, width = frames[0].shape
    feet = (width // 2, height - enemies.FIGURES[kind].foot_margin)
    stills = frames[:: enemies.STEPS]
    sheet.add(name, frames, feet)
    sheet.add(f"{name}_hurt", [enemies.hurt(frame) for frame in stills], feet)
    sheet.add(f"{name}_struck", [enemies.struck(kind, frame) for frame in stills], feet)
    sheet.add(f"{name}_chilled", [enemies.chilled(kind, frame) for frame in frames], feet)

"""The layers from which the game composes each player's hero."""

from dataclasses import replace

from art.cast import heroes
from art.cast.hero_poses import FACINGS, animations, dig, hurt
from art.cast.puppet import add_frames
from art.kit.palette import Palette
from art.kit.sheet import Sheet
from art.kit.winter import SHOVEL_METALS, WINTER

# The game swaps these, with skin S s and coat P p q, for the colours that a player picks.
DYES = {
    "blush": "Eff9fb0",
    "hair": "Hf0b060 Kc87c40 k8a4a38",
    "scarf": "Mff8070 Ne8404c na02848",
    "under a hat": f"{heroes.NO_HAIR}ff00ff",
}


def draw() -> Sheet:
    palette = Palette(DYES)
    palette.colours |= WINTER.colours
    sheet = Sheet(palette)
    for facing in FACINGS:
        for name, (fps, poses) in animations(facing).items():
            _add(sheet, f"{name}.{facing}", [heroes.upright(pose, facing) for pose in poses], fps)
        _add(sheet, f"slide.{facing}", [heroes.sliding(facing, frame) for frame in (0, 1)], 12)
        caught, throws = hurt(facing)[1], animations(facing)["throw"][1]
        rising = [heroes.frozen(caught, facing, height) for height in (8, 16, 24, 32)]
        _add(sheet, f"freezing.{facing}", rising, 14)
        shiver = [replace(caught, lean=lean) for lean in (0, 0, 0, 0, 1, -1, 1, -1)]
        _add(sheet, f"frozen.{facing}", [heroes.frozen(pose, facing) for pose in shiver], 10)
        toss = [heroes.frozen(replace(pose, face="ouch"), facing) for pose in throws[:3]]
        _add(sheet, f"frozen_throw.{facing}", toss, 9)
        for kind, wear in (("hair", heroes.hair), ("hat", heroes.hat), ("extra", heroes.extra)):
            for style in heroes.styles(kind):
                # Anchored at the top left corner of the box around the skull.
                sheet.add(f"{kind}.{style}.{facing}", wear(style, facing), (3, heroes.SKULL_TOP))
    for grade, metal in enumerate(SHOVEL_METALS, 1):
        strokes = [heroes.upright(pose, "side", metal) for pose in dig("side")]
        _add(sheet, f"dig_{grade}.side", strokes, animations("side")["dig"][0])
    for mood in ("smile", "wink", "joy", "ouch", "ice"):
        _add(sheet, f"portrait_{mood}.down", [heroes.portrait(mood)], 1)
    return sheet


def _add(sheet: Sheet, name: str, frames: list[heroes.Layers], fps: float) -> None:
    for layer, pictures in zip(heroes.Layers._fields, zip(*frames, strict=True), strict=True):
        add_frames(sheet, f"{layer}.{name}", pictures, fps)

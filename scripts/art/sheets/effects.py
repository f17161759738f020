"""Shots, puffs, marks and weapon icons, anchored at their centres."""

from art.cast import effects
from art.cast.puppet import FEET, add_frames
from art.kit.sheet import Sheet
from art.kit.winter import WINTER

_SHADOW_ALPHA = 0.3
"""In the picture, since software OpenGL copies twice as fast as it fades."""


def draw() -> Sheet:
    sheet = Sheet(WINTER, tight=True)
    for name, part in effects.PARTS.items():
        add_frames(sheet, name, [effects.centred(part)])
    for name, radius in (("pellet", 1.5), ("snowball", 2.5), ("snowball_big", 4.5)):
        add_frames(sheet, name, [effects.snowball(radius)])
    for radius in effects.GIANT_RADII:
        rolling = [effects.giant_snowball(radius, turn / 12) for turn in range(12)]
        add_frames(sheet, f"giant_snowball.{radius}", rolling, 12)
    for style in range(4):
        add_frames(sheet, f"ring.{style}", [effects.ring(style)])
    add_frames(sheet, "snowball_enemy", [effects.enemy_snowball()])
    for half_width in range(26):
        shadow = WINTER.rgba(effects.shadow(half_width))
        shadow[..., 3] = shadow[..., 3] * _SHADOW_ALPHA
        sheet.add(f"shadow.{half_width}", shadow, FEET)
    add_frames(sheet, "muzzle", effects.puff(5, 4), 26)
    add_frames(sheet, "puff", effects.puff(8), 22)
    add_frames(sheet, "steam", effects.puff(4, 6), 13)
    add_frames(sheet, "puff_big", effects.puff(18, 8), 18)
    add_frames(sheet, "hit", effects.hit(), 26)
    add_frames(sheet, "dust", effects.dust(), 14)
    add_frames(sheet, "splat", effects.splat(), 18)
    add_frames(sheet, "shatter", effects.shatter(), 20)
    add_frames(sheet, "sparkle", effects.sparkle(), 14)
    add_frames(sheet, "coin", effects.coin(), 10)
    return sheet

"""What a fight leaves on a strip: a blizzard, an icy lane, gift wrap and the front's pennants."""

import numpy as np

from art.kit.picture import Picture, blank, coordinates, noise, outline, rect
from art.world.groundwork import present
from art.world.paint import WORLD_INK, fill

_LANE_WIDTH, _STORM_HEIGHT, _ICE_HEIGHT = 84, 224, 156
_FRAMES = 6


def storm() -> list[Picture]:
    """Slanting gusts that loop, over a haze with ragged edges."""
    frames = []
    gusts = np.random.default_rng(4).integers((0, 0, 5), (_LANE_WIDTH, _STORM_HEIGHT, 15), (150, 3))
    for frame in range(_FRAMES):
        sheet = blank(_LANE_WIDTH, _STORM_HEIGHT)
        xs, ys = coordinates(sheet)
        edge = np.minimum(np.minimum(xs, _LANE_WIDTH - xs), np.minimum(ys, _STORM_HEIGHT - ys))
        inside = edge + np.sin(ys / 9 + frame * np.pi / 3) * 3 > 4
        sheet[inside & ((xs + ys) % 2 == 0)] = ord("3")
        for x, y, length in gusts:
            along = (x + frame * _LANE_WIDTH // _FRAMES + np.arange(length)) % _LANE_WIDTH
            sheet[(y + along // 3) % _STORM_HEIGHT, along] = ord("1")
        frames.append(sheet * (edge > 1))
    return frames


def ice_slide() -> list[Picture]:
    """Pale ice, with chevrons that run downhill."""
    frames = []
    for frame in range(_FRAMES):
        sheet = blank(_LANE_WIDTH, _ICE_HEIGHT)
        xs, ys = coordinates(sheet)
        across = abs(xs - _LANE_WIDTH / 2 + 0.5)
        edge = np.minimum(_LANE_WIDTH / 2 - across, np.minimum(ys, _ICE_HEIGHT - ys))
        depth = edge + noise(sheet, 5, 7, 2) * 3 + (xs + ys) % 2 * 2
        fill(sheet, depth > 7, "ITj", np.digitize(depth, [10, 13]))
        chevrons = ((ys + across * 0.7 - frame * 4) % 24 < 4) & (across < 16) & (depth > 12)
        sheet[chevrons] = ord("I")
        frames.append(sheet)
    return frames


def wrapped_stall() -> Picture:
    return present(38, 26)


def pennant() -> list[Picture]:
    frames = []
    for flutter in (0, 1):
        flag = blank(9, 15)
        xs, ys = coordinates(flag)
        fill(flag, (xs > 0) & (abs(ys - 3 - flutter * (xs > 4)) < 3.6 - xs * 0.42), "Yy", ys > 2)
        rect(flag, 0, 0, 1, 15, "W")
        frames.append(outline(flag, WORLD_INK))
    return frames

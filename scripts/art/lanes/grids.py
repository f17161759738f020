"""The typed pictures, and the marks that tell teams apart."""

from pathlib import Path

import numpy as np

from art.kit.picture import Picture, coordinates, keys, outline, read_grids
from art.world.paint import WORLD_INK

PROPS = read_grids(Path(__file__).with_name("props.txt"), WORLD_INK)
ICONS = read_grids(Path(__file__).with_name("icons.txt"), WORLD_INK)

TEAMS = (("heart", "Ppq"), ("diamond", "Tte"), ("star", "Yyo"), ("tree", "Llc"))
"""Each team's shape, and its colours from light to dark."""


def shape_of(team: int, key: str) -> Picture:
    return np.where(PROPS[TEAMS[team][0]][1:-1, 1:-1] == ord("1"), ord(key), 0).astype(np.uint8)


def emblem(team: int, scale: int = 1) -> Picture:
    shape = shape_of(team, "1").repeat(scale, axis=0).repeat(scale, axis=1)
    xs, ys = coordinates(shape)
    tones = keys(TEAMS[team][1])[np.digitize(xs + ys, [7 * scale, 10 * scale])]
    return outline(tones * (shape > 0), "0")

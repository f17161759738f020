"""Small, flat things that lie about in the snow and say what kind of place this is."""

from pathlib import Path

from art.kit.picture import read_grids
from art.world.paint import WORLD_INK

LITTER = read_grids(Path(__file__).with_suffix(".txt"), WORLD_INK)

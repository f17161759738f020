"""Icons for co-op's gifts. The first twenty are on the `coop_hud` sheet."""

from pathlib import Path

from art.kit.picture import read_grids
from art.kit.sheet import Sheet
from art.kit.winter import INK, WINTER


def draw() -> Sheet:
    sheet = Sheet(WINTER)
    for name, picture in read_grids(Path(__file__).with_suffix(".txt"), INK).items():
        height, width = picture.shape
        sheet.add(name, picture, anchor=(width // 2, height // 2))
    return sheet

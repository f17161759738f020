"""Icons for gifts, besides those on the `coop_hud` sheet, and what Endless adds."""

from pathlib import Path

from art.kit.picture import Picture, blank, coordinates, outline, read_grids
from art.kit.sheet import Sheet
from art.kit.winter import INK, WINTER


def draw() -> Sheet:
    sheet = Sheet(WINTER)
    for name, picture in read_grids(Path(__file__).with_suffix(".txt"), INK).items():
        height, width = picture.shape
        sheet.add(name, picture, anchor=(width // 2, height // 2))
    sheet.add("signpost_0", signpost("dTc")[:, ::-1], anchor=(17, 32))
    sheet.add("signpost_1", signpost("oYr"), anchor=(13, 32))
    return sheet


def signpost(paint: str) -> Picture:
    """It points right. The board is left bare, for an icon."""
    face, light, shade = map(ord, paint)
    picture = blank(28, 32)
    xs, ys = coordinates(picture)
    picture[(abs(xs - 11.5) < 2) & (ys > 2)] = ord("W")
    picture[(xs == 13) & (ys > 2)] = ord("w")
    board = (abs(ys - 12) <= 9) & (xs <= 27 - abs(ys - 12) * 0.7)
    picture[board] = face
    picture[board & ((xs == 0) | (ys == 4))] = light
    picture[board & (ys >= 20)] = shade
    picture[(xs < 22) & (ys <= 3) & (ys >= 1 + (abs(xs - 9) > 6) + (xs % 7 == 3))] = ord("1")
    picture[(ys >= 29) & (abs(xs - 11.5) < 2 * (ys - 27))] = ord("2")
    return outline(picture, "h")

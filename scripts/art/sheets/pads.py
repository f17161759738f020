"""The buttons of Xbox, PlayStation and Nintendo pads, as prompts show them."""

from pathlib import Path

import numpy as np

from art.kit.picture import Picture, blank, blit, keys, oval, read_grids, rect
from art.kit.sheet import Sheet
from art.kit.winter import INK, WINTER
from snowcastle.render.font import larger_glyph

HEIGHT = 11
FACE_BUTTONS = ("a", "b", "x", "y")
SHAPES = ("cross", "circle", "square", "triangle")
SHOULDERS = ("leftshoulder", "rightshoulder")
TRIGGERS = ("lefttrigger", "righttrigger")
# Dark with light marks, so that no button can be taken for a key cap.
FACE, SIDE, MARK = "7", "8", "1"


def draw() -> Sheet:
    grids = read_grids(Path(__file__).with_suffix(".txt"), INK)
    colours = {"A": "Lc", "B": "Rm", "X": "je", "Y": "yo"}
    faces = {
        "xbox": [round_button(lettering(letter, "9"), *colours[letter]) for letter in "ABXY"],
        "playstation": [ringed_button(grids[shape]) for shape in SHAPES],
        "nintendo": [round_button(lettering(letter)) for letter in "ABYX"],
    }
    edges = {"xbox": "LB RB LT RT", "playstation": "L1 R1 L2 R2", "nintendo": "L R ZL ZR"}
    middles = {
        "xbox": [round_button(grids["view"]), round_button(grids["menu"])],
        "playstation": [shoulder(lettering("SHARE")), round_button(grids["menu"])],
        "nintendo": [round_button(grids["minus"]), round_button(grids["plus"])],
    }
    sheet = Sheet(WINTER)
    for family in faces:
        marks = [lettering(label) for label in edges[family].split()]
        buttons = {
            **dict(zip(FACE_BUTTONS, faces[family], strict=True)),
            **dict(zip(SHOULDERS, map(shoulder, marks[:2]), strict=True)),
            **dict(zip(TRIGGERS, map(trigger, marks[2:]), strict=True)),
            **dict(zip(("back", "start"), middles[family], strict=True)),
            "leftstick": stick("L"),
            "rightstick": stick("R"),
            **{name: grids[name] for name in ("dpad", "dpad_across", "dpad_up_down")},
        }
        for name, picture in buttons.items():
            sheet.add(f"{family}.{name}", picture, anchor=(0, 0))
    return sheet


def lettering(text: str, ink: str = MARK) -> Picture:
    """At the size of larger text, since a sprite cannot follow that setting."""
    masks = [np.pad(larger_glyph(letter, "small").mask, ((0, 0), (0, 1))) for letter in text]
    return np.asarray(np.hstack(masks)[:, :-1] * keys(ink))


def marked(picture: Picture, mark: Picture) -> Picture:
    height, width = mark.shape
    blit(picture, mark, (picture.shape[1] + 1 - width) // 2, (HEIGHT - 1 - height) // 2)
    return picture


def round_button(mark: Picture, face: str = FACE, side: str = SIDE) -> Picture:
    picture = blank(HEIGHT, HEIGHT)
    picture[oval(picture, 5, 5.5, 5.5, 5.2)] = ord(side)
    picture[oval(picture, 5, 4.5, 5.5, 5.2)] = ord(face)
    return marked(picture, mark)


def ringed_button(mark: Picture) -> Picture:
    """Near black, for the sake of a coloured mark."""
    picture = round_button(mark, "5", "7")
    picture[oval(picture, 5, 4.5, 4.6, 4.3)] = ord("0")
    return marked(picture, mark)


def stick(letter: str) -> Picture:
    """A cap on a stem, since a Nintendo pad has flat buttons called L and R too."""
    picture = blank(HEIGHT, HEIGHT)
    rect(picture, 4, 8, 3, 2, "6")
    rect(picture, 2, 10, 7, 1, "5")
    picture[oval(picture, 5, 4, 5.5, 4.5)] = ord("3")
    return marked(picture, lettering(letter, "9"))


def shoulder(mark: Picture) -> Picture:
    """A flat bar."""
    width = max(13, mark.shape[1] + 6)
    picture = blank(width, HEIGHT)
    rect(picture, 1, 1, width - 2, 9, SIDE)
    rect(picture, 1, 0, width - 2, 9, FACE)
    rect(picture, 0, 2, width, 6, FACE)
    rect(picture, 2, 0, width - 4, 1, "5")
    return marked(picture, mark)


def trigger(mark: Picture) -> Picture:
    """Square at the top and tapering below."""
    width = mark.shape[1] + 6
    picture = blank(width, HEIGHT)
    for row, inset in enumerate((0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 4)):
        rect(picture, inset, row, width - 2 * inset, 1, FACE if row < 9 else SIDE)
    rect(picture, 0, 0, width, 1, "5")
    return marked(picture, mark)

"""The enemies of sieges and the later bosses. Each has an outline unlike any other's.

A painter draws one facing to the right, "se", "s", "n" or "ne", at one of four steps.
"""

import numpy as np

from art.defender.brush import add_shadow, disc, fill, grounded, rimmed
from art.defender.palette import grids
from art.kit.picture import Picture, blank, blit, coordinates, flip, oval, rect, swaps

PARTS = grids("raiders") | grids("enemies")
FLYING_HEIGHT = 18
STRIDE = (0, 1, 2, 1)


def _view(name: str, facing: str) -> Picture:
    return PARTS[f"{name}_{'back' if facing.startswith('n') else 'front'}"]


def _legs(picture: Picture, xs: tuple[int, int], step: int, colours: str) -> None:
    """On the last two rows. They take turns to lift."""
    leg, stride = swaps(f"x{colours[0]} p{colours[1]}")[PARTS["leg"]], STRIDE[step] - 1
    for x, way in zip(xs, (1, -1), strict=True):
        blit(picture, leg, x + stride * way, len(picture) - 2 - (stride == way))


def ironclad(facing: str, step: int) -> Picture:
    """A square: a bucket helm beside a tower shield."""
    picture = blank(15, 16)
    _legs(picture, (2, 6), step, "vt")
    blit(picture, _view("ironclad", facing), 0, 1 - step % 2)
    return grounded(picture, 7)


def golem(facing: str, step: int) -> Picture:
    """All shoulders and fists, which swing in turn."""
    picture, body, swing = blank(21, 16), _view("golem", facing), STRIDE[step] - 1
    _legs(picture, (6, 11), step, "Oj")
    blit(picture, body[:, :6], 0, 2 + swing)
    blit(picture, body[:, 15:], 15, 2 - swing)
    blit(picture, body[:, 6:15], 6, 3 - step % 2)
    return grounded(picture, 9)


def shaman(facing: str, step: int) -> Picture:
    """Tall and thin, with feathers, and a cross on a staff."""
    picture = blank(14, 21)
    _legs(picture, (2, 6), step, "Lf")
    blit(picture, PARTS["shaman_staff"], 9, STRIDE[step])
    blit(picture, _view("shaman", facing), 0, 5 - step % 2)
    return grounded(picture, 6)


def sapper(facing: str, step: int) -> Picture:
    """A ball on a stick: it staggers under a snowball larger than itself."""
    picture, sway = blank(15, 21), STRIDE[step] - 1
    _legs(picture, (4, 8), step, "fe")
    for inset, key in ((0, "6"), (0.7, "7"), (1.5, "w")):
        disc(picture, 7 + sway - inset * 0.6, 6.4 - inset * 0.7, 6.3 - inset, 6.1 - inset, key)
    blit(picture, _view("sapper", facing), 2, 12)
    return grounded(picture, 5)


def mole(facing: str, step: int) -> Picture:
    """Long and low, with a miner's hat and white claws."""
    picture, body = blank(20, 10), _view("mole", facing)
    _legs(picture, (3, 5), step, "Rr")
    blit(picture, body[:7], 0, 1 - step % 2)
    blit(picture, body[7:], STRIDE[step] - 1, 8 - step % 2)
    return grounded(picture, 9)


def mound(step: int) -> Picture:
    """What shows of a burrower while it is under ground."""
    picture = blank(21, 14)
    for inset, key in ((0, "i"), (1, "j"), (2.4, "k")):
        disc(picture, 10 - inset / 2, 11 - inset / 3, 8.5 - inset, 5 + step % 2 - inset * 0.7, key)
    picture[11:] = 0
    for clod in range(3):
        rise = (step + clod) % 4
        rect(picture, 9 + (clod - 1) * (3 + rise), (3, 1, 1, 4)[rise], 2, 1, "l")
    return rimmed(picture, "#")


def slime(facing: str, step: int) -> Picture:
    """A dome that wobbles."""
    picture = _blob(9, 13, facing, step)
    x, floor = picture.shape[1] // 2 + (len(facing) == 2), len(picture) - 2
    if facing != "n":
        fill(
            picture,
            oval(picture, x, floor - 4, 3.5, 3) & (coordinates(picture)[1] > floor - 4),
            "E",
        )
    return grounded(picture, 9)


def slimelet(facing: str, step: int) -> Picture:
    """A drop that hops."""
    hop = (0, 2, 3, 1)[step]
    return grounded(np.pad(_blob(4, 7, facing, step), ((3 - hop, hop), (0, 0))), 4)


def _blob(radius: int, height: int, facing: str, step: int) -> Picture:
    picture, stretch = blank(2 * radius + 3, height + 3), STRIDE[step] - 1
    x, floor = radius + 1, height + 1
    across, up = radius + 0.4 - stretch * 0.8, height - 1 + stretch
    body = oval(picture, x, floor - 1, across, up - 1)
    fill(picture, body, "F")
    fill(picture, body & oval(picture, x, floor - up / 2, across + 1, up / 2 + 1), "g")
    fill(picture, body & oval(picture, x - 1, floor - up * 0.6, across - 1, up * 0.45), "G")
    rect(picture, x - radius // 2, floor - up * 3 // 4, 2, 1, "w")
    rect(picture, x, floor - up, 1, 1, "G")
    for side in () if facing == "n" else (-1, 1):
        eye_x = x + (len(facing) == 2) + side * (radius // 4)
        rect(picture, eye_x, floor - up // 2 - radius // 4, 1, 2, "#")
    return picture


def wyvern(facing: str, step: int) -> Picture:
    """Seen from the side, with a neck and a tail, where a bat is all wings."""
    picture, rise = blank(31, 18 + FLYING_HEIGHT - 5), (2, 1, 0, 1)[step]
    wing, top = PARTS[f"wyvern_wing_{STRIDE[step]}"], rise + (11 if STRIDE[step] == 2 else 0)
    blit(picture, swaps("Yy Rq rQ")[wing], 8, top - 1)
    blit(picture, PARTS["wyvern_body"], 0, 3 + rise)
    blit(picture, wing, 4, top)
    return rimmed(np.pad(picture, 2), "#")


def giant(facing: str, step: int, head: Picture, weapon: Picture, dye: str = "") -> Picture:
    """The body that the bosses on foot share."""
    picture, dyed = blank(31, 36), swaps(dye)
    away = facing.startswith("n")
    stride, dip = STRIDE[step] - 1, 1 - step % 2
    spread = stride if len(facing) == 2 else 0
    blit(picture, dyed[PARTS["boss_leg"]], 9 + spread, 30 - 2 * (stride > 0))
    blit(picture, flip(dyed[PARTS["boss_leg"]]), 17 - spread, 30 - 2 * (stride < 0))
    grip = (26 if away else 4) - weapon.shape[1] // 2
    blit(picture, weapon, grip, 25 - len(weapon) + dip + 2 * stride)
    blit(picture, dyed[PARTS["boss_back" if away else "boss_front"]], 4, 16 + dip)
    left = 15 - head.shape[1] // 2 + (len(facing) == 2)
    blit(picture, head, left, 20 - len(head) + dip - away)
    return grounded(picture, 12)


def king(facing: str, step: int) -> Picture:
    head = PARTS["boss_king_head"].copy()
    if facing == "n":
        head[7:] = swaps("#f yL YL wL")[head[7:]]
    robes = "XR xr pq PQ 7w 6w 57 47 36 26"
    return rimmed(giant(facing, step, head, PARTS["boss_king_sceptre"], robes), "y")


def warlord(facing: str, step: int) -> Picture:
    head = swaps("r4 Y4 #3" * (facing == "n"))[PARTS["warlord_head"]]
    return rimmed(giant(facing, step, head, PARTS["warlord_axe"], "X6 x4 p3 P1 7w 6v 5u"), "r")


def witch(facing: str, step: int) -> Picture:
    """She floats, and her orb circles her hand."""
    picture, body = blank(29, 32), PARTS["boss_witch_front"].copy()
    if facing == "n":
        body[9:14] = swaps("Lw f7 #w Cw")[body[9:14]]
    blit(picture, body, 3, 2 + STRIDE[step])
    blit(picture, PARTS["boss_witch_orb"], 22 + step % 2, 11 + STRIDE[(step + 1) % 4])
    return add_shadow(rimmed(rimmed(np.pad(picture, 2), "#"), "C"), 16, 32, 9, 2.6)

"""The keep in its four stages, from a snow fort to a palace. None hides over two cells."""

from collections.abc import Callable

import numpy as np

from art.kit.picture import Picture, blank, blit, coordinates, noise, outline, recolour, rect, stand
from art.kit.winter import SHADE
from art.world.paint import TRIMMINGS, WORLD_INK, fill, lay
from art.world.snowwork import (
    arch,
    bank,
    bucket,
    crowned,
    crystals,
    damaged,
    dome,
    drips,
    garland,
    heap,
    icing,
    pat,
    rampart,
    roofed,
    snowball,
)

WIDTH, HEIGHT = 151, 200
MIDDLE, FOOT = WIDTH // 2, HEIGHT - 3
BALCONY = 40  # the Pookie's feet, above the keep's foot
BLUE = "nji%"
FLAG_FRAMES = 6


class Keep:
    """Places are given from the middle of the keep's foot: x to the right, and up."""

    def __init__(self) -> None:
        self.picture = blank(WIDTH, HEIGHT)
        self._flags: list[tuple[str, int, int]] = []

    def build(self, piece: Picture, x: int, up: int) -> int:
        """Returns the height of the piece's top."""
        lay(self.picture, piece, MIDDLE + x, FOOT - up, "6")
        return up + len(piece)

    def trim(self, name: str, x: int, up: int) -> None:
        stand(self.picture, TRIMMINGS[name], MIDDLE + x, FOOT - up)

    def lights(self, x0: int, up0: int, x1: int, up1: int, sag: int = 4) -> None:
        garland(self.picture, (MIDDLE + x0, FOOT - up0), (MIDDLE + x1, FOOT - up1), sag)

    def fly(self, flag: str, x: int, up: int) -> None:
        length = len(TRIMMINGS[flag]) + 6
        rect(self.picture, MIDDLE + x, FOOT - up - length + 2, 1, length, "y")
        self._flags.append((flag, MIDDLE + x + 1, FOOT - up - length + 2))

    def yard(self, height: int) -> None:
        """The low wall round the back and the sides, which shows the ground that the keep takes."""
        rect(self.picture, MIDDLE - 52, FOOT - 60, 105, 52, "3")
        self.build(rampart(96, height, 3), 0, 56)

    def side_walls(self, height: int) -> None:
        for side in (-1, 1):
            self.build(bucket(4, height, 1), side * 52, 40)
            for up in range(42, 4, -8):
                self.build(snowball(6), side * 52, up + height - 10)

    def door(self) -> None:
        picture = self.picture
        xs, ys = coordinates(picture)
        top = FOOT - 26
        picture[arch(picture, MIDDLE, top - 1, 13, FOOT - 1)] = ord("i")
        turn = np.arctan2(top + 12 - ys, xs - MIDDLE) * 2.2 % 1
        block = np.digitize(np.where(ys < top + 12, turn, (ys - top - 12) / 5 % 1), [0.5, 0.8])
        ring = arch(picture, MIDDLE, top, 12, FOOT - 1)
        fill(picture, ring, "IIjTTi", block + 3 * (xs > MIDDLE + 6))
        picture[arch(picture, MIDDLE, top + 3, 9, FOOT - 1)] = ord("h")
        planks = arch(picture, MIDDLE, top + 4, 8, FOOT - 2)
        fill(picture, planks, "wgWW", (xs - MIDDLE) % 4)
        recolour(picture, planks & ~arch(picture, MIDDLE + 2, top + 6, 8, FOOT), SHADE)
        self.trim("wreath", 0, 9)

    def balcony(self, frame: str) -> None:
        floor = FOOT - BALCONY
        for radius, key in zip((17, 16, 15, 14, 13), f"4{frame}h", strict=True):
            self.picture[arch(self.picture, MIDDLE, floor - 17 - radius, radius, floor)] = ord(key)
        xs, ys = coordinates(self.picture)
        room = arch(self.picture, MIDDLE, floor - 29, 12, floor)
        fill(self.picture, room, "v8", xs % 4 == 0)
        drapes = room & (np.abs(xs - MIDDLE) > 1 + np.sqrt((ys - floor + 29).clip(0)) * 2.4)
        fill(self.picture, drapes, "rm", xs % 3 == 0)
        rail = balcony_rail()
        stand(self.picture, rail, MIDDLE, floor - 4 + len(rail))

    def finished(self) -> Picture:
        picture = outline(self.picture, WORLD_INK)[1:-1, 1:-1]
        for x, width in ((-52, 32), (-27, 26), (27, 26), (52, 32)):
            stand(picture, bank(width, abs(x)), MIDDLE + x, HEIGHT)
        return picture

    def fallen(self) -> Picture:
        """Slumped to the height of the balcony's arch, with its towers lying round its foot."""
        ruin = self.picture.copy()
        xs, ys = coordinates(ruin)
        standing = 30 + 50 * np.exp(-(((xs - MIDDLE) / 30) ** 4)) + noise(ruin[:1], 6, 1, 2) * 7
        ruin[ys < FOOT - standing] = 0
        ruin[(ys < FOOT - standing + 3) & (ruin > 0)] = ord("1")
        ruin = damaged(ruin, 4, 1)
        for x in (-54, -30, 32, 55):
            lay(ruin, heap([6, 4, 7, 3, 5], 12, abs(x)), MIDDLE + x, HEIGHT - 1)
        return outline(ruin, WORLD_INK)[1:-1, 1:-1]

    def flags(self, frame: int) -> Picture:
        picture = blank(WIDTH, HEIGHT)
        for name, x, y in self._flags:
            blit(picture, ripple(TRIMMINGS[name], frame / FLAG_FRAMES + x / 50), x, y - 2)
        return picture


def ripple(flag: Picture, phase: float) -> Picture:
    """Slides the columns along a wave that grows towards the free end."""
    padded = np.pad(flag, ((2, 2), (0, 0)))
    xs = np.arange(flag.shape[1])
    lifts = np.sin(xs / 3 - phase * 2 * np.pi) * (xs / len(xs) * 2.2 - 0.3).clip(0, 1.4)
    return np.stack([np.roll(padded[:, x], round(lifts[x])) for x in xs], axis=1)


def balcony_rail() -> Picture:
    rail = blank(39, 11)
    for y, (inset, key) in enumerate(
        zip((1, 0, 0, 1, 1, 0, 0, 1, 3, 7, 12), "11211112344", strict=True)
    ):
        rect(rail, inset, y, 39 - 2 * inset, 1, key)
    rail[3:5, 1:-1] = np.resize(np.frombuffer(b"ITi6", np.uint8), 37)
    return outline(rail, "6")


def fort() -> Keep:
    keep = Keep()
    keep.yard(8)
    for side in (-1, 1):
        keep.build(crowned(9, 16, 5 + side), side * 50, 50)
    keep.side_walls(10)
    keep.fly("pennant", 0, keep.build(dome(25, 50, 2), 0, 28))
    keep.build(dome(40, 36, 1), 0, 0)
    for side in (-1, 1):
        keep.build(crowned(11, 22, 2 + side), side * 49, 0)
        keep.trim("porthole", side * 25, 14)
        keep.trim("heart_print" if side < 0 else "mitten_print", side * 49 - 1, 9)
        keep.lights(side * 17, 66, side * 46, 36, 5)
    keep.balcony("1nj")
    return keep


def stronghold() -> Keep:
    keep = Keep()
    keep.yard(14)
    for side in (-1, 1):
        keep.fly("pennant", side * 50, keep.build(crowned(10, 30, 5 + side), side * 50, 50) - 6)
    keep.side_walls(18)
    keep.build(rampart(96, 22, 2), 0, 3)
    keep.build(rampart(62, 72, 7, depth=16), 0, 1)
    keep.fly("flag", 0, keep.build(dome(15, 15, 4), 0, 82))
    for side in (-1, 1):
        keep.build(crowned(12, 38, 2 + side), side * 48, 0)
        keep.trim("slit", side * 48, 17)
        keep.trim("porthole", side * 22, 14)
        keep.trim("heart_print", side * 24, 52)
    keep.balcony("1ji")
    keep.lights(-19, 34, 19, 34, 3)
    return keep


def _hall(width: int, seed: int) -> Picture:
    """Snow walls under a long blue roof."""
    hall = np.pad(rampart(width, 44, seed)[12:], ((22, 0), (0, 0)))
    xs, ys = coordinates(hall)
    across = (xs - hall.shape[1] / 2) / (width / 2)
    roof = (ys < 24) & (np.abs(across) < 0.8 + ys / 100)
    seam = (ys % 4 == 3) | ((ys % 4 == 2) & ((xs + ys // 4 * 3) % 6 == 0))
    fill(hall, roof, BLUE, 1 + seam - (across < -0.55))
    icing(hall, roof & (ys < 5 + drips(xs, seed)), across * 0.6, seed)
    icing(hall, roof & (ys > 21 - np.sin(xs / 3)), across * 0.6, seed + 1)
    return hall


def _gable(half: int, height: int) -> Picture:
    """The front that holds the door and the balcony."""
    front = blank(2 * half + 7, height)
    xs, ys = coordinates(front)
    aside = np.abs(xs - half - 3)
    below_ridge = ys - aside * 0.8
    wall = (aside <= half) & (below_ridge > 4)
    fill(front, wall, "123", np.digitize(xs + noise(front, 5, 5, 2) * 3, [half * 0.7, half * 1.8]))
    pat(front, wall, 5)
    recolour(front, wall & (below_ridge < 9), SHADE)
    fill(front, (below_ridge >= 0) & (below_ridge < 7), "112jji%", below_ridge)
    return front


def castle() -> Keep:
    keep = Keep()
    keep.yard(16)
    for side in (-1, 1):
        keep.fly("pennant", side * 50, keep.build(crowned(10, 32, 5 + side), side * 50, 50) - 6)
    keep.side_walls(20)
    keep.trim("gold_heart", 0, keep.build(roofed(12, 22, 21, BLUE, 2), 0, 66) - 3)
    keep.build(_hall(88, 7), 0, 2)
    keep.build(_gable(22, 88), 0, 1)
    for side in (-1, 1):
        keep.build(roofed(12, 34, 23, BLUE, 3 + side), side * 48, 0)
        keep.trim("window", side * 48, 12)
        keep.trim("slit", side * 29, 14)
    keep.balcony("1yo")
    keep.lights(-19, 34, 19, 34, 3)
    return keep


def palace() -> Keep:
    keep = Keep()
    keep.yard(18)
    for side in (-1, 1):
        keep.fly("pennant", side * 54, keep.build(roofed(8, 26, 20, BLUE, 6 + side), side * 54, 52))
        keep.trim("porthole", side * 54, 63)
    keep.side_walls(22)
    keep.trim("gold_heart", 0, keep.build(roofed(16, 26, 24, BLUE, 2), 0, 61) - 4)
    for side in (-1, 1):
        top = keep.build(roofed(8, 28, 21, BLUE, 8 + side), side * 30, 58)
        keep.trim("star", side * 30, top - 3)
        keep.trim("slit", side * 30, 72)
    keep.build(_hall(96, 7), 0, 2)
    keep.build(_gable(23, 90), 0, 1)
    for side in (-1, 1):
        top = keep.build(roofed(13, 40, 24, BLUE, 3 + side), side * 50, 0)
        keep.trim("gold_heart", side * 50, top - 3)
        keep.trim("window", side * 50, 9)
        keep.trim("banner", side * 29, 24)
        keep.lights(side * 50 - 12, 29, side * 50 + 12, 29, 3)
        keep.build(crystals(20), side * 27, 1)
        keep.build(crystals(16), side * 65, 1)
    keep.balcony("Yyo")
    keep.trim("heart_window", 0, 73)
    keep.lights(-19, 34, 19, 34, 3)
    return keep


def stages() -> list[Keep]:
    plans: tuple[Callable[[], Keep], ...] = (fort, stronghold, castle, palace)
    keeps = [plan() for plan in plans]
    for keep in keeps:
        keep.door()
    return keeps

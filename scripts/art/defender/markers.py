"""Signs on the board: spawn pins, gauges and the cursor."""

import numpy as np

from art.defender.brush import SQUASH, centre, disc, fill, rim, rimmed
from art.defender.effects import ICONS
from art.kit.picture import Picture, blank, coordinates, grown, oval, polygon, rect

PULSES = 4
GAUGE_STEPS = 24


def spawn_pins() -> list[Picture]:
    """A goblin's head on a pin that points down the road: the pulses of six facings."""
    frames = []
    for angle in np.radians(30 + 60 * np.arange(6)):
        ahead = np.array([np.cos(angle), np.sin(angle) * SQUASH])
        side = ahead[::-1] * (6, -6)
        for pulse in range(PULSES):
            picture = blank(39, 39)
            reach = 12.5 + pulse * 1.5
            halo = oval(picture, 19, 19, reach, reach)
            fill(picture, halo & ~oval(picture, 19, 19, reach - 1.8, reach - 1.8), "RrqQ"[pulse])
            corners = 19.5 + np.array([side, -side, ahead * 16])
            pin = polygon(picture, [tuple(corner) for corner in corners])
            fill(picture, grown(pin), "#")
            disc(picture, 19, 19, 10.5, 10.5, "#")
            fill(picture, pin, "w")
            for radius, key in ((9.5, "w"), (8.4, "q"), (7.2, "h")):
                disc(picture, 19, 19, radius, radius, key)
            centre(picture, ICONS["head"], 19, 20 - (pulse < 2))
            frames.append(picture)
    return frames


def clock_rings() -> list[Picture]:
    frames = []
    for step in range(GAUGE_STEPS + 1):
        picture = blank(21, 21)
        xs, ys = coordinates(picture)
        turn = np.arctan2(xs - 10, 10 - ys) / (2 * np.pi) % 1
        face = oval(picture, 10, 10, 9.4, 9.4)
        fill(picture, face, "4")
        fill(picture, face & (turn < step / GAUGE_STEPS), "C")
        disc(picture, 10, 10, 7.2, 7.2, "1")
        frames.append(rimmed(picture, "#"))
    return frames


def cooldown_sweeps(width: int, height: int) -> list[Picture]:
    """The dark sector over a card's picture, from nearly ready to just used."""
    frames = []
    for step in range(1, GAUGE_STEPS + 1):
        picture = blank(width, height)
        xs, ys = coordinates(picture)
        turn = np.arctan2(width / 2 - 0.5 - xs, height / 2 - 0.5 - ys) / (2 * np.pi) % 1
        dark = turn < step / GAUGE_STEPS
        fill(picture, dark, "1")
        fill(picture, dark & grown(~dark), "w")
        frames.append(picture)
    return frames


def health_bars(width: int, height: int) -> list[Picture]:
    """One for each pixel of health left."""
    frames = []
    for left in range(1, width + 1):
        picture = blank(width + 2, height + 2, "#")
        rect(picture, 1, 1, width, height, "Q")
        rect(picture, 1, 1, left, height, "r")
        rect(picture, 1, 1, left, 1, "R")
        frames.append(picture)
    return frames


def slot_cursor() -> list[Picture]:
    frames = []
    for swell in (0, 1, 2, 1):
        picture = blank(35, 29)
        xs, ys = coordinates(picture)
        outer = oval(picture, 17, 14, 12.5 + swell, 9.5 + swell)
        band = rim(outer) | rim(outer & ~rim(outer))
        fill(picture, band & (abs(xs - 17) > 3) & (abs(ys - 14) > 2), "w")
        frames.append(rimmed(picture, "#"))
    return frames

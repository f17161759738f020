"""The night behind the title. The middle 640x360 is always seen, and wide windows see the rest."""

import numpy as np

from art.kit.picture import Picture, blank, coordinates, keys, noise, stand, swaps, trim
from art.world.ground import Ground
from art.world.paint import WORLD, fill
from art.world.trees import pine

WIDTH, HEIGHT = 1400, 640
_DARKER = swaps("23 34 45 56 67 dc cb")


def sky() -> Picture:
    night = Ground(3, WIDTH, HEIGHT)
    band = np.floor(night.ys / 14 + night.checker * 0.25) * 14
    stops = WORLD.colours[keys("09876")].T
    pixels = np.dstack([np.interp(band, [-360, -140, -70, -15, 25], channel) for channel in stops])
    for x, y in night.rng.integers(0, (WIDTH, HEIGHT // 2 - 20), (750, 2)):
        pixels[y, x] = np.maximum(pixels[y, x], WORLD.colours[night.rng.choice(keys("665431"))])
    return pixels[: HEIGHT // 2 + 30].astype(np.uint8)


def aurora_ray(height: int) -> Picture:
    """One column of the curtain: bright green at its hem, fading upwards into violet."""
    up = np.linspace(1, -0.06, height)[:, None] + np.zeros(2)
    checker = np.indices(up.shape).sum(axis=0) % 2
    strength = np.where(up > 0, np.exp(-up * 2.4) * (1 - up**3), np.exp(up.clip(None, 0) * 40))
    hues = ((110, 40, 225), (255, 215, 90), (195, 215, 235))
    colour = [np.interp(np.floor(up * 12), [0, 2, 7], channel) for channel in hues]
    alpha = np.floor(strength * 12 + checker * 0.4) / 12 * 255
    return np.dstack([*colour, alpha.clip(0, 255)]).astype(np.uint8)


def mountain(height: int, seed: int, ramp: str, slope: float = 0.66) -> Picture:
    """The ramp is lit rock, shaded rock, lit snow and shaded snow."""
    peak = blank(round(height * 3.4), height)
    xs, ys = coordinates(peak)
    dx = xs - peak.shape[1] // 2
    rock = ys > np.abs(dx) * slope + noise(peak[:1], 9, 1, seed) * 2.5 + 1
    shaded = dx > ys * 0.2 + noise(peak, 9, 7, seed) * 5
    snowy = ys < height * 0.3 + noise(peak, 5, 14, seed + 1) * 9
    fill(peak, rock, ramp, shaded + 2 * snowy)
    return trim(peak)


def land() -> Picture:
    snow = Ground(5, WIDTH, HEIGHT)
    xs, ys, rng = snow.xs, snow.ys, snow.rng
    middle_x, middle_y = snow.origin
    far = np.zeros_like(snow.marks)
    peaks = [
        (-620, 90),
        (-480, 66),
        (-300, 78),
        (300, 92),
        (450, 70),
        (610, 96),
        (-215, 52),
        (72, 76),
    ]
    for x, height in [*peaks, (20, 54), (-70, 44), (-140, 42)]:
        stand(far, mountain(height, abs(x), "7856"), middle_x + x, middle_y + 20)
    band = np.s_[middle_y - 30 : middle_y + 30]
    for key, base in (("8", 4), ("9", 14)):  # far pines are flat silhouettes
        for x in range(-middle_x, middle_x, 8):
            down = ys[band] - base + rng.integers(8, 18) + 4 * np.sin(x / 30)
            half_width = down * 0.3 + down % 4 * 0.45 * (down > 0)
            far[band][np.abs(xs[band] - x - rng.integers(4)) < half_width] = ord(key)
    hill = ys > 13 - 12 * np.exp(-(((xs - 170) / 190) ** 2)) + np.sin(xs / 40) * 2
    snow.tone += np.digitize(
        ys + snow.noise(50, 7) * 6 + snow.checker * 2, [-9, 30, 44, 60, 80, 104, 140]
    )
    snow.taken = ~hill | (ys > 120)
    snow.scatter(260, 0)
    picture = np.where(hill, snow.picture(), far)
    spots = [(-282, 28), (-314, 46), (318, 52), (-300, 100), (308, 108), (-322, 152), (324, 156)]
    spots += [
        (int(rng.choice([-1, 1]) * rng.integers(345, 700)), int(rng.integers(22, 330)))
        for _ in range(130)
    ]
    for count, (x, y) in enumerate(sorted(spots, key=lambda spot: spot[1])):
        tree = pine(
            int(rng.integers(56, 74) + y / 5), count, rng.uniform(0.25, 0.34), rng.uniform(2, 6)
        )
        stand(
            picture,
            _DARKER[_DARKER[tree]] if y > 120 else _DARKER[tree],
            middle_x + x,
            middle_y + y,
        )
    return picture

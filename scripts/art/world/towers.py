"""The five towers: plain, with clockwork, and in each of their two branches."""

from collections.abc import Callable

import numpy as np

from art.kit.picture import Field, Picture, blank, coordinates, outline, rect, stand
from art.world.lathe import BRASS, DARK, RED, SLATE, STEEL, UP, WHITE, WOOD, Lathe, Profile, heading
from art.world.paint import TRIMMINGS, WORLD_INK, fill

DIRECTIONS = 16
WIDTH, HEIGHT, GROUND = 61, 58, 42
PLAIN, CLOCKWORK = "", "clockwork"
ICE, BLUE, GREEN, PURPLE, IRON = "1Iji", "nji%", "Lldc", "PVv8", "Xx89"

Model = Callable[[Lathe, float, str, bool], Field]
"""Builds a version, facing so many turns, at rest or fired. Returns its wind-up key's place."""


def turned(model: Model, direction: int, version: str, fired: bool) -> Picture:
    """Direction 0 is east, and they go round clockwise."""
    lathe, turns = Lathe(WIDTH, HEIGHT, GROUND), direction / DIRECTIONS
    mount = RED if version else SLATE
    lathe.turn([(0, 8, mount), (2, 8, mount), (2, 0, SLATE)], (0, 0, 0), UP)
    seat = -heading(turns) * 11 + UP
    lathe.turn([(0, 3.5, WOOD), (1.5, 4, RED), (3, 3, RED), (3, 0, RED)], seat, UP)
    key = model(lathe, turns, version, fired)
    if version:
        x, y = lathe.place(key)
        stand(lathe.picture, TRIMMINGS["wind_key"], x, y + 1)
    return outline(lathe.picture, WORLD_INK)


def _tube(start: float, end: float, radius: float, body: str, band: str, flare: float) -> Profile:
    third, mouth = (end - start) / 3, radius + flare
    return [
        (start, 0, body), (start + 1, radius * 0.6, body), (start + 3, radius, body),
        (start + third, radius, body), (start + third + 2.5, radius, band),
        (end - third, radius * 0.92, body), (end - third + 2.5, radius * 0.92, band),
        (end - 3, radius * 0.9, body), (end - 3, radius + 0.8, BRASS), (end, mouth, BRASS),
        (end, mouth - 1.6, "YYyy"), (end - 3, radius * 0.6, DARK), (end - 3, 0, DARK),
    ]  # fmt: skip


def _wheels(lathe: Lathe, turns: float, apart: float, radius: float, ramp: str) -> None:
    wheel = [(0.0, 0, WOOD), (0, radius, WOOD), (2, radius, "Wwwh"), (2, radius - 1.6, ramp)]
    wheel += [(1.5, 2, "wwhh"), (3, 0, BRASS)]
    for side in (heading(turns + 0.25), heading(turns - 0.25)):
        lathe.turn(wheel, side * apart + UP * radius, side)


def cannon(lathe: Lathe, turns: float, version: str, fired: bool) -> Field:
    aim, side = heading(turns, 0.25), heading(turns + 0.25)
    pivot = UP * 10 - aim * 3 * fired
    _wheels(lathe, turns, 7 if version == "boulder" else 5.5, 5, BRASS if version else WOOD)
    if version == "scattergun":
        for spread, up in ((-1, 0), (1, 0), (0, 4)):
            way = heading(turns + spread * 0.055, 0.2 + up * 0.06)
            lathe.turn(
                _tube(-7, 14, 2.8, GREEN, BRASS, 2), pivot + side * spread * 2 + UP * up, way
            )
    elif version == "boulder":
        lathe.turn(_tube(-9, 11, 7.5, IRON, RED, 1.2), pivot + UP, aim)
        if not fired:
            lathe.ball(pivot + UP + aim * 11, 6, WHITE)
    else:
        body, band = (WHITE, RED) if version else (STEEL, BRASS)
        lathe.turn(_tube(-9, 16, 5, body, band, 1.4), pivot, aim)
    return np.asarray(pivot - aim * 5 + UP * (8 if version == "boulder" else 5))


def icicle(length: float, radius: float, ramp: str = ICE) -> Profile:
    return [(0, 0, ramp), (length * 0.15, radius, ramp), (length, 0.2, ramp)]


def ballista(lathe: Lathe, turns: float, version: str, fired: bool) -> Field:
    aim, side = heading(turns, 0.6 if version == "sky_sweeper" else 0.08), heading(turns + 0.25)
    pivot = UP * 10 - aim * 2 * fired
    bow = {PLAIN: WOOD, CLOCKWORK: RED, "harpoon": IRON}.get(version, PURPLE)
    lathe.rod(UP, UP * 9, 2.6, BRASS)
    lathe.rod(pivot - aim * 9, pivot + aim * 10, 2, WOOD)
    nock = pivot + aim * (3 if fired else -8) + UP * 2
    for way in (-1, 1):
        bend = 0.55 if fired else 1
        joints = [
            pivot + aim * (9 - back * bend) + side * way * out + UP * out * 0.25
            for out, back in ((0, 0), (6, 1), (11, 4), (15, 8))
        ]
        for number in range(3):
            lathe.rod(joints[number], joints[number + 1], 2 - number * 0.3, bow)
        lathe.ball(joints[-1], 2.2, BRASS)
        lathe.rod(joints[-1], nock, 0.3, "CCCB")
    if fired:
        return np.asarray(pivot - aim * 7 + UP * 2)
    if version == "sky_sweeper":
        for spread in (-4.5, 0, 4.5):
            lathe.turn(icicle(22, 1.8), nock + side * spread + UP * 2, aim)
    elif version == "harpoon":
        lathe.rod(nock + UP, nock + UP + aim * 20, 1.6, BLUE)
        lathe.turn(icicle(12, 4.4), nock + UP + aim * 17, aim)
    else:
        lathe.turn(icicle(28, 2.6), nock + UP * 1.5, aim)
    return np.asarray(pivot - aim * 7 + UP * 4)


def snowblower(lathe: Lathe, turns: float, version: str, fired: bool) -> Field:
    aim, side = heading(turns, 0.2), heading(turns + 0.25)
    over = np.cross(aim, side)
    pivot = UP * 12 - aim * fired
    body = {PLAIN: BRASS, CLOCKWORK: RED, "hailstorm": BLUE}.get(version, PURPLE)
    lathe.rod(UP, UP * 6, 3, SLATE)
    motor = [(-10, 0, IRON), (-9, 3.5, IRON), (-4, 4.5, IRON)]
    if version == "vacuum":
        funnel = [(4, 3, STEEL), (9, 5, body), (14, 9, body), (15, 9, BRASS), (15, 7.5, BRASS)]
        lathe.turn([*motor, *funnel, (11, 4 + fired, "v889"), (10, 0, DARK)], pivot, aim)
        lathe.ball(pivot - aim * 5, 6.5 + fired, body, WHITE)
        return np.asarray(pivot - aim * 5 + UP * 7)
    cowl = [(-3, 8, body), (3, 9.5, body), (6, 9.5, "1Yyo"), (6, 8, "YYyy"), (3, 7.5, DARK)]
    lathe.turn([*motor, *cowl, (3, 0, DARK)], pivot, aim)
    for blade in range(5):
        angle = (blade + fired / 2) * 2 * np.pi / 5
        out = side * np.cos(angle) + over * np.sin(angle)
        lathe.turn([(1, 0.5, "1112"), (6, 1.7, "1112"), (7, 0, "1112")], pivot + aim * 5, out)
        if version == "hailstorm":
            lathe.turn(icicle(9, 2), pivot + out * 9 + aim * 2, aim * 0.8 + out * 0.6)
    lathe.ball(pivot + aim * 6.5, 2, RED)
    return np.asarray(pivot - aim * 6 + UP * 7)


def mortar(lathe: Lathe, turns: float, version: str, fired: bool) -> Field:
    aim, side = heading(turns, 1.05), heading(turns + 0.25)
    pivot = UP * (7 - 2 * fired)
    _wheels(lathe, turns, 8, 4, BRASS if version else WOOD)
    if version == "cluster":
        for spread, glass in ((-1, RED), (0, GREEN), (1, BLUE)):
            way = aim + side * spread * 0.35
            way, foot = way / np.linalg.norm(way), pivot + side * spread * 3.5
            lathe.turn(_tube(-4, 10, 3.6, IRON, BRASS, 0.8), foot, way)
            if not fired:
                lathe.ball(foot + way * 12, 3.6, glass, "11CC")
    else:
        body, band = {PLAIN: (IRON, BRASS), CLOCKWORK: (RED, WHITE)}.get(version, (WHITE, PURPLE))
        lathe.turn(_tube(-5, 8, 7.2, body, band, 1.2), pivot, aim)
        for tuft in range(10 if version == "tinsel" else 0):
            lathe.turn(icicle(5, 1.6, BRASS), pivot + heading(tuft / 10) * 7, heading(tuft / 10))
        if not fired:
            lathe.ball(pivot + aim * 11, 5.6, PURPLE if version == "tinsel" else GREEN, "1YYy")
            lathe.rod(pivot + aim * 16, pivot + aim * 18, 1.2, BRASS)
    return np.asarray(pivot - heading(turns) * 9 + UP * 3)


def organ(version: str, beat: int | None) -> Picture:
    """It does not turn. Given a beat, its pipes bob and its keys go down."""
    picture = blank(WIDTH, HEIGHT)
    xs, ys = coordinates(picture)
    left, top = WIDTH // 2 - 14, GROUND - 7
    metal = {"lullaby": "1nj%", "hearth_song": "GoWw"}.get(version, "Yyog")
    heights = {"lullaby": (8, 10, 12, 14, 16, 18, 20), "hearth_song": (9, 13, 16, 13, 16, 13, 9)}
    for pipe, height in enumerate(heights.get(version, (20, 16, 12, 9, 12, 16, 20))):
        playing = beat is not None and (pipe + beat) % 3 == 0
        x, y = left + pipe * 4, top - height - 2 * playing
        fill(picture, (xs >= x) & (xs < x + 4) & (ys >= y) & (ys < top), metal, xs - x)
        rect(picture, x, y, 3, 1, "1")
        rect(picture, x + 1, top - 5, 2, 2, "h")
        rect(picture, x, top + 4, 4, 4, "2" if playing else "1")
        rect(picture, x + 3, top + 4, 1, 3, "0")
    case = "Rrmh" if version else "gWwh"
    fill(picture, (np.abs(xs - left - 13.5) < 15) & (ys >= top) & (ys < top + 4), case, ys - top)
    rect(picture, left + 1, top + 8, 26, 3, case[2])
    if version:
        badge = {"lullaby": "moon", "hearth_song": "heart"}.get(version, "wind_key")
        x, up = {"lullaby": (5, 11), "hearth_song": (14, 13)}.get(version, (14, 9))
        stand(picture, TRIMMINGS[badge], left + x, top - up)
    return outline(picture, WORLD_INK)


def shot(profile: Profile, direction: int) -> Picture:
    """Something pointed, in flight. Its tip is ahead of the picture's middle."""
    lathe, way = Lathe(41, 41, 20), heading(direction / DIRECTIONS)
    way[1] /= 0.8
    lathe.turn(profile, -way * profile[-1][0] * 0.6, way / np.linalg.norm(way))
    return outline(lathe.picture, WORLD_INK)


def bauble(radius: float, glass: str, band: str) -> Picture:
    lathe = Lathe(25, 25, 12)
    lathe.ball(UP * 0, radius, glass, band)
    if band:
        lathe.rod(UP * radius, UP * (radius + 2), 1.2, BRASS)
    return outline(lathe.picture, WORLD_INK)


MODELS: dict[str, tuple[Model, tuple[str, str]]] = {
    "cannon": (cannon, ("scattergun", "boulder")),
    "ballista": (ballista, ("harpoon", "sky_sweeper")),
    "snowblower": (snowblower, ("hailstorm", "vacuum")),
    "mortar": (mortar, ("cluster", "tinsel")),
}

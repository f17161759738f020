"""Draws what only Home has: its fixtures, the postcards and keepsakes on them, and decorations."""

import contextlib
import math

import numpy as np
from PIL import Image

from snowcastle.render import colours
from snowcastle.render.canvas import GROUND, MARKS
from snowcastle.render.sprites import Frame
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import Cell, Point, centre_of
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.home.day import HomeByDay
from snowcastle.rules.coop.home.tables import DecorationKind
from snowcastle.storage import postcards
from snowcastle.storage.campaign import load_campaign
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.home import load_home
from snowcastle.ui.coop.home.keepsakes import SHELF, draw_keepsake, shelf_of

_CARDS, _CARD_SIZE = 4, (22, 17)
_PHOTO_SHARE = 0.74
_FOOT = 8
"""How far below the middle of its cell a decoration stands."""


def picture_of(name: str, kind: DecorationKind) -> str:
    return kind.sprite or f"home/{name}"


def place_of(cell: Cell) -> Point:
    x, y = centre_of(cell)
    return x, y + _FOOT


class Furnishings:
    def __init__(self, world: WorldCanvas, game: CoopGame) -> None:
        self._world, self._game, self._tables = world, game, game.content.home
        if isinstance(game, HomeByDay):
            self._decorations = game.decorations
        else:
            self._decorations = {each.cell: each.kind for each in load_home().decorations}
        self._shelf = shelf_of(load_campaign())
        self._cards = self._thumbnails()

    @property
    def decorated(self) -> list[Point]:
        return [place_of(cell) for cell in self._decorations]

    def draw(self, seconds: float, lamplight: float) -> None:
        for picture, fixture in self._tables.fixtures.items():
            self._draw_thing(f"home/{picture}", fixture.at, seconds, 1)
            self._world.lamp(*fixture.at, 26 + fixture.half_width, 0.5 * lamplight)
        self._draw_postcards(*self._tables.fixtures["postcards"].at, seconds)
        x, y = self._tables.fixtures["keepsakes"].at
        for number, each in enumerate(self._shelf):
            row, column = divmod(number, SHELF)
            draw_keepsake(self._world, each, x - 37 + 15 * column, y - 23 + 16 * row, depth=y + 0.1)
        for cell, name in self._decorations.items():
            if (kind := self._tables.decorations.get(name)) and not self._game.building_at(cell):
                self._draw_decoration(name, kind, place_of(cell), seconds, max(0.6, lamplight))

    def _draw_decoration(
        self, name: str, kind: DecorationKind, at: Point, seconds: float, lamplight: float
    ) -> None:
        if kind.flat:
            self._world.sprite(picture_of(name, kind), *at, glow=0.3, depth=MARKS)
        else:
            self._draw_thing(picture_of(name, kind), at, seconds + sum(at) % 7, lamplight)
        if kind.light:
            self._world.lamp(*at, kind.light, 0.8 * lamplight, flicker=0.08)

    def _draw_thing(self, picture: str, at: Point, seconds: float, lamplight: float) -> None:
        world = self._world
        if f"{picture}_shadow" in world.sprites:
            world.sprite(f"{picture}_shadow", *at, depth=GROUND)
        world.sprite(picture, *at, seconds, glow=0.4)
        if f"{picture}_glow" in world.sprites:
            world.sprite(f"{picture}_glow", *at, seconds, alpha=lamplight, glow=1)

    def _draw_postcards(self, x: float, y: float, seconds: float) -> None:
        world, (width, height) = self._world, _CARD_SIZE
        for number in range(_CARDS):
            middle, top = x + (number - (_CARDS - 1) / 2) * (width + 3) - 0.5, y - 31
            if number < len(self._cards):
                sway = round(0.7 * math.sin(seconds * 1.3 + number * 2))
                left = middle - width // 2 + sway
                world.rect(left - 1, top, width + 2, height + 2, colours.INDIGO, depth=y + 0.1)
                card = self._cards[number]
                spot = left + card.anchor_x, top + 1 + card.anchor_y
                world.sprite(card, *spot, glow=0.8, depth=y + 0.2)
            world.rect(middle - 1, top - 2, 2, 4, colours.CORAL, depth=y + 0.3)

    def _thumbnails(self) -> list[Frame]:
        """Of the newest postcards. The album says what is wrong with one that cannot be read."""
        frames: list[Frame] = []
        for path in postcards.postcard_paths()[:_CARDS]:
            with contextlib.suppress(UnusableFile):
                card = Image.fromarray(postcards.read_postcard(path))
                photo = card.crop((0, 0, round(card.width * _PHOTO_SHARE), card.height))
                small = np.asarray(photo.resize(_CARD_SIZE, Image.Resampling.BOX))
                frames += self._world.sprites.add(f"postcard/hung.{len(frames)}", small).frames
        return frames

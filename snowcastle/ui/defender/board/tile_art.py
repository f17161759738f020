"""Stacks the pre-drawn layers into the picture of one tile."""

import functools
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from PIL import Image, ImageFilter

from snowcastle.render.colours import Colour
from snowcastle.render.sprites import Pixels, read_sheet
from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.hexes import Hex, Layout, edge_midpoint
from snowcastle.ui.defender.board import scenery_placement
from snowcastle.ui.defender.board.projection import digits, pixels

Ground = Literal["road", "rare", "camp", "castle"]

SIZE = (132, 120)
ANCHOR = (66, 58)


@dataclass(frozen=True)
class Look:
    """All that decides how a tile is drawn."""

    at: Hex
    edges: Layout
    ground: Ground
    ore: bool = False
    energized: bool = False
    snowy_sides: Layout = ()
    walled_sides: Layout = ()
    rare: str = ""
    """The art of a rare piece. See the sheet `defender_tiles` for its layers."""
    terrain: str = ""
    overpass: bool = False


def as_piece(look: Look, content: Content, name: str) -> Look:
    piece = content.all_pieces[name]
    if name in content.rare_pieces:
        return replace(look, ground="rare", rare=piece.sprite or name, overpass=piece.overpass)
    return replace(look, ground="camp" if piece.camp else "road")


@dataclass(frozen=True)
class Stamp:
    image: Image.Image
    anchor: tuple[int, int]

    def press(self, target: Image.Image, x: int, y: int) -> None:
        """The quick way, for a target that is opaque."""
        target.paste(self.image, (x - self.anchor[0], y - self.anchor[1]), self.image)

    def lay(self, target: Image.Image, x: int = 0, y: int = 0) -> None:
        """On a tile's picture, measured from its middle."""
        corner = (ANCHOR[0] + x - self.anchor[0], ANCHOR[1] + y - self.anchor[1])
        target.alpha_composite(self.image, corner)


@functools.cache
def _stamps() -> dict[str, list[Stamp]]:
    stamps = {}
    for sheet in ("defender_land", "defender_hexes", "defender_wilds", "defender_tiles"):
        page, animations = read_sheet(sheet)
        for name, animation in animations.items():
            stamps[name] = [
                Stamp(Image.fromarray(page[v : v + height, u : u + width]), (x, y))
                for u, v, width, height, x, y, _ in animation.frames
            ]
    return stamps


def stamp(name: str, variant: int = 0) -> Stamp:
    variants = _stamps()[name]
    return variants[variant % len(variants)]


def luck(at: Hex) -> int:
    """A number that is always the same for a hex, and unlike its neighbours'."""
    return (at.q * 7349 + at.r * 9151 + 977) ** 2 // 1009


@functools.lru_cache(512)
def top_of(look: Look) -> Stamp:
    picture = Image.new("RGBA", SIZE)
    grass, props = _scenery(look.at, look.edges, look.ground, look.ore)
    stamp(f"grass_{grass}", luck(look.at)).lay(picture)
    for side in look.snowy_sides:
        stamp(f"snow_{side}", luck(look.at)).lay(picture)
    if look.ground == "camp":
        stamp("yard").lay(picture)
    for name in (f"{look.terrain}_under", f"{look.rare}_under"):
        if name in _stamps():
            stamp(name).lay(picture)
    _lay_road(picture, look)
    for name, x, y in () if look.energized or look.rare else props:
        stamp(name).lay(picture, x, y)
    for side in look.walled_sides:
        across, down = pixels(*edge_midpoint(side))
        stamp("barrier_0").lay(picture, round(across * 0.88), round(down * 0.88) + 5)
    return Stamp(picture, ANCHOR)


def _lay_road(picture: Image.Image, look: Look) -> None:
    road = Image.new("RGBA", SIZE)
    stamp(f"road_{'castle_' * (look.ground == 'castle')}{digits(look.edges)}").lay(road)
    if f"{look.rare}_surface" in _stamps():
        surface = Image.new("RGBA", SIZE)
        stamp(f"{look.rare}_surface").lay(surface)
        road.paste(surface, mask=road.getchannel("A").filter(ImageFilter.MinFilter(3)))
    picture.alpha_composite(road)
    if look.overpass:
        stamp("overpass", look.edges[0]).lay(picture)


def landmark_of(look: Look) -> tuple[str, int, int] | None:
    """What stands on a rare tile, and where. It moves, so it is no part of the ground."""
    if f"{look.rare}_landmark" not in _stamps():
        return None
    return f"{look.rare}_landmark", *scenery_placement.landmark_spot(look.edges, look.ore)


def slab(look: Look) -> Pixels:
    """The tile on its own, with its cliff."""
    picture = Image.new("RGBA", SIZE)
    stamp("cliff", luck(look.at)).lay(picture)
    top_of(look).lay(picture)
    if landmark := landmark_of(look):
        stamp(landmark[0]).lay(picture, *landmark[1:])
    return np.asarray(picture)


def ghost(look: Look, ramp: tuple[Colour, ...]) -> Pixels:
    """The slab washed onto one dark-to-light ramp, with a bright rim."""
    solid = slab(look)
    light = solid[..., :3] @ np.array([0.3, 0.59, 0.11]) / 225 * len(ramp)
    shade = np.minimum(light.astype(int), len(ramp) - 1)
    there = solid[..., 3] > 127
    core = there[:-2, 1:-1] & there[2:, 1:-1] & there[1:-1, :-2] & there[1:-1, 2:]
    shade[~np.pad(core, 1)] = len(ramp) - 1
    return np.dstack([np.array(ramp)[shade], there * 255]).astype(np.uint8)


@functools.lru_cache(512)
def _scenery(
    at: Hex, edges: Layout, ground: Ground, ore: bool
) -> tuple[str, list[tuple[str, int, int]]]:
    dice = np.random.default_rng(luck(at))
    themes = list(scenery_placement.THEMES.values())
    special = {"camp": scenery_placement.CAMP, "castle": scenery_placement.THEMES["copse"]}
    grass, wanted = special.get(ground, themes[dice.integers(len(themes))])
    return grass, scenery_placement.plant(dice, wanted, edges, ground, ore)

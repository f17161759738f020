"""Enemies can be told from the ground by brightness alone, and scenery keeps out of their way."""

import itertools

import numpy as np
import pytest

from snowcastle.render.sprites import read_sheet
from snowcastle.rules.defender import shapes
from snowcastle.ui.defender.board import scenery_placement
from snowcastle.ui.defender.board.land import shaded
from snowcastle.ui.defender.board.projection import ACROSS, DOWN

LIGHTER, DARKER = 70, 100
"""In greys, of which there are 255."""


def frames_of(sheet, *names):
    page, animations = read_sheet(sheet)
    boxes = [frame[:4] for name in names for frame in animations[name].frames]
    return [page[v : v + height, u : u + width].copy() for u, v, width, height in boxes]


def greys(picture):
    return picture[picture[..., 3] == 255][:, :3] @ (0.299, 0.587, 0.114)


@pytest.fixture(scope="module")
def grounds():
    """The usual grey of each grass by day and at dusk, and of Energized land."""
    grasses = frames_of("defender_land", "grass_meadow", "grass_oak", "grass_pine")
    pictures = [*grasses, *map(shaded, grasses), *frames_of("defender_hexes", "energy")]
    return [np.median(greys(picture)) for picture in pictures]


@pytest.mark.parametrize("size", ["", "_far"])
@pytest.mark.parametrize(("kind", "share"), [("flyer", 0.35), ("goblin", 0.15), ("cart", 0.12)])
def test_every_pose_is_partly_lighter_than_any_field_and_partly_darker_than_the_road(
    grounds, kind, share, size
):
    road = np.median(greys(frames_of("defender_hexes", "road_14")[0]))
    for frame in map(greys, frames_of("defender_enemies", kind + size)):
        assert (frame > max(grounds) + LIGHTER).mean() > share
        assert (frame < road - DARKER).mean() > 0.4


@pytest.mark.parametrize("look", ["", "_chilled", "_hurt", "_struck"])
def test_from_afar_a_goblin_is_larger_than_life_whatever_befalls_it(look):
    near, far = (frames_of("defender_enemies", f"goblin{size}{look}") for size in ("", "_far"))
    assert min(len(greys(frame)) for frame in far) > 1.3 * max(len(greys(frame)) for frame in near)


def test_nothing_that_stands_up_is_planted_where_a_crowd_walks():
    dice, planted = np.random.default_rng(0), 0
    layouts = [(1, 4), (0, 2), (0, 1), (0, 2, 4)]
    for layout, (_, wanted) in itertools.product(layouts, scenery_placement.THEMES.values()):
        road = np.vstack(shapes.road_lines(layout)) @ (ACROSS, DOWN * 1j)
        for sprite, x, y in scenery_placement.plant(dice, wanted, layout, "road", ore=False):
            prop = scenery_placement.PROPS[name := sprite.split("_")[0]]
            if name not in ("flowers", "pond", "wheat"):
                planted += 1
                assert abs(road - complex(x, y - prop.feet)).min() - prop.radius > 13
    assert planted > 100


@pytest.mark.parametrize("kind", ["goblin", "flyer", "cart"])
def test_a_hit_changes_an_enemys_brightness(kind):
    hurt, struck = (frames_of("defender_enemies", kind + look)[0] for look in ("_hurt", "_struck"))
    assert abs(greys(hurt) - greys(struck)).mean() > 40

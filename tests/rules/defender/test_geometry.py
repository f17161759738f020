import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snowcastle.rules.defender import shapes
from snowcastle.rules.defender.hexes import Hex, edge_midpoint, hex_at, hexes_within, opposite
from snowcastle.rules.defender.spatial_index import SpatialIndex

LAYOUTS = [each for size in range(1, 7) for each in itertools.combinations(range(6), size)]


@pytest.mark.parametrize(("edge", "degrees"), list(enumerate([30, 90, 150, 210, 270, 330])))
def test_each_edge_faces_its_neighbour(edge, degrees):
    x, y = edge_midpoint(edge)
    assert math.hypot(x, y) == pytest.approx(17.32, abs=0.001)
    assert math.degrees(math.atan2(-y, x)) % 360 == pytest.approx(degrees)
    assert Hex(0, 0).neighbour(edge).centre == pytest.approx((2 * x, 2 * y))
    assert Hex(4, -1).neighbour(edge).neighbour(opposite(edge)) == (4, -1)


def test_hexes_are_flat_topped_with_corners_20_from_the_centre():
    assert hex_at(19.9, 0) == hex_at(0, 17.3) == (0, 0)
    assert hex_at(20.1, 0.1) == (1, 0)
    assert hex_at(0, 17.4) == (0, 1)


@given(st.floats(-200, 200), st.floats(-200, 200))
def test_a_point_belongs_to_the_nearest_hex(x, y):
    nearest = min(math.dist(at.centre, (x, y)) for at in hexes_within(10))
    assert math.dist(hex_at(x, y).centre, (x, y)) == pytest.approx(nearest)


def test_every_road_meets_its_edges_square_on_and_has_one_hub():
    for layout in LAYOUTS:
        for edge, line in zip(layout, shapes.road_lines(layout), strict=True):
            assert line[0] == pytest.approx(edge_midpoint(edge))
            assert line[-1] == pytest.approx(shapes.hub(layout))
            inward = complex(*(line[1] - line[0])) / -complex(*line[0])
            assert abs(np.angle(inward, deg=True)) < 3


def test_every_layout_has_two_separate_slots_4_from_the_road():
    for layout in LAYOUTS:
        road, slots = np.vstack(shapes.road_lines(layout)), shapes.slots(layout)
        assert [np.hypot(*(road - slot).T).min() for slot in slots] == pytest.approx([4, 4], 0.01)
        assert math.dist(*slots) >= 8
        assert [hex_at(*slot) for slot in slots] == [(0, 0), (0, 0)]


@pytest.mark.parametrize("size", [0, 30, 3000])
def test_a_crowd_finds_exactly_those_in_each_circle(size):
    luck = np.random.default_rng(size)
    places, centres = (luck.uniform(-150, 150, (n, 2)) @ [1, 1j] for n in (size, 60))
    radii = luck.uniform(1, 25, 60)
    circles, members, _ = SpatialIndex(places).within(centres, radii)
    expected = np.argwhere(abs(centres[:, None] - places) <= radii[:, None]).tolist()
    assert sorted(map(list, zip(circles, members, strict=True))) == expected

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snowcastle.ui.coop.play.camera import PANELS, SharedCamera, resting_scales

WINDOWS = [(1280, 720), (1366, 768), (1920, 1080), (2560, 1080), (3840, 2160), (800, 1200)]
CASTLE = (0, 0)
places = st.tuples(st.integers(-480, 480), st.integers(-270, 270))


def settled(heroes, window, camera=None, margins=PANELS, threats=()):
    camera = camera or SharedCamera()
    for _ in range(300):
        camera.follow(heroes, CASTLE, window, 1 / 60, margins, threats)
    return camera


def in_window(camera, window, x, y):
    view = camera.view
    return (x - view.x) * view.scale + window[0] / 2, (y - view.y) * view.scale + window[1] / 2


@pytest.mark.parametrize(("window", "scale"), list(zip(WINDOWS, [2, 2, 3, 3, 6, 1], strict=True)))
def test_together_the_view_is_close_at_a_whole_scale(window, scale):
    assert settled([(-30, 66), (30, 66)], window).view.scale == scale


@pytest.mark.parametrize(
    ("window", "scales"),
    [((1920, 1080), [3, 2]), ((3840, 2160), [6, 5, 4]), ((640, 360), [1, 2 / 3])],
)
def test_it_rests_on_whole_scales_where_they_fit(window, scales):
    assert resting_scales(window)[: len(scales)] == scales


def test_it_eases_out_as_they_part_and_back_in_when_they_meet():
    window = (1920, 1080)
    camera, scales = settled([(0, 60), (10, 60)], window), []
    for step in range(240):
        camera.follow([(-step * 1.6, 60), (step * 1.6, 60)], CASTLE, window, 1 / 60)
        scales.append(camera.view.scale)
    assert scales == sorted(scales, reverse=True)
    assert max(a - b for a, b in pairwise(scales)) < 0.1
    assert settled([(-384, 60), (384, 60)], window, camera).view.scale == 2
    assert settled([(0, 60), (10, 60)], window, camera).view.scale == 3


def test_pacing_about_at_the_limit_does_not_pump_the_zoom():
    window = (1920, 1080)
    camera = settled([(-270, 0), (270, 0)], window)
    for apart in (250, 262, 245, 262):
        assert settled([(-apart, 0), (apart, 0)], window, camera).view.scale == 2


@given(st.sampled_from(WINDOWS), st.lists(st.tuples(places, places), min_size=1, max_size=8))
def test_nobody_is_off_screen_or_under_the_strip_even_for_a_frame(window, jumps):
    camera = SharedCamera()
    for heroes in jumps:
        camera.follow(heroes, CASTLE, window, 1 / 60)
        for x, y in heroes:
            for corner in ((x - 12, y - 32), (x + 12, y + 4)):
                across, down = in_window(camera, window, *corner)
                assert 0 <= across <= window[0]
                assert 0 <= down <= window[1] - PANELS.bottom * resting_scales(window)[0] + 0.01


@pytest.mark.parametrize("heroes", [[(-300, 0), (100, 0)], [(-480, 0), (400, 0)]])
def test_it_makes_room_beside_an_open_menu(heroes):
    window = (1280, 720)
    camera = settled(heroes, window, margins=PANELS._replace(left=124))
    assert in_window(camera, window, *heroes[0])[0] >= 2 * 144


def test_a_glide_cuts_straight_to_its_place_in_a_resized_window():
    camera = settled([(300, 0), (320, 0)], (1280, 720))
    camera.glide_to((150, -50), (3840, 2160), 1 / 60)
    assert (camera.view.x, camera.view.y, camera.view.scale) == (150, -50, 6)


def test_it_draws_back_for_threats_and_closes_in_only_after_a_lull():
    window, pair, threats = (1920, 1080), [(-300, 0), (-280, 0)], [(380, 150), (300, -120)]
    camera = settled(pair, window, threats=threats)
    assert camera.view.scale == 2
    for place in (*pair, *threats):
        x, y = in_window(camera, window, *place)
        assert 40 < x < window[0] - 40
        assert 80 < y < window[1] - 3 * PANELS.bottom
    for _ in range(60):
        camera.follow(pair, CASTLE, window, 1 / 60)
    assert camera.view.scale == 2
    assert settled(pair, window, settled(pair, window, camera)).view.scale == 3


def test_threats_never_draw_it_back_beyond_the_whole_clearing():
    corners = [(-480, -270), (480, 270)]
    assert settled([(0, 60), (10, 60)], (1920, 1080), threats=corners).view.scale == 2

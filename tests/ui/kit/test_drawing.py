import numpy as np
import pytest

from snowcastle.ui.kit.font import can_draw, glyph, shortened, text_width, wrapped
from snowcastle.ui.kit.screen import Screen
from snowcastle.ui.kit.world import DUSK

RED, BLUE = (255, 0, 0), (0, 0, 255)
SNOW = (155, 166, 222)


def picture_of(desk, draw):
    screen = Screen(desk.app)
    screen.draw = lambda: draw(desk.app.world, desk.app.hud)
    desk.app.show(screen)
    desk.wait(0.5)
    return np.asarray(desk.screenshot())


def where(picture, colour):
    ys, xs = np.nonzero((picture == colour).all(axis=2))
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


def test_the_hud_is_whole_pixels_anchored_to_the_edges_of_any_window(desk):
    for width, height, scale in [(1366, 768, 2), (1920, 1080, 3), (2560, 1080, 3), (3840, 2160, 6)]:
        desk.resize(width, height)

        picture = picture_of(
            desk, lambda _, hud: hud.rect(hud.width - 5, hud.height - 3, 5, 3, RED)
        )

        left, top, right, bottom = where(picture, RED)
        assert (right - left, bottom - top) == (5 * scale, 3 * scale)
        assert (right, bottom) == (width - width % scale, height - height % scale)


def test_the_world_stays_crisp_between_pixels_and_nearer_things_hide_farther_ones(desk):
    def draw(world, _):
        world.camera.x, world.camera.y, world.camera.scale = 0.37, -0.61, 3
        world.rect(0.5, 0.5, 10, 10, RED, depth=2)
        world.rect(-400, -400, 800, 800, BLUE, depth=1)

    picture = picture_of(desk, draw)

    left, top, right, bottom = where(picture, RED)
    assert (right - left, bottom - top) == (30, 30)
    assert (picture == BLUE).all(axis=2).sum() == 1280 * 720 - 30 * 30


def test_dusk_darkens_snow_and_a_lamp_warms_it(desk):
    def draw(world, _):
        world.lighting = DUSK
        world.rect(-400, -400, 800, 800, SNOW, glow=0)
        world.lamp(0, 0, 40)

    picture = picture_of(desk, draw).astype(int)

    (red, _, blue), corner = picture[360, 640], picture[5, 5]
    assert red > blue + 30
    assert (corner < SNOW).all()


@pytest.mark.parametrize("flashes", [True, False])
def test_flashes_and_shake_obey_the_settings(desk, flashes):
    desk.app.change_settings(flashes=flashes, shake=flashes)
    solid = desk.app.sprites.solid
    desk.app.world.shake(30)

    picture = picture_of(desk, lambda world, _: world.sprite(solid, 0, 0, tint=RED, flash=1))

    left, top, *_ = where(picture, (255, 255, 255) if flashes else RED)
    assert ((left, top) != (640, 360)) == flashes


@pytest.mark.parametrize(
    "name",
    ["Zoë", "Łukasz", "Şükrü", "Győző", "Nguyễn", "Ελένη", "Γιώργος", "Юлия", "Їжак", "Ђорђе"],
)
def test_names_of_many_alphabets_have_glyphs(name):
    assert can_draw(name)


def test_an_accent_is_drawn_however_it_was_typed():
    assert glyph("é", "body").mask.sum() == glyph("e", "body").mask.sum() + 2
    assert text_width("e\u0301", "body") == text_width("é", "body")


def test_an_unknown_character_is_a_box_and_no_error():
    assert not can_draw("雪")
    assert (glyph("雪", "big").mask == glyph("□", "big").mask).all()


def test_wrapping_and_shortening_keep_to_their_width():
    lines = wrapped("The Pookie peeks out /a/very/long/path/with/no/spaces/in/it", 70)

    assert (
        "".join(lines).replace(" ", "") == "ThePookiepeeksout/a/very/long/path/with/no/spaces/in/it"
    )
    assert max(text_width(line, "body") for line in lines) <= 70
    assert shortened("Bartholomew", 30) == "Barth…"

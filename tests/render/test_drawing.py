import numpy as np
import pytest

from snowcastle.render.canvas import GROUND, cached_draw
from snowcastle.render.world_canvas import DAYLIGHT, DUSK
from tests.window.driver import REAL_INPUT
from tests.window.pictures import BLUE, RED, picture_of

SNOW = (155, 166, 222)


def where(picture, colour):
    ys, xs = np.nonzero((picture == colour).all(axis=2))
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


def test_the_hud_is_whole_pixels_anchored_to_the_edges_of_any_window(driver):
    for width, height, scale in [(1366, 768, 2), (1920, 1080, 3), (2560, 1080, 3), (3840, 2160, 6)]:
        screen = driver.app.window.screen
        if not REAL_INPUT and (width >= screen.width or height >= screen.height):
            continue  # Windows would shrink it, to fit its frame on the monitor
        driver.resize(width, height)

        picture = picture_of(
            driver, lambda _, hud: hud.rect(hud.width - 5, hud.height - 3, 5, 3, RED)
        )

        left, top, right, bottom = where(picture, RED)
        assert (right - left, bottom - top) == (5 * scale, 3 * scale)
        assert (right, bottom) == (width - width % scale, height - height % scale)


def test_the_world_stays_crisp_between_pixels_and_nearer_things_hide_farther_ones(driver):
    def draw(world, _):
        world.camera.x, world.camera.y, world.camera.scale = 0.37, -0.61, 3
        world.rect(0.5, 0.5, 10, 10, RED, depth=2)
        world.rect(-400, -400, 800, 800, BLUE, depth=1)

    picture = picture_of(driver, draw)

    left, top, right, bottom = where(picture, RED)
    assert (right - left, bottom - top) == (30, 30)
    assert (picture == BLUE).all(axis=2).sum() == 1280 * 720 - 30 * 30


def test_dusk_darkens_snow_and_a_lamp_warms_it(driver):
    def draw(world, _):
        world.lighting = DUSK
        world.rect(-400, -400, 800, 800, SNOW, glow=0)
        world.lamp(0, 0, 40)

    picture = picture_of(driver, draw).astype(int)

    (red, _, blue), corner = picture[360, 640], picture[5, 5]
    assert red > blue + 30
    assert (corner < SNOW).all()


def test_the_world_is_the_same_straight_in_the_window_as_in_a_photograph(driver):
    def draw(world, _):
        world.camera.scale, world.lighting = 1, DUSK
        world.rect(-700, -400, 1400, 500, SNOW, glow=0, depth=GROUND)
        world.sprite("enemies/golem.idle", -200, -100)
        world.lamp(-200, -120, 60)

    shown = picture_of(driver, draw).astype(int)
    draw(driver.app.world, None)
    photograph = driver.app.renderer.photograph(driver.app.world, -640, -360, 1280, 720)

    assert np.abs(shown - photograph[..., :3]).max() <= 1


def test_the_kept_ground_shows_the_lamps_of_this_frame_only(driver):
    world = driver.app.world

    def photograph(*lamps):
        world.lighting = DUSK
        world.rect(0, 0, 200, 100, SNOW, glow=0, depth=GROUND)
        for x, power in lamps:
            world.lamp(x, 50, 40, power)
        return driver.app.renderer.photograph(world, 0, 0, 200, 100).astype(int)

    lit, dark = photograph((50, 0.9)), photograph()
    assert lit[50, 50, 0] > dark[50, 50, 0] + 40
    for earlier in ([(50, 0.3)], [(150, 0.9)], [(70, 0.9), (50, 0.9)]):
        photograph(*earlier)
        assert np.abs(photograph((50, 0.9)) - lit).max() <= 1
    assert np.abs(photograph() - dark).max() <= 1
    world.rect(40, 40, 20, 20, RED, glow=0, depth=GROUND)  # under the snow, so it is only repainted
    photograph((50, 0.9))
    assert np.abs(photograph((50, 0.9)) - lit).max() <= 1


def test_the_ground_stays_in_place_and_catches_up_as_the_camera_and_the_dusk_move_on(driver):
    app, world = driver.app, driver.app.world
    step = 0

    def draw(world, _):
        world.camera.x, world.camera.scale = step * 7, 1
        world.lighting = DAYLIGHT.towards(DUSK, step / 40)
        world.rect(-900, -500, 2200, 1000, SNOW, glow=0, depth=GROUND)
        world.rect(100, 0, 10, 10, RED, depth=GROUND)

    picture_of(driver, draw)
    for step in [*range(1, 41), *[40] * 12]:
        app.draw()
        row = np.frombuffer(
            app.window.ctx.screen.read(viewport=(0, 355, 1280, 1), components=4), np.uint8
        )
        red, green = row[::4], row[1::4]
        assert np.flatnonzero(green == 0)[0] == 740 - step * 7
        assert red.min() > 60

    shown = np.asarray(driver.screenshot()).astype(int)
    draw(world, None)
    exact = app.renderer.photograph(world, 280 - 640, -360, 1280, 720)[..., :3]
    assert np.abs(shown - exact).max() <= 4


def test_a_panel_covers_what_was_drawn_before_it_and_nothing_after(driver):
    def draw(_, hud):
        hud.rect(10, 10, 4, 4, RED)
        hud.rect(0, 0, 50, 50, BLUE)
        hud.rect(40, 40, 50, 50, SNOW)
        hud.rect(200, 0, 50, 50, BLUE)
        hud.rect(210, 10, 4, 4, RED)

    picture = picture_of(driver, draw)

    assert where(picture, RED) == (420, 20, 428, 28)
    assert tuple(picture[90, 90]) == SNOW


@pytest.mark.parametrize("side", [20, 250])
def test_a_lamp_warms_whoever_stands_in_it(driver, side):
    world = driver.app.world
    world.lighting = DUSK
    for x in (100, 360):
        world.rect(x - side // 2, 100 - side // 2, side, side, (200, 200, 200), glow=0)
    world.lamp(100, 100, 60)

    pixels = driver.app.renderer.photograph(world, 0, 0, 460, 200).astype(int)

    (red, _, blue, _), (cold_red, _, cold_blue, _) = pixels[100, 100], pixels[100, 360]
    assert red > blue + 20
    assert cold_red < cold_blue - 20


def test_the_kept_ground_follows_every_change_to_what_it_shows(driver):
    app = driver.app

    def add(colour, dot=None):
        pixels = np.full((8, 8, 4), (*colour, 255), np.uint8)
        pixels[4, 4, :3] = dot or colour
        app.sprites.add("floor", pixels, (0, 0))

    def seen(left=0, x=0, lighting=DAYLIGHT):
        app.world.lighting = lighting
        app.world.sprite("floor", x, 0, depth=GROUND)
        return tuple(app.renderer.photograph(app.world, left, 0, 8, 8)[4, 4, :3])

    add(RED)
    assert seen() == seen() == RED
    add(BLUE)
    assert seen() == BLUE
    add(BLUE, dot=SNOW)
    assert seen() == SNOW
    assert seen(left=1) == BLUE
    assert seen(left=1, x=1) == SNOW
    assert seen(left=1, x=1, lighting=DUSK)[0] < SNOW[0]


def test_the_kept_ground_follows_a_change_of_order_that_comes_with_another_change(driver):
    world = driver.app.world

    def seen(*squares):
        for x, colour in squares:
            world.rect(x, 0, 4, 4, colour, depth=GROUND)
        return tuple(driver.app.renderer.photograph(world, 0, 0, 16, 4)[0, 0, :3])

    assert seen((0, RED), (0, BLUE)) == BLUE
    assert seen((0, BLUE), (0, RED), (10, SNOW)) == RED


def test_a_picture_that_shrinks_and_grows_again_keeps_its_room(driver):
    pictures = [np.zeros((side, side, 4), np.uint8) for side in (50, 40, 50)]

    frames = [driver.app.sprites.add("chart", pixels).frames[0] for pixels in pictures]

    assert [frame.width for frame in frames] == [50, 40, 50]
    assert len({(frame.page, frame.u, frame.v) for frame in frames}) == 1


def test_pictures_that_overflow_the_first_page_are_drawn_from_further_ones(driver):
    app, frames = driver.app, []
    for shade, side in enumerate([2000] * 5 + [2100], 1):
        pixels = np.full((side, side, 4), (shade, 0, 0, 255), np.uint8)
        frames.append(app.sprites.add(f"big {shade}", pixels, (0, 0)).frames[0])
    for x, frame in enumerate(frames):
        app.world.sprite(frame, x, 0)

    assert {page.width for page in app.sprites.pages} == {2048, 4096}
    assert app.renderer.photograph(app.world, 0, 0, 6, 1)[0, :, 0].tolist() == [1, 2, 3, 4, 5, 6]


def test_overlapping_lamps_change_nothing_but_the_light(driver):
    world = driver.app.world

    def photograph(power):
        world.lighting = DAYLIGHT
        world.sprite("enemies/golem.idle", 30, 60, flip=True, depth=GROUND)
        world.rect(0, 0, 50, 90, BLUE, 0.5, depth=GROUND)
        for x, y in [(20, 30), (35, 41), (61, 50)]:
            world.lamp(x, y, 25, power)
        return driver.app.renderer.photograph(world, 0, 0, 90, 90)

    # Too faint to warm anything, but the pools are cut out and drawn again all the same.
    assert np.abs(photograph(0.001).astype(int) - photograph(0)).max() <= 1


def test_a_remembered_widget_is_worked_out_once_and_can_still_be_read(driver):
    calls = []

    @cached_draw
    def sign(canvas, words):
        calls.append(words)
        return canvas.text(words, 0, 0)

    hud = driver.app.hud
    hud.written.clear()
    drawn = [(sign(hud, words), hud.take().tobytes()) for words in ("Hi", "Hello", "Hi")]

    assert calls == ["Hi", "Hello"]
    assert drawn[0] == drawn[2] != drawn[1]
    assert [words for words, _ in hud.texts] == ["Hi", "Hello", "Hi"]


@pytest.mark.parametrize("flashes", [True, False])
def test_flashes_and_shake_obey_the_settings(driver, flashes):
    driver.app.change_settings(flashes=flashes, shake=flashes)
    solid = driver.app.sprites.solid
    driver.app.world.shake(30)

    picture = picture_of(driver, lambda world, _: world.sprite(solid, 0, 0, tint=RED, flash=1))

    left, top, *_ = where(picture, (255, 255, 255) if flashes else RED)
    assert ((left, top) != (640, 360)) == flashes

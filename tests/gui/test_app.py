"""Which frames are painted, and what a change of screen shows and frees."""

import gc
import weakref

import numpy as np
import pytest

from snowcastle.gui.screen import Screen
from snowcastle.render.canvas import GROUND
from tests.window.pictures import BLUE, RED, picture_of


def watch_painting(app):
    painted = []
    app.renderer.present = lambda shot, meanwhile=list: (painted.append(shot), meanwhile())
    return painted


def test_a_curtain_closes_over_the_old_screen_and_opens_on_the_new(driver):
    picture_of(driver, lambda _, hud: hud.rect(0, 0, hud.width, hud.height, RED))
    screen = Screen(driver.app)
    screen.draw = lambda: driver.app.hud.rect(0, 0, 640, 360, BLUE)
    driver.app.show(screen)

    def shares_at(age):
        screen.age = age
        picture = np.asarray(driver.screenshot())
        return [(picture == colour).all(axis=2).mean() for colour in (RED, BLUE)]

    assert shares_at(0) == [1, 0]
    assert shares_at(0.07) == [pytest.approx(0.5, abs=0.2), 0]
    assert shares_at(0.14) == [0, 0]
    assert shares_at(0.26) == [0, pytest.approx(0.5, abs=0.2)]
    assert shares_at(0.4) == [0, 1]


def test_the_curtain_keeps_the_old_ground_though_the_new_screen_repaints_its_sprites(driver):
    def land(colour):
        def draw(world, _):
            world.sprites.add("land", np.full((8, 8, 4), (*colour, 255), np.uint8), (0, 0))
            world.sprite("land", 0, 0, depth=GROUND)

        return draw

    picture_of(driver, land(RED))
    screen = Screen(driver.app)
    screen.draw = lambda: land(BLUE)(driver.app.world, None)
    driver.app.show(screen)

    assert driver.screenshot().getpixel((644, 364)) == RED
    driver.wait(0.5)
    assert driver.screenshot().getpixel((644, 364)) == BLUE


def test_a_closed_window_and_its_textures_are_let_go(driver):
    driver.play("coop")
    old = weakref.ref(driver.app.screen)

    driver.restart()
    gc.unfreeze()
    gc.collect()

    assert old() is None
    assert driver.app.window.context.context_share is None


@pytest.mark.parametrize("in_software", [True, False])
def test_only_software_paints_a_frame_while_the_next_is_made(driver, in_software):
    app, made = driver.app, []
    screen = Screen(app)
    screen.draw = lambda: (app.hud.rect(len(made), 0, 1, 1, RED), made.append(len(made)))
    app.show(screen)
    screen.age = 1
    app.renderer.in_software = in_software
    painted = watch_painting(app)

    for _ in range(4):
        app.frame(1 / 60)

    assert [shot.hud[0, 0] for shot in painted] == ([0, 0, 1, 2] if in_software else [0, 1, 2, 3])


def test_a_pause_that_is_left_alone_is_seldom_drawn_until_something_wakes_it(driver):
    app = driver.app
    driver.play("coop").pause()
    painted = watch_painting(app)

    def pictures_in(seconds):
        painted.clear()
        for _ in range(seconds * 10):
            app.frame(0.1)
        return len(painted)

    assert pictures_in(1) == 10
    driver.wait(10)
    assert 2 <= pictures_in(3) <= 3
    driver.tap("Down")
    assert pictures_in(1) == 10
    driver.wait(10)
    driver.resize(1366, 768)
    assert pictures_in(1) == 10
    driver.wait(10)
    app.window.on_mouse_scroll(10, 10, 0, 1)
    assert pictures_in(1) == 10
    driver.screen.top.animated = True
    driver.wait(10)
    assert pictures_in(1) == 10

"""Which frames are painted, and what a change of screen shows and frees."""

import gc
import weakref

import numpy as np
import pytest

from snowcastle.ui.kit.canvas import GROUND
from snowcastle.ui.kit.screen import Screen
from tests.ui.kit.easel import BLUE, RED, picture_of


def watch_painting(app):
    painted = []
    app.renderer.present = lambda shot, meanwhile=list: (painted.append(shot), meanwhile())
    return painted


def test_a_curtain_closes_over_the_old_screen_and_opens_on_the_new(desk):
    picture_of(desk, lambda _, hud: hud.rect(0, 0, hud.width, hud.height, RED))
    screen = Screen(desk.app)
    screen.draw = lambda: desk.app.hud.rect(0, 0, 640, 360, BLUE)
    desk.app.show(screen)

    def shares_at(age):
        screen.age = age
        picture = np.asarray(desk.screenshot())
        return [(picture == colour).all(axis=2).mean() for colour in (RED, BLUE)]

    assert shares_at(0) == [1, 0]
    assert shares_at(0.07) == [pytest.approx(0.5, abs=0.2), 0]
    assert shares_at(0.14) == [0, 0]
    assert shares_at(0.26) == [0, pytest.approx(0.5, abs=0.2)]
    assert shares_at(0.4) == [0, 1]


def test_the_curtain_keeps_the_old_ground_though_the_new_screen_repaints_its_sprites(desk):
    def land(colour):
        def draw(world, _):
            world.sprites.add("land", np.full((8, 8, 4), (*colour, 255), np.uint8), (0, 0))
            world.sprite("land", 0, 0, depth=GROUND)

        return draw

    picture_of(desk, land(RED))
    screen = Screen(desk.app)
    screen.draw = lambda: land(BLUE)(desk.app.world, None)
    desk.app.show(screen)

    assert desk.screenshot().getpixel((644, 364)) == RED
    desk.wait(0.5)
    assert desk.screenshot().getpixel((644, 364)) == BLUE


def test_a_closed_window_and_its_textures_are_let_go(desk):
    desk.play("coop")
    old = weakref.ref(desk.app.screen)

    desk.restart()
    gc.unfreeze()
    gc.collect()

    assert old() is None
    assert desk.app.window.context.context_share is None


@pytest.mark.parametrize("in_software", [True, False])
def test_only_software_paints_a_frame_while_the_next_is_made(desk, in_software):
    app, made = desk.app, []
    screen = Screen(app)
    screen.draw = lambda: (app.hud.rect(len(made), 0, 1, 1, RED), made.append(len(made)))
    app.show(screen)
    screen.age = 1
    app.renderer.in_software = in_software
    painted = watch_painting(app)

    for _ in range(4):
        app.frame(1 / 60)

    assert [shot.hud[0, 0] for shot in painted] == ([0, 0, 1, 2] if in_software else [0, 1, 2, 3])


def test_a_pause_that_is_left_alone_is_seldom_drawn_until_something_wakes_it(desk):
    app = desk.app
    desk.play("coop").pause()
    painted = watch_painting(app)

    def pictures_in(seconds):
        painted.clear()
        for _ in range(seconds * 10):
            app.frame(0.1)
        return len(painted)

    assert pictures_in(1) == 10
    desk.wait(10)
    assert 2 <= pictures_in(3) <= 3
    desk.tap("Down")
    assert pictures_in(1) == 10
    desk.wait(10)
    desk.resize(1366, 768)
    assert pictures_in(1) == 10
    desk.wait(10)
    app.window.on_mouse_scroll(10, 10, 0, 1)
    assert pictures_in(1) == 10
    desk.screen.top.animated = True
    desk.wait(10)
    assert pictures_in(1) == 10

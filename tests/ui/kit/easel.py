"""Paints whatever a test draws, in colours that are easy to find again."""

import numpy as np

from snowcastle.ui.kit.screen import Screen

RED, BLUE = (255, 0, 0), (0, 0, 255)


def picture_of(desk, draw):
    screen = Screen(desk.app)
    screen.draw = lambda: draw(desk.app.world, desk.app.hud)
    desk.app.show(screen)
    desk.wait(0.5)
    return np.asarray(desk.screenshot())

"""Paints whatever a test draws, in colours that are easy to find again."""

import numpy as np

from snowcastle.gui.screen import Screen

RED, BLUE = (255, 0, 0), (0, 0, 255)


def picture_of(driver, draw):
    screen = Screen(driver.app)
    screen.draw = lambda: draw(driver.app.world, driver.app.hud)
    driver.app.show(screen)
    driver.wait(0.5)
    return np.asarray(driver.screenshot())

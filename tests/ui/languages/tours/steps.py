"""What every tour does: pressing, browsing a menu, pointing, and showing one part alone."""

from contextlib import nullcontext
from unittest.mock import patch

from snowcastle.gui.who_is_who import WhoIsWho
from snowcastle.system.input import Press

LONG_AGO = 10
"""Seconds after which whatever slides in has arrived."""


def devices(driver):
    inputs = driver.app.inputs
    return dict(enumerate([*inputs.pads, inputs.left_keys, inputs.right_keys][:2]))


def press(driver, nav, times=1):
    """Straight to the top layer, which is far quicker than a real key."""
    action = {"confirm": "use", "back": "menu"}.get(nav, nav)
    for _ in range(times):
        driver.screen.top.on_press(Press(devices(driver)[0], action, nav))


def browse(driver, nav="down", times=None):
    """Every row of what is on top."""
    top = driver.screen.top
    top.age = max(top.age, LONG_AGO)
    for row in range(times or (len(top.menu.items) if hasattr(top, "menu") else 1)):
        # What lies under an overlay is the same for every row.
        with alone(driver, lambda: None) if row and driver.screen.overlays else nullcontext():
            yield type(top).__name__
        press(driver, nav)


def visit(driver, overlay=None, nav="down", times=None):
    if overlay:
        driver.screen.open(overlay)
    yield from browse(driver, nav, times)
    driver.screen.overlays.clear()


def pause_menu(driver):
    driver.screen.pause()
    yield from visit(driver)


def showing(driver, words):
    """For what comes and goes, so that a place cannot pass by drawing nothing."""
    yield repr(words)
    drawn = "".join(text for text, *_ in driver.app.hud.written)
    assert "".join(words.split())[:12] in "".join(drawn.split()), f"{words!r} is not on show"


def each_line(driver, page, name, lines):
    """A page that has one line for its news, with each of them in turn."""
    for line in lines:
        setattr(page, name, line)
        yield from showing(driver, line)


def alone(driver, draw):
    """While it lasts, only this is drawn, which is far quicker than a whole screen."""
    return patch.object(driver.screen, "draw", draw)


def hover(driver, place, spots):
    for driver.app.hud.mouse in spots:
        yield place
    driver.app.hud.mouse = None


def unplugged(driver):
    """The dialog for a lost gamepad, and the one that Continue opens."""
    screen = driver.screen
    yield from visit(driver, WhoIsWho(screen, resuming=True))
    for seated in dict(screen.devices), dict.fromkeys(screen.devices, screen.devices[0]):
        with (
            patch.dict(screen.devices, seated),
            patch.object(screen.devices[0], "connected", False),
        ):
            yield from visit(driver, WhoIsWho(screen, resuming=False))

import pytest

from tests.window.fixtures import driver, pseudo_language  # noqa: F401


@pytest.fixture
def presses(driver):  # noqa: F811
    """Every press from now on, on a screen that does nothing else."""
    from snowcastle.gui.screen import Screen  # arcade must wait for the display

    screen, seen = Screen(driver.app), []
    screen.on_press = seen.append
    driver.app.show(screen)
    return seen

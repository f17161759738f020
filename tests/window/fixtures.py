import pytest

from tests.window.driver import WindowDriver, start_display

start_display()


@pytest.fixture
def driver(home):
    with WindowDriver() as driver:
        yield driver

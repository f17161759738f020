import pytest

from tests.ui.desk import Desk, start_display

start_display()


@pytest.fixture
def desk(home):
    with Desk() as desk:
        yield desk

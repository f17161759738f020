import os
import random

import pytest
from hypothesis import settings

from snowcastle.storage import notices
from snowcastle.system.language import use_language

os.environ["LANGUAGE"] = "en"  # whatever the developer's own is

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder for this test alone, so that no test touches a player's saves."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SNOWCASTLE_HOME", str(folder))
    notices.dismiss_all()
    use_language("en")
    yield folder
    use_language("en")


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="let the fuzz tests play for much longer")


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")


@pytest.fixture(autouse=True)
def same_dice(soak):
    """Menus draw a new run's seed from `random`, and a failure must be repeatable."""
    if not soak:
        random.seed(1)

import pytest


@pytest.fixture(autouse=True)
def _in_the_pseudo_language(pseudo_language):
    pass

import pytest

from tests.window.driver import WindowDriver, start_display

start_display()


@pytest.fixture
def driver(home):
    with WindowDriver() as driver:
        yield driver


@pytest.fixture
def pseudo_language(home, monkeypatch):
    """Fails the test on text that missed the catalogue, or that extraction would not find."""
    from tests.window.pseudo_language import PseudoLanguage

    language = PseudoLanguage(monkeypatch)
    yield language
    if faults := language.faults():
        pytest.fail("\n".join(faults), pytrace=False)

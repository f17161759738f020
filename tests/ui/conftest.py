from tests.window.fixtures import driver, pseudo_language  # noqa: F401

from tests.window.fixtures import driver  # noqa: F401

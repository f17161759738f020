import shutil
from types import SimpleNamespace

import platformdirs
import pytest

from snowcastle.storage import paths
from snowcastle.storage.paths import data_folder


@pytest.fixture
def store_saves(tmp_path, monkeypatch):
    """As the Microsoft Store's Python leaves them in %LOCALAPPDATA%."""
    monkeypatch.delenv("SNOWCASTLE_HOME")
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / name)
    package = tmp_path / "Packages" / "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    folder = package / "LocalCache" / "Local" / "Snowcastle"
    (folder / "runs").mkdir(parents=True)
    (folder / "runs" / "coop.toml").write_text("our run")
    return folder


def test_saves_made_with_the_stores_python_are_copied_out_of_it(store_saves, tmp_path):
    assert data_folder() == tmp_path / "Snowcastle"
    assert (data_folder() / "runs" / "coop.toml").read_text() == "our run"
    assert (store_saves / "runs" / "coop.toml").exists()


def test_they_never_replace_saves_that_are_there(store_saves, tmp_path):
    (tmp_path / "Snowcastle").mkdir()

    assert list(data_folder().iterdir()) == []


def test_they_are_used_in_place_if_they_cannot_be_copied(store_saves, monkeypatch):
    def full_disk(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shutil, "copytree", full_disk)

    assert data_folder() == store_saves

"""Files as each released format wrote them. They never change, and must open whole for ever."""

import shutil
import tomllib
from pathlib import Path

import pytest

from snowcastle.storage import notices
from snowcastle.storage.campaign import load_campaign
from snowcastle.storage.codec import encode
from snowcastle.storage.couple import load_couple
from snowcastle.storage.levels import own_levels
from snowcastle.storage.profile import load_profile
from snowcastle.storage.settings import settings_file

V1 = Path(__file__).parent / "samples" / "v1"


@pytest.fixture(autouse=True)
def old_data_folder(home):
    shutil.copytree(V1, home)
    yield
    assert notices.oldest() is None


def stored(name):
    data = tomllib.loads((V1 / name).read_text("utf-8"))
    del data["version"]
    return data


def losses(old, new, place=""):
    """The places of the stored values that did not survive. New keys and items are no loss."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [lost for key in old for lost in losses(old[key], new.get(key), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        pairs = enumerate(zip(old, new, strict=False))
        return [lost for index, pair in pairs for lost in losses(*pair, f"{place}[{index}]")]
    return [] if old == new else [place]


@pytest.mark.parametrize(
    ("name", "load"),
    [
        ("profile.toml", load_profile),
        ("campaign.toml", load_campaign),
        ("couple.toml", load_couple),
        ("settings.toml", lambda: settings_file().load()),
    ],
)
def test_progress_and_settings_open_whole(name, load):
    assert losses(stored(name), encode(load())) == []


def test_a_players_level_opens():
    (own,) = own_levels()

    assert (own.problem, own.level.name) == (None, "Two kinds of trouble")
    assert own.level.waves[0].subwaves[0].groups[0].count == (3, 5)

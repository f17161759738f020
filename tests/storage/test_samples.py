"""Files as each released format wrote them. They never change, and must open whole for ever."""

import shutil
import tomllib
from pathlib import Path

import pytest

from snowcastle.runs.replay import open_replay
from snowcastle.runs.resume import resumable_runs
from snowcastle.storage import notices
from snowcastle.storage.campaign import load_campaign
from snowcastle.storage.codec import encode
from snowcastle.storage.couple import load_couple
from snowcastle.storage.levels import own_levels
from snowcastle.storage.profile import load_profile
from snowcastle.storage.settings import settings_file

V1 = Path(__file__).parent / "samples" / "v1"
MODES = ["coop", "continuous", "battlefield", "lanes"]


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
    """The places of the stored values that did not survive. New keys are no loss."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [lost for key in old for lost in losses(old[key], new.get(key), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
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


@pytest.mark.parametrize("name", sorted(path.name for path in V1.glob("runs/*")))
def test_a_saved_run_opens_whole_and_plays_on(name):
    (saved,) = (each for each in resumable_runs() if each.path.name == name)
    run, _ = saved.resume()
    assert losses(stored(f"runs/{name}")["state"], encode(run.game.state)) == []

    before = run.game.seconds
    for _ in range(120):
        run.tick()

    assert run.game.seconds == pytest.approx(before + 2)


@pytest.mark.parametrize("mode", MODES)
def test_a_replay_opens_and_plays_to_its_end(home, mode):
    playback, _, _ = open_replay(home / "replays" / f"{mode}.toml")

    while not playback.ended:
        playback.tick()

    assert playback.game.seconds == pytest.approx(20)


def test_a_players_level_opens():
    (own,) = own_levels()

    assert (own.problem, own.level.name) == (None, "Two kinds of trouble")
    assert own.level.waves[0].subwaves[0].groups[0].count == (3, 5)

"""The saved runs and replays of each release must open whole, and play on, for ever."""

import contextlib
import copy
import shutil
import tomllib

import pytest

from snowcastle.runs.loading import name_resolver
from snowcastle.runs.modes import setup_of
from snowcastle.runs.replay import open_replay
from snowcastle.runs.resume import resumable_runs
from snowcastle.storage import notices
from snowcastle.storage.codec import BadData, decode, encode
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.saved_runs import mode_of
from tests.storage.other_content import edited_content, rebalanced
from tests.storage.test_samples import V1, losses

RUNS = sorted(V1.parent.glob("*/runs/*.toml"))
REPLAYS = sorted(V1.parent.glob("*/replays/*.toml"))
each_run = pytest.mark.parametrize("sample", RUNS, ids=lambda path: path.stem)

RESHAPED = {
    "coop": {"doing", "trick_at", "shunned", "shovel", "keep_stage", "job"},
    "continuous": set(),
    "battlefield": set(),
    "lanes": {"weapon", "armour", "trick_at"},
}
"""The keys whose values a migration stores in another form. Each needs a test of its own."""


@pytest.fixture(params=["todays_numbers", "other_numbers"])
def any_numbers(request):
    changed = request.param == "other_numbers"
    with edited_content(rebalanced) if changed else contextlib.nullcontext():
        yield


def resumed(home, sample):
    (home / "runs").mkdir(parents=True)
    shutil.copy(sample, home / "runs")
    found = resumable_runs(thorough=False)
    run, _ = found[0].resume()
    run.slot.release()
    assert notices.oldest() is None
    return run


def stored_state(sample):
    return tomllib.loads(sample.read_text("utf-8"))["state"]


def seats_in(state):
    return range(len(getattr(state, "players", [0])))


@each_run
def test_a_saved_run_opens_whole(home, sample):
    state = encode(resumed(home, sample).game.state)

    lost = losses(stored_state(sample), state)

    reshaped = RESHAPED[mode_of(sample)]
    assert [
        place for place in lost if reshaped.isdisjoint(place.replace("[", ".").split("."))
    ] == []


@each_run
def test_bots_play_a_saved_run_to_its_end(home, sample, any_numbers):
    """Skilled ones play a minute, and then idle ones sit it out, which keeps the test quick."""
    game, setup = resumed(home, sample).game, setup_of(mode_of(sample))

    for bot, seconds in (("skilled", 60), ("idle", 3600)):
        run = setup.resume(game.state, dict.fromkeys(seats_in(game.state), bot))
        game = run.game
        for _ in range(seconds * 60):
            if game.outcome is None:
                run.tick()

    assert game.outcome


@pytest.mark.parametrize("sample", REPLAYS, ids=lambda path: path.stem)
def test_a_replay_opens_and_plays_to_its_end(sample, any_numbers):
    playback, _, _ = open_replay(sample)

    while not playback.ended:
        playback.tick()

    assert (playback.fault, playback.step, playback.source.other_rules) == (None, 1200, True)
    assert playback.game.seconds > 5


def test_shovels_and_keep_stages_become_names_in_the_checkpoint_too(home):
    state = resumed(home, V1 / "runs" / "coop-late.toml").game.state

    for progress in (state, state.checkpoint):
        assert (progress.keep_stage, progress.players[1].shovel) == ("palace", "golden")


def test_a_rung_of_the_weapon_ladder_becomes_a_weapon_and_mittens(home):
    sample = V1 / "runs" / "lanes-late.toml"
    state = resumed(home, sample).game.state

    stored = [
        (each["kit"]["weapon"], each["kit"]["armour"]) for each in stored_state(sample)["players"]
    ]
    kits = [(each.kit.weapon, each.kit.mittens, each.kit.armour) for each in state.players]
    assert dict(zip(stored, kits, strict=True)) == {
        (2, 0): ("shotgun", "felt", "jumper"),
        (3, 1): ("rifle", "frost", "scarf"),
    }
    assert (state.length, list(state.teams[0].stalls)) == ("classic", ["creeps", "items", "tomes"])


def spoilt_copies(data, names, place="", seen=None):
    """For each kind of place that holds one of the names, a copy with nonsense there."""
    seen = set() if seen is None else seen
    if isinstance(data, str) and data in names and place not in seen:
        seen.add(place)
        yield place, "nonsense"
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            step = "*" if str(key).isdigit() else key
            for where, spoilt in spoilt_copies(value, names, f"{place}.{step}", seen):
                changed = copy.copy(data)
                changed[key] = spoilt
                yield where, changed


@pytest.mark.parametrize("mode", HISTORIES)
def test_every_stored_name_of_content_is_checked(home, mode):
    """If this fails for a new field, annotate it with `NameOf`."""
    setup = setup_of(mode)
    state = encode(resumed(home, V1 / "runs" / f"{mode}-late.toml").game.state)
    tables = setup.VALIDATION.content_names(setup.load_content())
    names = {name for table in tables.values() for name in table}

    checked, unchecked = [], []
    for place, spoilt in spoilt_copies(state, names):
        try:
            decode(setup.STATE, spoilt, name_resolver(mode))
            unchecked.append(place)
        except BadData:
            checked.append(place)

    assert len(checked) > 3
    assert [place for place in unchecked if not place.endswith((".level_id", ".tag"))] == []

import re
import shutil
import time
from pathlib import Path

import pytest

from snowcastle.runs.autosave import Autosave
from snowcastle.runs.loading import restore
from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.resume import resumable_runs
from snowcastle.storage import backlog, notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.paths import run_paths
from snowcastle.storage.profile import bank_run
from tests.storage.test_safe_files import failing_disk

FILES = Path(__file__).parent / "files"


def begun(mode, seconds=0, **options):
    """Bots stand in for the people."""
    options = RunOptions(mode, seed=3, bots=("skilled",), **options)
    run = setup_of(mode).new_run(options)
    run.touched = True
    play(run, seconds)
    return run, Autosave(run, options)


def play(run, seconds):
    for _ in range(seconds * 60):
        run.tick()


@pytest.mark.parametrize("mode", MODE_PACKAGES)
def test_what_is_loaded_equals_what_was_saved(mode):
    run, autosave = begun(mode, seconds=100)
    autosave.close()

    (saved,) = resumable_runs()
    resumed, options = saved.resume()

    assert resumed.game.state == run.game.state
    assert {seat: bot.name for seat, bot in resumed.bots.items()} == dict.fromkeys(
        run.bots, "skilled"
    )
    assert (options.mode, options.seed, saved.about.wave) == (mode, 3, run.game.wave)


def test_a_match_saved_between_rounds_resumes_whichever_tick_its_round_ended_on():
    run, _ = begun("lanes", length="quick")
    game, state = run.game, run.game.state
    state.teams[0].hearth.health = 1
    game.arenas[0].spawn(-99, "golem", (0, game.content.strip.hearth.top - 16), toughness=99)
    while not game.outcome:
        run.tick()

    for _ in range(60):  # a bot thinks on only some ticks
        state.ticks += 1
        restore("lanes", state, {0: "skilled", 1: "skilled"}, Path("lanes-1.toml"))


def test_a_run_is_saved_after_thirty_seconds_and_not_before():
    _, autosave = begun("battlefield")

    autosave.update(29)
    autosave.finish()
    assert resumable_runs() == []

    autosave.update(1)
    autosave.finish()
    assert len(resumable_runs()) == 1


def test_a_run_is_saved_as_each_wave_starts():
    run, autosave = begun("battlefield")
    while run.game.wave < 1:
        run.tick()

    autosave.update(0)
    autosave.finish()

    assert [saved.about.wave for saved in resumable_runs()] == [1]


def test_a_save_holds_its_own_moment_though_play_goes_on_while_it_is_written():
    run, autosave = begun("continuous", seconds=20)

    autosave.start()
    play(run, 5)
    autosave.finish()
    run.slot.release()

    assert resumable_runs()[0].resume()[0].game.seconds == 20


def test_a_save_reaches_the_disk_by_frames_alone():
    run, autosave = begun("lanes")
    autosave.start()

    give_up_at = time.monotonic() + 60
    while not run.slot.path.exists() and time.monotonic() < give_up_at:
        autosave.update(0)

    assert run.slot.file.load().state == run.game.state
    autosave.close()


@pytest.mark.filterwarnings("ignore:Pydantic serializer")
def test_a_waiting_copy_is_saved_though_an_error_has_since_broken_the_state():
    run, autosave = begun("continuous", seconds=2)
    autosave.start()
    run.game.state.gold = object()

    with pytest.raises(ValueError, match="serialize"):
        autosave.close()

    assert resumable_runs()[0].resume()[0].game.seconds == 2


def test_a_run_that_nobody_touched_leaves_no_save():
    run, autosave = begun("continuous")
    run.touched = False

    autosave.close()

    assert resumable_runs() == []


def test_a_run_that_one_window_plays_is_refused_to_another():
    _, autosave = begun("continuous", seconds=1)
    autosave.save_now()
    (saved,) = resumable_runs()

    for attempt in (saved.resume, saved.delete):
        with pytest.raises(UnusableFile, match="another window"):
            attempt()

    autosave.close()
    assert saved.resume()[0].game.seconds == 1


@pytest.mark.parametrize("thorough", [True, False])
def test_a_cut_save_falls_back_on_the_one_before_and_hides_no_other(thorough):
    run, autosave = begun("continuous", seconds=1)
    autosave.save_now()
    play(run, 1)
    autosave.close()
    begun("coop")[1].close()
    run.slot.path.write_bytes(run.slot.path.read_bytes()[:-10])

    found = {saved.about.mode: saved.about.seconds for saved in resumable_runs(thorough)}

    assert found == {"continuous": 1, "coop": 0}
    assert "cut short" in notices.oldest()


def test_a_quick_listing_leaves_a_fault_in_the_state_for_resuming_to_mend():
    run, autosave = begun("continuous", seconds=1)
    autosave.close()
    path = run.slot.path
    path.write_bytes(path.read_bytes().replace(b"[state]", b"[state]\noops"))

    (saved,) = resumable_runs(thorough=False)

    assert (saved.about.seconds, notices.oldest()) == (1, None)
    assert saved.resume()[0].game.state == run.game.state
    assert "not valid TOML" in notices.oldest()


def test_a_quick_listing_leaves_a_newer_save_alone():
    run, autosave = begun("continuous")
    autosave.close()
    run.slot.path.write_text(run.slot.path.read_text().replace("version = 2", "version = 3"))

    assert resumable_runs(thorough=False) == []
    assert "newer Snowcastle" in notices.oldest()


def test_a_save_that_cannot_be_played_is_set_aside_and_the_one_before_resumed(home):
    run, autosave = begun("continuous", seconds=30)
    autosave.save_now()
    play(run, 1)
    autosave.close()
    path = run.slot.path
    path.write_text(path.read_text().replace('kind = "arrow"', 'kind = "catapult"'))

    resumed, _ = resumable_runs()[0].resume()

    assert resumed.game.seconds == 30
    assert 'there is no tower called "catapult"' in notices.oldest()
    assert "catapult" in path.with_suffix(".toml.damaged-1").read_text()


@pytest.mark.parametrize(("mode", "key"), [("coop", "x"), ("coop", "vy"), ("lanes", "half_width")])
def test_a_huge_number_in_a_save_is_refused_by_name(mode, key):
    run, autosave = begun(mode)
    autosave.close()
    path = run.slot.path
    edited = re.sub(rf"\b{key} = [-\d.e]+", f"{key} = 1000000000000", path.read_text("utf-8"))
    path.write_text(edited, "utf-8")

    resumed, _ = resumable_runs()[0].resume()

    assert key in notices.oldest()
    assert resumed.game.state == run.game.state


def test_a_date_typed_by_hand_hides_no_run():
    begun("coop")[1].close()
    run, autosave = begun("continuous")
    autosave.close()
    path = run.slot.path
    path.write_text(re.sub("saved_at = .*", "saved_at = 0001-01-01T00:00:00", path.read_text()))

    assert [saved.about.mode for saved in resumable_runs()] == ["coop", "continuous"]


def test_a_discarded_run_leaves_nothing_to_continue():
    _, autosave = begun("continuous", seconds=1)
    autosave.save_now()

    autosave.discard()
    autosave.close()

    assert resumable_runs() == []


def test_a_tick_that_fails_half_way_is_never_saved_over_a_good_save():
    run, autosave = begun("coop", seconds=1)
    autosave.save_now()
    whole_step = run.game.step

    def half_a_step(commands):
        whole_step(commands)
        raise KeyError("golem")

    run.game.step = half_a_step
    with pytest.raises(KeyError):
        run.tick()
    run.game.step = whole_step
    run.tick()
    autosave.close()

    assert resumable_runs()[0].resume()[0].game.seconds == 1


def test_a_state_that_would_be_refused_is_never_saved_over_one_that_would_not():
    run, autosave = begun("continuous", seconds=1)
    autosave.save_now()
    run.game.state.gold = -5

    autosave.save_now()
    autosave.close()

    assert "could not be saved" in notices.oldest()
    assert resumable_runs()[0].resume()[0].game.state.gold >= 0


def test_a_save_that_a_full_disk_refused_is_written_on_quitting(monkeypatch):
    _, autosave = begun("continuous", seconds=1)
    with failing_disk(monkeypatch):
        autosave.close()
    assert run_paths() == []

    backlog.flush()

    assert len(run_paths()) == 1


@pytest.mark.parametrize("thorough", [True, False])
def test_a_conflict_copy_of_a_paid_run_is_not_offered_and_stays_on_the_disk(thorough):
    options = RunOptions("battlefield")
    run = setup_of("battlefield").new_run(options)
    run.touched, autosave = True, Autosave(run, options)
    autosave.save_now()
    path = run.slot.path
    copy = path.with_stem(f"{path.stem} (conflicted copy)")
    shutil.copy(path, copy)
    assert len(resumable_runs(thorough)) == 2

    run.game.state.outcome = "escaped"
    bank_run(run.game.state)
    autosave.discard()

    assert resumable_runs(thorough) == run_paths() == []
    assert "a copy of a run that has ended" in notices.oldest()
    assert copy.with_suffix(".toml.ended").exists()


def test_a_macos_twin_in_the_runs_folder_is_passed_over_in_silence():
    run, autosave = begun("continuous")
    autosave.close()
    for name in (f"._{run.slot.path.name}", f"._{run.slot.path.name}.bak"):
        run.slot.path.with_name(name).write_bytes(b"\0\5\x16\7")

    assert (len(resumable_runs()), notices.oldest()) == (1, None)


@pytest.mark.parametrize("name", ["many-full-stops", "many-full-stops-on-three-lines"])
def test_a_level_with_many_full_stops_plays_and_its_save_resumes(name):
    options = RunOptions("coop", level=str(FILES / f"{name}.toml"))
    run = setup_of("coop").new_run(options)
    run.touched = True
    Autosave(run, options).close()

    assert resumable_runs()[0].resume()[0].game.state.level.intro.count("Ho.") > 32

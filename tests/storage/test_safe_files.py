"""Progress is never lost: shown on the profile, and true of every file kept the same way."""

import contextlib
import errno
import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest

from snowcastle.storage import backlog, notices
from snowcastle.storage.profile import PROFILE_FORMAT, buy_in_lab, load_profile, update_profile


def deposit(iron):
    def change(profile):
        profile.bank["iron"] += iron

    return update_profile(change)


def iron():
    return load_profile().bank["iron"]


@contextlib.contextmanager
def failing_disk(monkeypatch, fault=errno.ENOSPC, after_writes=0):
    writes = itertools.count()

    def fsync(_):
        if next(writes) >= after_writes:
            raise OSError(fault, os.strerror(fault))

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fsync)
        yield


@pytest.fixture
def profile_path(home):
    deposit(1234)
    return home / "profile.toml"


def test_a_profile_cut_at_any_byte_is_set_aside_and_its_backup_used(home, profile_path, capsys):
    whole = profile_path.read_bytes().rstrip()

    for length in range(len(whole)):
        profile_path.write_bytes(whole[:length])
        notices.dismiss_all()

        assert iron() == 1234
        assert "profile.toml is damaged" in capsys.readouterr().err
        aside = home / "profile.toml.damaged-1"
        assert aside.read_bytes() == whole[:length]
        aside.unlink()


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("version =", "profile.toml is damaged: it is not valid TOML"),
        ("", "profile.toml is damaged: it has no version"),
        ("version = 1\nbank.iron = -1", "profile.toml is damaged: bank.iron"),
        ("version = 99", "profile.toml could not be saved: it comes from a newer Snowcastle"),
    ],
)
def test_a_notice_reads_as_a_sentence(profile_path, text, notice):
    profile_path.write_text(text)

    deposit(1)

    assert notices.oldest().startswith(notice)


def test_a_second_damaged_file_does_not_replace_the_first(home, profile_path):
    for rubbish in (b"\0\0\0", b"\xff\xfe"):
        profile_path.write_bytes(rubbish)
        deposit(1)

    assert iron() == 1236
    assert [path.read_bytes() for path in sorted(home.glob("*.damaged-*"))] == [
        b"\0\0\0",
        b"\xff\xfe",
    ]


def test_a_hand_edited_profile_loads_as_notepad_saves_it(profile_path):
    edited = profile_path.read_text().replace("1234", '"99"') + "\n# my note\n"
    profile_path.write_bytes(edited.replace("\n", "\r\n").encode("utf-8-sig"))

    assert iron() == 99
    assert notices.oldest() is None


def test_a_profile_typed_from_nothing_loads(home):
    home.mkdir()
    (home / "profile.toml").write_text("version = 1\n[bank]\niron = 12\n[lab]\ntesla = 1\n")

    profile = load_profile()

    assert (profile.bank["iron"], profile.bank["gems"], profile.lab["tesla"]) == (12, 0, 1)


def test_a_newer_file_is_left_untouched_even_by_saving(home, profile_path):
    newer = profile_path.read_text().replace("version = 2", "version = 99\nportals = 3")
    profile_path.write_text(newer)

    assert iron() == 0
    assert "newer Snowcastle" in notices.oldest()
    deposit(5)
    deposit(5)

    assert iron() == 10
    assert profile_path.read_text() == newer
    assert not list(home.glob("*.damaged-*"))


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gives_a_notice_and_loses_nothing(
    profile_path, monkeypatch, fault
):
    with failing_disk(monkeypatch, fault):
        deposit(6)
        assert os.strerror(fault) in notices.oldest()
        assert (iron(), PROFILE_FORMAT.read(profile_path).bank["iron"]) == (1240, 1234)
        assert not backlog.progress_is_saved()

    deposit(10)

    assert PROFILE_FORMAT.read(profile_path).bank["iron"] == 1250
    assert backlog.progress_is_saved()


def test_a_refused_save_is_tried_again_by_itself_and_the_player_told(profile_path, monkeypatch):
    with failing_disk(monkeypatch):
        deposit(25)
        backlog.update(backlog.RETRY_SECONDS + 1)
        assert PROFILE_FORMAT.read(profile_path).bank["iron"] == 1234

    backlog.update(backlog.RETRY_SECONDS + 1)

    assert PROFILE_FORMAT.read(profile_path).bank["iron"] == iron() == 1259
    assert notices.oldest() == "profile.toml is saved now."


def test_one_refused_rename_loses_nothing_and_needs_no_notice(profile_path, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")], os.replace

    def held_by_an_antivirus(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_by_an_antivirus)
    deposit(6)

    assert PROFILE_FORMAT.read(profile_path).bank["iron"] == 1240
    assert (refusals, notices.oldest()) == ([], None)


def test_a_profile_that_would_be_refused_is_not_written(profile_path):
    deposit(-5000)

    assert PROFILE_FORMAT.read(profile_path).bank["iron"] == 1234
    assert "could not be saved: bank.iron" in notices.oldest()


def test_catching_up_after_a_full_disk_keeps_what_another_window_saved(profile_path, monkeypatch):
    with failing_disk(monkeypatch):
        deposit(6)
    profile_path.write_text(profile_path.read_text().replace("1234", "2000"))

    deposit(1)

    assert PROFILE_FORMAT.read(profile_path).bank["iron"] == 2007


def test_a_disk_that_fills_up_before_the_backup_pays_once(profile_path, monkeypatch):
    with failing_disk(monkeypatch, after_writes=1):
        deposit(6)

    assert iron() == 1240


def test_the_lab_works_on_a_full_disk_which_is_mentioned_once(home, profile_path, monkeypatch):
    with failing_disk(monkeypatch):
        assert buy_in_lab("gold_reserve") is None
        notices.dismiss_oldest()
        assert buy_in_lab("gold_reserve") is None

    assert load_profile().lab["gold_reserve"] == 2
    assert notices.oldest() is None
    assert not list(home.glob("*.new"))


def test_a_data_folder_that_cannot_be_made_gives_a_notice(home):
    home.write_text("a file is in the way")

    assert deposit(3).bank["iron"] == 3
    assert "could not be saved" in notices.oldest()


def test_two_programs_saving_at_once_lose_none_of_each_others_ore():
    deposits = (
        "from snowcastle.storage.profile import update_profile\n"
        "for _ in range(40): update_profile(lambda p: p.bank.update(iron=p.bank['iron'] + 1))"
    )

    programs = [subprocess.Popen([sys.executable, "-c", deposits]) for _ in range(2)]

    assert [program.wait() for program in programs] == [0, 0]
    assert iron() == 80


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starting 200 Pythons would take minutes")
def test_killing_the_program_in_200_saves_never_loses_a_finished_one():
    script = Path(__file__).with_name("kill_while_saving.py")

    result = subprocess.run([sys.executable, script, "200"], capture_output=True, text=True)

    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("200 kills")

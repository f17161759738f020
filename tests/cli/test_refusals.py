"""What the command line says of odd files, and how it fares without its output or a home."""

import shutil
import subprocess
import sys

import pytest

from tests.runs.test_saved_runs import FILES

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a POSIX shell")


def test_saves_does_not_list_a_run_that_continue_would_refuse(snowcastle, home):
    (home / "runs").mkdir(parents=True)
    shutil.copy(FILES / "continuous-negative-gold.toml", home / "runs")

    answer = snowcastle("saves")

    assert "none to resume" in answer.out
    assert "is damaged" in answer.err
    assert "gold" in answer.err.rpartition("cannot be played")[2]


def test_check_names_the_letters_that_the_font_cannot_draw(snowcastle, tmp_path):
    level = tmp_path / "level.toml"
    waves = '[[waves]]\n[[waves.subwaves]]\ngroups = [{ enemy = "gnome", count = 3 }]'
    level.write_text(f'name = "Снег à Noël"\nintro = "雪, more 雪 🎄"\n{waves}', "utf-8")

    answer = snowcastle("check", level)

    verdict, remark = answer.out.splitlines()
    assert (answer.status, "is fine" in verdict) == (0, True)
    assert "intro has" in remark
    assert remark.endswith(": 雪 (U+96EA), 🎄 (U+1F384).")


@on_linux
@pytest.mark.parametrize(
    ("call", "status", "said"),
    [
        ("simulate continuous --max-seconds 0 --runs 1 --json >&- 2>&-", 0, ""),
        ("saves >&-", 0, ""),
        ("saves >/dev/full", 1, "No space left on device"),
        ("saves >/dev/full 2>/dev/full", 1, ""),
    ],
)
def test_a_closed_or_full_output_gives_no_traceback(call, status, said):
    shell = ["sh", "-c", f'"$0" -m snowcastle {call}', sys.executable]

    result = subprocess.run(shell, capture_output=True, text=True)

    assert (result.returncode, len(result.stderr.splitlines())) == (status, bool(said))
    assert said in result.stderr


@on_linux
def test_without_a_home_folder_the_game_says_that_progress_will_not_last(
    snowcastle, monkeypatch, tmp_path
):
    def no_such_user(_):
        raise KeyError("uid not found")

    monkeypatch.setattr("pwd.getpwuid", no_such_user)
    for name in ("HOME", "XDG_DATA_HOME", "SNOWCASTLE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)

    answer = snowcastle("saves")

    assert (answer.status, answer.err.count("no home folder")) == (0, 1)
    assert list(tmp_path.iterdir()) == []

"""The installed program, on machines that lack something."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from snowcastle.runs.resume import resumable_runs
from snowcastle.storage.settings import Settings, settings_file
from tests.window.driver import start_display

ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses X11 and Mesa")


def run(*command, cwd=None, **variables):
    env = {name: value for name, value in (os.environ | variables).items() if value is not None}
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=240)


@on_linux
@pytest.mark.parametrize("call", [[], ["play", "coop"]])
def test_no_display_gives_a_plain_message_in_english(call):
    result = run(sys.executable, "-m", "snowcastle", *call, DISPLAY=None, LANGUAGE="de")

    assert result.returncode == 1
    assert "needs a display" in result.stderr
    assert "Traceback" not in result.stderr


@on_linux
def test_an_old_opengl_gives_a_plain_message():
    start_display()

    result = run(sys.executable, "-m", "snowcastle", MESA_GL_VERSION_OVERRIDE="2.1")

    assert result.returncode == 1
    assert "needs OpenGL 3.3" in result.stderr
    assert "Traceback" not in result.stderr


NO_XRENDER = """
import sys, pyglet.lib
from snowcastle.cli import main
load = pyglet.lib.load_library
pyglet.lib.load_library = lambda name: load(name.replace("Xrender", "missing"))
sys.exit(main([]))
"""


@on_linux
def test_a_missing_xrender_library_is_named():
    start_display()

    result = run(sys.executable, "-c", NO_XRENDER)

    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "libxrender1" in result.stderr


FIRST_FRAME = """
import json, sys
from snowcastle.cli import main
from snowcastle.gui.app import App

def only_frame(app, seconds, frame=App.frame):
    frame(app, seconds)
    print(json.dumps({"modules": list(sys.modules), "page": app.sprites.pages[0].width}))
    app.quit()

App.frame = only_frame
sys.exit(main([]))
"""


@on_linux
def test_the_launcher_opens_for_a_returning_player_without_loading_any_mode(home):
    start_display()
    shutil.copytree(ROOT / "tests" / "storage" / "samples" / "v1", home)

    result = run(sys.executable, "-c", FIRST_FRAME)

    assert (result.returncode, result.stderr) == (0, "")
    seen = json.loads(result.stdout.splitlines()[0])
    heavy = r"snowcastle\.(rules\.(arena|defender|lanes|coop\.state)|bots|ui\.almanac"
    heavy += r"|runs\.(run|autosave|resume|replay|metadata|crash_report))"
    assert [name for name in seen["modules"] if re.match(heavy, name)] == []
    assert "numpy.random" not in seen["modules"]
    assert seen["page"] < 4096


PLAY_A_MOMENT = """
import json, pyglet, snowcastle, snowcastle.ui.app as ui
from snowcastle.cli import main

def create_app(create=ui.create_app, **options):
    app = create(**options)
    def look(_):
        if app.screen.game.seconds > 0.5 and app.audio.heard:
            print(json.dumps({"package": snowcastle.__file__, "words": len(app.hud.texts)}))
            pyglet.clock.unschedule(look)
            app.quit()
    pyglet.clock.schedule_interval(look, 0.1)
    return app

ui.create_app = create_app
raise SystemExit(main(["play", "coop", "--bot", "skilled"]))
"""


def test_the_wheel_plays_from_any_folder_with_no_sound_device(tmp_path):
    start_display()
    uv = os.environ.get("UV") or shutil.which("uv") or shutil.which("uv", path=ROOT / ".tools/bin")
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    elsewhere.mkdir()
    assert run(uv, "build", "--wheel", "--out-dir", tmp_path, ROOT).returncode == 0
    (wheel,) = tmp_path.glob("*.whl")
    install = ("pip", "install", "--python", sys.executable, "--no-deps", "--target", site, wheel)
    assert run(uv, *install).returncode == 0
    installed = {"cwd": elsewhere, "PYTHONPATH": str(site), "SDL_AUDIODRIVER": "none"}

    checked = run(shutil.which("snowcastle", path=site / "bin"), "check", **installed)
    played = run(sys.executable, "-c", PLAY_A_MOMENT, **installed)

    assert (checked.returncode, played.returncode) == (0, 0), checked.stderr + played.stderr
    seen = json.loads(played.stdout)
    assert Path(seen["package"]).is_relative_to(site)
    assert seen["words"] > 0
    for folder in ("resources", "levels"):
        assert files_in(site / "snowcastle" / "_data" / folder) == files_in(ROOT / folder)


def test_the_resources_stay_under_25_megabytes():
    folder = ROOT / "resources"

    assert sum((folder / name).stat().st_size for name in files_in(folder)) < 25e6


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


LEVEL = 'name = "Снег"\n[[waves]]\n[[waves.subwaves]]\n[[waves.subwaves.groups]]\n'
LEVEL += 'enemy = "gnome"\ncount = 3'


def test_a_terminal_that_lacks_a_names_letters_still_gets_an_answer(tmp_path):
    level = tmp_path / "soirée.toml"
    level.write_text(LEVEL, "utf-8")

    result = run(sys.executable, "-m", "snowcastle", "check", level, PYTHONIOENCODING="ascii")

    assert (result.returncode, result.stderr) == (0, "")
    assert "is fine" in result.stdout


@on_linux
def test_a_level_whose_file_name_is_not_utf8_plays_and_is_recorded(snowcastle, tmp_path):
    level, replay = tmp_path / os.fsdecode(b"soir\xe9e.toml"), tmp_path / "replay.toml"
    level.write_text(LEVEL, "utf-8")

    snowcastle("simulate", "coop", "--level", level, "--max-seconds", 1, "--record", replay)

    assert snowcastle("replay", replay, "--check").status == 0


STOP_IN_MID_PLAY = """
import os, sys
from snowcastle.cli import main
from snowcastle.runs.run import Run

def tick(run, whole_tick=Run.tick):
    if run.game.state.ticks == 2:
        os.kill(os.getpid(), int(sys.argv[1]))
    return whole_tick(run)

Run.tick = tick
raise SystemExit(main(["play", "coop"]))
"""


@on_linux
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_or_a_shutdown_finishes_the_tick_and_saves_the_run(stop):
    start_display()
    settings_file().update(lambda _: Settings(pause_on_focus_loss=False))

    result = run(sys.executable, "-c", STOP_IN_MID_PLAY, str(int(stop)))

    assert (result.returncode, "Traceback" in result.stderr) == (128 + stop, False)
    assert resumable_runs()[0].resume()[0].game.state.ticks >= 3


def test_the_version_is_the_installed_one(snowcastle):
    assert snowcastle("--version") == (0, f"Snowcastle {version('snowcastle')}\n", "")


@on_linux
def test_play_closes_its_window_after_max_seconds_and_keeps_the_run():
    start_display()
    settings_file().update(lambda _: Settings(pause_on_focus_loss=False))

    result = run(sys.executable, "-m", "snowcastle", "play", "coop", "--max-seconds", "0.3")

    assert (result.returncode, result.stderr) == (0, "")
    assert 0.3 <= resumable_runs()[0].resume()[0].game.seconds < 2


NO_DRIVER = """
import arcade.gl, pyglet.gl.lib, snowcastle.ui.app as ui
from snowcastle.cli import main

def create_app(**_):
    raise {}("glCreateShader")

ui.create_app = create_app
raise SystemExit(main([]))
"""


@pytest.mark.parametrize(
    "error", ["pyglet.gl.lib.MissingFunctionException", "arcade.gl.ShaderException"]
)
def test_what_windows_raises_with_no_graphics_driver_gives_a_plain_message(error):
    start_display()

    result = run(sys.executable, "-c", NO_DRIVER.format(error))

    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "needs OpenGL 3.3" in result.stderr

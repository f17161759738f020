"""Runs a command in the project's environment, starting from nothing but Python.

uv does the installing, because it can also pick or fetch a Python that pymunk supports.
"""

from __future__ import annotations

import ctypes.util
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
WINDOW_PROGRAMS = ["Xvfb", "xdotool"]
WINDOW_LIBRARIES = ["GL", "GLX_mesa", "fontconfig", "Xrender"]
WINDOW_PACKAGES = "xvfb xdotool libgl1 libgl1-mesa-dri libglx-mesa0 libfontconfig1 libxrender1"


def run_in_project(command: list[str], *, dev: bool, cwd: Path | None = None) -> int:
    require_compiler_on_arm_linux()
    uv = find_uv() or install_uv()
    # A virtual environment that the user happens to have active is not ours to change.
    env = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    options = ["--project", str(ROOT), "--dev" if dev else "--no-dev", *choice_of_python()]
    with subprocess.Popen([uv, "run", *options, *command], cwd=cwd, env=env) as program:
        try:
            return program.wait()
        except KeyboardInterrupt:  # the program has had it too, and may need a moment to save
            program.wait()
            sys.exit(130)


def choice_of_python() -> list[str]:
    """uv's own x86-64 Python, for two kinds of Windows Python that it must not build on.

    The Microsoft Store's redirects the saves into a folder that is deleted with it, and pymunk has
    no wheel for ARM.
    """
    if sys.platform != "win32":
        return []
    is_unfit = "WindowsApps" in sys.base_prefix or sysconfig.get_platform() != "win-amd64"
    return ["--managed-python", "--python", "cpython-3.13-windows-x86_64-none"] if is_unfit else []


def require_compiler_on_arm_linux() -> None:
    """pymunk has no wheel there, and is built from its source."""
    is_new = not (ROOT / ".venv").exists()
    if is_new and sysconfig.get_platform() == "linux-aarch64" and not shutil.which("cc"):
        sys.exit("On ARM Linux, first run: sudo apt-get install build-essential python3-dev")


def prepare_virtual_screen() -> None:
    """On Linux the checks open their windows on a screen of their own, never on the user's."""
    found = [*map(shutil.which, WINDOW_PROGRAMS), *map(ctypes.util.find_library, WINDOW_LIBRARIES)]
    if all(found):
        return
    install = f"apt-get update && apt-get install -y {WINDOW_PACKAGES}"
    is_root = sys.platform == "linux" and os.geteuid() == 0
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if not is_root or subprocess.call(install, shell=True, env=env) != 0:
        sys.exit(f"The checks need Xvfb and xdotool. Run:\n  sudo sh -c '{install}'")


def find_uv() -> str | None:
    folders = [str(TOOLS / "bin"), str(TOOLS / "Scripts"), os.environ.get("PATH", "")]
    return shutil.which("uv", path=os.pathsep.join(folders))


def install_uv() -> str:
    print("First start: fetching the uv installer.", file=sys.stderr)
    if importlib.util.find_spec("pip"):
        install = [sys.executable, "-m", "pip", "install", "--upgrade", "--target", str(TOOLS)]
    elif subprocess.call([sys.executable, "-m", "venv", str(TOOLS)], stdout=sys.stderr) == 0:
        install = [str(TOOLS / ("Scripts" if os.name == "nt" else "bin") / "pip"), "install"]
    else:
        sys.exit("This Python has neither pip nor venv. Install one of them, or uv, and try again.")
    subprocess.call([*install, "--quiet", "uv"], stdout=sys.stderr)
    return find_uv() or sys.exit("uv could not be installed. Check the network and try again.")

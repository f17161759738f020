"""Runs a command in the project's environment, starting from nothing but Python.

uv does the installing, because it can also pick or fetch a Python that pymunk supports.
"""

from __future__ import annotations

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"


def run_in_project(command: list[str], *, dev: bool, cwd: Path | None = None) -> int:
    uv = find_uv() or install_uv()
    # A virtual environment that the user happens to have active is not ours to change.
    env = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    options = ["--project", str(ROOT), "--dev" if dev else "--no-dev"]
    with subprocess.Popen([uv, "run", *options, *command], cwd=cwd, env=env) as program:
        try:
            return program.wait()
        except KeyboardInterrupt:  # the program has had it too, and may need a moment to save
            program.wait()
            sys.exit(130)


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

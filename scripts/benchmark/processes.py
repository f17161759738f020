"""Runs each measurement in a process of its own, away from the player's saves and speakers."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Measurement = dict[str, Any]

_SCRIPTS = Path(__file__).resolve().parent.parent


@contextlib.contextmanager
def display() -> Iterator[None]:
    """Starts a virtual screen for as long as it is needed, unless there is a screen already."""
    if sys.platform != "linux" or os.environ.get("DISPLAY"):
        yield
        return
    if not shutil.which("Xvfb"):
        sys.exit("The benchmark needs a display, or Xvfb (`apt-get install xvfb`), and found none.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            yield
        finally:
            server.terminate()


@contextlib.contextmanager
def compiled_code() -> Iterator[None]:
    """A player's Python compiles each module once. One told not to would time its compiler."""
    with tempfile.TemporaryDirectory(prefix="snowcastle-bench-") as folder:
        if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
            os.environ.setdefault("PYTHONPYCACHEPREFIX", folder)
        yield


def measure(module: str, function: str, *arguments: object) -> Measurement:
    """Calls a function of this package."""
    with tempfile.TemporaryDirectory(prefix="snowcastle-bench-") as home:
        probe = subprocess.run(
            [sys.executable, "-m", "benchmark.probe", module, function, json.dumps(arguments)],
            cwd=_SCRIPTS,
            # The dummy driver mixes every sound as usual, but plays none.
            env={**os.environ, "SNOWCASTLE_HOME": home, "SDL_AUDIODRIVER": "dummy"},
            stdout=subprocess.PIPE,
            check=False,
        )
    if probe.returncode:
        sys.exit(f"The measurement {module}.{function}{list(arguments)} failed.")
    result: Measurement = json.loads(probe.stdout.splitlines()[-1])
    return result

"""Runs a standalone build as a player would, away from their saves and speakers."""

import importlib.metadata
import os
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

from benchmark.processes import display
from snowcastle.runs.options import MODE_PACKAGES

_PATIENCE_SECONDS = 180


def check(program: Path) -> None:
    """Exits with a message at the first call that fails."""
    with tempfile.TemporaryDirectory() as home, display():
        env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        env |= {"SNOWCASTLE_HOME": home, "SDL_AUDIODRIVER": "dummy"}

        def call(*arguments: str, says: str = "") -> None:
            print("Checking:", program.name, *arguments, flush=True)
            result = subprocess.run(
                [program, *arguments],
                cwd=home,
                env=env,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=_PATIENCE_SECONDS,
                check=False,
            )
            if result.returncode or "Traceback" in result.stderr or says not in result.stdout:
                sys.exit(f"It failed, with status {result.returncode}.\n{result.stderr}")

        call("--version", says=importlib.metadata.version("snowcastle"))
        call("check", says="fine")
        call("simulate", "lanes", "--runs", "2", "--max-seconds", "1", "--json", says='"seed": 2')
        # `--language` refuses a language whose catalogue is missing from the build.
        for mode, language in zip(MODE_PACKAGES, cycle(("en", "es", "de", "ru"))):
            call("play", mode, "--bot", "skilled", "--max-seconds", "2", "--language", language)

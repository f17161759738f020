"""Installs what is needed and runs every check. Arguments go to pytest."""

from __future__ import annotations

import ctypes.util
import os
import shutil
import subprocess
import sys

from bootstrap import ROOT, run_in_project

WINDOW_PROGRAMS = ["Xvfb", "xdotool"]
WINDOW_LIBRARIES = ["GL", "GLX_mesa", "fontconfig"]
WINDOW_PACKAGES = "xvfb xdotool libgl1 libgl1-mesa-dri libglx-mesa0 libfontconfig1"


def prepare_virtual_screen() -> None:
    """On Linux the window tests type into a screen of their own, never into the user's."""
    found = [*map(shutil.which, WINDOW_PROGRAMS), *map(ctypes.util.find_library, WINDOW_LIBRARIES)]
    if all(found):
        return
    install = f"apt-get update && apt-get install -y {WINDOW_PACKAGES}"
    is_root = sys.platform == "linux" and os.geteuid() == 0
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if not is_root or subprocess.call(install, shell=True, env=env) != 0:
        sys.exit(f"The window tests need Xvfb and xdotool. Run:\n  sudo sh -c '{install}'")


def main() -> int:
    if sys.platform == "linux":
        prepare_virtual_screen()
    os.environ["PYTHONUTF8"] = "1"  # the tests read and write UTF-8, which is not Windows' default
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["pytest", "-ra", *sys.argv[1:]],
    ]
    failed = []
    for check in checks:
        print("==", *check, flush=True)
        if run_in_project(check, dev=True, cwd=ROOT) != 0:
            failed.append(" ".join(check))
    if failed:
        print("Failed:", "; ".join(failed), file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

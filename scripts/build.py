"""Installs what is needed, and makes in dist/ a Snowcastle for this system that needs no Python."""

import os
import sys

from bootstrap import ROOT, prepare_virtual_screen, run_in_project

if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        prepare_virtual_screen()  # the build ends by playing what it has built
    command = ["--group", "build", "python", "-m", "standalone"]
    sys.exit(run_in_project(command, dev=False, cwd=ROOT / "scripts"))

"""Installs what is needed and starts Snowcastle, passing on any arguments."""

import sys

from bootstrap import run_in_project

if __name__ == "__main__":
    sys.exit(run_in_project(["snowcastle", *sys.argv[1:]], dev=False))

"""Measures Snowcastle's speed in its worst scenes. See docs/developers/performance.md."""

import importlib.util
import sys

from bootstrap import run_in_project

if __name__ == "__main__":
    if not all(map(importlib.util.find_spec, ["snowcastle", "arcade"])):
        sys.exit(run_in_project(["python", __file__, *sys.argv[1:]], dev=False))

    from benchmark.command import main

    main()

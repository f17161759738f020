"""Installs what is needed and runs every check. Arguments go to pytest."""

from __future__ import annotations

import os
import sys

from bootstrap import ROOT, prepare_virtual_screen, run_in_project

IN_PARALLEL = ["--numprocesses", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
"""On Linux each process has a screen of its own. Elsewhere they would fight over the focus."""


def main() -> int:
    if sys.platform == "linux":
        prepare_virtual_screen()
    os.environ["PYTHONUTF8"] = "1"  # the tests read and write UTF-8, which is not Windows' default
    os.environ.setdefault("LP_NUM_THREADS", "1")  # Mesa's threads would only compete with the tests
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["pytest", "-ra", *(IN_PARALLEL if sys.platform == "linux" else []), *sys.argv[1:]],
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

import json
import subprocess
import sys
from pathlib import Path

import pytest

BENCH = Path(__file__).parents[2] / "scripts" / "bench.py"


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    """On Linux the benchmark then starts a screen of its own, and leaves the user's alone."""
    monkeypatch.delenv("DISPLAY", raising=False)


def bench(*arguments):
    command = [sys.executable, BENCH, "--quick", "--json", *arguments]
    return json.loads(subprocess.check_output(command))


def test_the_benchmark_runs_and_its_loads_are_really_there(home):
    figures = bench()
    measured = figures.pop("measurements")
    assert list(figures) == [
        "rules_vs_plain",
        "horde_vs_empty",
        "siege_vs_empty",
        "lanes_vs_empty",
        "p99_vs_median",
        "tenfold_cost",
        "start_vs_bare",
        "peak_mb",
    ]
    loads = {
        "horde": {"enemies": 1500, "towers": 220, "tiles": 120, "relics": 6, "sieges": 1},
        "siege": {"enemies": 200, "shots": 100, "towers": 11, "courtyards": 3, "rooms": 12},
        "lanes": {"enemies": 600, "coins": 40},
        "tick": {"enemies": 1500, "towers": 220},
        "tenfold_tick": {"enemies": 15_000, "towers": 2200, "tiles": 1200},
        "plain_tick": {"enemies": 1500, "towers": 220},
    }
    for scene, load in loads.items():
        counts = {name: measured[scene]["counts"][name] for name in load}
        assert counts == pytest.approx(load, rel=0.1), scene
    assert not home.exists()

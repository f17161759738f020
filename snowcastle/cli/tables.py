"""The tables that `simulate` and `saves` print for people."""

import statistics
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from snowcastle.rules.engine.clock import clock


def summary_table(reports: Sequence[Mapping[str, Any]]) -> str:
    lines = [f"{'Seed':>8}  {'Outcome':<10}  {'Time':>6}  {'Wave':>4}  Digest"]
    lines += [
        f"{report['seed']:>8}  {_outcome(report):<10}  {clock(report['seconds']):>6}"
        f"  {report['wave']:>4}  {report['digest']}"
        for report in reports
    ]
    if len(reports) > 1:
        lines += ["", f"{'Outcome':<10}  {'Runs':>5}  {'Share':>5}  Median time"]
        for outcome, runs in Counter(map(_outcome, reports)).most_common():
            times = [report["seconds"] for report in reports if _outcome(report) == outcome]
            median = clock(statistics.median(times))
            lines.append(f"{outcome:<10}  {runs:>5}  {runs / len(reports):>5.0%}  {median}")
    return "\n".join(lines)


def saves_table(stored: Mapping[str, Any]) -> str:
    def listed(counts: Mapping[str, int]) -> str:
        return ", ".join(f"{name} {count}" for name, count in counts.items()) or "nothing yet"

    runs = [
        f"{run['file']}: {run['mode']}, wave {run['wave']}, {clock(run['seconds'])}"
        for run in stored["runs"]
    ]
    return "\n".join(
        [
            f"Folder  {stored['folder']}",
            f"Bank    {listed(stored['bank'])}",
            f"Lab     {listed(stored['lab'])}",
            "Runs    " + ("\n        ".join(runs) or "none to resume"),
        ]
    )


def _outcome(report: Mapping[str, Any]) -> str:
    return f"team {report['winner']} won" if report.get("winner") else str(report["outcome"])

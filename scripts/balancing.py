"""What the balance scripts share: playing a run out, and printing Markdown tables."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from snowcastle.runs.run import Run

A = TypeVar("A")
T = TypeVar("T")


def play_out(run: Run[Any], max_seconds: float) -> None:
    while run.game.outcome is None and run.game.seconds < max_seconds:
        run.tick()


def on_every_core(
    measure: Callable[[A], T], cases: Iterable[A], jobs: int | None = None
) -> list[T]:
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(measure, cases))


def seeds_and_jobs(description: str) -> tuple[range, int | None]:
    """From the command line of a co-op script."""
    parser = ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, default=101, help="the first (101)")
    parser.add_argument("--runs", type=int, default=20, help="for each figure (20)")
    parser.add_argument("--jobs", type=int, help="processes (one a core)")
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be 1 or more")
    return range(arguments.seed, arguments.seed + arguments.runs), arguments.jobs


def print_header(*titles: str) -> None:
    print_row(*titles)
    print("|" + "---|" * len(titles))


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_verdict(misses: Sequence[str], all_well: str) -> int:
    """Returns the exit status."""
    print(*[f"\nMissed: {miss}" for miss in misses] or [f"\n{all_well}"], sep="")
    return 1 if misses else 0

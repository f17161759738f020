"""What the balance scripts share: playing a run out, and printing Markdown tables."""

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


def print_header(*titles: str) -> None:
    print_row(*titles)
    print("|" + "---|" * len(titles))


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_verdict(misses: Sequence[str], all_well: str) -> int:
    """Returns the exit status."""
    print(*[f"\nMissed: {miss}" for miss in misses] or [f"\n{all_well}"], sep="")
    return 1 if misses else 0

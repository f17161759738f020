"""Turns the stored state of a save or a replay into one that today's rules can play."""

import contextlib
import copy
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from snowcastle.i18n import tr
from snowcastle.runs.modes import setup_of
from snowcastle.storage.codec import Resolver
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.saved_runs import RunSlot, mode_of, run_format


def name_resolver(mode: str) -> Resolver:
    setup = setup_of(mode)
    return HISTORIES[mode].resolver(setup.VALIDATION.content_names(setup.load_content()))


def slot_at(path: Path) -> RunSlot:
    mode = mode_of(path)
    return RunSlot(path, run_format(mode, setup_of(mode).STATE, name_resolver(mode)))


def restore(mode: str, state: Any, bots: dict[int, str], path: Path) -> None:
    """Clamps the state in place, checks it, and plays a tick of a copy. Raises `UnusableFile`."""
    fit_and_check(mode, state, path)
    with blaming(path):
        setup_of(mode).resume(copy.deepcopy(state), bots).tick()


def fit_and_check(mode: str, state: Any, path: Path) -> None:
    setup = setup_of(mode)
    content = setup.load_content()
    with blaming(path):
        setup.VALIDATION.clamp(content, state)
        for part, possible in setup.VALIDATION.findings(content, state):
            if not possible:
                raise ValueError(tr("its {part} is impossible").format(part=part))


@contextlib.contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns whatever the rules stumble over into a sentence about the file that held it."""
    try:
        yield
    except Exception as error:
        unknown = tr("{name} is unknown").format(name=error)
        cause = tr("holds a run that cannot be played: {reason}.")
        reason = unknown if isinstance(error, KeyError) else error
        raise UnusableFile(path, cause.format(reason=reason)) from None

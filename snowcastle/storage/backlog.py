"""The saves that the disk has refused, which are tried again until it takes them."""

from collections.abc import Callable
from pathlib import Path

from snowcastle.i18n import tr
from snowcastle.storage import notices
from snowcastle.storage.paths import data_folder

RETRY_SECONDS = 5

_retries: dict[Path, Callable[[], object]] = {}
_afterwards: list[Callable[[], object]] = []
_since_retry = 0.0


def add(path: Path, retry: Callable[[], object]) -> None:
    _retries[path] = retry


def remove(path: Path) -> bool:
    """Returns whether the file was waiting."""
    return _retries.pop(path, None) is not None


def waiting() -> list[Path]:
    return [path for path in list(_retries) if path.is_relative_to(data_folder())]


def progress_is_saved() -> bool:
    """Everything but the runs, which lie in a folder of their own."""
    return all(path.parent != data_folder() for path in waiting())


def once_progress_is_saved(act: Callable[[], object]) -> None:
    if progress_is_saved():
        act()
    else:
        _afterwards.append(act)


def update(seconds: float) -> None:
    """Call it every frame."""
    global _since_retry
    _since_retry = _since_retry + seconds if _retries or _afterwards else 0
    if _since_retry > RETRY_SECONDS:
        _since_retry = 0
        retry()


def flush() -> None:
    """The last try, as the game closes."""
    retry()
    for path in waiting():
        notices.post(tr("The last changes to {file} are not saved.").format(file=path.name))


def retry() -> None:
    for path in waiting():
        if attempt := _retries.get(path):  # the autosave's thread may just have written it
            attempt()
    while _afterwards and progress_is_saved():
        _afterwards.pop()()

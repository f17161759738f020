"""What the player should be told about their files: on standard error, and in any window."""

import contextlib
import sys
from collections import deque

_waiting: deque[str] = deque(maxlen=8)
_told: dict[str, object] = {}
"""The topic of each notice that is not to be repeated."""


def post(notice: str) -> None:
    if notice not in _waiting:
        with contextlib.suppress(OSError):  # standard error may lie on the disk that is full
            print(notice, file=sys.stderr)
        _waiting.append(notice)


def post_once(notice: str, topic: object = None) -> None:
    """For a lasting trouble, such as a full disk, which every save would meet again."""
    if notice not in _told:
        _told[notice] = topic
        post(notice)


def withdraw(topic: object) -> None:
    """The trouble is over: its notices go, and would be posted again if it came back."""
    for notice in [notice for notice, about in list(_told.items()) if about == topic]:
        del _told[notice]
        with contextlib.suppress(ValueError):
            _waiting.remove(notice)


def oldest() -> str | None:
    return next(iter(_waiting.copy()), None)  # the autosave's thread may change it


def dismiss_all() -> None:
    _waiting.clear()
    _told.clear()


def dismiss_oldest() -> None:
    with contextlib.suppress(IndexError):
        _waiting.popleft()

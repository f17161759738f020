"""What the player should be told about their files: on standard error, and in any window."""

import sys
from collections import deque

_waiting: deque[str] = deque(maxlen=8)
_told: set[str] = set()


def post(notice: str) -> None:
    if notice not in _waiting:
        print(notice, file=sys.stderr)
        _waiting.append(notice)


def post_once(notice: str) -> None:
    """For a lasting trouble, such as a full disk, which every save would meet again."""
    if notice not in _told:
        _told.add(notice)
        post(notice)


def oldest() -> str | None:
    return _waiting[0] if _waiting else None


def dismiss_all() -> None:
    _waiting.clear()
    _told.clear()


def dismiss_oldest() -> None:
    _waiting.popleft()

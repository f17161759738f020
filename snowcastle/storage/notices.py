"""What the player should be told about their files: on standard error, and in any window."""

import sys
from collections import deque

_waiting: deque[str] = deque(maxlen=8)


def post(notice: str) -> None:
    if notice not in _waiting:
        print(notice, file=sys.stderr)
        _waiting.append(notice)


def oldest() -> str | None:
    return _waiting[0] if _waiting else None


def dismiss_all() -> None:
    _waiting.clear()


def dismiss_oldest() -> None:
    _waiting.popleft()

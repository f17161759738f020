"""A replay is the state that a run began in, every command since, and a digest of its end.

Two analogue sticks make a great many commands, so they are packed: JSON lines of
[step, name, fields], compressed with zlib, in base64.
"""

import base64
import io
import json
import re
import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from annotated_types import Interval

from snowcastle.i18n import tr
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.storage.codec import BadData, decode, did_you_mean, encode
from snowcastle.storage.files import MEGABYTE, UnusableFile, decode_file, parse_toml, read_text
from snowcastle.storage.formats import Format, parse_document
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.saved_runs import MAX_BYTES as MAX_STATE_BYTES
from snowcastle.storage.saved_runs import About, state_migrations

MAX_BYTES = 64 * MEGABYTE
MAX_STEPS = 12 * 3600 * TICKS_PER_SECOND
MAX_UNPACKED_BYTES = 1024 * MEGABYTE
MOST_IN_A_STEP = 1000
_LONGEST_LINE = 64 * 1024
_SPARE_BYTES = 2 * MAX_STATE_BYTES
"""Left for the start state, one more step, and what zlib is still holding back."""
_COMMANDS_READ_AHEAD = 2000
_PACKED_BYTES_AT_A_TIME = 1024

_START = re.compile(r"^\[start\]", re.MULTILINE)
_PACKED = re.compile(r'^commands = "([A-Za-z0-9+/=]*+)"', re.MULTILINE)


@dataclass(frozen=True)
class Replay:
    steps: Annotated[int, Interval(ge=0, le=MAX_STEPS)]
    digest: str
    commands: str
    about: About
    start: dict[str, Any]
    rules: str = ""
    """Tells the rules that it was played under from any others."""


def replay_format(mode: str) -> Format[Replay]:
    return Format(Replay, state_migrations(mode, "start"), MAX_BYTES)


def read_replay(path: Path) -> tuple[Replay, int]:
    """With its start upgraded, and the version that its commands are in. Raises `UnusableFile`."""
    text, packed = _read_apart(path)
    document = parse_document(text, path)
    mode = _about(document, path).mode
    replay = replay_format(mode).decode(document, path)
    return replace(replay, commands=packed or replay.commands), int(document["version"])


def glance_at_replay(path: Path) -> tuple[About, str]:
    """What it says of itself, and its `rules`, without parsing the rest. Raises `UnusableFile`."""
    document = parse_toml(_START.split(_read_apart(path)[0], maxsplit=1)[0], path)
    return _about(document, path), str(document.get("rules", ""))


def _read_apart(path: Path) -> tuple[str, str]:
    """The text without its packed commands, over which tomllib would take seconds, and those."""
    text = read_text(path, MAX_BYTES)
    packed = ""
    if found := _PACKED.search(text):
        text, packed = text[: found.start(1)] + text[found.end(1) :], found[1]
    if len(text) > _SPARE_BYTES:
        raise UnusableFile.too_large(path, _SPARE_BYTES)
    return text, packed


def _about(document: dict[str, Any], path: Path) -> About:
    about = decode_file(dict[str, About], {"about": document.get("about", {})}, path)["about"]
    if about.mode not in HISTORIES:
        raise UnusableFile(path, tr("is of an unknown mode.") + did_you_mean(about.mode, HISTORIES))
    return about


class Recording:
    """Packs commands as they come, so that a long run takes little memory."""

    def __init__(self, state: object) -> None:
        self.start = encode(state)
        self.steps = 0
        self._packer = zlib.compressobj()
        self._packed = bytearray()
        self._unpacked_bytes = 0

    @property
    def is_full(self) -> bool:
        """Another step might pass a limit of the reader's."""
        return (
            self.steps >= MAX_STEPS
            or len(self._packed) * 4 / 3 > MAX_BYTES - _SPARE_BYTES
            or self._unpacked_bytes > MAX_UNPACKED_BYTES - _SPARE_BYTES
        )

    def add_step(self, commands: Sequence[object]) -> None:
        for command in commands:
            entry = [self.steps, type(command).__name__, encode(command)]
            line = f"{json.dumps(entry, separators=(',', ':'))}\n".encode()
            self._packed += self._packer.compress(line)
            self._unpacked_bytes += len(line)
        self.steps += 1

    def replay(self, about: About, digest: str, rules: str) -> Replay:
        packed = base64.b64encode(self._packed + self._packer.copy().flush()).decode()
        return Replay(self.steps, digest, packed, about, self.start, rules)


class Script:
    """A replay's commands, unpacked a little ahead of play, since hours of them fill the memory.

    Making one and `take` raise `UnusableFile`. If `forgiving`, as for a replay of other rules,
    a command that no longer exists is left out.
    """

    def __init__(
        self, replay: Replay, version: int, kinds: Sequence[type], path: Path, forgiving: bool
    ) -> None:
        self._replay, self._version, self._path = replay, version, path
        self._kinds = {kind.__name__: kind for kind in kinds}
        self._forgiving = forgiving
        self._unread = self._commands()
        self._ahead: deque[tuple[int, object]] = deque()
        self._read_ahead()

    def take(self, step: int) -> list[object]:
        """Ask for each step in turn."""
        commands = []
        while self._ahead and self._ahead[0][0] <= step:
            commands.append(self._ahead.popleft()[1])
            self._read_ahead()
        return commands

    def _read_ahead(self) -> None:
        try:
            while len(self._ahead) < _COMMANDS_READ_AHEAD and (entry := next(self._unread, None)):
                self._ahead.append(entry)
        except (zlib.error, BadData, ValueError, TypeError, KeyError, RecursionError):
            cause = tr("has commands that this version cannot read.")
            raise UnusableFile(self._path, cause) from None

    def _commands(self) -> Iterator[tuple[int, object]]:
        history, steps = HISTORIES[self._replay.about.mode], self._replay.steps
        last_step = in_step = 0
        for line in self._lines():
            step, *stored = json.loads(line)
            if not last_step <= step < steps:
                cause = tr("has commands out of order, or outside its {steps} steps.")
                raise UnusableFile(self._path, cause.format(steps=steps))
            last_step, in_step = step, in_step + 1 if step == last_step else 1
            if in_step > MOST_IN_A_STEP:
                cause = tr("has more than {most} commands in one step.")
                raise UnusableFile(self._path, cause.format(most=MOST_IN_A_STEP))
            try:
                for name, fields in history.upgrade_command(tuple(stored), self._version):
                    yield step, decode(self._kinds[name], fields, history.current_name)
            except (BadData, KeyError):
                if not self._forgiving:
                    raise

    def _lines(self) -> Iterator[bytes]:
        packed = io.BytesIO(base64.b64decode(self._replay.commands))
        unpacker, unpacked_bytes, rest = zlib.decompressobj(), 0, b""
        while piece := packed.read(_PACKED_BYTES_AT_A_TIME):
            text = unpacker.decompress(piece)
            if (unpacked_bytes := unpacked_bytes + len(text)) > MAX_UNPACKED_BYTES:
                raise UnusableFile.too_large(self._path, MAX_UNPACKED_BYTES)
            *lines, rest = (rest + text).split(b"\n")
            if max(map(len, [*lines, rest])) > _LONGEST_LINE:
                raise ValueError("a line is too long")
            yield from lines
        if rest:
            yield rest

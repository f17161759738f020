"""A replay is the state that a run began in, every command since, and a digest of its end.

Two analogue sticks make a great many commands, so they are packed: JSON lines of
[step, name, fields], compressed with zlib, in base64.
"""

import base64
import io
import json
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from annotated_types import Interval

from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.storage.codec import BadData, decode, did_you_mean, encode
from snowcastle.storage.files import MEGABYTE, UnusableFile, decode_file
from snowcastle.storage.formats import Format, read_document
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.saved_runs import About, state_migrations

MAX_BYTES = 16 * MEGABYTE
MAX_STEPS = 12 * 3600 * TICKS_PER_SECOND
MAX_UNPACKED_BYTES = 128 * MEGABYTE
MOST_IN_A_STEP = 1000
_LONGEST_LINE = 64 * 1024


@dataclass(frozen=True)
class Replay:
    steps: Annotated[int, Interval(ge=0, le=MAX_STEPS)]
    digest: str
    commands: str
    about: About
    start: dict[str, Any]


def replay_format(mode: str) -> Format[Replay]:
    return Format(Replay, state_migrations(mode, "start"), MAX_BYTES)


def read_replay(path: Path) -> tuple[Replay, int]:
    """With its start upgraded, and the version that its commands are in. Raises `UnusableFile`."""
    document = read_document(path, MAX_BYTES)
    mode = decode_file(About, document.get("about", {}), path).mode
    if mode not in HISTORIES:
        raise UnusableFile(path, f"is of an unknown mode.{did_you_mean(mode, HISTORIES)}")
    return replay_format(mode).decode(document, path), int(document["version"])


class Recording:
    """Packs commands as they come, so that a long run takes little memory."""

    def __init__(self, state: object) -> None:
        self.start = encode(state)
        self.steps = 0
        self._packer = zlib.compressobj(1)
        self._packed = bytearray()

    def add_step(self, commands: Sequence[object]) -> None:
        for command in commands:
            line = json.dumps([self.steps, type(command).__name__, encode(command)])
            self._packed += self._packer.compress(f"{line}\n".encode())
        self.steps += 1

    def replay(self, about: About, digest: str) -> Replay:
        packed = base64.b64encode(self._packed + self._packer.copy().flush()).decode()
        return Replay(self.steps, digest, packed, about, self.start)


def unpack_commands(
    replay: Replay, version: int, kinds: Sequence[type], path: Path
) -> dict[int, list[object]]:
    """The commands of each step that has any."""
    history = HISTORIES[replay.about.mode]
    by_name = {kind.__name__: kind for kind in kinds}
    script: dict[int, list[object]] = defaultdict(list)
    unpacker = zlib.decompressobj()
    try:
        lines = unpacker.decompress(base64.b64decode(replay.commands), MAX_UNPACKED_BYTES)
        if unpacker.unconsumed_tail:
            limit = MAX_UNPACKED_BYTES // MEGABYTE
            raise UnusableFile(path, f"has more than the limit of {limit} MB of commands.")
        # A longer line is cut, and so is no longer JSON.
        for line in iter(partial(io.BytesIO(lines).readline, _LONGEST_LINE), b""):
            step, name, fields = json.loads(line)
            if not 0 <= step < replay.steps:
                raise UnusableFile(path, f"has commands outside its {replay.steps} steps.")
            if len(script[step]) == MOST_IN_A_STEP:
                raise UnusableFile(path, f"has more than {MOST_IN_A_STEP} commands in one step.")
            for kind, values in history.upgrade_command((name, fields), version):
                script[step].append(decode(by_name[kind], values, history.current_name))
    except (zlib.error, BadData, ValueError, TypeError, KeyError, RecursionError):
        raise UnusableFile(path, "has commands that this version cannot read.") from None
    return dict(script)

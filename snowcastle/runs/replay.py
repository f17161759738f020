"""Writes a run's recording, and plays one back."""

import contextlib
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from snowcastle.runs.loading import blaming, name_resolver, restore
from snowcastle.runs.metadata import describe, options_of
from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.run import Playback, Run
from snowcastle.storage.codec import digest
from snowcastle.storage.files import UnusableFile, decode_file
from snowcastle.storage.paths import replays_folder
from snowcastle.storage.replays import read_replay, replay_format, unpack_commands
from snowcastle.storage.safe_files import write_atomically

RECENT_REPLAYS = 10

_RECENT_NAME = re.compile(rf"recent-[-0-9]+-({'|'.join(MODE_PACKAGES)})")


@dataclass(frozen=True)
class KeptReplay:
    path: Path
    kept_at: datetime
    mode: str | None
    """None once the player has given it a name of their own."""


def write_replay(run: Run[Any], options: RunOptions, path: Path) -> None:
    """Raises `UnusableFile`."""
    if run.recording is None:
        raise ValueError("the run was not recorded")
    replay = run.recording.replay(describe(run, options), digest(run.game.state))
    try:
        write_atomically(path, replay_format(options.mode).text(replay).encode())
    except OSError as error:
        raise UnusableFile(path, f"cannot be written ({error.strerror}).") from None


def keep_recent_replay(run: Run[Any], options: RunOptions) -> None:
    """Into replays/, where the oldest "recent" one makes room. Renamed ones stay."""
    folder = replays_folder()
    write_replay(run, options, folder / f"recent-{timestamp()}-{options.mode}.toml")
    for old in sorted(folder.glob("recent-*.toml"))[:-RECENT_REPLAYS]:
        with contextlib.suppress(OSError):
            old.unlink()


def kept_replays() -> list[KeptReplay]:
    """Those in replays/, the newest first. None of them is read."""
    kept = []
    for path in replays_folder().glob("*.toml"):
        with contextlib.suppress(OSError):  # another window may be making room
            kept_at = datetime.fromtimestamp(path.stat().st_mtime)
            name = _RECENT_NAME.fullmatch(path.stem)
            kept.append(KeptReplay(path, kept_at, name[1] if name else None))
    return sorted(kept, key=lambda replay: replay.kept_at, reverse=True)


def open_replay(path: Path) -> tuple[Playback[Any], RunOptions, str]:
    """The playback, its options, and the digest that it should end on."""
    replay, version = read_replay(path)
    mode = replay.about.mode
    setup = setup_of(mode)
    script = unpack_commands(replay, version, setup.COMMANDS, path)
    state: object = decode_file(setup.STATE, replay.start, path, name_resolver(mode))
    restore(mode, state, {}, path)
    game = setup.resume(state, {}).game
    return Playback(game, script, replay.steps), options_of(replay.about), replay.digest


def check_replay(path: Path) -> str:
    """Plays it through and sums it up. Raises `UnusableFile` unless it ends as recorded."""
    playback, options, recorded = open_replay(path)
    with blaming(path):
        while not playback.ended:
            playback.tick()
    if (reached := digest(playback.game.state)) != recorded:
        raise UnusableFile(
            path,
            f"ends in state {reached}, not the recorded {recorded}. "
            "A replay holds only on the version and platform that made it.",
        )
    return f"{playback.game.seconds:.1f} s of {options.mode} end in the recorded state {recorded}."


def timestamp() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"

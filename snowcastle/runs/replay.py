"""Writes a run's recording, and opens one to play it back."""

import contextlib
import functools
import hashlib
import importlib.metadata
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from snowcastle.runs.loading import name_resolver, restore
from snowcastle.runs.metadata import describe, options_of
from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.playback import Playback, ReplaySource
from snowcastle.runs.run import Run
from snowcastle.storage import files, replay_folder
from snowcastle.storage.codec import digest
from snowcastle.storage.files import UnusableFile, decode_file
from snowcastle.storage.paths import CONTENT, replay_paths
from snowcastle.storage.replays import Script, glance_at_replay, read_replay, replay_format
from snowcastle.storage.safe_files import write_atomically
from snowcastle.storage.saved_runs import About


@dataclass(frozen=True)
class ListedReplay:
    path: Path
    written_at: datetime

    @functools.cached_property
    def _glance(self) -> tuple[About | None, str]:
        try:
            return glance_at_replay(self.path)
        except UnusableFile:
            return None, ""

    @property
    def about(self) -> About | None:
        """None if it cannot be read. The file is read only when this is first asked for."""
        return self._glance[0]

    @functools.cached_property
    def other_rules(self) -> bool:
        return self.about is not None and self._glance[1] != rules_stamp(self.about.mode)


def rules_stamp(mode: str) -> str:
    """Changes with each release, and with any edit of the mode's tables."""
    tables = hashlib.sha256()
    for path in sorted((CONTENT / MODE_PACKAGES[mode]).rglob("[!.]*.toml")):
        tables.update("\n".join(files.read_text(path).splitlines()).encode())
    return f"{importlib.metadata.version('snowcastle')} {tables.hexdigest()[:12]}"


def write_replay(run: Run[Any], options: RunOptions, path: Path) -> None:
    """Raises `UnusableFile`."""
    if run.recording is None:
        raise ValueError("the run was not recorded")
    about = describe(run, options)
    replay = run.recording.replay(about, run.recorded_digest, rules_stamp(options.mode))
    try:
        write_atomically(path, replay_format(options.mode).readable_text(replay, path).encode())
    except OSError as error:
        raise UnusableFile.unwritable(path, error) from None


def write_recent_replay(run: Run[Any], options: RunOptions) -> None:
    """Into replays/, where the oldest recent one makes room. Raises `UnusableFile`."""
    write_replay(run, options, replay_folder.new_recent_path(options.mode))
    replay_folder.make_room()


def listed_replays() -> list[ListedReplay]:
    """Those in replays/, the newest first."""
    recent = replay_folder.recent_replays()
    listed = []
    for path in [*recent, *(path for path in replay_paths() if path not in recent)]:
        with contextlib.suppress(OSError):  # another window may be making room
            listed.append(ListedReplay(path, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(listed, key=lambda replay: replay.written_at)[::-1]


def open_replay(path: Path) -> tuple[Playback[Any], RunOptions, str]:
    """The playback, its options, and the digest that it should end on. Raises `UnusableFile`."""
    replay, version = read_replay(path)
    source = ReplaySource(path, replay, version, replay.rules != rules_stamp(replay.about.mode))
    return playback_of(source), options_of(replay.about), replay.digest


def playback_of(source: ReplaySource) -> Playback[Any]:
    """From the start. Raises `UnusableFile`."""
    path, replay, mode = source.path, source.replay, source.replay.about.mode
    setup = setup_of(mode)
    script = Script(replay, source.version, setup.COMMANDS, path, forgiving=source.other_rules)
    state: object = decode_file(setup.STATE, replay.start, path, name_resolver(mode))
    restore(mode, state, {}, path)
    return Playback(setup.resume(state, {}).game, source, script)


def check_replay(path: Path) -> str:
    """Plays it through and sums it up. Raises `UnusableFile` unless it ends as recorded."""
    playback, options, recorded = open_replay(path)
    while not playback.ended:
        playback.tick()
    if playback.fault:
        raise playback.fault
    if not playback.ended_as_recorded:
        reason = (
            "It was made under other rules, so it may now play out differently."
            if playback.source.other_rules
            else "A replay holds only on the version and platform that made it."
        )
        reached = digest(playback.game.state)
        raise UnusableFile(path, f"ends in state {reached}, not the recorded {recorded}. {reason}")
    return f"{playback.game.seconds:.1f} s of {options.mode} end in the recorded state {recorded}."

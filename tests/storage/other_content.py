"""Loads the game's content from an edited copy, as an update of the game would bring it."""

import contextlib
import re
import tomllib

import pytest
import tomli_w

from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES
from snowcastle.storage import files
from snowcastle.storage.paths import CONTENT

_RAISED = re.compile(r"(health|damage|cost|price|coins|bounty|gold|income|speed|\w+_seconds)")
_LOWERED = re.compile(r"(max_level|levels|limit|most|most_shells|most_of_a_kind)")


@contextlib.contextmanager
def edited_content(edit):
    """`edit(name, text)` returns the text of a content file, such as "coop/enemies.toml"."""
    read_text = files.read_text

    def read_edited(path, *limit):
        text = read_text(path, *limit)
        bundled = path.is_relative_to(CONTENT)
        return edit(path.relative_to(CONTENT).as_posix(), text) if bundled else text

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "read_text", read_edited)
        _forget_content()
        try:
            yield
        finally:
            _forget_content()


def rebalanced(name, text):
    """Strengths, prices and times rise by a sixth, and limits are halved."""
    return text if "maps/" in name else tomli_w.dumps(_changed(tomllib.loads(text)))


def _changed(value, key=""):
    if isinstance(value, dict):
        return {name: _changed(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_changed(item) for item in value]
    if type(value) in (int, float) and _RAISED.fullmatch(key):
        return type(value)(value * 7 / 6)
    if type(value) is int and _LOWERED.fullmatch(key):
        return (value + 1) // 2
    return value


def _forget_content():
    for mode in MODE_PACKAGES:
        setup_of(mode).load_content.cache_clear()

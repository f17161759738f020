"""Mappings that a player has added for gamepads that SDL does not know."""

import re

from snowcastle.i18n import tr
from snowcastle.storage import notices
from snowcastle.storage.files import MEGABYTE, UnusableFile, read_text
from snowcastle.storage.paths import data_folder

_MAPPING = re.compile(r"([0-9a-fA-F]{32}|xinput|hidapi),[^,]*,.*:.*")
_PLATFORM = re.compile(r"platform:([^,]*)")


def own_mappings(platform: str) -> list[str]:
    """The lines of gamecontrollerdb.txt, in the data folder, that name this platform or none."""
    path = data_folder() / "gamecontrollerdb.txt"
    try:
        text = read_text(path, 4 * MEGABYTE) if path.exists() else ""
    except UnusableFile as error:
        notices.post_once(str(error))
        return []
    mappings, bad_lines = [], []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if _MAPPING.fullmatch(line):
            named = _PLATFORM.search(line)
            if not named or named[1].strip().lower() == platform.lower():
                mappings.append(line)
        elif line and not line.startswith("#"):
            bad_lines.append(number)
    if bad_lines:
        words = tr("{file}: line {number} is not a gamepad mapping, and is left out.")
        notices.post_once(words.format(file=path.name, number=bad_lines[0]))
    return mappings

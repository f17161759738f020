"""Finds the letters in a level's text that the game would show as empty boxes."""

from collections.abc import Iterator

from snowcastle.render.font import can_draw
from snowcastle.rules.coop.level import Level

_SHOWN_TO_PLAYERS = ("name", "twist", "intro", "outro")


def letters_without_glyphs(level: Level) -> Iterator[str]:
    """A remark for each key that has any."""
    for key in _SHOWN_TO_PLAYERS:
        missing = [letter for letter in dict.fromkeys(getattr(level, key)) if not can_draw(letter)]
        if missing:
            listed = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing)
            yield f"{key} has characters that the font cannot draw, and shows as boxes: {listed}."

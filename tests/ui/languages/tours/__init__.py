"""Walks through the screens. Each tour yields the name of a place whenever one is on show."""

from tests.ui.languages.tours import (
    coop_play,
    coop_story,
    defender,
    defender_notices,
    lanes,
    launcher,
)

_FILES = launcher, coop_story, coop_play, defender, defender_notices, lanes
TOURS = {
    f"{file.__name__.rpartition('.')[2]}.{tour.__name__}": tour
    for file in _FILES
    for tour in file.TOURS
}

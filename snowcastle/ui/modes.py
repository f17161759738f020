"""The modes that the launcher offers, and the way into each."""

import importlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, cast

from snowcastle.setups import RunOptions
from snowcastle.ui.kit.app import App

if TYPE_CHECKING:
    from snowcastle.runner import Run
    from snowcastle.ui.almanac.contents import Volume


@dataclass(frozen=True)
class ModeCard:
    package: str
    title: str
    note: str
    picture: str


CARDS = [
    ModeCard("coop", "Snowcastle", "Co-op for two", "title/card_coop"),
    ModeCard("defender", "Tower Defender", "Build and hold", "defender/card"),
    ModeCard("lanes", "Lane Wars", "Versus", "lanes/card"),
]


class Entry(Protocol):
    """What `ui/<package>/entry.py` offers."""

    def open_menu(self, app: App) -> None:
        """The mode's card was chosen in the launcher."""

    def play(self, app: App, run: "Run[Any]", options: RunOptions) -> None:
        """Goes straight into a run, new or resumed, on the default controls."""


def entry_of(package: str) -> Entry:
    # Imported on demand, so that the launcher opens without loading any mode.
    return cast(Entry, importlib.import_module(f"snowcastle.ui.{package}.entry"))


def volume_of(app: App, package: str) -> "Volume":
    """The mode's part of the almanac, from `volume(app)` in `ui/<package>/almanac.py`."""
    return cast("Volume", importlib.import_module(f"snowcastle.ui.{package}.almanac").volume(app))

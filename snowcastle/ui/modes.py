"""The modes that the launcher offers, and the way into each."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from snowcastle.gui.app import App
from snowcastle.i18n import N_
from snowcastle.runs.options import MODE_PACKAGES, RunOptions

if TYPE_CHECKING:
    from snowcastle.runs.run import Run
    from snowcastle.ui.almanac.contents import Volume


@dataclass(frozen=True)
class ModeCard:
    package: str
    title: str
    note: str
    picture: str


CARDS = [
    ModeCard("coop", N_("Save the Pookie"), N_("Co-op for two"), "title/card_coop"),
    ModeCard("defender", N_("Tower Defender"), N_("Build and hold"), "defender/card"),
    ModeCard("lanes", N_("Lane Wars"), N_("Versus"), "lanes/card"),
]


class Entry(Protocol):
    """What `ui/<package>/entry.py` offers."""

    def open_menu(self, app: App) -> None:
        """The mode's card was chosen in the launcher."""

    def play(self, app: App, run: "Run[Any]", options: RunOptions) -> None:
        """Goes straight into a run, new or resumed, on `seating.devices_for`'s controls."""


# Modes are imported on demand, so that the launcher opens without loading any.
def entry_of(package: str) -> Entry:
    match package:
        case "coop":
            from snowcastle.ui.coop import entry as coop

            return coop
        case "defender":
            from snowcastle.ui.defender import entry as defender

            return defender
        case _:
            from snowcastle.ui.lanes import entry as lanes

            return lanes


def play(app: App, run: "Run[Any]", options: RunOptions) -> None:
    entry_of(MODE_PACKAGES[options.mode]).play(app, run, options)


def volume_of(app: App, package: str) -> "Volume":
    """The mode's part of the almanac."""
    match package:
        case "coop":
            from snowcastle.ui.coop.almanac import volume
        case "defender":
            from snowcastle.ui.defender.almanac.volume import volume
        case _:
            from snowcastle.ui.lanes.almanac import volume
    return volume(app)

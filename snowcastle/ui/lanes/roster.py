"""How each team and each seat is shown."""

from dataclasses import dataclass, replace

from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.storage.couple import load_couple
from snowcastle.storage.wardrobe import Look


@dataclass(frozen=True)
class TeamStyle:
    coat: str
    light: Colour
    trim: Colour


LIVERIES = (
    TeamStyle("pink", colours.BLUSH, colours.PINK),
    TeamStyle("teal", colours.MINT, colours.TEAL),
    TeamStyle("gold", colours.CREAM, colours.GOLD),
    TeamStyle("green", colours.LIME, colours.GREEN),
)
"""By team. Its shape is the sprite "lanes/emblem.<team>"."""

_GUESTS = (
    (N_("Pia"), Look("sand", "bun", "black", "earmuffs", "pink")),
    (N_("Finn"), Look("porcelain", "curly", "red", "stocking", "pink", "freckles")),
    (N_("Otis"), Look("chestnut", "shaved", "black", "top", "pink", "moustache")),
    (N_("Juno"), Look("cocoa", "long", "brown", "hood", "pink")),
    (N_("Ivy"), Look("peach", "bob", "blue", "crown", "pink", "glasses")),
    (N_("Max"), Look("sand", "short", "silver", "bobble", "pink", "beard")),
)


def team_name(content: LanesContent, team: int) -> str:
    return tr(content.rules.layouts.team_names[team])


class Roster:
    """The couple sit in the first two seats, and their guests in the others."""

    def __init__(self) -> None:
        couple = [(player.name, player.look) for player in load_couple().players]
        self._seats = (*couple, *((tr(name), look) for name, look in _GUESTS))
        self._looks = [
            [replace(look, coat=each.coat) for each in LIVERIES] for _, look in self._seats
        ]

    def name(self, seat: int) -> str:
        return self._seats[seat][0]

    def look(self, seat: int, team: int) -> Look:
        return self._looks[seat][team]

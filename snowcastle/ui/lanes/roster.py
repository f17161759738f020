"""How each team and each seat is shown."""

from dataclasses import dataclass, replace

from snowcastle.render import colours
from snowcastle.render.colours import Colour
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
    ("Pia", Look("sand", "bun", "black", "earmuffs", "pink")),
    ("Finn", Look("porcelain", "curly", "red", "stocking", "pink", "freckles")),
    ("Otis", Look("chestnut", "shaved", "black", "top", "pink", "moustache")),
    ("Juno", Look("cocoa", "long", "brown", "hood", "pink")),
    ("Ivy", Look("peach", "bob", "blue", "crown", "pink", "glasses")),
    ("Max", Look("sand", "short", "silver", "bobble", "pink", "beard")),
)


class Roster:
    """The couple sit in the first two seats, and their guests in the others."""

    def __init__(self) -> None:
        couple = [(player.name, player.look) for player in load_couple().players]
        self._seats = (*couple, *_GUESTS)
        self._looks = [
            [replace(look, coat=each.coat) for each in LIVERIES] for _, look in self._seats
        ]

    def name(self, seat: int) -> str:
        return self._seats[seat][0]

    def look(self, seat: int, team: int) -> Look:
        return self._looks[seat][team]

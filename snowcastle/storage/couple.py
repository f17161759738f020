"""The two players' names, looks, jobs and assists, and their Pookie, remembered in couple.toml."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from snowcastle.i18n import pgettext
from snowcastle.rules.coop.assists import Assists
from snowcastle.storage.formats import Format
from snowcastle.storage.paths import data_folder
from snowcastle.storage.safe_files import SafeFile
from snowcastle.storage.wardrobe import ROSIE, THEO, Look, one_of, wardrobe

LONGEST_NAME = 12
MOST_EXTRA_HEARTS = 3


def tidy_name(typed: str) -> str:
    """One line with single spaces, and each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", typed).split())


def checked_name(typed: str) -> str:
    name = tidy_name(typed)
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise ValueError(f"the name {name[:30]!r} should be 1 to {LONGEST_NAME} visible characters")
    return name


@dataclass(frozen=True)
class Player:
    name: str
    look: Look
    assists: Assists = Assists()
    job: str = ""
    """The last one picked. One that the game does not have counts as none."""
    jobs_learnt: tuple[str, ...] = ()
    """Those that need no more lesson."""
    offered_auto_throw: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", checked_name(self.name))
        if not 0 <= self.assists.extra_hearts <= MOST_EXTRA_HEARTS:
            raise ValueError(f"extra_hearts goes from 0 to {MOST_EXTRA_HEARTS}")


@dataclass(frozen=True)
class Couple:
    players: tuple[Player, Player] = (Player("Rosie", ROSIE), Player("Theo", THEO))
    """By seat."""
    pookie_name: str = "Pookie"
    pookie_colour: str = "pink"

    def __post_init__(self) -> None:
        object.__setattr__(self, "pookie_name", checked_name(self.pookie_name))
        colour = one_of(wardrobe().pookies, self.pookie_colour, "pookie_colour")
        object.__setattr__(self, "pookie_colour", colour)

    @property
    def shown_pookie_name(self) -> str:
        """Until the couple renames it, it is spelt as in the rest of the language's text."""
        renamed = self.pookie_name != Couple.pookie_name
        return self.pookie_name if renamed else pgettext("name", "Pookie")

    @property
    def looks(self) -> dict[int, Look]:
        return {seat: player.look for seat, player in enumerate(self.players)}

    def with_player(self, seat: int, **changes: Any) -> "Couple":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=(players[0], players[1]))


def _to_version_2(couple: dict[str, Any]) -> dict[str, Any]:
    """Whoever has played before is no new player."""
    for player in couple.get("players", ()):
        player["offered_auto_throw"] = True
    return couple


COUPLE_FORMAT = Format(Couple, [_to_version_2])


def couple_file() -> SafeFile[Couple]:
    return SafeFile(data_folder() / "couple.toml", COUPLE_FORMAT)


def load_couple() -> Couple:
    return couple_file().load() or Couple()


def update_couple(change: Callable[[Couple], Couple]) -> Couple:
    return couple_file().update(lambda stored: change(stored or Couple()))


def update_player(seat: int, **changes: Any) -> Couple:
    return update_couple(lambda couple: couple.with_player(seat, **changes))

"""What the Lane Wars lobby was last set to, kept in lane-wars.toml."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from snowcastle.rules.engine.game import Difficulty, MatchLength
from snowcastle.storage.codec import ANY_CASE
from snowcastle.storage.formats import Format
from snowcastle.storage.paths import data_folder
from snowcastle.storage.safe_files import SafeFile

_Small = Annotated[int, Interval(ge=0, le=100)]


@dataclass(frozen=True)
class LobbySettings:
    """The lobby fits a number that is beyond the rules' limits to them."""

    teams: _Small = 2
    team_size: _Small = 1
    length: Annotated[MatchLength, ANY_CASE] = "quick"
    bots: Annotated[Difficulty, ANY_CASE] = "normal"
    sides: tuple[_Small, ...] = ()
    """Each person's team, counted from 0, in the order in which they join."""
    handicaps: tuple[_Small, ...] = ()


def lobby_file() -> SafeFile[LobbySettings]:
    return SafeFile(data_folder() / "lane-wars.toml", Format(LobbySettings))

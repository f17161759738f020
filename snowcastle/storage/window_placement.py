"""Where the window was when the game was last closed, in window.toml."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from snowcastle.storage.formats import Format
from snowcastle.storage.paths import data_folder
from snowcastle.storage.safe_files import SafeFile

_Coordinate = Annotated[int, Interval(ge=-100_000, le=100_000)]
_Side = Annotated[int, Interval(ge=1, le=100_000)]


@dataclass(frozen=True)
class Placement:
    x: _Coordinate
    y: _Coordinate
    width: _Side
    height: _Side

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2


def placement_file() -> SafeFile[Placement]:
    return SafeFile(data_folder() / "window.toml", Format(Placement))

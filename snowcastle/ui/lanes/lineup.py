"""Who plays the next match, and in what layout."""

import random
from dataclasses import dataclass, field

from snowcastle.rules.engine.game import Difficulty
from snowcastle.rules.lanes.layouts import Layout
from snowcastle.runs.options import RunOptions
from snowcastle.system.input import Device
from snowcastle.ui.lanes.throwing import Style


@dataclass
class Lineup:
    layout: Layout = (2, 1)
    difficulty: Difficulty = "normal"
    devices: list[Device] = field(default_factory=list)
    """The people, in the order of their seats."""
    styles: dict[Device, Style] = field(default_factory=dict)
    """How they threw in the last match."""

    @property
    def seats(self) -> int:
        return self.layout[0] * self.layout[1]

    def options(self, cheats: bool) -> RunOptions:
        seed = random.randrange(2**31)
        return RunOptions("lanes", seed, self.difficulty, teams=self.layout, cheats=cheats)

"""Who plays the next match, on which teams, and by what settings."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from snowcastle.rules.engine.game import Difficulty, MatchLength
from snowcastle.rules.lanes.layouts import Layout, Seat, deal_seats, legal_layouts
from snowcastle.runs.options import RunOptions
from snowcastle.storage.lanes_content import load_content
from snowcastle.storage.lanes_lobby import LobbySettings, lobby_file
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
    length: MatchLength = "quick"
    sides: dict[int, int] = field(default_factory=dict)
    handicaps: dict[int, int] = field(default_factory=dict)
    """Both are by seat, and outlast the seat's person, who usually comes back to it."""

    @classmethod
    def remembered(cls) -> "Lineup":
        stored, content = lobby_file().load() or LobbySettings(), load_content()
        layout, most = (stored.teams, stored.team_size), content.rules.handicap.levels
        return cls(
            layout if layout in legal_layouts(content) else cls.layout,
            stored.bots,
            length=stored.length,
            sides=dict(enumerate(stored.sides)),
            handicaps={seat: min(level, most) for seat, level in enumerate(stored.handicaps)},
        )

    def remember(self) -> None:
        seats = range(max([*self.sides, *self.handicaps], default=-1) + 1)
        settings = LobbySettings(
            *self.layout,
            self.length,
            self.difficulty,
            tuple(self._wishes(seats)),
            tuple(self.handicaps.get(seat, 0) for seat in seats),
        )
        lobby_file().update(lambda _: settings)

    def seats(self) -> list[Seat]:
        """With nobody joined, the first is for whoever presses Start."""
        seats = deal_seats(self.layout, self._wishes(range(max(1, len(self.devices)))))
        return [
            seat._replace(handicap=self.handicaps.get(number, 0) * seat.person)
            for number, seat in enumerate(seats)
        ]

    def move_to_next_team(self, number: int) -> None:
        """If people fill that team, its last one takes the place that this leaves."""
        people = [seat.team for seat in self.seats() if seat.person]
        teams, size = self.layout
        left, joined = people[number], (people[number] + 1) % teams
        if len(there := [seat for seat, team in enumerate(people) if team == joined]) == size:
            people[there[-1]] = left
        people[number] = joined
        self.sides.update(enumerate(people))

    def options(self, cheats: bool) -> RunOptions:
        seed = random.randrange(2**31)
        return RunOptions(
            "lanes", seed, self.difficulty, teams=self.layout, length=self.length, cheats=cheats
        )

    def _wishes(self, seats: Sequence[int]) -> list[int]:
        return [self.sides.get(seat, seat % self.layout[0]) for seat in seats]

"""A run's content, state and arena, with the small look-ups that every topic needs."""

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.arena.terrain import Cell, Point, centre_of
from snowcastle.rules.coop.content import CoopContent, Modifier, rank
from snowcastle.rules.coop.maps import lay_out
from snowcastle.rules.coop.state import CoopState

BEAT_TICKS = 6
BEAT = 0.1
"""Slow things, such as work, pets and traps, move on once a beat rather than every tick."""


class CoopWorld:
    def __init__(self, content: CoopContent, state: CoopState) -> None:
        self.content = content
        self.rules = content.rules
        self.state = state
        self.map = lay_out(content.maps, state.level.map, state.level.terrain)
        self.approaches = self.map.approaches | state.level.approaches
        self.arena = Arena(content.arena, self.map.terrain(), state.arena)

    @property
    def now(self) -> float:
        return self.state.arena.now

    @property
    def in_grace(self) -> bool:
        return not self.state.schedule.running

    @property
    def keep(self) -> Structure:
        arena = self.state.arena
        assert arena.goal is not None
        return arena.structures[arena.goal]

    @property
    def keep_rank(self) -> int:
        """How many times the keep has grown."""
        return rank(self.content.shop.keep, self.state.keep_stage)

    def shovel_rank(self, seat: int) -> int:
        """How many better shovels this player has bought."""
        return rank(self.content.shop.shovels, self.state.players[seat].shovel)

    def hero(self, seat: int) -> Hero:
        return self.state.arena.heroes[seat]

    def partner(self, seat: int) -> Hero:
        return self.state.arena.heroes[1 - seat]

    @property
    def between_heroes(self) -> Point:
        one, other = self.hero(0), self.hero(1)
        return (one.x + other.x) / 2, (one.y + other.y) / 2

    def modifier(self, seat: int, modifier: Modifier) -> float:
        """How much of it this player's gifts add up to."""
        perks = self.content.perks
        return sum(
            perks[name].modifiers.get(modifier, 0) for name in self.state.players[seat].perks
        )

    def buildings(self) -> list[Structure]:
        """Every structure but the keep, oldest first."""
        arena = self.state.arena
        return [each for each in arena.structures.values() if each.id != arena.goal]

    def building_at(self, cell: Cell) -> Structure | None:
        """The cannon, where one stands on a turret."""
        x, y = centre_of(cell)
        here = [each for each in self.buildings() if each.x == x and each.y == y]
        return here[-1] if here else None

    def report_event(self, event: object) -> None:
        self.arena.events.append(event)

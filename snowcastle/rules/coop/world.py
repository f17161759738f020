"""A run's content, state and arena, with the small look-ups that every topic needs."""

from collections.abc import Iterable

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.arena.terrain import Cell, Point
from snowcastle.rules.coop.castle.layout import Layout
from snowcastle.rules.coop.content import CoopContent, rank
from snowcastle.rules.coop.endless.tables import Stat
from snowcastle.rules.coop.gift_kinds import Holdings
from snowcastle.rules.coop.home.tables import HOME
from snowcastle.rules.coop.maps import lay_out
from snowcastle.rules.coop.shop_items import BuildingKind, Modifier
from snowcastle.rules.coop.state import CoopState
from snowcastle.rules.coop.use.option import UseOption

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
        self._layout = self._survey()
        self._gifts = Holdings(content.perks, ((), ()))

    @property
    def now(self) -> float:
        return self.state.arena.now

    @property
    def in_grace(self) -> bool:
        return not self.state.schedule.running

    @property
    def is_endless(self) -> bool:
        """Home by day has no last wave either, but no waves at all."""
        return self.state.level.endless and self.state.level_id != HOME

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
        """How much of it this player's job and gifts add up to."""
        perks, player = self.content.perks, self.state.players[seat]
        gifts = sum(perks[name].modifiers.get(modifier, 0) for name in player.perks)
        return gifts + self.content.jobs[player.job].modifiers.get(modifier, 0)

    def pair_modifier(self, modifier: Modifier) -> float:
        return self.modifier(0, modifier) + self.modifier(1, modifier)

    @property
    def gifts(self) -> Holdings:
        names = [self.state.players[0].perks, self.state.players[1].perks]
        if self._gifts.names != names:
            self._gifts = Holdings(self.content.perks, names)
        return self._gifts

    def castle_modifier(self, modifier: Modifier) -> float:
        """How much of it the working buildings add up to."""
        return sum(self.kind_of(x).modifiers[modifier] for x in self.buildings_that_add(modifier))

    def buildings_that_add(self, modifier: Modifier) -> list[Structure]:
        """Those that are working."""
        able = (x for x in self.layout.with_modifiers if modifier in self.kind_of(x).modifiers)
        return [each for each in able if self.works(each)]

    def is_offered(self, name: str) -> bool:
        listed = self.state.level.offers is None or name in self.state.level.offers
        return listed and name not in self.state.endless.undealt

    def upgraded(self, stat: Stat) -> float:
        """What Endless's upgrades multiply it by."""
        factor, upgrades = 1.0, self.rules.endless.upgrades
        for name, level in self.state.endless.levels.items():
            if upgrades[name].stat == stat:
                factor *= upgrades[name].factor ** level
        return factor

    @property
    def layout(self) -> Layout:
        """A new object after each change to the castle."""
        layout = self._layout
        if layout.version != self.arena.layout_version or layout.arena is not self.arena:
            self._layout = self._survey()
        return self._layout

    def buildings(self) -> list[Structure]:
        """The oldest first. The keep is not among them."""
        return self.layout.pieces

    def building_at(self, cell: Cell) -> Structure | None:
        """The tower, where one stands on a turret."""
        stack = self.layout.stacks.get(cell)
        return stack[-1] if stack else None

    def bought_piece(self, piece_id: int) -> Structure | None:
        """The building with that id, if it is of a kind that the shop sells."""
        piece = self.state.arena.structures.get(piece_id)
        kind = piece and self.content.shop.buildings.get(piece.kind)
        return piece if kind and kind.group else None

    def kind_of(self, piece: Structure) -> BuildingKind:
        return self.content.shop.buildings[piece.kind]

    def works(self, piece: Structure) -> bool:
        """It is not wrapped, and if it is a room its courtyard is closed."""
        return not piece.wrapped and (not piece.room or piece.id in self.layout.lit_rooms)

    def own_use_options(self, hero: Hero) -> Iterable[UseOption]:
        """What Use can do here that it cannot in a level."""
        return ()

    def report_event(self, event: object) -> None:
        self.arena.events.append(event)

    def _survey(self) -> Layout:
        starts = [approach.start for approach in self.approaches.values()]
        kinds, most = self.content.shop.buildings, self.rules.castle.rooms_per_courtyard
        return Layout(self.arena, kinds, self.state.rubble, starts, most)

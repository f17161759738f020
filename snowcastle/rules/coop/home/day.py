"""Home by day: a grace period that never ends, in which the purse is the allowance.

The castle is bought afresh on arrival, so every piece has a receipt and is refunded in full.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, TypeVar

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL, Box, Cell, centre_of
from snowcastle.rules.content_names import NameOf
from snowcastle.rules.coop import love
from snowcastle.rules.coop.castle import pieces, sites
from snowcastle.rules.coop.content import CoopContent, next_name
from snowcastle.rules.coop.game import CoopGame, new_game
from snowcastle.rules.coop.home.blueprint import Blueprint, raise_castle
from snowcastle.rules.coop.home.tables import HOME, FixtureName
from snowcastle.rules.coop.level import Level
from snowcastle.rules.coop.messages import Command, Refund
from snowcastle.rules.coop.shop_items import ShopItem
from snowcastle.rules.coop.use.option import UseOption
from snowcastle.rules.refusal import Refusal, refuse

Item = TypeVar("Item", bound=ShopItem)


@dataclass(frozen=True, slots=True)
class Decoration:
    kind: Annotated[str, NameOf("decoration")]
    cell: Cell


@dataclass(frozen=True, slots=True)
class Visited:
    seat: int
    fixture: FixtureName


@dataclass(frozen=True, slots=True)
class Patted:
    seat: int
    pet: str


@dataclass(frozen=True, slots=True)
class NightCalled:
    """Both have held Heart."""


class HomeByDay(CoopGame):
    """It is never saved as a run: what lasts is its blueprint and its decorations."""

    def __init__(
        self,
        content: CoopContent,
        castle: Blueprint,
        decorations: Sequence[Decoration],
        offers: Sequence[str],
        allowance: int,
    ) -> None:
        home, stock = content.home, content.shop
        lasting = tuple(name for name in offers if name in stock.buildings or name in stock.pets)
        level = Level(home.title, endless=True, map=HOME, snow=0, offers=lasting, intro=home.intro)
        content = _priced_in_coins(content)
        super().__init__(content, new_game(content, level, HOME, "normal", seed=1).state)
        self.allowance = allowance
        self.state.upcoming = None
        for seat, spot in enumerate(home.arrival):
            self.arena.physics.place(self.hero(seat), *spot)
        self.left_out = raise_castle(self, castle)
        self._announced = self.layout
        self.decorations = {each.cell: each.kind for each in decorations}
        self._settle()

    @property
    def spent(self) -> int:
        """More than the allowance if prices have risen. The castle stays, but cannot grow."""
        return sum(receipt.coins for receipt in self.state.receipts)

    def refusal(self, command: Command) -> Refusal | None:
        if isinstance(command, Refund) and command.item == "keep":
            stage = next_name(self.content.shop.keep, self.state.keep_stage, -1)
            smaller = sites.grounds(self, stage)
            if stage and not all(smaller.contains(each.x, each.y) for each in self.buildings()):
                return refuse("new_grounds_in_use")
        return super().refusal(command)

    def step(self, commands: Sequence[Command]) -> Sequence[object]:
        allowed = [x for x in commands if not isinstance(x, Refund) or not self.refusal(x)]
        events = super().step(allowed)
        if commands:
            self._settle()
        return events

    def on_both_hearts(self) -> None:
        love.let_go_of_hearts(self)
        self.report_event(NightCalled())

    def own_use_options(self, hero: Hero) -> Iterator[UseOption]:
        reach = self.rules.work.reach
        for name, fixture in self.content.home.fixtures.items():
            edge = self._front_of(name).nearest(hero.x, hero.y)
            if abs(edge[0] - hero.x) <= reach / 2 and abs(edge[1] - hero.y) <= reach:
                act = partial(self._report, Visited(hero.seat, name))
                yield UseOption("visit", *fixture.at, act, 0, 0, False, 2, edge, fixture.title)
        for pet in self.state.pets.values():
            if hero.distance_to(pet) <= reach:
                act = partial(self._report, Patted(hero.seat, pet.kind))
                yield UseOption("pat", pet.x, pet.y, act)

    def decorating_refusal(self, cell: Cell) -> Refusal | None:
        """A decoration takes the place of one that is there."""
        x, y = centre_of(cell)
        fronts = (self._front_of(name).grown(CELL * 0.75) for name in self.content.home.fixtures)
        if not pieces.is_clear(self, cell) or any(front.contains(x, y) for front in fronts):
            return refuse("blocked")
        most = self.content.home.most_decorations
        full = len(self.decorations) >= most and cell not in self.decorations
        return refuse("limit", most=most) if full else None

    def _front_of(self, name: FixtureName) -> Box:
        fixture = self.content.home.fixtures[name]
        x, y = fixture.at
        return Box(x - fixture.half_width, y, x + fixture.half_width, y)

    def _report(self, event: object, _: float) -> None:
        self.report_event(event)

    def _settle(self) -> None:
        self.state.coins = max(0, self.allowance - self.spent)
        for cell in [cell for cell in self.decorations if self.building_at(cell)]:
            del self.decorations[cell]


def _priced_in_coins(content: CoopContent) -> CoopContent:
    """Snow can be dug without end, so at Home it is paid for, at a coin a scoop."""

    def in_coins(item: Item) -> Item:
        return replace(item, coins=item.coins + item.snow, snow=0)

    stock = content.shop
    keep = {name: replace(in_coins(stage), after_wave=0) for name, stage in stock.keep.items()}
    buildings = {name: in_coins(kind) for name, kind in stock.buildings.items()}
    return replace(content, shop=replace(stock, keep=keep, buildings=buildings))

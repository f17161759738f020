"""What a lesson may ask about the game: whether its moment has come, and where to point."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from snowcastle.gui.tutorial import Goal
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.coop.castle.layout import sides_of
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.messages import UpgradeTower
from snowcastle.rules.coop.state import CoopState
from snowcastle.ui.coop.play.panels.gifts import GiftChoice
from snowcastle.ui.coop.play.panels.placement import Placement
from snowcastle.ui.coop.play.panels.seat_panel import SeatPanel
from snowcastle.ui.coop.play.panels.shop import Shop


@dataclass(frozen=True)
class Moment:
    game: CoopGame
    people: Collection[int]
    panels: Mapping[int, SeatPanel]

    @property
    def state(self) -> CoopState:
        return self.game.state

    def before_wave(self, number: int) -> bool:
        return self.game.in_grace and self.game.wave == number - 1

    @property
    def choosing_gifts(self) -> bool:
        return self._has_open(GiftChoice)

    @property
    def shopping(self) -> bool:
        return self._has_open(Shop)

    @property
    def placing(self) -> bool:
        return self._has_open(Placement)

    def could_toss(self, seat: int) -> bool:
        """This hero has plenty of snow, and a partner far away has hardly any."""
        hero, partner = self.game.hero(seat), self.game.partner(seat)
        rules = self.game.rules.together
        needed = partner.snow < rules.toss_snow and hero.snow >= 2 * rules.toss_snow
        return needed and hero.distance_to(partner) > rules.near

    def _has_open(self, kind: type[SeatPanel]) -> bool:
        return any(isinstance(panel, kind) for panel in self.panels.values())


def castle(_: Moment) -> list[Goal]:
    return [Goal(0, 14, "ui/castle")]


def frozen_hero(moment: Moment) -> list[Goal]:
    """One whom a person could go and thaw."""
    for seat in moment.people:
        partner = moment.game.partner(seat)
        if moment.game.hero(seat).standing and not partner.standing:
            return [Goal(partner.x, partner.y - 64, "ui/heart")]
    return []


def wrapped_piece(moment: Moment) -> list[Goal]:
    return _over([piece for piece in moment.game.buildings() if piece.wrapped], "coop_hud/gift")


def cannon(moment: Moment) -> list[Goal]:
    pieces = [piece for piece in moment.game.buildings() if piece.id in moment.state.towers]
    return _over(pieces, "castle/icon_cannon")


def ridden_cannon(moment: Moment) -> list[Goal]:
    """One that a person could load."""
    ridden = [moment.state.players[1 - seat].riding for seat in moment.people]
    return _over([each for each in moment.game.buildings() if each.id in ridden], "ui/heart")


def hidden_enemy(moment: Moment) -> list[Goal]:
    for enemy in moment.state.arena.enemies.values():
        if enemy.activity == "hide" and enemy.altitude == "ground":  # a burrower shows no feet
            return [Goal(enemy.x, enemy.y - 18, f"enemies/{enemy.kind}.icon")]
    return []


def nearest_enemy(moment: Moment) -> list[Goal]:
    enemy = min(moment.state.arena.enemies.values(), key=moment.game.keep.gap_to, default=None)
    return [Goal(enemy.x, enemy.y - 50, f"enemies/{enemy.kind}.icon")] if enemy else []


def breaches(game: CoopGame) -> list[Goal]:
    """The rubble that holds a courtyard open, the oldest first."""
    state, kinds = game.state, game.content.shop.buildings
    if not state.rubble:
        return []
    dark = {cell for yard in game.layout.courtyards if not yard.closed for cell in yard.cells}
    gaps = {
        cell: Goal(heap.x, heap.y - 12, "castle/icon_repair")
        for heap in state.rubble.values()
        if kinds[heap.kind].encloses and (cell := cell_at(heap.x, heap.y)) not in game.layout.walls
    }
    return [goal for cell, goal in gaps.items() if not dark.isdisjoint(sides_of(cell))]


def can_buy_clockwork(moment: Moment) -> bool:
    return any(not moment.game.refusal(UpgradeTower(0, each)) for each in moment.state.towers)


def giant(moment: Moment) -> list[Goal]:
    ball = moment.state.giant
    return [Goal(ball.x, ball.y - 2 * ball.radius - 4, "effects/snowball_big")] if ball else []


def grown_giant(moment: Moment) -> list[Goal]:
    ball = moment.state.giant
    return giant(moment) if ball and ball.radius >= moment.game.rules.rolling.useful else []


def _over(pieces: list[Structure], icon: str) -> list[Goal]:
    return [Goal(pieces[0].x, pieces[0].y - 36, icon)] if pieces else []

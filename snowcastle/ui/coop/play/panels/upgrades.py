"""Upgrading towers: hop from one to the next, buy clockwork, and compare the two branches."""

import math
from collections.abc import Sequence
from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import MARKS
from snowcastle.render.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import Cell, Point, cell_at
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.offers import Offer, upgrade_offers
from snowcastle.rules.coop.towers import firing
from snowcastle.rules.refusal import refuse
from snowcastle.system.input import Press
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels import plan_marks
from snowcastle.ui.coop.play.panels.cursor import Card
from snowcastle.ui.coop.play.panels.rearranging import PieceCursor
from snowcastle.ui.coop.play.panels.seat_panel import INNER, REFUSED, SeatPanel
from snowcastle.ui.coop.tower_stats import comparison

_HEAD, _ROW, _COLUMN, _TABLE_LINE = 22, 17, 28, 9


class TowerPicker(PieceCursor):
    def choices(self) -> list[Structure]:
        return [each for each in self.game.buildings() if each.id in self.game.state.towers]

    def next_cell(self, across: int, down: int) -> Cell:
        """The nearest tower that way, with one straight ahead before one to the side."""
        ahead = []
        for column, row in (cell_at(each.x, each.y) for each in self.choices()):
            gap = column - self.cell[0], row - self.cell[1]
            if (along := gap[0] * across + gap[1] * down) > 0:
                ahead.append((math.hypot(*gap) ** 2 / along, (column, row)))
        return min(ahead)[1] if ahead else self.cell

    def confirm(self) -> None:
        offers = self._offers()
        if len(offers) > 1 and self.piece:
            self.stage.app.audio.play("menu_confirm")
            self.show(BranchChoice(self, self.piece.id))
        else:
            self.send(*(offer.command for offer in offers if offer.command))

    def draw(self) -> None:
        self.draw_brackets()
        base, offers = self.piece, self._offers()
        if base is None or base.id not in self.game.state.towers:
            self.draw_card(Card("cannon", tr("Upgrade"), tr("Buy"), tr("Point at a tower.")))
            return
        _draw_reach(self.stage, self.seat, base)
        card = Card(base.kind, tr(self.game.kind_of(base).title), tr("Compare"), "")
        if branch := firing.branch_of(self.game, base):
            done = refusals.words(refuse("already_branched")) or ""
            card = card._replace(
                title=tr(branch.title), verb="", advice=tr(branch.blurb), facts=done
            )
        elif len(offers) > 1:
            card = card._replace(
                advice=tr("It fires by itself. Now it can be rebuilt in one of two ways.")
            )
        elif offers and (item := offers[0].item):
            card = card._replace(
                title=tr(item.title),
                verb=tr("Buy"),
                advice=tr(item.blurb),
                price=(offers[0].coins, 0),
                refusal=refusals.words(offers[0].refusal),
                facts=card.title,
            )
        else:
            card = card._replace(verb="", advice=refusals.words(refuse("already_automatic")) or "")
        self.draw_card(card)

    def _offers(self) -> list[Offer]:
        base, game = self.piece, self.game
        is_tower = base and base.id in game.state.towers
        offers = upgrade_offers(game, self.seat, base) if base and is_tower else []
        return offers if len(offers) < 2 or _can_ever_branch(game) else []


class BranchChoice(SeatPanel):
    def __init__(self, picker: TowerPicker, tower: int) -> None:
        super().__init__(picker.stage, picker.seat, picker.show)
        self._picker, self._tower, self._index = picker, tower, 0

    @property
    def focus(self) -> Sequence[Point]:
        return self._picker.focus

    def update(self, seconds: float) -> None:
        if len(self._offers()) < 2:  # it is bought, or the partner has taken the tower down
            self.show(self._picker)

    def on_press(self, press: Press) -> None:
        if any(press.step):
            self._point_at(1 - self._index)
        elif press.nav == "confirm":
            self._buy(self._index)
        elif press.nav == "back":
            self.go_back()

    def go_back(self) -> None:
        self.stage.app.audio.play("menu_back")
        self.show(self._picker)

    def draw(self) -> None:
        if len(offers := self._offers()) < 2:
            return
        hud, base = self.hud, self.game.state.arena.structures[self._tower]
        brackets = plan_marks.box_round(cell_at(base.x, base.y))
        plan_marks.draw_corners(self.stage.app.world, brackets, self.stage.colour(self.seat))
        table = comparison(self.game.content, firing.kind_of(self.game, base))
        blurbs = [wrapped(tr(each.item.blurb) if each.item else "", INNER) for each in offers]
        refusal = wrapped(refusals.words(offers[self._index].refusal) or "", INNER)
        lines = max(map(len, blurbs)) + len(refusal)
        rows = len(offers) * _ROW + (len(table) + 1) * _TABLE_LINE
        box = self.draw_frame(_HEAD + rows + lines * LINE_HEIGHT["body"] + 32)
        title = shortened(tr(self.game.kind_of(base).title), INNER, "big")
        hud.text(title, box.centre[0], box.y + 10, colours.CREAM, "big", "centre")
        for index, offer in enumerate(offers):
            spot = Box(box.x + 3, box.y + _HEAD + index * _ROW, box.width - 6, _ROW - 1)
            self._draw_branch(offer, index, spot)
        y = box.y + _HEAD + len(offers) * _ROW + 4
        self._draw_table(table, box, y)
        y += (len(table) + 1) * _TABLE_LINE + 2
        self.draw_rule(box, y)
        y += 4 + hud.paragraph(
            "\n".join(blurbs[self._index]), box.x + 5, y + 4, INNER, colours.FROST
        )
        hud.paragraph("\n".join(refusal), box.x + 5, y, INNER, REFUSED)
        self.draw_footer(box, tr("Buy"), tr("Back"))

    def _draw_branch(self, offer: Offer, index: int, spot: Box) -> None:
        hud, chosen = self.hud, index == self._index
        hud.hotspot(spot, partial(self._buy, index), partial(self._point_at, index))
        self.draw_row(spot, chosen, not offer.refusal)
        room = int(spot.width) - 18 - self.draw_price(offer.coins, 0, spot.right - 3, spot.y + 6)
        ink = colours.CREAM if chosen else colours.FROST
        hud.text(str(index + 1), spot.x + 5, spot.y + 5, colours.GOLD, "big")
        title = tr(offer.item.title) if offer.item else ""
        hud.text(shortened(title, room), spot.x + 16, spot.y + 6, ink)

    def _draw_table(self, table: dict[str, list[str]], box: Box, top: float) -> None:
        hud, left = self.hud, box.right - 4 - 3 * _COLUMN
        height = (len(table) + 1) * _TABLE_LINE + 2
        lit = Box(left + (self._index + 1) * _COLUMN, top - 3, _COLUMN, height)
        widgets.rounded(hud, lit, colours.TWILIGHT)
        for row, (label, cells) in enumerate({"": [tr("Now"), "1", "2"], **table}.items()):
            y = top + row * _TABLE_LINE
            hud.text(shortened(label, int(left - box.x) - 5), box.x + 5, y, colours.MIST)
            for column, cell in enumerate(cells):
                ink = colours.GOLD if not row else colours.MINT if column else colours.LILAC
                hud.text(cell, left + (column + 0.5) * _COLUMN, y, ink, align="centre")

    def _offers(self) -> list[Offer]:
        base = self.game.bought_piece(self._tower)
        return upgrade_offers(self.game, self.seat, base) if base else []

    def _point_at(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.stage.app.audio.play("menu_move")

    def _buy(self, index: int) -> None:
        self._index = index
        self._picker.send(*(each.command for each in self._offers()[index:][:1] if each.command))


def _can_ever_branch(game: CoopGame) -> bool:
    """The first levels have no workshop, and must not send the players looking for one."""
    rooms = game.content.shop.buildings.items()
    openers = (name for name, kind in rooms if "last_upgrades" in getattr(kind, "modifiers", ()))
    return bool(game.castle_modifier("last_upgrades")) or any(map(game.is_offered, openers))


def _draw_reach(stage: PlayContext, seat: int, base: Structure) -> None:
    reach = firing.reach(stage.game, base, firing.kind_of(stage.game, base).automatic)
    colour = colours.darker(stage.colour(seat))
    stage.app.world.ring(base.x, base.y, reach, reach, colour, thickness=2, depth=MARKS + 2)

"""Placing a new piece. One that comes in rows takes a press for each end."""

import math

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import MARKS
from snowcastle.rules.arena.terrain import CELL, Cell, centre_of
from snowcastle.rules.coop.castle import placing, sites
from snowcastle.rules.coop.castle.layout import footprint, middle_of
from snowcastle.rules.coop.messages import Build
from snowcastle.rules.coop.shop_items import BuildingKind
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.building_art import draw_ghost, joins
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.floor_plans import first_courtyard, room_slots
from snowcastle.ui.coop.play.panels import plan_marks
from snowcastle.ui.coop.play.panels.cursor import Card, Cursor
from snowcastle.ui.coop.play.panels.seat_panel import REFUSED, Show

_AHEAD = 1.6 * CELL


class Placement(Cursor):
    def __init__(self, stage: PlayContext, seat: int, show: Show, kind: str) -> None:
        super().__init__(stage, seat, show)
        self.kind = kind
        self._marks = plan_marks.PlanMarks(stage, seat)
        self.cell = self._first_cell()
        draft = stage.drafts.pop(seat, None)
        if draft and draft.kind == kind and not self.by_mouse:
            self.cell, self.anchor = draft.cell, draft.to

    @property
    def item(self) -> BuildingKind:
        return self.game.content.shop.buildings[self.kind]

    @property
    def command(self) -> Build:
        return Build(self.seat, self.kind, self.cell, self.anchor)

    def confirm(self) -> None:
        if self.item.in_rows and self.anchor is None:
            self.drop_anchor()
        else:
            self.send(self.command)

    def go_back(self) -> None:
        """Whoever leaves to dig finds the rectangle again."""
        if self._waits_for_snow():
            self.stage.drafts[self.seat] = self.command
        super().go_back()

    def drop_anchor(self) -> None:
        self.stage.drafts.pop(self.seat, None)
        super().drop_anchor()

    def switch(self) -> None:
        if (kind := self._next_kind()) != self.kind:
            self.kind, self.anchor, self.just_done = kind, None, False
            self.stage.app.audio.play("menu_move")
            if not self.by_mouse and self.item.is_gate:
                self.cell = self._first_cell()

    def draw(self) -> None:
        game, world, item, command = self.game, self.stage.app.world, self.item, self.command
        order, refusal = placing.order_for(game, command), game.refusal(command)
        if item.in_rows and self.anchor is None and not order.cells:
            refusal = None  # a line may begin on a wall that it is to join
        cells = self._marks.plan(command).cells
        self._marks.draw(cells if item.blocks != "none" else ())
        if item.room:
            for corner in self._room_slots():
                plan_marks.draw_room_slot(world, corner)
        if not self.just_done:
            self._draw_ghosts(order.cells, refusal is None)
        self._draw_cursor()
        words = None if self.just_done else refusals.words(refusal)
        label = words or self._marks.verdict or self._measure()
        bottom = footprint(item, self.cell)[-1]
        self._marks.draw_label(bottom, label, REFUSED if words else colours.CREAM)
        price = order.coins, order.snow
        if not order.cells:
            price = placing.price_of(game, self.kind), item.snow
        if words and not self.by_mouse and self._waits_for_snow():
            words += "\n" + tr("If you leave to dig, this plan will wait for you.")
        other = self._next_kind()
        switch_to = "" if other == self.kind else tr(game.content.shop.buildings[other].title)
        verb, advice = self._advice()
        card = Card(self.kind, tr(item.title), verb, advice, price, words, self._stock(), switch_to)
        self.draw_card(card)

    def _waits_for_snow(self) -> bool:
        refusal = None if self.anchor is None else self.game.refusal(self.command)
        return refusal is not None and refusal.code == "snow"

    def _room_slots(self) -> list[Cell]:
        closed = (yard.cells for yard in self.game.layout.courtyards if yard.closed)
        return [corner for yard in closed for corner in room_slots(self.game, yard)]

    def _draw_ghosts(self, cells: list[Cell], allowed: bool) -> None:
        world, colour, planned = self.stage.app.world, self.stage.colour(self.seat), set(cells)
        for cell in cells if cells or allowed else [self.cell]:
            crossed = not allowed and cell == self.cell
            draw_ghost(
                world,
                self.game,
                self.kind,
                cell,
                allowed,
                colour=colour,
                planned=planned,
                framed=crossed,
            )

    def _draw_cursor(self) -> None:
        world, item, colour = self.stage.app.world, self.item, self.stage.colour(self.seat)
        if self.anchor is not None:
            plan_marks.draw_corners(world, plan_marks.box_round(self.anchor), colours.SNOW)
        plan_marks.draw_corners(world, plan_marks.box_round(*footprint(item, self.cell)), colour)
        self.draw_pointer(item.size)
        blind = item.tower.blind_within if item.tower else 0
        for radius, ink in ((self._reach(), colours.darker(colour)), (blind, colours.CRIMSON)):
            if radius:
                x, y = middle_of(item, self.cell)
                world.ring(x, y, radius, radius, ink, thickness=2, depth=MARKS + 2)

    def _advice(self) -> tuple[str, str]:
        if not self.item.in_rows:
            return tr("Place"), tr(self.item.lesson or self.item.blurb)
        if self.anchor is None:
            return tr("Start"), tr("Start a line or a rectangle at this square.")
        return tr("Build"), tr("Steer to the far corner and build, or build just this one.")

    def _measure(self) -> str:
        if self.anchor in (None, self.cell):
            return ""
        box = plan_marks.box_round(self.cell, self.anchor or self.cell)
        return f"{box.width / CELL:.0f} × {box.height / CELL:.0f}"

    def _stock(self) -> str:
        if self.item.limit:
            left = self.item.limit - placing.count_of(self.game, self.kind)
            return tr("Left to build: {count}").format(count=max(0, left))
        if self.item.group == "walls":
            return tr("Walls left: {count}").format(count=placing.walls_left(self.game))
        return ""

    def _next_kind(self) -> str:
        kinds, group = self.game.content.shop.buildings, self.item.group
        names = [
            name for name in kinds if kinds[name].group == group and self.game.is_offered(name)
        ]
        return names[(names.index(self.kind) + 1) % len(names)]

    def _first_cell(self) -> Cell:
        """A first wall begins at a good corner, a gate on a wall and a turret on its corner."""
        game, item, hero = self.game, self.item, self.game.hero(self.seat)
        if (
            item.is_wall
            and not game.layout.courtyards
            and (ring := first_courtyard(game, self.kind))
        ):
            return ring[0]
        heading = game.state.players[self.seat].heading
        ahead = hero.x + _AHEAD * math.cos(heading), hero.y + _AHEAD * math.sin(heading)
        walls, best = game.layout.walls, list[Cell]()
        if item.room:
            best = self._room_slots()
        elif item.group == "walls" and not item.is_wall:
            best = [cell for cell in walls if item.is_gate == (joins(cell, walls) in ("ns", "ew"))]
        cells = sorted(
            self.reachable().cells(),
            key=lambda cell: (cell not in best, math.dist(centre_of(cell), ahead)),
        )
        return next((cell for cell in cells if not sites.refusal(game, self.kind, cell)), cells[0])

    def _reach(self) -> float:
        if self.item.tower is None:
            return getattr(self.item.role, "radius", 0)
        under = self.game.building_at(self.cell)
        perched = under is not None and self.game.kind_of(under).perch
        boost = self.game.rules.towers.perch_reach if perched else 1
        return self.game.content.arena.weapons[self.item.tower.ridden].reach * boost

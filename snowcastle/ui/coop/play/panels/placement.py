"""A square that a player steers over the grounds, to place a piece or to take one down."""

import math

from snowcastle.gui import widgets
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.canvas import MARKS
from snowcastle.render.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.rules.arena.terrain import CELL, Box, Cell, Point, cell_at, centre_of
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.castle import selling
from snowcastle.rules.coop.messages import Build, Sell
from snowcastle.system.input import Press
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.building_art import draw_ghost
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.seat_panel import INNER, REFUSED, SeatPanel, Show

_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.24, 0.11
_TILT = 0.45
_AHEAD = 1.6 * CELL


class Cursor(SeatPanel):
    verb = ""

    def __init__(self, stage: PlayContext, seat: int, show: Show) -> None:
        super().__init__(stage, seat, show)
        self.by_mouse = self.hud.mouse is not None
        self.cell: Cell = (0, 0)
        self.just_done = False
        """The square was acted on a moment ago, so that it is now refused is no news."""
        self._sweeping = False
        """Use is still down since it was pressed here, so each new square is acted on too."""
        self._next_step_in = math.inf

    @property
    def focus(self) -> Point | None:
        # A camera that followed the mouse would slide the ground from under it.
        return None if self.by_mouse else centre_of(self.cell)

    def command(self, cell: Cell) -> Build | Sell:
        raise NotImplementedError

    def on_press(self, press: Press) -> None:
        if any(press.step):
            if not press.repeat:
                self._step(*press.step)
                self._next_step_in = _FIRST_REPEAT_SECONDS
        elif press.nav == "confirm":
            self.begin_sweep()
        else:
            super().on_press(press)

    def update(self, seconds: float) -> None:
        if not self.by_mouse and not self.device.held("use"):
            self.end_sweep()
        across, down = ((axis > _TILT) - (axis < -_TILT) for axis in self.device.move)
        self._next_step_in -= seconds
        if not (across or down):
            self._next_step_in = _FIRST_REPEAT_SECONDS
        elif self._next_step_in <= 0:
            self._next_step_in = _REPEAT_SECONDS
            self._step(across, down)

    def point_at(self, x: float, y: float) -> None:
        """With the mouse. A quick drag leaves no gaps."""
        goal = self._within_grounds(cell_at(x, y))
        while self.cell != goal:
            column, row = self.cell
            across, down = goal[0] - column, goal[1] - row
            if abs(across) >= abs(down):
                self._move_to((column + _sign(across), row))
            else:
                self._move_to((column, row + _sign(down)))

    def begin_sweep(self) -> None:
        self._sweeping = True
        if not self._act():
            self.stage.app.audio.play("menu_refuse")

    def end_sweep(self) -> None:
        self._sweeping = False

    def draw_panel(self, icon: str, title: str, price: tuple[int, int], advice: str) -> None:
        hud = self.hud
        refusal = (
            None if self.just_done else refusals.words(self.game.refusal(self.command(self.cell)))
        )
        lines = wrapped(refusal or advice, INNER)
        box = self.draw_frame(60 + max(2, len(lines)) * LINE_HEIGHT["body"])
        hud.centred(icon_of(hud.sprites, icon), box.x + 13, box.y + 16)
        room = INNER - 20 - self.draw_price(*price, box.right - 6, box.y + 14)
        hud.text(shortened(title, room), box.x + 25, box.y + 14, colours.CREAM)
        ink = REFUSED if refusal else colours.FROST
        hud.paragraph(refusal or advice, box.x + 5, box.y + 28, INNER, ink)
        widgets.hint(hud, (self.device.move_prompts(), tr("Move")), box.x + 5, box.bottom - 29)
        self.draw_footer(box, tr(self.verb), tr("Done"))
        x, y = centre_of(self.cell)
        pointer, colour = f"effects/pointer.{self.seat}", self.stage.colour(self.seat)
        self.stage.app.world.centred(pointer, x, y - CELL - 14, tint=colour)

    def _step(self, across: int, down: int) -> None:
        self.by_mouse = False
        cell = self._within_grounds((self.cell[0] + across, self.cell[1] + down))
        if cell != self.cell:
            self.stage.app.audio.play("menu_move")
            self._move_to(cell)

    def _move_to(self, cell: Cell) -> None:
        self.cell, self.just_done = cell, False
        if self._sweeping:
            self._act()

    def _act(self) -> bool:
        command = self.command(self.cell)
        self.just_done = self.game.refusal(command) is None
        if self.just_done:
            self.stage.run.send(command)
        return self.just_done

    def _within_grounds(self, cell: Cell) -> Cell:
        return cell_at(*self._range().nearest(*centre_of(cell)))

    def _range(self) -> Box:
        return queries.grounds(self.game).grown(-CELL / 2)


class Placement(Cursor):
    verb = N_("Place")

    def __init__(self, stage: PlayContext, seat: int, show: Show, kind: str) -> None:
        super().__init__(stage, seat, show)
        self.kind, self._item = kind, self.game.content.shop.buildings[kind]
        hero = self.game.hero(seat)
        ahead = hero.x + _AHEAD * math.cos(hero.facing), hero.y + _AHEAD * math.sin(hero.facing)
        self.cell = min(
            self._range().cells(),
            key=lambda cell: (
                self.game.refusal(self.command(cell)) is not None,
                math.dist(centre_of(cell), ahead),
            ),
        )

    def command(self, cell: Cell) -> Build:
        return Build(self.seat, self.kind, cell)

    def draw(self) -> None:
        world, item, game = self.stage.app.world, self._item, self.game
        if self.just_done:
            world.centred("castle/cell", *centre_of(self.cell), tint=colours.LIME)
        else:
            allowed = game.refusal(self.command(self.cell)) is None
            draw_ghost(world, game, self.kind, self.cell, allowed)
        if reach := self._reach():
            colour = colours.darker(self.stage.colour(self.seat))
            world.ring(*centre_of(self.cell), reach, reach, colour, thickness=2, depth=MARKS + 2)
        advice = tr("Hold Place as you move to lay a whole row.")
        if item.group != "walls":
            advice = (
                tr("The ring shows how far it reaches.") if reach else tr("Pick any free square.")
            )
        self.draw_panel(self.kind, tr(item.title), (item.coins, item.snow), advice)

    def _reach(self) -> float:
        if self._item.tower is None:
            return getattr(self._item.role, "radius", 0)
        under, kinds = self.game.building_at(self.cell), self.game.content.shop.buildings
        perched = under is not None and kinds[under.kind].perch
        boost = self.game.rules.towers.perch_reach if perched else 1
        return self.game.content.arena.weapons[self._item.tower.ridden].reach * boost


class Removal(Cursor):
    verb = N_("Take down")

    def __init__(self, stage: PlayContext, seat: int, show: Show) -> None:
        super().__init__(stage, seat, show)
        newest = self.game.buildings()[-1]
        self.cell = cell_at(newest.x, newest.y)

    def command(self, cell: Cell) -> Sell:
        piece = self.game.building_at(cell)
        return Sell(self.seat, piece.id if piece else 0)

    def draw(self) -> None:
        self.stage.app.world.centred("castle/cell", *centre_of(self.cell), tint=colours.CRIMSON)
        if piece := self.game.building_at(self.cell):
            coins, snow = selling.resale(self.game, piece)
            title = tr(self.game.content.shop.buildings[piece.kind].title)
            self.draw_panel(
                piece.kind, title, (-coins, -snow), tr("Take it down and get this back.")
            )
        else:
            self.draw_panel("undo", tr("Take down"), (0, 0), "")

    def _range(self) -> Box:
        """A level may stand pieces outside the grounds."""
        return self.game.arena.terrain.field.grown(-CELL / 2)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)

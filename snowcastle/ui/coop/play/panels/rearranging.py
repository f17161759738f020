"""Moving a piece that stands, and taking pieces down."""

from snowcastle.i18n import ngettext, tr
from snowcastle.render import colours
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import CELL, Box, Cell, centre_of
from snowcastle.rules.coop.castle import selling
from snowcastle.rules.coop.castle.layout import footprint
from snowcastle.rules.coop.messages import Move, Sell
from snowcastle.rules.refusal import refuse
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.building_art import draw_ghost
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels import plan_marks
from snowcastle.ui.coop.play.panels.cursor import Card, Cursor
from snowcastle.ui.coop.play.panels.seat_panel import REFUSED, Show


class PieceCursor(Cursor):
    """It opens on the piece that is nearest to the hero."""

    def __init__(self, stage: PlayContext, seat: int, show: Show) -> None:
        super().__init__(stage, seat, show)
        self.marks = plan_marks.PlanMarks(stage, seat)
        if piece := min(self.choices(), key=self.game.hero(seat).distance_to, default=None):
            self.cell = self.game.layout.cells_of(piece)[0]

    @property
    def piece(self) -> Structure | None:
        piece = self.game.building_at(self.cell)
        return piece and self.game.bought_piece(piece.id)

    def choices(self) -> list[Structure]:
        return [each for each in self.game.buildings() if self.game.bought_piece(each.id)]

    def reachable(self) -> Box:
        """A level may stand pieces outside the grounds."""
        return self.game.arena.terrain.field.grown(-CELL / 2)

    def draw_brackets(self, *cells: Cell) -> None:
        """Round the piece under the cursor, unless cells are given."""
        piece = self.piece
        cells = cells or tuple(self.game.layout.cells_of(piece) if piece else [self.cell])
        box = plan_marks.box_round(*cells)
        plan_marks.draw_corners(self.stage.app.world, box, self.stage.colour(self.seat))
        self.draw_pointer()


class Relocation(PieceCursor):
    _lifted = 0

    @property
    def held(self) -> Structure | None:
        """None, too, once the partner has taken it down."""
        return None if self.anchor is None else self.game.bought_piece(self._lifted)

    def confirm(self) -> None:
        if self.held and self.cell == self.anchor:
            self.go_back()
        elif self.held:
            self.send(Move(self.seat, self._lifted, self.cell))
        elif piece := self.piece:
            self._lifted, self.cell = piece.id, self.game.layout.cells_of(piece)[0]
            self.drop_anchor()
        else:
            self.stage.app.audio.play("menu_refuse")

    def draw(self) -> None:
        if held := self.held:
            self._draw_held(held)
            return
        self.marks.plan(None)
        self.marks.draw()
        self.draw_brackets()
        piece, advice = self.piece, tr("Point at a piece and pick it up. Moving costs nothing.")
        title = tr(self.game.kind_of(piece).title) if piece else tr("Move a piece")
        self.draw_card(Card(piece.kind if piece else "shovel", title, tr("Pick up"), advice))

    def _draw_held(self, piece: Structure) -> None:
        game, world, kind = self.game, self.stage.app.world, self.game.kind_of(piece)
        command, moved = Move(self.seat, piece.id, self.cell), self.cell != self.anchor
        words = refusals.words(game.refusal(command)) if moved else None
        cells = self.marks.plan(command if moved else None).cells
        self.marks.draw(cells if kind.blocks != "none" else ())
        old = plan_marks.box_round(*game.layout.cells_of(piece))
        plan_marks.draw_corners(world, old, colours.SNOW)
        colour = self.stage.colour(self.seat)
        draw_ghost(world, game, piece.kind, self.cell, not words, colour=colour, framed=bool(words))
        cells = footprint(kind, self.cell)
        self.draw_brackets(*cells)
        self.marks.draw_label(
            cells[-1], words or self.marks.verdict, REFUSED if words else colours.CREAM
        )
        advice = tr("Steer it to its new place.")
        self.draw_card(Card(piece.kind, tr(kind.title), tr("Put down"), advice, refusal=words))


class Removal(PieceCursor):
    """Of all that lies in a rectangle, which may be one square."""

    def confirm(self) -> None:
        if self.anchor is None:
            self.drop_anchor()
        else:
            self.send(*self._commands())

    def draw(self) -> None:
        game, commands = self.game, self._commands()
        reasons = [game.refusal(each) for each in commands] or [refuse("no_piece")]
        words = refusals.words(reasons[0]) if all(reasons) else None
        pieces = [piece for each in commands if (piece := game.bought_piece(each.structure))]
        cells = {cell for piece in pieces for cell in game.layout.cells_of(piece)}
        self.marks.plan(tuple(commands))
        self.marks.draw()
        for cell in cells:
            self.stage.app.world.centred("castle/cell", *centre_of(cell), tint=colours.CRIMSON)
        self.draw_brackets(*([self.cell, self.anchor] if self.anchor is not None else []))
        self.marks.draw_label(self.cell, self.marks.verdict, REFUSED)
        refunds = [selling.resale(game, piece) for piece in pieces]
        price = -sum(coins for coins, _ in refunds), -sum(snow for _, snow in refunds)
        icon, count = "undo", len(commands)
        title = ngettext("{count} piece", "{count} pieces", count).format(count=count)
        if count == len(pieces) == 1:
            icon, title = pieces[0].kind, tr(game.kind_of(pieces[0]).title)
        verb, advice = tr("Take down"), tr("Take this down, or steer to mark more.")
        if self.anchor is None:
            verb, advice, words = tr("Mark"), tr("Mark a piece, or the corner of an area."), None
        self.draw_card(Card(icon, title, verb, advice, price, words))

    def _commands(self) -> list[Sell]:
        """For the top piece of each square, or else its rubble."""
        ends = zip(self.cell, self.cell if self.anchor is None else self.anchor, strict=True)
        columns, rows = (range(min(pair), max(pair) + 1) for pair in ends)
        layout = self.game.layout
        tops = {cell: heaps[-1] for cell, heaps in layout.heaps.items()}
        tops |= {cell: stack[-1].id for cell, stack in layout.stacks.items()}
        marked = {top for (column, row), top in tops.items() if column in columns and row in rows}
        return [Sell(self.seat, each) for each in sorted(marked)]

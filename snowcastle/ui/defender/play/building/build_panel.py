"""What can be built on a slot or on ore."""

from functools import cached_property, partial

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.defender import queries
from snowcastle.ui.defender import style
from snowcastle.ui.defender.chooser import Option
from snowcastle.ui.defender.play import cards, wording
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.building.panel import TILE_REACH, Panel

_COLUMNS, _WIDTH, _INNER, _FEWEST_LINES = 4, 196, 182, 3


class BuildPanel(Panel):
    @property
    def size(self) -> tuple[int, int]:
        return _WIDTH, 20 + self._rows * (cards.HEIGHT + 2) + self._note_height

    @property
    def reach(self) -> float:
        if self.slot is None:
            return TILE_REACH
        return max(self.world.stats(name, 1, self.at).range for name in self.world.content.towers)

    def options(self) -> list[Option]:
        box, offered, options = self.box, self._cards, []
        columns = -(-len(offered) // self._rows)
        left = box.centre[0] - columns * (cards.WIDTH + 2) // 2 + 1
        for index, card in enumerate(offered):
            row, column = divmod(index, columns)
            x, y = left + column * (cards.WIDTH + 2), box.y + 19 + row * (cards.HEIGHT + 2)
            command = self.planner.command(card)
            options.append(
                Option(
                    Box(x, y, cards.WIDTH, cards.HEIGHT),
                    tr(card.title),
                    partial(self.finish_with, command),
                    refusal=self.session.why_not(command),
                    note=self._note_on(card),
                    paint=partial(cards.draw, self.app.hud, self.world, card),
                )
            )
        return options

    def draw(self, marks: Marks) -> None:
        hud, box, offered = self.app.hud, self.box, self._cards
        card = offered[min(self.chooser.index, len(offered) - 1)]
        marks.draw_ghost(card)
        charged = self.at in self.world.state.energized and card.kind == "tower"
        title = tr("Build with Overcharge") if charged else tr("Build")
        option, width, middle = self.chooser.current, _INNER, box.centre[0]
        style.fitted(hud, title, middle, box.y + 8, width, colours.GOLD, "big", "centre")
        figures = wording.card_figures(self.world, card, self.at)
        texts = filter(None, (figures, option.refusal or option.note))
        height = sum(len(wrapped(text, width)) for text in texts) * LINE_HEIGHT["body"]
        y = box.bottom - 2 - (self._note_height + height) // 2
        y += style.caption(hud, figures, middle, y, width, colours.ICE)
        self.chooser.draw_note(middle, y, width)

    @cached_property
    def _note_height(self) -> int:
        """Of the wordiest card, so that the panel keeps still under the mouse."""
        lines = _FEWEST_LINES
        for card in self._cards:
            figures = wording.card_figures(self.world, card, self.at)
            # An empty note counts as a line, which leaves room for a price that is too high.
            lines = max(lines, len(wrapped(f"{figures}\n{self._note_on(card)}", _INNER)))
        return lines * LINE_HEIGHT["body"] + 9

    def _note_on(self, card: cards.Card) -> str:
        return wording.about_card(self.world.content, card) * (card.kind == "tower")

    @property
    def _cards(self) -> list[cards.Card]:
        towers = self.planner.hand["towers"] if self.slot is not None else []
        unlocked = [card for card in towers if not cards.is_locked(self.world, card)]
        can_mine = self.at in queries.mine_spots(self.world)
        return [*unlocked, cards.MINE] if can_mine or not unlocked else unlocked

    @property
    def _rows(self) -> int:
        return -(-len(self._cards) // _COLUMNS)

"""The panels that open beside a slot: what to build there, or what to do with its tower."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui.app import App
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.defender import forecast, messages, prices
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.state import TARGETINGS, Targeting, Tower
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board import sites
from snowcastle.ui.defender.board.projection import ACROSS, pixels
from snowcastle.ui.defender.board.towers import portrait
from snowcastle.ui.defender.chooser import Chooser, Option, cycled
from snowcastle.ui.defender.play import cards, wording
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.building.planner import Planner
from snowcastle.ui.defender.play.hud import guide, lessons
from snowcastle.ui.defender.refusals import why_not

Order = Callable[[Command], bool]

_TARGETING_NOTES: dict[Targeting, str] = {
    "first": "Shoots the enemy nearest the castle.",
    "last": "Shoots the enemy furthest behind.",
    "close": "Shoots the enemy nearest to it.",
    "strong": "Shoots the enemy with most health.",
}
_ROW, _HAND_ROOM = 18, 70
_TILE_REACH = 26
"""Units from a mine that keep a panel off its tile."""


class Panel:
    """It belongs to the place where the cursor was when it opened, and the cursor stays there."""

    def __init__(self, app: App, game: DefenderGame, planner: Planner, order: Order) -> None:
        self.app, self.game, self.world = app, game, game.world
        self.planner, self.order = planner, order
        self.at, self.slot = planner.at, planner.slot
        self.chooser = Chooser(app, self.options)
        self._guide = self._room_of_guide()
        self._finished = False
        self._opened_on = self._subject()

    @property
    def done(self) -> bool:
        """Also when its tile or its tower has been taken back or replaced."""
        return self._finished or self._subject() != self._opened_on

    @property
    def box(self) -> Box:
        raise NotImplementedError

    def options(self) -> list[Option]:
        raise NotImplementedError

    def draw(self, marks: Marks) -> None:
        raise NotImplementedError

    @property
    def can_mine(self) -> bool:
        tile = self.world.board.tile(self.at)
        return self.at in self.world.patches and tile is not None and not tile.has_mine

    def finish_with(self, command: Command) -> None:
        self._finished = self.order(command)

    def beside(self, width: int, height: int, reach: float) -> Box:
        """On the roomier side, clear of a range of `reach` units."""
        hud, canvas = self.app.hud, self.app.world
        place = (
            self.planner.place if self.slot is not None else sites.ore_place(self.world, self.at)
        )
        x, y = canvas.to_hud(*place)
        gap = reach * ACROSS * canvas.camera.scale / hud.scale + 8
        left = x + gap if x < hud.width / 2 else x - gap - width
        lowest = hud.height - height - _HAND_ROOM
        box = Box(left, max(guide.BOX.y, min(y - height / 2, lowest)), width, height)
        if self._guide and box.overlaps(self._guide) and lowest > self._guide.bottom:
            box = box._replace(y=self._guide.bottom + 2)
        return style.on_screen(hud, box)

    def _room_of_guide(self) -> Box | None:
        """Read once, so that a new lesson never moves the panel from under the mouse."""
        world, inputs = self.world, self.app.inputs
        if not world.state.advised:
            return None
        return guide.box_at(inputs, lessons.Moment(world, forecast.weak_in_the_air(world)))

    def _subject(self) -> object:
        tower = None if self.slot is None else self.world.tower_at(self.at, self.slot)
        return self.world.board, tower and tower.id


class BuildPanel(Panel):
    _COLUMNS, _WIDTH, _NOTE_HEIGHT = 4, 196, 42

    @property
    def _cards(self) -> list[cards.Card]:
        every = [card for tab in self.planner.hand.values() for card in tab]
        towers = [card for card in every if card.kind == "tower" and self.slot is not None]
        mines = [card for card in every if card.kind == "mine" and self.at in self.world.patches]
        unlocked = [card for card in towers if not cards.is_locked(self.world, card)]
        return unlocked + mines if self.can_mine or not unlocked else unlocked

    @property
    def _rows(self) -> int:
        return -(-len(self._cards) // self._COLUMNS)

    @property
    def box(self) -> Box:
        reach = max(self.world.stats(name, 1, self.at).range for name in self.world.content.towers)
        if self.slot is None:
            reach = _TILE_REACH
        return self.beside(
            self._WIDTH, 20 + self._rows * (cards.HEIGHT + 2) + self._NOTE_HEIGHT, reach
        )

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
                    card.title,
                    partial(self.finish_with, command),
                    refusal=why_not(self.game, command),
                    note=card.about if card.kind == "tower" else "",
                    paint=partial(cards.draw, self.app.hud, self.world, card),
                )
            )
        return options

    def draw(self, marks: Marks) -> None:
        hud, box, offered = self.app.hud, self.box, self._cards
        card = offered[min(self.chooser.index, len(offered) - 1)]
        marks.draw_ghost(self.planner, card)
        charged = self.at in self.world.state.energized and card.kind == "tower"
        style.plaque(hud, box)
        title = "Build with Overcharge" if charged else "Build"
        hud.text(title, box.centre[0], box.y + 8, colours.GOLD, "big", "centre")
        self.chooser.draw_options()
        option, width = self.chooser.current, self._WIDTH - 14
        figures = wording.card_figures(self.world, card, self.at)
        texts = filter(None, (figures, option.refusal or option.note))
        height = sum(len(wrapped(text, width)) for text in texts) * LINE_HEIGHT["body"]
        y = box.bottom - 2 - (self._NOTE_HEIGHT + height) // 2
        y += style.caption(hud, figures, box.centre[0], y, width, colours.ICE)
        self.chooser.draw_note(box.centre[0], y, width)


class TowerPanel(Panel):
    _WIDTH, _HEADER = 168, 70

    def __init__(
        self, app: App, game: DefenderGame, planner: Planner, order: Order, tower: Tower
    ) -> None:
        super().__init__(app, game, planner, order)
        self._tower = tower

    @property
    def _aims(self) -> bool:
        return self.world.content.towers[self._tower.kind].attack != "pulse"

    @property
    def box(self) -> Box:
        rows = 3 + self._aims + self.can_mine
        reach = self.world.stats(self._tower.kind, len(self.world.rules.levels), self.at).range
        return self.beside(self._WIDTH, self._HEADER + rows * _ROW + 30, reach)

    def options(self) -> list[Option]:
        world, tower, box = self.world, self._tower, self.box
        options: list[Option] = []

        def row() -> Box:
            return Box(box.x + 6, box.y + self._HEADER + len(options) * _ROW, box.width - 12, 17)

        def offer(label: str, command: Command, note: str, ramp: style.Ramp) -> None:
            act = self.finish_with if isinstance(command, messages.SellTower) else self.order
            refusal = why_not(self.game, command)
            options.append(Option(row(), label, partial(act, command), None, refusal, note, ramp))

        cost, every = prices.upgrade_cost(world, tower), prices.upgrade_all(world)
        label = "Top level" if cost is None else f"Upgrade: {cost} gold"
        offer(label, messages.UpgradeTower(tower.at, tower.slot), "Raises it a level.", style.MOSS)
        if self._aims:
            label, note = f"Target: {tower.targeting.title()}", _TARGETING_NOTES[tower.targeting]
            options.append(Option(row(), label, adjust=self._retarget, note=note))
        label = f"Upgrade all: {sum(every.values())} gold" if every else "Upgrade all"
        note = f"Raises {len(every)} of {len(world.posts)} towers a level, cheapest first."
        offer(label, messages.UpgradeAll(), note, style.TIMBER)
        if self.can_mine:
            label = f"Build mine: {prices.mine_cost(world)} gold"
            offer(label, messages.BuildMine(self.at), "Digs this tile's ore.", style.TIMBER)
        label = f"Sell: +{prices.sell_price(world, tower)} gold"
        note = f"Pays back {world.rules.sell_share:.0%} of its cost."
        offer(label, messages.SellTower(tower.at, tower.slot), note, style.RUBY)
        return options

    def draw(self, marks: Marks) -> None:
        hud, world, tower, box = self.app.hud, self.world, self._tower, self.box
        stats = world.stats(tower.kind, tower.level, tower.at)
        raising = self.chooser.index == 0 and tower.level < len(world.rules.levels)
        better = world.stats(tower.kind, tower.level + raising, tower.at)
        if raising:
            marks.draw_range(
                pixels(*world.slot_place(tower.at, tower.slot)), better.range, colours.LIME
            )
        marks.draw_slot(tower.at, tower.slot)
        style.plaque(hud, box)
        hud.text(stats.kind.title, box.x + 8, box.y + 8, colours.GOLD, "big")
        rank = "Overcharged · " * stats.overcharged + f"Level {tower.level}"
        ink = colours.CREAM if stats.overcharged else colours.MIST
        hud.text(rank, box.right - 8, box.y + 9, ink, align="right")
        hud.sprite(portrait(hud.sprites, tower.kind, tower.level), box.x + 22, box.y + 47)
        now, then = wording.tower_figures(stats), wording.tower_figures(better)
        for index, (name, figure) in enumerate(now.items()):
            y = box.y + 21 + index * 11
            hud.text(name, box.x + 40, y, colours.LILAC, "body")
            width = hud.text(figure, box.x + 80, y, colours.SNOW, "body")
            if then[name] != figure:
                hud.text(f"→ {then[name]}", box.x + 84 + width, y, colours.LIME, "body")
        record = f"Dealt {style.brief(tower.damage)} · Kills {style.brief(tower.kills)}"
        hud.text(record, box.centre[0], box.y + 57, colours.ICE, "body", "centre")
        self.chooser.draw_options()
        option, width = self.chooser.current, self._WIDTH - 14
        lines = len(wrapped(option.refusal or option.note, width))
        self.chooser.draw_note(
            box.centre[0], box.bottom - 16 - lines * LINE_HEIGHT["body"] // 2, width
        )

    def _retarget(self, way: int) -> None:
        tower = self._tower
        targeting = cycled(TARGETINGS, tower.targeting, way)
        self.order(messages.SetTargeting(tower.at, tower.slot, targeting))


def panel_for(app: App, game: DefenderGame, planner: Planner, order: Order) -> Panel | None:
    """None where there is nothing to build or change."""
    if planner.slot is not None and (tower := game.world.tower_at(planner.at, planner.slot)):
        return TowerPanel(app, game, planner, order, tower)
    panel = BuildPanel(app, game, planner, order)
    return panel if planner.slot is not None or panel.can_mine else None

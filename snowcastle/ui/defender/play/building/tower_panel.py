"""A standing tower: its figures, and raising, branching, aiming or selling it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages, prices, queries
from snowcastle.rules.defender.bonuses import TowerStats
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.state import TARGETINGS, Targeting, Tower
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.board.projection import pixels
from snowcastle.ui.defender.board.towers import portrait
from snowcastle.ui.defender.chooser import Option, cycled
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.building.panel import Panel
from snowcastle.ui.defender.play.building.planner import Planner
from snowcastle.ui.defender.play.session import Session

_TARGETINGS: dict[Targeting, tuple[str, str]] = {
    "first": (N_("Target: First"), N_("Shoots the enemy nearest the castle.")),
    "last": (N_("Target: Last"), N_("Shoots the enemy furthest behind.")),
    "close": (N_("Target: Close"), N_("Shoots the enemy nearest to it.")),
    "strong": (N_("Target: Strong"), N_("Shoots the enemy with most health.")),
}
_WIDTH, _HEADER, _ROW, _NOTE_HEIGHT = 184, 70, 18, 40
_UNPLACED = Box(0, 0, 0, 0)


class TowerPanel(Panel):
    def __init__(self, session: Session, planner: Planner, tower: Tower) -> None:
        super().__init__(session, planner)
        self._tower = tower

    @property
    def size(self) -> tuple[int, int]:
        rows = max(1, len(self._branches)) + 2 + self._aims + self._can_mine
        return _WIDTH, _HEADER + rows * _ROW + _NOTE_HEIGHT

    @property
    def reach(self) -> float:
        return self.world.stats_of(self._tower, level=len(self.world.rules.levels)).range

    def options(self) -> list[Option]:
        world, tower, box = self.world, self._tower, self.box
        options = self._growth()
        if self._aims:
            label, note = map(tr, _TARGETINGS[tower.targeting])
            options.append(Option(_UNPLACED, label, adjust=self._retarget, note=note))
        cost = sum(prices.upgrade_all(world).values())
        label = tr("Upgrade all: {cost} gold").format(cost=cost) if cost else tr("Upgrade all")
        options.append(self._offer(label, messages.UpgradeAll(), wording.about_upgrade_all(world)))
        if self._can_mine:
            label = tr("Build mine: {cost} gold").format(cost=prices.mine_cost(world))
            mine = messages.BuildMine(self.at, self.planner.player)
            options.append(self._offer(label, mine, tr("Digs this tile's ore.")))
        label = tr("Sell: +{gold} gold").format(gold=prices.sell_price(world, tower))
        note = tr("Pays back {share:.0%} of its cost.").format(share=world.rules.sell_share)
        sell = messages.SellTower(tower.at, tower.slot)
        options.append(self._offer(label, sell, note, style.RUBY, self.finish_with))
        return [
            replace(option, box=Box(box.x + 6, box.y + _HEADER + row * _ROW, box.width - 12, 17))
            for row, option in enumerate(options)
        ]

    def draw(self, marks: Marks) -> None:
        hud, world, tower, box = self.app.hud, self.world, self._tower, self.box
        post = world.posts[tower.id]
        name, preview = self._preview()
        if preview.range != post.stats.range:
            marks.draw_range(pixels(*post.point), preview.range, colours.LIME)
        marks.draw_slot(tower.at, tower.slot)
        ink = colours.CREAM if post.stats.overcharged else colours.MIST
        width = hud.text(
            wording.tower_rank(world, tower), box.right - 8, box.y + 9, ink, align="right"
        )
        title = tr(post.stats.kind.title)
        style.fitted(hud, title, box.x + 8, box.y + 8, _WIDTH - width - 20, colours.GOLD, "big")
        art = icons.tower_art(world.content, name)
        hud.sprite(portrait(hud.sprites, art, tower.level), box.x + 22, box.y + 50)
        self._draw_figures(post.stats, preview)
        record = tr("Dealt {damage} · Kills {kills}")
        record = record.format(damage=style.brief(tower.damage), kills=style.brief(tower.kills))
        style.fitted(
            hud, record, box.centre[0], box.y + 58, _WIDTH - 12, colours.ICE, align="centre"
        )
        self.draw_note(_NOTE_HEIGHT)

    @property
    def _branches(self) -> list[str]:
        """Those that it can choose between now."""
        tower = self._tower
        can_branch = tower.level == len(self.world.rules.levels) and not tower.branch
        return list(self.world.content.branches_of(tower.kind)) if can_branch else []

    @property
    def _aims(self) -> bool:
        return self.world.stats_of(self._tower).kind.attack != "pulse"

    @property
    def _can_mine(self) -> bool:
        return self.at in queries.mine_spots(self.world)

    def _growth(self) -> list[Option]:
        """Its next level, its two branches, or its next star."""
        world, tower = self.world, self._tower
        if branches := self._branches:
            label, cost = tr("{branch}: {cost} gold"), prices.branch_cost(world, tower)
            return [
                self._offer(
                    label.format(branch=tr(world.content.branches[name].title), cost=cost),
                    messages.ChooseBranch(tower.at, tower.slot, name),
                    tr(world.content.branches[name].about),
                    style.VELVET,
                )
                for name in branches
            ]
        label, note = tr("Upgrade: {cost} gold"), tr("Raises it a level.")
        if tower.branch:
            label, note = tr("Add a star: {cost} gold"), tr("Each star adds to its power.")
        price = prices.upgrade_cost(world, tower)
        label = tr("Top level") if price is None else label.format(cost=price)
        return [self._offer(label, messages.UpgradeTower(tower.at, tower.slot), note, style.MOSS)]

    def _preview(self) -> tuple[str, TowerStats]:
        """The kind or branch, and the figures, that the chosen option would give it."""
        world, tower, index = self.world, self._tower, self.chooser.index
        name = tower.branch or tower.kind
        if index < len(branches := self._branches):
            return branches[index], world.stats_of(tower, branch=branches[index])
        if index or prices.upgrade_cost(world, tower) is None:
            return name, world.stats_of(tower)
        if tower.branch:
            return name, world.stats_of(tower, stars=tower.stars + 1)
        return name, world.stats_of(tower, level=tower.level + 1)

    def _draw_figures(self, stats: TowerStats, preview: TowerStats) -> None:
        hud, box = self.app.hud, self.box
        figures = zip(wording.tower_figures(stats), wording.tower_figures(preview), strict=True)
        column = max(
            40, *(text_width(name, "body") + 2 for name, _ in wording.tower_figures(stats))
        )
        for index, ((name, figure), (_, next_figure)) in enumerate(figures):
            x, y = box.x + 44 + column, box.y + 21 + index * 11
            style.fitted(hud, name, box.x + 42, y, column, colours.LILAC)
            x += hud.text(figure, x, y, colours.SNOW, "body") + 4
            if next_figure != figure:
                style.fitted(hud, f"→ {next_figure}", x, y, box.right - 5 - x, colours.LIME)

    def _offer(
        self,
        label: str,
        command: Command,
        note: str,
        ramp: style.Ramp = style.TIMBER,
        send: Callable[[Command], object] | None = None,
    ) -> Option:
        """One that is only too dear still says what it would do."""
        choose, refusal = (
            partial(send or self.session.order, command),
            self.session.why_not(command),
        )
        if refusal and isinstance(command, messages.ChooseBranch):
            return Option(_UNPLACED, label, choose, note=note, ramp=style.DULL)
        return Option(_UNPLACED, label, choose, refusal=refusal, note=note, ramp=ramp)

    def _retarget(self, way: int) -> None:
        tower = self._tower
        targeting = cycled(TARGETINGS, tower.targeting, way)
        self.session.order(messages.SetTargeting(tower.at, tower.slot, targeting))

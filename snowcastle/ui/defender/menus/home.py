"""Tower Defender's own menu: the two modes, the Lab, and how the next run is set up."""

from collections.abc import Callable
from datetime import date
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.i18n import ngettext, tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import lab
from snowcastle.storage.profile import update_profile
from snowcastle.ui.defender import icons, labels, style
from snowcastle.ui.defender.board.towers import AIMS
from snowcastle.ui.defender.chooser import Option, cycled
from snowcastle.ui.defender.menus.menu_screen import MenuScreen
from snowcastle.ui.defender.menus.seed import SeedDial
from snowcastle.ui.defender.ore_text import ore_list
from snowcastle.ui.defender.play import run_wording
from snowcastle.ui.defender.play.pages.controls_page import ControlsPage
from snowcastle.ui.defender.routes import Routes, RunChoice

_WIDTH = 214


class Home(MenuScreen):
    def __init__(self, app: App, routes: Routes) -> None:
        super().__init__(app, routes)
        self._difficulty = self.profile.difficulty
        self._seed: int | None = None
        self._rank = self._highest_rank = min(self.profile.rank, len(self.content.ranks) - 1)
        self._picking_objective = False

    def options(self) -> list[Option]:
        return self._objectives() if self._picking_objective else self._areas()

    def go_back(self) -> None:
        if self._picking_objective:
            self._pick_objective(False)
        else:
            self.app.open_launcher()

    def draw(self) -> None:
        hud, box = self.app.hud, self._box
        self.backdrop.draw()
        style.plaque(hud, box)
        for row, word in enumerate(tr("Tower Defender").split(maxsplit=1)):
            style.heading(hud, word, box.centre[0], box.y + 12 + row * 18)
        for kind, side, aim in zip(self.content.towers, (1, -1), (7, 1), strict=False):
            frame = hud.sprites[icons.tower_art(self.content, kind)].frames[2 * AIMS + aim]
            hud.sprite(frame, box.centre[0] + side * 82, box.y + 42)
        if self._picking_objective:
            hud.text(
                tr("Choose an objective"), box.centre[0], box.y + 54, colours.MIST, "big", "centre"
            )
        self.chooser.draw_options()
        self.chooser.draw_note(box.centre[0], box.bottom - 51, _WIDTH - 18)
        self.draw_bank()
        self.draw_hints()

    @property
    def _box(self) -> Box:
        return Box(
            max(12, self.app.hud.width // 2 - 308), (self.app.hud.height - 332) // 2, _WIDTH, 314
        )

    def _row(self, top: int, height: int) -> Box:
        return Box(self._box.x + 10, self._box.y + top, _WIDTH - 20, height)

    def _areas(self) -> list[Option]:
        content, waves = self.content, self.content.rules.battlefield.victory_wave
        battle = RunChoice("battlefield", self._difficulty, seed=self._seed)
        affordable = any(not lab.buy_refusal(content, self.profile, n) for n in content.for_sale)
        areas: tuple[tuple[str, str, str, Callable[[], object], str], ...] = (
            (tr("Continuous"), "clock", tr("Sieges, ranks, a daily seed"),
             partial(self._pick_objective, True),
             tr("Meet your objective, then escape with your ore, or stay for the sieges. "
                "A second player can drop in.")),
            (tr("Battlefield"), "heavy_caliber",
             tr("{waves} waves, with time to build").format(waves=waves),
             partial(self.routes.start, battle),
             tr("Build, fight, shop, and again. Leave between waves, or clear wave {waves} to win. "
                "A second player can drop in.").format(waves=waves)),
            (tr("Lab"), "flask",
             tr("You can afford an upgrade!") if affordable else tr("Upgrades that last"),
             self.routes.open_lab,
             tr("Spend banked ore on lasting upgrades, new towers and blueprints.")),
        )  # fmt: skip
        options = [
            Option(
                self._row(56 + n * 42, 39),
                title,
                act,
                note=note,
                paint=partial(self._paint_area, title, icon, line),
            )
            for n, (title, icon, line, act, note) in enumerate(areas)
        ]
        difficulty = tr("Difficulty: {name}").format(name=labels.difficulty_name(self._difficulty))
        about = tr(content.rules.difficulties[self._difficulty].about)
        seed = tr("Seed: {seed}").format(seed=self._seed or tr("Random"))
        same = tr("The same seed gives the same land and the same ore.")
        half = self._row(232, 20)._replace(width=_WIDTH // 2 - 12)
        return [
            *options,
            Option(self._row(186, 20), difficulty, adjust=self._change_difficulty, note=about),
            Option(self._row(209, 20), seed, self._dial_seed, note=same),
            Option(
                half, tr("Controls"), self._show_controls, note=tr("See them all, and change them.")
            ),
            Option(half._replace(x=half.right + 4), tr("Back"), self.go_back),
        ]

    def _objectives(self) -> list[Option]:
        options = []
        for index, (name, objective) in enumerate(self.content.objectives.items()):
            pay = tr("Pays {ore} on escape.").format(ore=ore_list(objective.reward))
            choice = RunChoice("continuous", self._difficulty, name, self._seed, self._rank)
            options.append(
                Option(
                    self._row(66 + index * 26, 25),
                    tr(objective.title),
                    partial(self.routes.start, choice),
                    note=f"{pay}\n{run_wording.escape_opens(self.content, objective)}",
                    paint=partial(self._paint_objective, name),
                )
            )
        back = Option(self._row(239, 19), tr("Back"), self.go_back)
        return [*options, self._rank_option(), self._daily_option(), back]

    def _rank_option(self) -> Option:
        content, rank = self.content, self._rank
        notes = [tr(content.ranks[rank].about), tr("The lower ranks' rules hold too.") * (rank > 1)]
        if rank == self._highest_rank:
            notes.append(run_wording.about_rank_goal(content, rank))
        title, note = run_wording.rank_title(content, rank), " ".join(filter(None, notes))
        return Option(self._row(199, 19), title, adjust=self._change_rank, note=note)

    def _daily_option(self) -> Option:
        today = date.today()
        note = tr("The same land for everyone today, on Normal, with a relic to start.")
        if (best := self.profile.daily.get(today.isoformat())) is not None:
            words = ngettext("Your best is {count} siege.", "Your best is {count} sieges.", best)
            note += " " + words.format(count=best)
        start = partial(self.routes.start, RunChoice("continuous", day=today))
        return Option(
            self._row(219, 19), tr("Seed of the day"), start, note=note, ramp=style.VELVET
        )

    def _change_rank(self, way: int) -> None:
        self._rank = cycled(range(self._highest_rank + 1), self._rank, way)

    def _show_controls(self) -> None:
        self.open(ControlsPage(self.app))

    def _paint_area(self, title: str, icon: str, line: str, box: Box, chosen: bool) -> None:
        hud = self.app.hud
        ink = style.choice(hud, box, chosen)
        widgets.rounded(hud, Box(box.x + 4, box.y + 4, 31, 30), colours.INDIGO)
        hop = chosen and self.age % 0.8 < 0.4
        hud.sprite(f"defender/{icon}", box.x + 19, box.y + 18 - hop, scale=2)
        hud.text(title, box.x + 43, box.y + 9, ink, "big")
        ink = style.UMBER if chosen else style.PARCHMENT
        style.fitted(hud, line, box.x + 43, box.y + 21, box.width - 46, ink)

    def _paint_objective(self, name: str, box: Box, chosen: bool) -> None:
        hud, objective = self.app.hud, self.content.objectives[name]
        ink = style.choice(hud, box, chosen)
        widgets.rounded(hud, Box(box.x + 4, box.y + 3, 21, 18), colours.INDIGO)
        hud.centred(icons.of_goal(self.content, objective.goal), box.x + 14, box.y + 12)
        room = box.width - 38 - 25 * len(objective.reward)
        style.fitted(hud, tr(objective.title), box.x + 31, box.y + 8, room, ink)
        for index, (ore, count) in enumerate(reversed(objective.reward.items())):
            style.amount(hud, ore, count, box.right - 30 - index * 25, box.y + 8, ink)

    def _pick_objective(self, picking: bool) -> None:
        self._picking_objective, self.chooser.index = picking, 0

    def _change_difficulty(self, way: int) -> None:
        self._difficulty = cycled(list(self.content.rules.difficulties), self._difficulty, way)
        update_profile(lambda profile: setattr(profile, "difficulty", self._difficulty))

    def _dial_seed(self) -> None:
        self.open(SeedDial(self.app, self._seed, partial(setattr, self, "_seed")))

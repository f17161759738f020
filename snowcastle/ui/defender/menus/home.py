"""Tower Defender's own menu: the two modes, the Lab, and how the next run is set up."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import lab
from snowcastle.storage.profile import update_profile
from snowcastle.ui.defender import icons, navigation, style
from snowcastle.ui.defender.chooser import Option, cycled
from snowcastle.ui.defender.menus.menu_screen import MenuScreen
from snowcastle.ui.defender.menus.seed import SeedDial
from snowcastle.ui.defender.ore_text import ore_list
from snowcastle.ui.defender.play import wording

_WIDTH = 214


class Home(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._difficulty = self.profile.difficulty
        self._seed: int | None = None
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
        style.heading(hud, "Tower", box.centre[0], box.y + 12)
        style.heading(hud, "Defender", box.centre[0], box.y + 30)
        for side in (-1, 1):
            aim = 1 if side < 0 else 7
            kind = "cannon" if side < 0 else "arrow"
            frame = hud.sprites[f"defender_towers/{kind}"].frames[32 + aim]
            hud.sprite(frame, box.centre[0] + side * 82, box.y + 42)
        if self._picking_objective:
            hud.text(
                "Choose an objective", box.centre[0], box.y + 56, colours.MIST, "big", "centre"
            )
        self.chooser.draw_options()
        self.chooser.draw_note(box.centre[0], box.bottom - 52, _WIDTH - 18)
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
        app, rules = self.app, self.content.rules
        battle = partial(navigation.start, app, "battlefield", self._difficulty, None, self._seed)
        affordable = any(
            not lab.buy_refusal(self.content, self.profile, n) for n in self.content.lab
        )
        waves = rules.battlefield.victory_wave
        areas = (
            ("Continuous", "clock", "Endless, and ever harder", partial(self._pick_objective, True),
             "Enemies never stop. Meet your objective, then escape with your ore, or stay."),
            ("Battlefield", "heavy_caliber", f"{waves} waves, with time to build", battle,
             f"Build, fight, shop, and again. Leave between waves, or clear wave {waves} to win."),
            ("Lab", "flask", "You can afford an upgrade!" if affordable else "Upgrades that last",
             partial(navigation.open_lab, app),
             "Spend banked ore on lasting upgrades and new towers."),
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
        difficulty = f"Difficulty: {self._difficulty.title()}"
        about = rules.difficulties[self._difficulty].about
        seed = f"Seed: {'Random' if self._seed is None else self._seed}"
        same = "The same seed gives the same start and the same ore."
        return [
            *options,
            Option(self._row(186, 20), difficulty, adjust=self._change_difficulty, note=about),
            Option(self._row(209, 20), seed, self._dial_seed, note=same),
            Option(self._row(232, 20), "Back", self.go_back),
        ]

    def _objectives(self) -> list[Option]:
        options = []
        for index, (name, objective) in enumerate(self.content.objectives.items()):
            pay = ore_list(objective.reward)
            options.append(
                Option(
                    self._row(70 + index * 31, 28),
                    objective.title,
                    partial(
                        navigation.start, self.app, "continuous", self._difficulty, name, self._seed
                    ),
                    note=f"Pays {pay} on escape.\n{wording.escape_opens(self.content, objective)}",
                    paint=partial(self._paint_objective, name),
                )
            )
        return [*options, Option(self._row(232, 20), "Back", self.go_back)]

    def _paint_area(self, title: str, icon: str, line: str, box: Box, chosen: bool) -> None:
        hud = self.app.hud
        ink = style.choice(hud, box, chosen)
        widgets.rounded(hud, Box(box.x + 4, box.y + 4, 31, 30), colours.INDIGO)
        hop = chosen and self.age % 0.8 < 0.4
        hud.sprite(f"defender/{icon}", box.x + 19, box.y + 18 - hop, scale=2)
        hud.text(title, box.x + 43, box.y + 9, ink, "big")
        hud.text(line, box.x + 43, box.y + 21, style.UMBER if chosen else style.PARCHMENT, "body")

    def _paint_objective(self, name: str, box: Box, chosen: bool) -> None:
        hud, objective = self.app.hud, self.content.objectives[name]
        ink = style.choice(hud, box, chosen)
        widgets.rounded(hud, Box(box.x + 4, box.y + 4, 21, 19), colours.INDIGO)
        hud.centred(icons.of_goal(objective.goal), box.x + 14, box.y + 13)
        hud.text(objective.title, box.x + 31, box.y + 10, ink, "body")
        for index, (ore, count) in enumerate(reversed(objective.reward.items())):
            style.amount(hud, ore, count, box.right - 30 - index * 25, box.y + 10, ink)

    def _pick_objective(self, picking: bool) -> None:
        self._picking_objective, self.chooser.index = picking, 0

    def _change_difficulty(self, way: int) -> None:
        self._difficulty = cycled(list(self.content.rules.difficulties), self._difficulty, way)
        update_profile(lambda profile: setattr(profile, "difficulty", self._difficulty))

    def _dial_seed(self) -> None:
        self.open(SeedDial(self.app, self._seed, partial(setattr, self, "_seed")))

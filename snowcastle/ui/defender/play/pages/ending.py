"""The end of a run: what was banked, the figures, the heat map, and the seed to play again."""

from collections.abc import Callable, Sequence

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import ore
from snowcastle.rules.defender.content import ORES
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.clock import clock
from snowcastle.storage.profile import profile_is_saved
from snowcastle.system.input import Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.chooser import Chooser, Option
from snowcastle.ui.defender.play.pages.heat_map import HeatMap

Way = tuple[str, Callable[[], object]]

_TITLES = {
    "won": ("Victory!", colours.GOLD),
    "escaped": ("Escaped!", colours.LIME),
    "lost": ("The castle has fallen", colours.RED),
}
_DEAF_SECONDS = 0.5
"""A press that was meant for the battle must not start another run."""


class Ending(Overlay):
    def __init__(
        self,
        app: App,
        world: DefenderWorld,
        records: Sequence[str],
        ways: Sequence[Way],
        paid_before: bool = False,
    ) -> None:
        """`records` names the figures that this run beat."""
        super().__init__(app)
        self._world, self._records, self._ways = world, records, ways
        self._paid_before = paid_before
        self._chooser = Chooser(app, self._options)
        # The first way is the Lab, which is no use to one who brings nothing.
        self._chooser.index = int(not any(ore.payout(world.content, world.state).values()))
        self._heat_map = HeatMap(app.hud, world)

    def on_press(self, press: Press) -> None:
        if self.age > _DEAF_SECONDS and not self._chooser.handle(press) and press.nav == "back":
            self._ways[-1][1]()

    def draw(self) -> None:
        hud, box = self.app.hud, self._box
        widgets.dim(hud, min(0.7, self.age * 3))
        style.plaque(hud, box)
        title, colour = _TITLES[self._world.state.outcome or "lost"]
        style.heading(hud, title, box.centre[0], box.y + 13, colour)
        self._heat_map.draw(box.x + 14, box.y + 52)
        self._draw_figures(box.x + 300, box.y + 40, box.right - 16)
        self._chooser.draw_options()

    @property
    def _box(self) -> Box:
        box = self.app.hud.middle(520, 298)
        return box._replace(y=box.y + round(14 * max(0, 1 - self.age / 0.2) ** 2))

    def _options(self) -> list[Option]:
        box = self._box
        left = box.centre[0] - len(self._ways) * 122 // 2 + 3
        return [
            Option(Box(left + index * 122, box.bottom - 34, 116, 21), label, act)
            for index, (label, act) in enumerate(self._ways)
        ]

    def _draw_figures(self, x: float, y: float, right: float) -> None:
        hud, world, state = self.app.hud, self._world, self._world.state
        tally, carried = state.tally, ore.payout(world.content, state)
        lost = state.outcome == "lost"
        kept = any(carried.values()) or not lost
        title = ("Ore banked" if state.run_id else "Ore carried out") if kept else "Ore lost"
        if self._paid_before:
            title, carried = tr("Already banked"), dict.fromkeys(carried, 0)
        elif kept and not profile_is_saved():
            title = tr("Ore not saved yet")
        hud.text(title, x, y, colours.LILAC, "big")
        if "ore" in self._records:
            hud.text("Record!", right, y + 1, colours.GOLD, align="right")
        for index, name in enumerate(ORES):
            figure, ink = f"+{carried[name]}", colours.LIME
            if not kept:
                figure, ink = f"-{state.ore[name]}", style.SALMON
            hud.sprite(f"defender_board/{name}", x + 24 + index * 51, y + 31)
            ink = ink if figure[1:] != "0" else colours.DUSK
            hud.text(figure.replace("-0", "0"), x + 24 + index * 51, y + 35, ink, "big", "centre")
        if state.objective_met and not lost:
            hud.text("With the objective's reward", x, y + 49, colours.MIST)
        elif lost and kept:
            hud.text("The rest fell with the castle", x, y + 49, style.SALMON)
        worst = max(tally.leaks, key=tally.leaks.__getitem__, default=None)
        leaks = worst and f"{world.content.enemies[worst].title} ({tally.leaks[worst]})"
        waves = [] if world.continuous else [("Waves cleared", tally.waves_cleared, "waves")]
        rows: list[tuple[str, object, str]] = [
            ("Mode", f"{state.mode.title()}, {state.difficulty.title()}", ""),
            ("Time", clock(int(world.seconds)), "seconds"),
            *waves,
            ("Enemies defeated", tally.kills, "kills"),
            ("Bosses slain", tally.bosses, ""),
            ("Gold earned", tally.gold, ""),
            ("Tiles laid", tally.tiles, ""),
            ("Towers built", tally.towers_built, ""),
            ("Most lives lost to", leaks, "") if leaks else ("Lives lost", 0, ""),
            ("Seed", state.seed, ""),
        ]
        for index, (label, value, record) in enumerate(rows):
            top = y + 62 + index * 15
            if index % 2 == 0:
                hud.rect(x - 3, top - 4, right - x + 6, 15, colours.NIGHT)
            width = hud.text(label, x, top, colours.MIST, "body")
            hud.text(str(value), right, top, colours.SNOW, "body", "right")
            if record in self._records:
                hud.text("Record!", x + width + 6, top + 2, colours.GOLD)

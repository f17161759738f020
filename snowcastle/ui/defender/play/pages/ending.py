"""The end of a run: what was banked, the figures, the heat map, and the seed to play again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import ore
from snowcastle.rules.defender.content import ORES
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.clock import clock
from snowcastle.storage.profile import profile_is_saved
from snowcastle.system.input import Press
from snowcastle.ui.defender import labels, style
from snowcastle.ui.defender.chooser import Chooser, Option
from snowcastle.ui.defender.play.pages.heat_map import HeatMap
from snowcastle.ui.defender.routes import Routes, RunChoice

_TITLES = {
    "won": (N_("Victory!"), colours.GOLD),
    "escaped": (N_("Escaped!"), colours.LIME),
    "lost": (N_("The castle has fallen"), colours.RED),
}
_DEAF_SECONDS = 0.5
"""A press that was meant for the battle must not start another run."""


class Ending(Overlay):
    def __init__(
        self,
        app: App,
        world: DefenderWorld,
        records: Sequence[str],
        paid_before: bool,
        routes: Routes,
    ) -> None:
        """`records` names the figures that this run beat."""
        super().__init__(app)
        self._world, self._records, state = world, records, world.state
        again = RunChoice(state.mode, state.difficulty, state.objective, rank=state.rank)
        day = date.fromisoformat(state.day) if state.day else None
        self._ways: list[tuple[str, Callable[[], object]]] = [
            (tr("Lab"), routes.open_lab),
            (tr("New run"), partial(routes.start, again)),
            (
                tr("Play this seed again"),
                partial(routes.start, replace(again, seed=state.seed, day=day)),
            ),
            (tr("Menu"), routes.open_home),
        ]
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
        style.heading(hud, tr(title), box.centre[0], box.y + 12, colour)
        hud.text(self._feat(), box.centre[0], box.y + 30, colours.GOLD, "body", "centre")
        self._heat_map.draw(box.x + 14, box.y + 52)
        self._draw_figures(box.x + 300, box.y + 40, box.right - 16)
        self._chooser.draw_options()

    @property
    def _box(self) -> Box:
        box = self.app.hud.middle(520, 298)
        return box._replace(y=box.y + round(14 * max(0, 1 - self.age / 0.2) ** 2))

    def _feat(self) -> str:
        ranks, rank = self._world.content.ranks, self._world.state.rank + 1
        if "rank" not in self._records:
            return tr("Your best on this day's seed!") * ("daily" in self._records)
        if rank == len(ranks):
            return tr("You have beaten the highest rank!")
        return tr("Rank {rank} is open: {title}").format(rank=rank, title=tr(ranks[rank].title))

    def _reward_note(self) -> str:
        """Why more or less was banked than was gathered."""
        state = self._world.state
        if bonus := sum(ore.siege_bonus(self._world.content, state).values()):
            if state.sieges.current:
                return tr("The siege bonus of {bonus} was forfeited").format(bonus=bonus)
            return tr("With a siege bonus of {bonus}").format(bonus=bonus)
        return tr("With the objective's reward") * state.objective_met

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
        title = tr("Ore banked") if state.run_id else tr("Ore carried out")
        if not kept:
            title = tr("Ore lost")
        if self._paid_before:
            title, carried = tr("Already banked"), dict.fromkeys(carried, 0)
        elif kept and not profile_is_saved():
            title = tr("Ore not saved yet")
        hud.text(title, x, y, colours.LILAC, "big")
        if "ore" in self._records:
            hud.text(tr("Record!"), right, y + 1, colours.GOLD, align="right")
        for index, name in enumerate(ORES):
            figure, ink = f"+{carried[name]}", colours.LIME
            if not kept:
                figure, ink = f"-{state.ore[name]}", style.SALMON
            hud.sprite(f"defender_board/{name}", x + 24 + index * 51, y + 31)
            ink = ink if figure[1:] != "0" else colours.DUSK
            hud.text(figure.replace("-0", "0"), x + 24 + index * 51, y + 35, ink, "big", "centre")
        if not lost:
            hud.text(self._reward_note(), x, y + 49, colours.MIST)
        elif lost and kept:
            hud.text(tr("The rest fell with the castle"), x, y + 49, style.SALMON)
        worst = max(tally.leaks, key=tally.leaks.__getitem__, default=None)
        leaks = worst and f"{tr(world.content.enemies[worst].title)} ({tally.leaks[worst]})"
        progress = tr("Waves cleared"), tally.waves_cleared, "waves"
        if world.continuous:
            progress = tr("Sieges survived"), state.sieges.survived, "sieges"
        rows: list[tuple[str, object, str]] = [
            (tr("Mode"), labels.mode_and_difficulty(state.mode, state.difficulty), ""),
            (tr("Time"), clock(int(world.seconds)), "seconds"),
            progress,
            (tr("Enemies defeated"), tally.kills, "kills"),
            (tr("Bosses slain"), tally.bosses, ""),
            (tr("Gold earned"), tally.gold, ""),
            (tr("Tiles laid"), tally.tiles, ""),
            (tr("Towers built"), tally.towers_built, ""),
            (tr("Most lives lost to"), leaks, "") if leaks else (tr("Lives lost"), 0, ""),
            (tr("Seed"), state.seed, ""),
        ]
        for index, (label, value, record) in enumerate(rows):
            top = y + 62 + index * 15
            if index % 2 == 0:
                hud.rect(x - 3, top - 4, right - x + 6, 15, colours.NIGHT)
            width = hud.text(label, x, top, colours.MIST, "body")
            hud.text(str(value), right, top, colours.SNOW, "body", "right")
            if record in self._records:
                hud.text(tr("Record!"), x + width + 6, top + 2, colours.GOLD)

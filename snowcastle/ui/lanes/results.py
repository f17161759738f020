"""The end of a match: who won, how it went, and what to do next."""

from collections.abc import Callable, Sequence

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.menu import Item, Menu
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.font import shortened, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Player, PlayerStats, Sample, Team
from snowcastle.system.input import Press
from snowcastle.ui.arena.hero_sprites import hero_animation
from snowcastle.ui.lanes.graphs import draw_graph
from snowcastle.ui.lanes.roster import LIVERIES, Roster
from snowcastle.ui.lanes.score import score_line, winner_title

_WIDTH, _HEIGHT, _TABLE_WIDTH = 616, 330, 462
_HEADING_WIDTH = 36
_REVEAL_SECONDS = 1.2
# Somebody is still hammering the button that they were buying with.
_INPUT_DELAY_SECONDS = 0.6
_GRAPHS: dict[str, Callable[[Sample], float]] = {
    N_("Income a wave"): lambda sample: sample.income,
    N_("Army, in gold"): lambda sample: sample.army,
    N_("Hearth health %"): lambda sample: sample.hearth * 100,
}
_COLUMNS: dict[str, Callable[[PlayerStats], int]] = {
    N_("Kills"): lambda stats: stats.kills,
    N_("Deaths"): lambda stats: stats.deaths,
    N_("Blows fired"): lambda stats: stats.blows,
    N_("Gold found"): lambda stats: stats.bounties,
    N_("Gold on creeps"): lambda stats: stats.spent_on_creeps,
    N_("Gold on items"): lambda stats: stats.spent_on_items,
    N_("Gold on tomes"): lambda stats: stats.spent_on_tomes,
}


class Results(Overlay):
    pauses = False

    def __init__(self, app: App, game: LanesGame, roster: Roster, items: Sequence[Item]) -> None:
        super().__init__(app)
        self._game, self._roster, self._menu = game, roster, Menu(app, items)
        self._ranking = queries.ranking(game)

    def on_press(self, press: Press) -> None:
        if self.age > _INPUT_DELAY_SECONDS:
            self._menu.handle(press)

    def draw(self) -> None:
        hud, inputs, state = self.app.hud, self.app.inputs, self._game.state
        area = hud.middle(_WIDTH, _HEIGHT)
        top = area.y - 8
        widgets.dim(hud, min(0.72, self.age * 4))
        self._draw_winners(self._ranking[0], area.centre[0], top)
        table_height = max(72, 24 + 12 * len(state.players))
        graph_height, width = _HEIGHT - table_height - 64, (_WIDTH - 12) // 3
        # Slivers of the field would show between the panels.
        hud.rect(area.x, top + 56, _WIDTH - 1, graph_height + table_height + 8, colours.INK)
        for index, (title, measure) in enumerate(_GRAPHS.items()):
            box = Box(area.x + index * (width + 6), top + 56, width, graph_height)
            draw_graph(hud, box, tr(title), state.teams, measure, self.age / _REVEAL_SECONDS)
        table = Box(area.x, top + graph_height + 64, _TABLE_WIDTH, table_height)
        self._draw_table(table)
        choices = Box(table.right + 6, table.y, _WIDTH - _TABLE_WIDTH - 7, table_height)
        widgets.panel(hud, choices, colours.PINK)
        self._menu.draw(
            choices.x + 6, choices.centre[1] - self._menu.height // 2 + 2, int(choices.width) - 12
        )
        hints = [
            (inputs.nav_prompt("up_down"), tr("Choose")),
            (inputs.nav_prompt("confirm"), tr("Go")),
        ]
        widgets.hint_bar(hud, hints)

    def _draw_winners(self, team: Team, middle: float, top: float) -> None:
        hud, state, team_style = self.app.hud, self._game.state, LIVERIES[team.number]
        title = winner_title(self._game)
        width = hud.text(
            title, middle, top + 8, team_style.light, "big", "centre", scale=3, outline=colours.INK
        )
        summary = tr("The last hearth burning, after {time} and {waves} waves")
        summary = summary.format(time=clock(state.match_seconds), waves=self._game.wave)
        if self._game.content.rounds_to_win > 1:
            summary = score_line(self._game)
        hud.text(summary, middle, top + 38, colours.FROST, "body", "centre", outline=colours.INK)
        for side in (-1, 1):
            hud.centred(
                f"lanes/emblem_big.{team.number}", middle + side * (width // 2 + 16), top + 18
            )
        for place, player in enumerate(state.members(team)):
            cheer = hero_animation(
                hud.sprites, self._roster.look(player.seat, team.number), "cheer"
            )
            x = middle + (-1) ** (place + 1) * (max(160, width // 2 + 44) + place // 2 * 34)
            hud.sprite(cheer.at(self.age + place * 0.2), x, top + 55)

    def _draw_table(self, box: Box) -> None:
        hud, state = self.app.hud, self._game.state
        widgets.panel(hud, box, colours.TWILIGHT, snow=False)
        rights = [box.right - 8 - 43 * index for index in reversed(range(len(_COLUMNS)))]
        for heading, right in zip(_COLUMNS, rights, strict=True):
            lines = wrapped(tr(heading), _HEADING_WIDTH, "small")
            for row, line in enumerate(lines, start=-len(lines)):
                hud.text(line, right, box.y + 18 + row * 7, colours.LILAC, align="right")
        y, step = box.y + 22, min(20, (box.height - 24) // len(state.players))
        for team in self._ranking:
            members = state.members(team)
            band = Box(box.x + 4, y - 2, box.width - 8, step * len(members) - 1)
            widgets.rounded(hud, band, colours.INDIGO, 0.6)
            first_line = y + (step - 12) // 2
            hud.text(self._outcome_words(team), box.x + 104, first_line + 1, colours.MIST)
            for place, player in enumerate(members):
                self._draw_player(player, box.x, first_line + place * step, rights)
            y += step * len(members)

    def _draw_player(self, player: Player, left: float, y: float, rights: list[float]) -> None:
        hud, name = self.app.hud, shortened(self._roster.name(player.seat), 76, "big")
        hud.centred(f"lanes/emblem.{player.team}", left + 13, y + 3)
        hud.text(name, left + 22, y, LIVERIES[player.team].light, "big")
        for figure, right in zip(_COLUMNS.values(), rights, strict=True):
            hud.text(str(figure(player.stats)), right, y, colours.SNOW, "body", "right")

    def _outcome_words(self, team: Team) -> str:
        return (
            tr("Winner")
            if team.alive
            else tr("Out at {time}").format(time=clock(team.history[-1].seconds))
        )

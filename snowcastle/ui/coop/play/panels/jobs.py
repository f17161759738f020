"""Before the first wave, a player picks a job. The choice is remembered for the next level."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.coop.messages import SetJob
from snowcastle.storage.couple import update_player
from snowcastle.system.input import Press
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.seat_panel import INNER, SeatPanel, Show

_ROW, _HEAD = 23, 32
# It opens by itself, perhaps under the finger that chose the level.
_DEAF_SECONDS = 0.3


class JobChoice(SeatPanel):
    def __init__(self, stage: PlayContext, seat: int, show: Show) -> None:
        super().__init__(stage, seat, show)
        self._names = list(self.game.content.jobs)
        self._index: int | None = None
        """Until one is pointed at, the job that the player has."""

    @property
    def index(self) -> int:
        held = self._names.index(self.game.state.players[self.seat].job)
        return held if self._index is None else self._index

    def on_press(self, press: Press) -> None:
        if down := press.step[1]:
            self._point_at((self.index + down) % len(self._names))
        elif press.nav != "confirm":
            super().on_press(press)
        elif self.age > _DEAF_SECONDS:
            self._take(self.index)

    def draw(self) -> None:
        hud, stage, jobs = self.hud, self.stage, list(self.game.content.jobs.values())
        lines = max(len(wrapped(f"{tr(job.blurb)}\n{tr(job.about)}", INNER)) for job in jobs)
        box = self.draw_frame(_HEAD + len(jobs) * _ROW + lines * LINE_HEIGHT["body"] + 42)
        name, ink = shortened(stage.name(self.seat), INNER, "big"), stage.colour(self.seat)
        hud.text(name, box.centre[0], box.y + 10, colours.lighter(ink), "big", "centre")
        hud.text(tr("Pick your job"), box.centre[0], box.y + 22, colours.MIST, align="centre")
        for index, job in enumerate(jobs):
            spot = Box(box.x + 3, box.y + _HEAD + index * _ROW, box.width - 6, _ROW - 1)
            hud.hotspot(spot, partial(self._take, index), partial(self._point_at, index))
            self.draw_row(spot, index == self.index)
            widgets.rounded(hud, Box(spot.x + 2, spot.y + 2, 18, 18), colours.DUSK)
            hud.centred(job.icon, spot.x + 11, spot.y + 11)
            ink = colours.CREAM if index == self.index else colours.FROST
            hud.text(
                shortened(tr(job.title), INNER - 26, "body"), spot.x + 25, spot.y + 7, ink, "body"
            )
        job, y = jobs[self.index], box.y + _HEAD + len(jobs) * _ROW + 2
        self.draw_rule(box, y)
        widgets.hint(
            hud, (self.device.prompt("slide"), tr(job.verb)), box.x + 5, y + 4, colours.GOLD
        )
        y += 19 + hud.paragraph(tr(job.blurb), box.x + 5, y + 19, INNER, colours.FROST)
        hud.paragraph(tr(job.about), box.x + 5, y, INNER, colours.MINT)
        self.draw_footer(box, tr("Choose"))

    def _point_at(self, index: int) -> None:
        if index != self.index:
            self._index = index
            self.stage.app.audio.play("menu_move")

    def _take(self, index: int) -> None:
        name = self._names[index]
        self.stage.run.send(SetJob(self.seat, name))
        self.stage.couple = update_player(self.seat, job=name)
        self.stage.app.audio.play("ready")
        self.show(None)

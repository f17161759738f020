"""The end of a run: a postcard is made of the castle, saved in the album and shown."""

from collections.abc import Callable
from datetime import datetime

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.coop.game import CoopGame
from snowcastle.storage.couple import load_couple
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.postcards import save_postcard, shrunk
from snowcastle.system.input import Press
from snowcastle.ui.coop.campaign.album import card_box, draw_card
from snowcastle.ui.coop.campaign.postcard_picture import paint_postcard

_ARRIVAL_SECONDS = 0.5


def open_postcard(app: App, game: CoopGame, on_done: Callable[[], object]) -> None:
    """Call it between frames, since it borrows the world's canvas."""
    app.screen.open(Postcard(app, game, on_done))


class Postcard(Overlay):
    def __init__(self, app: App, game: CoopGame, on_done: Callable[[], object]) -> None:
        super().__init__(app)
        self._on_done = on_done
        couple, now = load_couple(), datetime.now()
        pixels = paint_postcard(app, game, couple, now)
        self._card = app.sprites.add("postcard/shown", shrunk(pixels)).frames[0]
        try:
            path = save_postcard(pixels, [player.name for player in couple.players], now)
        except UnusableFile as error:
            self._caption = tr("Not saved: the postcards folder {problem}").format(
                problem=error.cause
            )
        else:
            self._caption = tr("Kept in your album, in {folder}").format(folder=path.parent)
        app.audio.play("shutter")

    def on_press(self, press: Press) -> None:
        if press.nav in ("confirm", "back"):
            self._finish()

    def draw(self) -> None:
        hud = self.app.hud
        widgets.dim(hud, 0.8)
        box = card_box(hud)
        to_come = max(0, 1 - self.age / _ARRIVAL_SECONDS)
        draw_card(
            hud, self._card, box._replace(y=box.y + round(hud.height * to_come**3)), self._caption
        )
        hud.hotspot(Box(0, 0, hud.width, hud.height), self._finish)
        widgets.hint_bar(hud, [(self.app.inputs.nav_prompt("confirm"), tr("Go on"))])
        if to_come and self.app.settings.flashes:
            hud.rect(0, 0, hud.width + 1, hud.height + 1, colours.SNOW, 0.8 * to_come**2)

    def _finish(self) -> None:
        if self.age >= _ARRIVAL_SECONDS:  # a second press by the partner must not skip it
            self.app.audio.play("menu_confirm")
            self.close()
            self._on_done()

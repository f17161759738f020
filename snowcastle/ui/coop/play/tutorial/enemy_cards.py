"""The card that introduces a new enemy. It stops the game only while the game is being taught."""

from collections import deque

from snowcastle.gui import widgets
from snowcastle.gui.dialog import draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, text_width, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.coop.messages import EnemyIntroduced, WaveRetried
from snowcastle.system.input import Press
from snowcastle.ui.arena.enemy_sprites import height_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud import strip
from snowcastle.ui.coop.words import balanced

_CARD_WIDTH, _TEXT_WIDTH = 340, 226
_SHOWN_SECONDS = 6.0
# Somebody who is busy digging must not dismiss it unread.
_DEAF_SECONDS = 0.7


class EnemyCard(Overlay):
    animated = True

    def __init__(self, stage: PlayContext, enemy: str) -> None:
        super().__init__(stage.app)
        self._stage, self._enemy = stage, enemy
        stage.app.audio.play("warning")

    def on_press(self, press: Press) -> None:
        if press.nav in ("confirm", "back") or press.action in ("use", "pause"):
            self._dismiss()

    def draw(self) -> None:
        hud, enemy = self.app.hud, self._stage.game.content.enemies[self._enemy]
        lines = len(wrapped(tr(enemy.blurb), _TEXT_WIDTH)) + len(
            wrapped(tr(enemy.tip), _TEXT_WIDTH)
        )
        figure = hud.sprites[f"enemies/{self._enemy}.idle"].frames[0]
        across, tall = max(88, 2 * figure.width + 8), 2 * figure.anchor_y
        height = max(tall + 36, 104, 56 + lines * LINE_HEIGHT["body"])
        width = max(_TEXT_WIDTH, 2 * text_width(tr(enemy.title), "big"))
        box = hud.middle(across + width + 24, height)
        box = box._replace(y=box.y - 10 + round(20 * max(0, 1 - self.age / 0.2) ** 2))
        widgets.dim(hud, 0.5)
        hud.hotspot(Box(0, 0, hud.width, hud.height), self._dismiss)
        widgets.panel(hud, box, colours.RED)
        window = Box(box.x + 6, box.y + 10, across, box.height - 16)
        widgets.rounded(hud, window, colours.DUSK)
        x, feet = window.centre[0], window.centre[1] + tall // 2
        hud.oval(x, feet - 2, figure.width * 0.8, 6, colours.TWILIGHT)
        off_centre = 2 * figure.anchor_x - figure.width
        hud.sprite(f"enemies/{self._enemy}.idle", x + off_centre, feet, self.age, scale=2)
        x, y = window.right + 10, box.y + 44
        hud.text(tr("Someone new is coming"), x, box.y + 12, colours.CORAL)
        hud.text(tr(enemy.title), x, box.y + 22, colours.CREAM, "big", scale=2)
        y += hud.paragraph(balanced(tr(enemy.blurb), _TEXT_WIDTH), x, y, _TEXT_WIDTH) + 5
        hud.paragraph(balanced(tr(enemy.tip), _TEXT_WIDTH), x, y, _TEXT_WIDTH, colours.MINT)
        if self.age > _DEAF_SECONDS:
            hint = self._stage.prompts("use"), tr("Got it!")
            draw_hints(hud, [hint], box)

    def _dismiss(self) -> None:
        if self.age > _DEAF_SECONDS:
            self.app.audio.play("menu_confirm")
            self.close()


class PassingCards:
    """The same introduction as a low card at the foot of the screen, while the fight goes on."""

    def __init__(self, stage: PlayContext) -> None:
        self._stage = stage
        self._waiting: deque[str] = deque()
        self._age = 0.0

    def add(self, event: EnemyIntroduced) -> None:
        self._waiting.append(event.enemy)

    def on_event(self, event: object) -> None:
        if isinstance(event, WaveRetried):
            self._waiting.clear()
            self._age = 0

    @property
    def box(self) -> Box | None:
        hud = self._stage.app.hud
        if not self._waiting:
            return None
        height = 22 + len(self._lines()) * LINE_HEIGHT["body"]
        return Box(
            (hud.width - _CARD_WIDTH) // 2,
            hud.height - strip.HEIGHT - 3 - height,
            _CARD_WIDTH,
            height,
        )

    def update(self, seconds: float) -> None:
        if self._waiting:
            if not self._age:
                self._stage.app.audio.play("toast")
            self._age += seconds
            if self._age > _SHOWN_SECONDS:
                self._waiting.popleft()
                self._age = 0

    def draw(self) -> None:
        if (box := self.box) is None:
            return
        hud, name = self._stage.app.hud, self._waiting[0]
        widgets.panel(hud, box, colours.RED)
        feet = min(box.bottom - 3, box.centre[1] + 3 + height_of(hud.sprites, name) // 2)
        hud.sprite(f"enemies/{name}.move", box.x + 34, feet, self._age)
        title = tr(self._stage.game.content.enemies[name].title)
        hud.text(title, box.x + 70, box.y + 9, colours.CREAM, "big")
        for index, (line, ink) in enumerate(self._lines()):
            hud.text(line, box.x + 70, box.y + 20 + index * LINE_HEIGHT["body"], ink, "body")

    def _lines(self) -> list[tuple[str, colours.Colour]]:
        enemy = self._stage.game.content.enemies[self._waiting[0]]
        parts = (tr(enemy.blurb), colours.SNOW), (tr(enemy.tip), colours.MINT)
        return [(line, ink) for text, ink in parts for line in wrapped(text, _CARD_WIDTH - 76)]

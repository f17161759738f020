"""The big words that mark a turn in the game, and the music that goes with each part of it."""

import math
from dataclasses import dataclass

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import LINE_HEIGHT, shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.arena.messages import EnemySpawned
from snowcastle.rules.coop import messages as said
from snowcastle.rules.coop import queries
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud.offscreen_indicators import OffscreenIndicators
from snowcastle.ui.coop.play.hud.readouts import HURRY_SECONDS
from snowcastle.ui.coop.words import balanced, draw_title

_TOP, _WIDTH = 52, 280
_SHOUT_TOP = 46
_TAIL, _GAP = 25, 4
_UNROLL_SECONDS = 0.22
_LETTERS_PER_SECOND = 22


@dataclass
class _Banner:
    title: str
    line: str
    colour: Colour
    shown_at: float
    on_a_ribbon: bool
    low: bool | None = None
    """Whether a ribbon hangs at the foot of the view. Its first frame decides."""
    foot: float = 0

    @property
    def seconds(self) -> float:
        return 1.8 + len(self.line) / _LETTERS_PER_SECOND

    @property
    def heading(self) -> str:
        return shortened(self.title, _WIDTH // 2, "big")

    def box(self, hud: Hud) -> Box:
        """When it is all unrolled."""
        lines = balanced(self.line, _WIDTH).splitlines()
        width = max(
            [2 * text_width(self.heading, "big"), *(text_width(each, "body") for each in lines)]
        )
        half = width // 2 + 14
        if not self.on_a_ribbon:
            return Box(hud.width // 2 - half, _SHOUT_TOP, 2 * half, 18)
        height = 31 + LINE_HEIGHT["body"] * len(lines) + 2 * bool(lines)
        top = self.foot - height if self.low else _TOP
        return Box(hud.width // 2 - half, top, 2 * half, height)

    def unrolled(self, age: float) -> float:
        """From 0 to 1, and back to 0 at the end."""
        return max(0, min(1, age / _UNROLL_SECONDS, (self.seconds - age) / _UNROLL_SECONDS))


class Banners:
    def __init__(self, stage: PlayContext) -> None:
        self._stage, self._game = stage, stage.game
        self._banner: _Banner | None = None
        self._countdown: int | None = None
        if stage.game.wave == 0:
            level = stage.game.state.level
            self._show(level.name, level.intro, colours.BLUSH)

    @property
    def showing(self) -> bool:
        return self._banner is not None and self._banner.on_a_ribbon

    @property
    def box(self) -> Box | None:
        """What signs must keep clear of."""
        hud = self._stage.app.hud
        if banner := self._banner:
            box, tails = banner.box(hud), _TAIL * banner.on_a_ribbon
            return box._replace(x=box.x - tails, width=box.width + 2 * tails)
        return Box(hud.width // 2 - 12, _TOP, 24, 24) if self._countdown else None

    def place(self, rim: OffscreenIndicators) -> None:
        """A ribbon hangs wherever it hides less of the keep and the heroes."""
        banner = self._banner
        if banner is None or not banner.on_a_ribbon:
            return
        banner.foot = rim.room.bottom - _GAP
        if banner.low is None:
            high = banner.box(self._stage.app.hud)
            low = high._replace(y=banner.foot - high.height)
            banner.low = rim.harm_of(low) < rim.harm_of(high)

    def on_event(self, event: object) -> None:
        stage, game, audio = self._stage, self._game, self._stage.app.audio
        level, pookie = game.state.level, stage.couple.pookie_name
        match event:
            case WaveStarted(wave):
                last = wave == len(level.waves) and not level.endless
                self._show("Last wave!" if last else f"Wave {wave}", "", colours.GOLD)
                audio.play("wave_start")
            case WaveCleared() if not game.outcome:
                self._show("Wave cleared!", "", colours.MINT)
                stage.arena_view.cheer(2)
                audio.play("wave_clear")
            case EnemySpawned(enemy=enemy) if game.content.arena.enemies[enemy].boss:
                self._shout(f"{game.content.enemies[enemy].title}!", colours.RED)
                stage.app.world.shake(4)
                stage.rumble(0.8, 0.5)
                audio.play("boss_arrives")
            case said.PookieTaken():
                self._shout(f"Save {pookie}!", colours.RED)
            case said.PookieRescued():
                self._shout("Home safe!", colours.BLUSH)
            case said.WaveRetried():
                self._show("Once more!", "Take all the time you need.", colours.BLUSH)
            case said.WaveLost() | said.LevelWon():
                self._banner = None

    def update(self) -> None:
        game, audio = self._game, self._stage.app.audio
        if self._banner and self._stage.seconds > self._banner.shown_at + self._banner.seconds:
            self._banner = None
        if game.outcome:
            return
        dire = queries.boss(game) or game.state.rescue
        audio.music("grace" if game.in_grace else "boss" if dire else "wave")
        left = game.state.schedule.grace_left
        count = math.ceil(left) if left and left <= HURRY_SECONDS else None
        if count and count != self._countdown:
            audio.play("countdown")
        self._countdown = count

    def draw(self) -> None:
        hud = self._stage.app.hud
        if banner := self._banner:
            draw = _draw_ribbon if banner.on_a_ribbon else _draw_shout
            draw(hud, banner, self._stage.seconds - banner.shown_at)
        elif self._countdown:
            count, ink = str(self._countdown), colours.INK
            hud.text(
                count, hud.width // 2, _TOP, colours.GOLD, "big", "centre", outline=ink, scale=3
            )

    def _show(self, title: str, line: str, colour: Colour) -> None:
        self._banner = _Banner(title, line, colour, self._stage.seconds, on_a_ribbon=True)

    def _shout(self, title: str, colour: Colour) -> None:
        """In the thick of a fight, a ribbon would hide too much."""
        self._banner = _Banner(title, "", colour, self._stage.seconds, on_a_ribbon=False)


def _draw_shout(hud: Hud, banner: _Banner, age: float) -> None:
    part, ink = banner.unrolled(age), colours.mix(banner.colour, colours.SNOW, 0.6)
    x, y = hud.width // 2, _SHOUT_TOP - round(12 * (1 - part) ** 2)
    hud.text(banner.heading, x, y, ink, "big", "centre", outline=colours.INK, alpha=part, scale=2)


def _draw_ribbon(hud: Hud, banner: _Banner, age: float) -> None:
    whole, shade = banner.box(hud), colours.darker(banner.colour)
    rolled_up = round(whole.width / 2 * (1 - banner.unrolled(age)) ** 2)
    box = whole._replace(x=whole.x + rolled_up, width=whole.width - 2 * rolled_up)
    middle, level = box.centre
    hud.sprite("coop_hud/ribbon", box.x, level + 3, tint=shade)
    hud.sprite("coop_hud/ribbon", box.right, level + 3, tint=shade, flip=True)
    widgets.panel(hud, box, banner.colour)
    if rolled_up <= 12:
        draw_title(hud, banner.heading, middle, box.y + 10, banner.colour)
        hud.paragraph(balanced(banner.line, _WIDTH), middle, box.y + 31, _WIDTH, align="centre")

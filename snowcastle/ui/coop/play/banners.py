"""The big words that mark a turn in the game, and the music that goes with each part of it."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena.messages import EnemySpawned
from snowcastle.rules.coop import messages as said
from snowcastle.rules.coop import queries
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.ui.coop.play.readouts import HURRY_SECONDS
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.colours import Colour
from snowcastle.ui.kit.font import LINE_HEIGHT, shortened, text_width, wrapped
from snowcastle.ui.kit.hud import Box, Hud

_TOP, _WIDTH = 80, 280
_UNROLL_SECONDS = 0.22
_LETTERS_PER_SECOND = 22


@dataclass(frozen=True)
class _Banner:
    title: str
    line: str
    colour: Colour
    shown_at: float

    @property
    def seconds(self) -> float:
        return 1.8 + len(self.line) / _LETTERS_PER_SECOND


class Banners:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._game = stage, stage.game
        self._banner: _Banner | None = None
        self._countdown: int | None = None
        if stage.game.wave == 0:
            level = stage.game.state.level
            self._show(level.name, level.intro, colours.BLUSH)

    @property
    def showing(self) -> bool:
        return self._banner is not None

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
            case EnemySpawned(enemy=enemy) if game.content.arena.creeps[enemy].boss:
                self._show(f"{game.content.enemies[enemy].title}!", "", colours.RED)
                stage.app.world.shake(4)
                stage.rumble(0.8, 0.5)
                audio.play("boss_arrives")
            case said.PookieTaken():
                self._show(f"Save {pookie}!", "", colours.RED)
            case said.PookieRescued():
                self._show("Home safe!", "The castle stands again.", colours.BLUSH)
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
        hud, middle = self._stage.app.hud, self._stage.app.hud.width // 2
        if self._countdown and not self._banner:
            count = str(self._countdown)
            hud.text(
                count, middle, _TOP, colours.GOLD, "big", "centre", outline=colours.INK, scale=3
            )
        if not (banner := self._banner):
            return
        age = self._stage.seconds - banner.shown_at
        unrolled = max(0, min(1, age / _UNROLL_SECONDS, (banner.seconds - age) / _UNROLL_SECONDS))
        title = shortened(banner.title, _WIDTH // 2, "big")
        lines = wrapped(banner.line, _WIDTH) if banner.line else ()
        widths = [2 * text_width(title, "big"), *(text_width(line, "body") for line in lines)]
        half = round((max(widths) / 2 + 14) * (1 - (1 - unrolled) ** 2))
        height = 31 + LINE_HEIGHT["body"] * len(lines) + 2 * bool(lines)
        _draw_ribbon(hud, Box(middle - half, _TOP - 10, 2 * half, height), banner.colour)
        if 2 * half < max(widths) + 4:
            return
        for drop, ink in ((2, colours.darker(colours.darker(banner.colour))), (0, banner.colour)):
            hud.text(title, middle, _TOP + drop, ink, "big", "centre", scale=2)
        hud.paragraph(banner.line, middle, _TOP + 21, _WIDTH, align="centre")

    def _show(self, title: str, line: str, colour: Colour) -> None:
        self._banner = _Banner(title, line, colour, self._stage.seconds)


def _draw_ribbon(hud: Hud, box: Box, colour: Colour) -> None:
    tint, y = colours.darker(colour), box.centre[1] + 3
    hud.sprite("coop_hud/ribbon", box.x, y, tint=tint)
    hud.sprite("coop_hud/ribbon", box.right, y, tint=tint, flip=True)
    widgets.panel(hud, box, colour)

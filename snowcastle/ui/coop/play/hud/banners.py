"""The big words that mark a turn in the game, and the music that goes with each part of it."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena.messages import EnemySpawned
from snowcastle.rules.coop import messages as said
from snowcastle.rules.coop import queries
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.ui.coop.play.hud.readouts import HURRY_SECONDS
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
    on_a_ribbon: bool

    @property
    def seconds(self) -> float:
        return 1.8 + len(self.line) / _LETTERS_PER_SECOND

    def unrolled(self, age: float) -> float:
        """From 0 to 1, and back to 0 at the end."""
        return max(0, min(1, age / _UNROLL_SECONDS, (self.seconds - age) / _UNROLL_SECONDS))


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
        return self._banner is not None and self._banner.on_a_ribbon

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
    x, y = hud.width // 2, 42 - round(12 * (1 - banner.unrolled(age)) ** 2)
    alpha = banner.unrolled(age)
    hud.text(
        banner.title,
        x,
        y,
        banner.colour,
        "big",
        "centre",
        outline=colours.INK,
        alpha=alpha,
        scale=2,
    )


def _draw_ribbon(hud: Hud, banner: _Banner, age: float) -> None:
    middle, title = hud.width // 2, shortened(banner.title, _WIDTH // 2, "big")
    lines = _evenly_wrapped(banner.line) if banner.line else ()
    widest = max(2 * text_width(title, "big"), *(text_width(line, "body") for line in ("", *lines)))
    half = round((widest / 2 + 14) * (1 - (1 - banner.unrolled(age)) ** 2))
    height = 31 + LINE_HEIGHT["body"] * len(lines) + 2 * bool(lines)
    box, shade = Box(middle - half, _TOP - 10, 2 * half, height), colours.darker(banner.colour)
    hud.sprite("coop_hud/ribbon", box.x, box.centre[1] + 3, tint=shade)
    hud.sprite("coop_hud/ribbon", box.right, box.centre[1] + 3, tint=shade, flip=True)
    widgets.panel(hud, box, banner.colour)
    if box.width >= widest + 4:
        for drop, ink in ((2, colours.darker(shade)), (0, banner.colour)):
            hud.text(title, middle, _TOP + drop, ink, "big", "centre", scale=2)
        hud.paragraph("\n".join(lines), middle, _TOP + 21, _WIDTH, align="centre")


def _evenly_wrapped(text: str) -> tuple[str, ...]:
    """As few lines as will fit, with no lone word on the last."""
    fewest = len(wrapped(text, _WIDTH))
    narrower = (wrapped(text, width) for width in range(_WIDTH // 2, _WIDTH + 1, 20))
    return next(lines for lines in narrower if len(lines) <= fewest)

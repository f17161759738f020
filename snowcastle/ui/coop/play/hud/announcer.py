"""The big words that mark a turn in the game, and the music that goes with each part of it."""

import math

from snowcastle.gui import widgets
from snowcastle.gui.banners import Banner, BannerQueue, BannerSkin, Size
from snowcastle.i18n import level_text, ngettext, tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.arena.messages import EnemySpawned, EnemyStole, PhaseBegan
from snowcastle.rules.coop import messages as said
from snowcastle.rules.coop import queries
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.ui.coop.castle import keep_outline
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud.readouts import HURRY_SECONDS
from snowcastle.ui.coop.words import balanced, draw_title

_TOP, _WIDTH, _WIDEST_SHOUT = 32, 280, 400
_TAIL, _GAP = 25, 18
_HERO, _HERO_WORTH = Box(-14, -52, 28, 58), 10
_LETTERS_PER_SECOND = 22
_QUIET_SECONDS = 8.0
"""A warning is not repeated sooner, however many walls fall."""


class _Ribbon(BannerSkin):
    opening_seconds = 0.22

    def seconds(self, banner: Banner) -> float:
        return 1.8 + len(banner.line) / _LETTERS_PER_SECOND

    def size(self, banner: Banner) -> Size:
        lines = balanced(banner.line, _WIDTH).splitlines()
        widths = [2 * text_width(_heading(banner), "big"), *(text_width(e, "body") for e in lines)]
        height = 31 + LINE_HEIGHT["body"] * len(lines) + 2 * bool(lines)
        return 2 * (max(widths) // 2 + 14 + _TAIL), height

    def draw(self, hud: Hud, banner: Banner, box: Box, opened: float) -> None:
        rolled_up = round((box.width / 2 - _TAIL) * (1 - opened) ** 2)
        box = box._replace(x=box.x + _TAIL + rolled_up, width=box.width - 2 * (_TAIL + rolled_up))
        (middle, level), shade = box.centre, colours.darker(banner.colour)
        hud.sprite("coop_hud/ribbon", box.x, level + 3, tint=shade)
        hud.sprite("coop_hud/ribbon", box.right, level + 3, tint=shade, flip=True)
        widgets.panel(hud, box, banner.colour)
        if rolled_up <= 12:
            draw_title(hud, _heading(banner), middle, box.y + 10, banner.colour)
            hud.paragraph(balanced(banner.line, _WIDTH), middle, box.y + 31, _WIDTH, align="centre")


class _Shout(BannerSkin):
    """Bare words, for the thick of a fight, where a ribbon would hide too much."""

    def seconds(self, banner: Banner) -> float:
        return 1.8

    def size(self, banner: Banner) -> Size:
        words, scale = self._fitted(banner)
        return scale * text_width(words, "big") + 28, 18

    def draw(self, hud: Hud, banner: Banner, box: Box, opened: float) -> None:
        ink, outline = colours.mix(banner.colour, colours.SNOW, 0.6), colours.INK
        x, y = box.centre[0], box.y - round(12 * (1 - opened) ** 2)
        words, scale = self._fitted(banner)
        hud.text(words, x, y, ink, "big", "centre", outline=outline, alpha=opened, scale=scale)

    def _fitted(self, banner: Banner) -> tuple[str, int]:
        scale = 2 if 2 * text_width(banner.title, "big") <= _WIDEST_SHOUT else 1
        return shortened(banner.title, _WIDEST_SHOUT, "big"), scale


def _heading(banner: Banner) -> str:
    return shortened(banner.title, _WIDTH // 2, "big")


_RIBBON, _SHOUT = _Ribbon(), _Shout()


class Announcer:
    def __init__(self, stage: PlayContext) -> None:
        self._stage, self._game = stage, stage.game
        self._banners = BannerQueue(_RIBBON)
        self._countdown: int | None = None
        self._warned_at: dict[str, float] = {}
        self._income: list[int] = []
        """What each room has paid for this wave."""
        self._cleared = self._sheltered = False
        if stage.game.wave == 0:
            level = stage.game.state.level
            self._banners.post(
                Banner(level_text(level.name), level_text(level.intro), colours.BLUSH)
            )

    @property
    def showing(self) -> bool:
        return self._banners.current_skin is _RIBBON

    @property
    def box(self) -> Box | None:
        """What edge tabs must keep clear of."""
        countdown = Box(self._stage.app.hud.width // 2 - 12, _TOP, 24, 24)
        return self._banners.box or (countdown if self._countdown else None)

    def place(self, room: Box, under: Box | None) -> None:
        """A ribbon hangs wherever it hides less of the keep and the heroes."""
        top = max(_TOP, under.bottom + 8) if under else _TOP

        def places(width: int, height: int) -> list[Box]:
            high = Box((self._stage.app.hud.width - width) // 2, top, width, height)
            low = high._replace(y=room.bottom - _GAP - height)
            return [high, low] if self.showing else [high]

        self._banners.place(places, self._harm_of)

    def _harm_of(self, box: Box) -> float:
        """How much of the keep and the heroes a box would cover. A hero counts for more."""
        world, state = self._stage.app.world, self._game.state
        (left, top), (right, bottom) = (
            world.from_hud(box.x, box.y),
            world.from_hud(box.right, box.bottom),
        )

        def covered(thing: Box, x: float = 0, y: float = 0) -> float:
            across = min(right, x + thing.right) - max(left, x + thing.x)
            return max(0, across) * max(0, min(bottom, y + thing.bottom) - max(top, y + thing.y))

        heroes = sum(covered(_HERO, hero.x, hero.y) for hero in state.arena.heroes.values())
        return covered(keep_outline(world.sprites, self._game.keep_rank)) + _HERO_WORTH * heroes

    def on_event(self, event: object) -> None:
        stage, game, audio = self._stage, self._game, self._stage.app.audio
        level, show = game.state.level, self._banners.interrupt
        match event:
            case WaveStarted(wave):
                last = wave == len(level.waves) and not level.endless
                show(Banner(tr("Last wave!") if last else tr("Wave {number}").format(number=wave)))
                audio.play("wave_start")
                self._income = []
            case said.CoinsEarned(coins, reason="room"):
                self._income.append(coins)
            case said.CourtyardBreached() if not game.in_grace:
                exposed = self._sheltered and not game.layout.shelters_keep
                self._warn(tr("The keep is open!") if exposed else tr("Breach!"), colours.RED)
            case said.CourtyardClosed() if not game.in_grace:
                self._warn(tr("Closed again!"), colours.MINT)
            case EnemyStole():
                self._warn(tr("Stop, thief!"), colours.AMBER)
            case WaveCleared() if not game.outcome:
                self._cleared = True  # the banner waits until the rooms have paid
                stage.arena_view.cheer(2)
                audio.play("wave_clear")
            case EnemySpawned(enemy=enemy) if game.content.arena.enemies[enemy].boss:
                title = tr("{boss}!").format(boss=tr(game.content.enemies[enemy].title))
                show(Banner(title, colour=colours.RED), _SHOUT)
                stage.app.world.shake(4)
                stage.rumble(0.8, 0.5)
                audio.play("boss_arrives")
            case PhaseBegan(_, enemy, phase):
                title = tr(game.content.enemies[enemy].phases[phase].title)
                show(Banner(title, colour=colours.RED), _SHOUT)
                stage.rumble(0.6, 0.3)
            case said.PookieTaken():
                title = tr("Save {pookie}!").format(pookie=stage.couple.shown_pookie_name)
                show(Banner(title, colour=colours.RED), _SHOUT)
            case said.PookieRescued():
                show(Banner(tr("Home safe!"), colour=colours.BLUSH), _SHOUT)
            case said.WaveRetried():
                show(Banner(tr("Once more!"), tr("Take all the time you need."), colours.BLUSH))
            case said.WaveLost() | said.LevelWon():
                self._banners.clear()

    def _warn(self, title: str, colour: colours.Colour) -> None:
        """A rescue matters more."""
        now = self._stage.seconds
        if not self._game.state.rescue and now > self._warned_at.get(title, -math.inf):
            self._warned_at[title] = now + _QUIET_SECONDS
            self._banners.interrupt(Banner(title, colour=colour), _SHOUT)

    def _takings(self) -> str:
        game, lines = self._game, []
        if coins := sum(self._income):
            paid = ngettext(
                "Your rooms paid {count} coin.", "Your rooms paid {count} coins.", coins
            )
            lines.append(paid.format(count=coins))
        kinds = [each.kind for each in game.buildings()]
        kinds += [each.kind for each in game.state.rubble.values()]
        rooms = sum(game.content.shop.buildings[kind].income > 0 for kind in kinds)
        if (dark := rooms - len(self._income)) > 0:
            lost = ngettext(
                "{count} room went dark, and paid nothing.",
                "{count} rooms went dark, and paid nothing.",
                dark,
            )
            lines.append(lost.format(count=dark))
        return "\n".join(lines)

    def update(self, seconds: float) -> None:
        game, audio = self._game, self._stage.app.audio
        self._sheltered = game.layout.shelters_keep
        if self._cleared:
            self._cleared = False
            self._banners.interrupt(Banner(tr("Wave cleared!"), self._takings(), colours.MINT))
        self._banners.update(seconds)
        if game.outcome:
            return
        boss = queries.boss(game)
        theme = boss and game.content.enemies[boss.kind].music
        audio.music(
            "grace" if game.in_grace else theme or ("boss" if game.state.rescue else "wave")
        )
        left = game.state.schedule.grace_left
        count = math.ceil(left) if left and left <= HURRY_SECONDS else None
        if count and count != self._countdown:
            audio.play("countdown")
        self._countdown = count

    def draw(self) -> None:
        hud = self._stage.app.hud
        self._banners.draw(hud)
        if self._countdown and not self._banners.current:
            count, ink = str(self._countdown), colours.INK
            hud.text(
                count, hud.width // 2, _TOP, colours.GOLD, "big", "centre", outline=ink, scale=3
            )

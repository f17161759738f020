"""The panels that end a run: hearts and a closing line after a win, another try after a loss."""

import math
from collections.abc import Callable, Sequence

from snowcastle.gui import widgets
from snowcastle.gui.dialog import draw_hints
from snowcastle.gui.menu import Item, Menu
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import level_text, ngettext, tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import LINE_HEIGHT, shortened, text_width, wrapped
from snowcastle.render.hud import Box
from snowcastle.render.particles import Particles
from snowcastle.render.sprites import Frame
from snowcastle.rules.coop import challenges, queries
from snowcastle.rules.coop.state import SEATS
from snowcastle.storage.campaign import waves_beaten
from snowcastle.storage.levels import CAMPAIGN
from snowcastle.system.input import Press
from snowcastle.ui.arena.hero_sprites import hero_animation
from snowcastle.ui.coop.home.keepsakes import keepsake_picture
from snowcastle.ui.coop.play.companions import ON_A_THIEF
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.effects import CONFETTI
from snowcastle.ui.coop.play.hud.goal import tally
from snowcastle.ui.coop.words import balanced, draw_title

_WIDTH, _INNER = 320, 292
# The last blow is seen to land first, and the keys that were being hammered choose nothing.
_WAIT_SECONDS, _DEAF_SECONDS = 1.2, 1.8
_HEART_SECONDS = 0.5
_STAGE_HEIGHT, _FEET = 92, 84
_PRIZE_HEIGHT = 16


class Ending(Overlay):
    pauses = False
    aside = 0
    """How far to the right of the middle the panel stands."""

    def __init__(self, stage: PlayContext, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(stage.app)
        self.stage, self.menu = stage, Menu(stage.app, items)

    @property
    def has_appeared(self) -> bool:
        return self.age >= _WAIT_SECONDS

    def on_press(self, press: Press) -> None:
        if self.age > _DEAF_SECONDS:
            self.menu.handle(press)

    def draw_frame(self, title: str, line: str, ink: Colour, room: int = 0) -> Box:
        """Returns the hill that the family stands on, and leaves `room` under it."""
        hud, shown = self.app.hud, self.age - _WAIT_SECONDS
        line = balanced(line, _INNER)
        words = len(line.splitlines()) * LINE_HEIGHT["body"]
        notes = max(len(wrapped(each.note, _INNER)) * bool(each.note) for each in self.menu.items)
        height = 58 + words + _STAGE_HEIGHT + room + self.menu.height + notes * LINE_HEIGHT["body"]
        box, rise = hud.middle(_WIDTH, height), round(30 * max(0, 1 - shown / 0.25) ** 2)
        box = box._replace(x=box.x + self.aside, y=box.y - 8 + rise)
        middle = box.centre[0]
        widgets.panel(hud, box, ink)
        draw_title(hud, title, middle, box.y + 14, colours.lighter(ink))
        hud.paragraph(line, middle, box.y + 38, _INNER, colours.FROST, align="centre")
        hill = Box(box.x + 14, box.y + 42 + words, _INNER, _STAGE_HEIGHT)
        hud.sprite("coop_hud/backdrop", hill.x, hill.y, scale=2)
        widgets.border(hud, hill.inset(-1), colours.INK)
        y = hill.bottom + room + 6
        self.menu.draw(box.x + 50, y, _WIDTH - 100)
        y += self.menu.height + 3
        hud.paragraph(self.menu.current.note, middle, y, _INNER, colours.LILAC, align="centre")
        hint = self.app.inputs.nav_prompt("confirm"), tr("Choose")
        draw_hints(hud, [hint], box)
        return hill

    def draw_family(self, hill: Box, pose: str, with_pookie: bool = True) -> None:
        hud, x, feet = self.app.hud, hill.centre[0], hill.y + _FEET
        if with_pookie:
            self.draw_actor(hud.sprites[self.stage.pookie(pose)].at(self.age), x, feet)
        for seat, side in zip(SEATS, (-1, 1), strict=True):
            hero = hero_animation(hud.sprites, self.stage.couple.players[seat].look, pose)
            frame = hero.at(self.age + seat * 0.2, loop=pose != "defeat")
            self.draw_actor(frame, x + side * 54 if with_pookie else x - 40 + side * 26, feet)

    def draw_actor(self, frame: Frame, x: float, feet: float) -> None:
        self.app.hud.oval(x, feet - 2, 20, 4, colours.DUSK, 0.6)
        self.app.hud.sprite(frame, x, feet, scale=2)


class Victory(Ending):
    aside = 152  # which leaves the castle and its fireworks in view

    def __init__(
        self, stage: PlayContext, items: Callable[[], Sequence[Item]], raised: int = 0
    ) -> None:
        """`raised` is what this win has added to Home's allowance."""
        super().__init__(stage, items)
        self._prizes = _prizes(stage, raised)
        state, proud = stage.game.state, stage.game.rules.proud_health
        self._hearts = (
            (tr("You won"), True),
            (tr("No retries"), state.retries == 0),
            (
                tr("Castle kept\nabove {percent}").format(percent=f"{proud:.0%}"),
                state.lowest_health >= proud,
            ),
        )
        self._awarded = 0
        self._cheered: set[int] = set()
        self._confetti, self._window = Particles(), stage.app.world.window_size
        stage.app.audio.music("victory")
        stage.arena_view.cheer(math.inf)

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds)
        due = min(queries.hearts(self.stage.game), int((self.age - _WAIT_SECONDS) / _HEART_SECONDS))
        if due > self._awarded and not self.stage.game.state.home_night:
            self._awarded += 1
            self.app.audio.play("star")
            self.stage.rumble(0.4, 0.1)

    def draw(self) -> None:
        if not self.has_appeared:
            return
        hud, stage = self.app.hud, self.stage
        title = tr("{pookie} is safe!").format(pookie=stage.couple.shown_pookie_name)
        if 2 * text_width(title, "big") > _INNER:
            title = tr("Safe at last!")
        line = level_text(stage.game.state.level.outro) or tr("The castle stands, and so do you.")
        if night := stage.game.state.home_night:
            title = tr("Dawn!")
            line = tr("Night {number} is won, and the sun mends every wall.").format(number=night)
        for_hearts = 4 if night else 56
        room = for_hearts + len(self._prizes) * _PRIZE_HEIGHT
        hill = self.draw_frame(title, line, colours.PINK, room)
        self.draw_family(hill, "cheer")
        for row, (icon, words, ink) in enumerate(self._prizes):
            words = shortened(words, _INNER - 20, "body")
            x = hill.centre[0] - (text_width(words, "body") + 20) // 2
            y = hill.bottom + for_hearts + row * _PRIZE_HEIGHT
            hud.centred(icon, x + 7, y + 8)
            hud.text(words, x + 20, y + 4, ink, "body")
        if not night:
            self._draw_hearts(hill)

    def _draw_hearts(self, hill: Box) -> None:
        hud, earned = self.app.hud, 0
        for index, (words, won) in enumerate(self._hearts):
            earned += won
            lit = won and earned <= self._awarded
            x, y = hill.centre[0] + (index - 1) * 76, hill.bottom + 8
            if lit and index not in self._cheered:
                self._cheered.add(index)
                self._confetti.burst(x, y + 12, CONFETTI, 40, 110, life=0.8)
            bob = lit * round(math.sin(self.age * 4 + index))
            hud.sprite("ui/heart_big" if lit else "ui/heart_big_empty", x - 15, y + bob, scale=2)
            ink = colours.BLUSH if lit else colours.LILAC
            hud.paragraph(words, x, y + 32, 74, ink, "small", "centre")
        if self._window != (window := self.app.world.window_size):  # the hearts have moved
            self._confetti, self._window = Particles(), window
        self._confetti.draw(hud)


def _prizes(stage: PlayContext, raised: int) -> list[tuple[str, str, Colour]]:
    """A picture, words and their colour for each."""
    game, prizes = stage.game, []
    if challenge := game.state.level.challenge:
        keepsake = challenge.keepsake if game.state.level_id in CAMPAIGN else None
        if not challenges.is_earned(game):
            words = tr("Challenge not met this time: {tally}")
            so_far = tally(challenges.count(game, challenge), challenge)
            prizes.append(("ui/heart_empty", words.format(tally=so_far), colours.LILAC))
        elif keepsake:
            title = tr(game.content.home.keepsakes[keepsake].title)
            words = tr("Challenge met! For Home: {keepsake}").format(keepsake=title)
            prizes.append((keepsake_picture(keepsake), words, colours.LIME))
        else:
            prizes.append((keepsake_picture(None), tr("Challenge met!"), colours.LIME))
    if raised > 0:
        words = tr("{coins} more to build Home with, for good").format(coins=raised)
        prizes.append(("ui/coin", words, colours.GOLD))
    return prizes


class Defeat(Ending):
    def __init__(self, stage: PlayContext, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(stage, items)
        stage.app.audio.music("defeat")
        stage.rumble(1, 0.6)

    def draw(self) -> None:
        if not self.has_appeared:
            return
        state, pookie = self.stage.game.state, self.stage.couple.shown_pookie_name
        news = tr("{pookie} did not get home.") if state.rescue else tr("The castle has fallen.")
        comfort = tr("Have a hug, and try again: you keep all that you had before this wave.")
        if state.level.endless and (waves := waves_beaten(state)):
            comfort = ngettext(
                "Together you beat {count} wave!", "Together you beat {count} waves!", waves
            ).format(count=waves)
            if state.retries:
                comfort += " " + tr("Only those before your first retry count for the record.")
        if state.home_night:
            comfort = tr("It costs nothing: by morning Home will be just as you left it.")
        line = f"{news.format(pookie=pookie)} {comfort}"
        widgets.dim(self.app.hud, min(0.55, (self.age - _WAIT_SECONDS) * 2))
        hill = self.draw_frame(tr("Oh, snow!"), line, colours.LILAC)
        self.draw_family(hill, "defeat", with_pookie=not state.rescue)
        if state.rescue:
            self._draw_getaway(hill.right - 78, hill.y + _FEET)

    def _draw_getaway(self, x: float, feet: float) -> None:
        hud, thief = self.app.hud, self.stage.game.rules.rescue.thief
        self.draw_actor(hud.sprites[f"enemies/{thief}.carry"].at(self.age), x, feet)
        hud.sprite(self.stage.pookie("carried"), x, feet - 2 * ON_A_THIEF, self.age, scale=2)

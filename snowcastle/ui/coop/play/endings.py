"""The panels that end a run: hearts and a closing line after a win, another try after a loss."""

import math
from collections.abc import Callable, Sequence

from snowcastle.rules.coop import queries
from snowcastle.rules.coop.state import SEATS
from snowcastle.storage.campaign import waves_beaten
from snowcastle.ui.arena.looks import hero_animation
from snowcastle.ui.coop.campaign.places import counted
from snowcastle.ui.coop.play.effects import CONFETTI
from snowcastle.ui.coop.play.friends import ON_A_THIEF
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.colours import Colour
from snowcastle.ui.kit.font import LINE_HEIGHT, wrapped
from snowcastle.ui.kit.hud import Box
from snowcastle.ui.kit.input import Press
from snowcastle.ui.kit.menu import Item, Menu
from snowcastle.ui.kit.particles import Particles
from snowcastle.ui.kit.screen import Overlay

_WIDTH, _INNER = 320, 292
# The last blow is seen to land first, and the keys that were being hammered choose nothing.
_WAIT_SECONDS, _DEAF_SECONDS = 1.2, 1.8
_HEART_SECONDS = 0.5


class Ending(Overlay):
    pauses = False

    def __init__(self, stage: Stage, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(stage.app)
        self.stage, self.menu = stage, Menu(stage.app, items)

    def on_press(self, press: Press) -> None:
        if self.age > _DEAF_SECONDS:
            self.menu.handle(press)

    def draw_frame(self, title: str, line: str, ink: Colour, room: int) -> Box | None:
        """Draws what both endings have, and returns the room that is left for the rest."""
        hud, shown = self.app.hud, self.age - _WAIT_SECONDS
        if shown < 0:
            return None
        words = len(wrapped(line, _INNER)) * LINE_HEIGHT["body"]
        notes = max(len(wrapped(each.note, _INNER)) for each in self.menu.items)
        height = 50 + words + room + self.menu.height + notes * LINE_HEIGHT["body"] + 6
        box = hud.middle(_WIDTH, height)
        box = box._replace(y=box.y - 6 + round(30 * max(0, 1 - shown / 0.25) ** 2))
        middle = box.centre[0]
        widgets.dim(hud, min(0.55, shown * 2))
        widgets.panel(hud, box, ink)
        for drop, colour in ((2, colours.darker(colours.darker(ink))), (0, colours.lighter(ink))):
            hud.text(title, middle, box.y + 14 + drop, colour, "big", "centre", scale=2)
        hud.paragraph(line, middle, box.y + 38, _INNER, colours.FROST, align="centre")
        rest = Box(box.x + 14, box.y + 42 + words, _INNER, room)
        self.menu.draw(box.x + 50, rest.bottom + 4, _WIDTH - 100)
        note_y = rest.bottom + self.menu.height + 8
        hud.paragraph(self.menu.current.note, middle, note_y, _INNER, colours.LILAC, align="centre")
        hint = self.app.inputs.nav_prompt("confirm"), "Choose"
        widgets.hint_row(hud, [hint], middle, box.bottom + 6)
        return rest

    def draw_family(
        self, x: float, feet: float, pose: str, pookie: str | None, scale: int = 1
    ) -> None:
        hud = self.app.hud
        hud.oval(x, feet - 1, 48 * scale, 5 * scale, colours.INDIGO)
        if pookie:
            hud.sprite(self.stage.pookie(pookie), x, feet, self.age, scale=scale)
        for seat in SEATS:
            hero = hero_animation(hud.sprites, self.stage.couple.players[seat].look, pose)
            aside = (27 if seat else -27) * scale
            hud.sprite(hero.at(self.age + seat * 0.2), x + aside, feet, scale=scale)


class Victory(Ending):
    def __init__(self, stage: Stage, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(stage, items)
        state, proud = stage.game.state, stage.game.rules.proud_health
        self._hearts = (
            ("You won", True),
            ("No retries", state.retries == 0),
            (f"Castle kept\nabove {proud:.0%}", state.lowest_health >= proud),
        )
        self._awarded = 0
        self._confetti = Particles()
        stage.app.audio.music("victory")
        stage.arena_view.cheer(math.inf)

    def update(self, seconds: float) -> None:
        hud = self.app.hud
        self._confetti.update(seconds)
        due = min(queries.hearts(self.stage.game), int((self.age - _WAIT_SECONDS) / _HEART_SECONDS))
        if due > self._awarded:
            self._awarded += 1
            self.app.audio.play("star")
            self.stage.rumble(0.4, 0.1)
            for x in (hud.width // 2 - _WIDTH // 2, hud.width // 2 + _WIDTH // 2):
                self._confetti.burst(x, hud.height // 3, CONFETTI, 70, 170, gravity=90, life=2)

    def draw(self) -> None:
        hud, stage = self.app.hud, self.stage
        line = stage.game.state.level.outro or "The castle stands, and so do you."
        room = self.draw_frame(f"{stage.couple.pookie_name} is safe!", line, colours.PINK, 146)
        if room is None:
            return
        self.draw_family(room.centre[0], room.y + 80, "cheer", "cheer", scale=2)
        earned = 0
        for index, (words, won) in enumerate(self._hearts):
            earned += won
            lit = won and earned <= self._awarded
            x, y = room.centre[0] + (index - 1) * 76, room.y + 96
            bob = lit * round(math.sin(self.age * 4 + index))
            hud.sprite("ui/heart_big" if lit else "ui/heart_big_empty", x - 15, y + bob, scale=2)
            ink = colours.BLUSH if lit else colours.DUSK
            hud.paragraph(words, x, y + 32, 74, ink, "small", "centre")
        self._confetti.draw(hud)


class Defeat(Ending):
    def __init__(self, stage: Stage, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(stage, items)
        stage.app.audio.music("defeat")
        stage.rumble(1, 0.6)

    def draw(self) -> None:
        state, pookie = self.stage.game.state, self.stage.couple.pookie_name
        line = f"{pookie} did not get home." if state.rescue else "The castle has fallen."
        if state.level.endless and (waves := waves_beaten(state)):
            line += f" Together you beat {counted(waves, 'wave')}!"
        else:
            line += " Have a hug, and try again: you keep all that you had before this wave."
        if room := self.draw_frame("Oh, snow!", line, colours.LILAC, 50):
            x, feet = room.centre[0], room.y + 44
            self.draw_family(x, feet, "idle", None if state.rescue else "worry")
            if state.rescue:
                self._draw_getaway(room.right - 50, feet)

    def _draw_getaway(self, x: float, feet: float) -> None:
        hud, thief = self.app.hud, self.stage.game.rules.rescue.thief
        hud.oval(x, feet - 1, 12, 3, colours.INDIGO)
        hud.sprite(f"foes/{thief}.carry", x, feet, self.age)
        hud.sprite(self.stage.pookie("carried"), x, feet - ON_A_THIEF, self.age)

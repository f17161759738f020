"""The panels that the two share: the castle, the wave, the boss and the Love meter."""

import math

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.coop import queries
from snowcastle.rules.engine.clock import clock
from snowcastle.ui.coop.play.context import PlayContext

HURRY_SECONDS = 5

_WIDTH = 112
_GAP, _NOTCH_HEIGHT = 60, 42
_DRAIN_PER_SECOND = 0.25


class Gauge:
    """A bar on which what was just lost lingers in white."""

    def __init__(self) -> None:
        self._trail = 0.0

    def update(self, seconds: float) -> None:
        self._trail -= _DRAIN_PER_SECOND * seconds

    def draw(self, stage: PlayContext, box: Box, part: float, colour: Colour) -> None:
        self._trail = max(self._trail, part)
        widgets.bar(stage.app.hud, box, part, colour, notches=5)
        start, end = round(box.width * part), round(box.width * self._trail)
        stage.app.hud.rect(box.x + start, box.y, end - start, box.height, colours.SNOW)


class Readouts:
    def __init__(self, stage: PlayContext) -> None:
        self._stage, self._hud, self._game = stage, stage.app.hud, stage.game
        self._castle, self._boss = Gauge(), Gauge()
        self._love = stage.game.state.love
        self._subwaves = 1
        """Remembered, so that the last wave's pips stay after it is won."""

    def update(self, seconds: float) -> None:
        self._castle.update(seconds)
        self._boss.update(seconds)
        self._love += (self._game.state.love - self._love) * min(1, 8 * seconds)

    @property
    def notch(self) -> Box | None:
        """The gap in the top row, unless a boss's panel fills it."""
        if queries.boss(self._game):
            return None
        return Box(self._hud.width // 2 - _GAP, 0, 2 * _GAP, _NOTCH_HEIGHT)

    def draw(self) -> None:
        middle = self._hud.width // 2
        self._draw_castle(Box(middle - _GAP - _WIDTH, 6, _WIDTH, 25))
        if self._game.state.upcoming:
            self._draw_grace(Box(middle + _GAP, 6, _WIDTH, 39))
        else:
            self._draw_wave(Box(middle + _GAP, 6, _WIDTH, 25))
        self._draw_boss(Box(middle - _WIDTH // 2, 6, _WIDTH, 25))
        self._draw_love(Box(middle - 66, self._hud.height - 25, 132, 20))

    def _draw_castle(self, box: Box) -> None:
        hud, game, keep = self._hud, self._game, self._game.keep
        if (rescue := game.state.rescue) and not game.outcome:
            left = max(0, rescue.ends_at - game.now)
            if thief := game.state.arena.enemies.get(rescue.thief or 0):
                # Reaching the forest ends the chase sooner than the clock would.
                left = min(left, math.dist((thief.x, thief.y), rescue.escape) / thief.speed)
            widgets.panel(hud, box, self._pulse(colours.RED, colours.CREAM))
            hud.centred(self._stage.pookie("icon"), box.x + 11, box.y + 15)
            hud.text("Rescue!", box.x + 21, box.y + 7, colours.CREAM)
            hud.text(clock(math.ceil(left)), box.right - 5, box.y + 7, align="right")
            part = left / game.rules.rescue.seconds
            widgets.bar(hud, Box(box.x + 21, box.y + 15, 86, 6), part, colours.AMBER)
            return
        part = keep.health / keep.max_health
        struck = game.now - keep.hit_at < 0.4
        widgets.panel(hud, box, colours.RED if struck else colours.DUSK)
        hud.sprite("ui/castle", box.x + 4, box.y + 10)
        health = f"{math.ceil(keep.health)}/{round(keep.max_health)}"
        hud.text("Castle", box.x + 21, box.y + 7, colours.MIST)
        hud.text(health, box.right - 5, box.y + 7, align="right")
        colour = colours.MINT if part > 0.5 else colours.GOLD if part > 0.25 else colours.RED
        self._castle.draw(self._stage, Box(box.x + 21, box.y + 15, 86, 6), part, colour)

    def _draw_wave_number(self, box: Box, number: int) -> None:
        hud, level = self._hud, self._game.state.level
        width = hud.text(f"Wave {number}", box.x + 6, box.y + 7, colours.GOLD, "big")
        if not level.endless:
            hud.text(f"/{len(level.waves)}", box.x + 8 + width, box.y + 9, colours.LILAC)

    def _draw_wave(self, box: Box) -> None:
        hud, schedule = self._hud, self._game.state.schedule
        widgets.panel(hud, box)
        self._draw_wave_number(box, schedule.waves_started)
        width = hud.text(str(schedule.enemies_left), box.right - 5, box.y + 8, align="right")
        hud.sprite("ui/skull", box.right - width - 16, box.y + 7)
        if schedule.running:
            self._subwaves = len(schedule.running[0].wave.subwaves)
        count = self._subwaves
        now = schedule.running[0].subwave if schedule.running else count + 1
        left, span = box.x + 10, box.width - 20
        hud.rect(left, box.y + 19, span, 1, colours.TWILIGHT)
        hud.rect(left, box.y + 19, span * min(now - 1, count) // count, 1, colours.AMBER)
        for index in range(count):
            pip = "ui/pip" if index + 1 < now else "ui/pip_now" if index < now else "ui/pip_later"
            hud.centred(pip, left + span * index // count, box.y + 19)
        hud.centred("ui/heart" if now > count else "ui/heart_empty", left + span, box.y + 19)

    def _draw_grace(self, box: Box) -> None:
        hud, state = self._hud, self._game.state
        left = state.schedule.grace_left
        hurry = left is not None and left <= HURRY_SECONDS
        widgets.panel(hud, box, self._pulse(colours.RED, colours.GOLD) if hurry else colours.GOLD)
        self._draw_wave_number(box, state.schedule.waves_started + 1)
        if left is None:
            hud.text("No rush", box.right - 5, box.y + 9, colours.MIST, align="right")
        else:
            ink = colours.RED if hurry else colours.SNOW
            hud.text(clock(math.ceil(left)), box.right - 5, box.y + 7, ink, "big", "right")
        if controls := self._stage.prompts("heart"):
            hint = controls, "Both hold: start" if len(controls) > 1 else "Hold to start"
            if widgets.hint_width(hud, hint) > box.width - 4:
                hint = controls, "Start"
            widgets.hint_row(hud, [hint], box.centre[0], box.y + 18)
        else:
            hud.text("Getting ready", box.centre[0], box.y + 21, colours.MIST, align="centre")
        held = Box(box.x + 6, box.y + 32, box.width - 12, 3)
        widgets.bar(hud, held, state.hearts_held, colours.PINK)

    def _draw_boss(self, box: Box) -> None:
        boss = queries.boss(self._game)
        if boss is None:
            return
        hud = self._hud
        widgets.panel(hud, box, colours.CRIMSON)
        hud.centred(f"enemies/{boss.kind}.icon", box.x + 11, box.y + 15)
        hud.text(self._game.content.enemies[boss.kind].title, box.x + 21, box.y + 7, colours.CREAM)
        hud.text(str(math.ceil(boss.health)), box.right - 5, box.y + 7, align="right")
        bar = Box(box.x + 21, box.y + 15, 86, 6)
        self._boss.draw(self._stage, bar, boss.health / boss.max_health, colours.RED)

    def _draw_love(self, box: Box) -> None:
        hud, game = self._hud, self._game
        full = game.state.love >= 1
        controls = self._stage.prompts("heart")
        if full and controls and not game.in_grace:
            self._draw_heartburst_offer(box)
            return
        widgets.panel(hud, box, colours.PINK)
        swelling = full or game.state.love - self._love > 0.004
        hud.sprite("ui/heart_big", box.x + 3, box.y + 5, flash=0.5 * swelling * (not full))
        hud.text("Love", box.x + 22, box.y + 10, colours.BLUSH)
        colour = self._pulse(colours.PINK, colours.BLUSH) if swelling else colours.PINK
        widgets.bar(hud, Box(box.x + 45, box.y + 9, 82, 7), self._love, colour, notches=5)

    def _draw_heartburst_offer(self, box: Box) -> None:
        hud, controls = self._hud, self._stage.prompts("heart")
        words = "Both hold: Heartburst!" if len(controls) > 1 else "Hold: Heartburst!"
        width = text_width(words) + 60
        box = box._replace(x=(hud.width - width) // 2, width=width)
        widgets.panel(hud, box, self._pulse(colours.PINK, colours.CREAM))
        held = round((width - 2) * self._game.state.hearts_held)
        hud.rect(box.x + 1, box.y + 6, held, box.height - 7, colours.BERRY)
        hud.sprite("ui/heart_big", box.x + 3, box.y + 4 + (self._stage.seconds % 0.5 < 0.25))
        widgets.hint(hud, (controls, words), box.x + 23, box.y + 7, colours.CREAM)

    def _pulse(self, first: Colour, second: Colour) -> Colour:
        return colours.mix(first, second, 0.5 + 0.5 * math.sin(self._stage.seconds * 7))

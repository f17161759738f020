"""The parts of the strip that the two share: the keep, the wave or its boss, and the Love meter."""

import math

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import Font, shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.coop import queries
from snowcastle.rules.engine.clock import clock
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud.strip import StripLayout

HURRY_SECONDS = 5

_MARGIN, _ICON = 5, 17
_DRAIN_PER_SECOND = 0.25


class Gauge:
    """A bar on which what was just lost lingers in white."""

    def __init__(self) -> None:
        self._trail = 0.0

    def update(self, seconds: float) -> None:
        self._trail -= _DRAIN_PER_SECOND * seconds

    def draw(self, hud: Hud, box: Box, part: float, colour: Colour) -> None:
        self._trail = max(self._trail, part)
        widgets.bar(hud, box, part, colour, notches=5)
        start, end = round(box.width * part), round(box.width * self._trail)
        hud.rect(box.x + start, box.y, end - start, box.height, colours.SNOW)


def _draw_shield(hud: Hud, x: float, y: float) -> None:
    rows = [
        Box(x, y, 7, 5),
        Box(x + 1, y + 5, 5, 1),
        Box(x + 2, y + 6, 3, 1),
        Box(x + 3, y + 7, 1, 1),
    ]
    hud.rects([row.inset(-1) for row in rows], colours.INK)
    hud.rects(rows, colours.GOLD)
    hud.rects([(x + 3, y + 1, 1, 5), (x + 1, y + 2, 5, 1)], colours.CREAM)


class Readouts:
    def __init__(self, stage: PlayContext) -> None:
        self._stage, self._hud, self._game = stage, stage.app.hud, stage.game
        self._keep, self._boss = Gauge(), Gauge()
        self._love = stage.game.state.love
        self._subwaves = 1
        """Remembered, so that the last wave's pips stay after it is won."""

    def update(self, seconds: float) -> None:
        self._keep.update(seconds)
        self._boss.update(seconds)
        self._love += (self._game.state.love - self._love) * min(1, 8 * seconds)

    def draw(self, layout: StripLayout) -> None:
        self._draw_keep(layout.keep)
        if self._game.state.upcoming:
            self._draw_grace(layout.wave)
        elif boss := queries.boss(self._game):
            self._draw_boss(layout.wave, boss)
        else:
            self._draw_wave(layout.wave)
        self._draw_love(layout.love)

    def _draw_meter(self, box: Box, icon: str, label: str, figure: str, ink: Colour) -> Box:
        """An icon, with a label and a figure over a bar. Returns the bar's place."""
        hud, width = self._hud, int(box.width) - 2 * _MARGIN - _ICON
        bar = Box(box.x + _MARGIN + _ICON, box.y + 13, width, 7)
        hud.centred(icon, box.x + _MARGIN + 7, box.y + 13)
        hud.text(shortened(label, width - text_width(figure) - 2), bar.x, box.y + 4, ink)
        hud.text(figure, bar.right, box.y + 4, align="right")
        return bar

    def _light_up(self, box: Box, colour: Colour, part: float = 1) -> None:
        self._hud.rect(box.x + 1, box.y + 1, round((box.width - 1) * part), box.height, colour)

    def _draw_keep(self, box: Box) -> None:
        game, keep = self._game, self._game.keep
        if (rescue := game.state.rescue) and not game.outcome:
            left = max(0, rescue.ends_at - game.now)
            if thief := game.state.arena.enemies.get(rescue.thief or 0):
                # Reaching the forest ends the chase sooner than the clock would.
                left = min(left, math.dist((thief.x, thief.y), rescue.escape) / thief.speed)
            self._light_up(box, self._pulse(colours.NIGHT, colours.CRIMSON))
            icon, time = self._stage.pookie("icon"), clock(math.ceil(left))
            bar = self._draw_meter(box, icon, tr("Rescue!"), time, colours.CREAM)
            widgets.bar(self._hud, bar, left / game.rules.rescue.seconds, colours.AMBER)
            return
        if game.now - keep.hit_at < 0.4 and not game.outcome:
            self._light_up(box, colours.mix(colours.NIGHT, colours.CRIMSON, 0.6))
        part, health = keep.health / keep.max_health, str(math.ceil(keep.health))
        bar = self._draw_meter(box, "ui/castle", tr("Keep"), health, colours.MIST)
        if game.layout.shelters_keep:
            _draw_shield(self._hud, bar.x - 9, bar.y)
        colour = colours.ICE if part > 0.5 else colours.GOLD if part > 0.25 else colours.RED
        self._keep.draw(self._hud, bar, part, colour)

    def _draw_wave_number(self, box: Box, number: int) -> None:
        hud, level, x = self._hud, self._game.state.level, box.x + _MARGIN
        x += hud.text(tr("Wave {number}").format(number=number), x, box.y + 3, colours.GOLD, "big")
        if not level.endless:
            hud.text(f"/{len(level.waves)}", x + 2, box.y + 5, colours.MIST)

    def _draw_wave(self, box: Box) -> None:
        hud, schedule, right = self._hud, self._game.state.schedule, box.right - _MARGIN
        self._draw_wave_number(box, schedule.waves_started)
        width = hud.text(str(schedule.enemies_left), right, box.y + 3, font="big", align="right")
        hud.sprite("ui/skull", right - width - 11, box.y + 3)
        if schedule.running:
            self._subwaves = len(schedule.running[0].wave.subwaves)
        count = self._subwaves
        now = schedule.running[0].subwave if schedule.running else count + 1
        left, span, y = box.x + 10, box.width - 20, box.y + 17
        hud.rect(left, y, span, 1, colours.TWILIGHT)
        hud.rect(left, y, span * min(now - 1, count) // count, 1, colours.AMBER)
        for index in range(count):
            pip = "ui/pip" if index + 1 < now else "ui/pip_now" if index < now else "ui/pip_later"
            hud.centred(pip, left + span * index // count, y)
        hud.centred("ui/heart" if now > count else "ui/heart_empty", left + span, y)

    def _draw_grace(self, box: Box) -> None:
        hud, state, right = self._hud, self._game.state, box.right - _MARGIN
        self._light_up(box, colours.darker(colours.BERRY), state.hearts_held)
        self._draw_wave_number(box, state.schedule.waves_started + 1)
        if (left := state.schedule.grace_left) is None:
            hud.text(tr("No rush"), right, box.y + 5, colours.MIST, align="right")
        else:
            ink = (
                self._pulse(colours.CORAL, colours.CREAM) if left <= HURRY_SECONDS else colours.SNOW
            )
            hud.text(clock(math.ceil(left)), right, box.y + 3, ink, "big", "right")
        if self._stage.devices:
            both = len(self._stage.devices) > 1
            self._draw_hold(
                box, tr("Both hold: start") if both else tr("Hold to start"), tr("Start")
            )
        else:
            hud.text(tr("Getting ready"), box.centre[0], box.y + 15, colours.MIST, align="centre")

    def _draw_boss(self, box: Box, boss: Enemy) -> None:
        title = tr(self._game.content.enemies[boss.kind].title)
        health = str(math.ceil(boss.health))
        if text_width(f"{title} {health}") > box.width - 2 * _MARGIN - _ICON:
            health = ""  # the bar says as much, and the name would be cut short
        bar = self._draw_meter(box, f"enemies/{boss.kind}.icon", title, health, colours.CORAL)
        self._boss.draw(self._hud, bar, boss.health / boss.max_health, colours.RED)

    def _draw_love(self, box: Box) -> None:
        hud, state = self._hud, self._game.state
        if state.love >= 1 and self._stage.devices and not self._game.in_grace:
            self._light_up(box, self._pulse(colours.INDIGO, colours.darker(colours.BERRY)))
            self._light_up(box, colours.BERRY, state.hearts_held)
            title = tr("Heartburst!")
            font: Font = "big" if text_width(title, "big") < box.width - 4 else "small"
            hud.text(title, box.centre[0], box.y + 3, colours.CREAM, font, "centre")
            both = len(self._stage.devices) > 1
            self._draw_hold(box, tr("Both hold") if both else tr("Hold"), tr("Hold"))
            return
        swelling = state.love >= 1 or state.love - self._love > 0.004
        bar = self._draw_meter(box, "ui/heart_big", tr("Love"), "", colours.BLUSH)
        colour = self._pulse(colours.PINK, colours.BLUSH) if swelling else colours.PINK
        widgets.bar(hud, bar, self._love, colour, notches=5)

    def _draw_hold(self, box: Box, *wordings: str) -> None:
        """The Heart buttons, with the first of these wordings that fits."""
        hints = [(self._stage.prompts("heart"), words) for words in (*wordings, "")]
        fitting = (each for each in hints if widgets.hint_width(self._hud, each) <= box.width - 4)
        widgets.hint_row(self._hud, [next(fitting, hints[-1])], box.centre[0], box.y + 12)

    def _pulse(self, first: Colour, second: Colour) -> Colour:
        return colours.mix(first, second, 0.5 + 0.5 * math.sin(self._stage.seconds * 7))

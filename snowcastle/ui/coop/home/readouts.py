"""The shared part of the strip at Home by day: the allowance, and the way into the night."""

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.rules.coop.home.day import HomeByDay
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud.readouts import Readouts
from snowcastle.ui.coop.play.hud.strip import StripLayout


class DayReadouts(Readouts):
    def __init__(self, stage: PlayContext, day: HomeByDay, next_night: int, hearts: int) -> None:
        super().__init__(stage)
        self._day, self._next_night, self._hearts = day, next_night, hearts

    def draw(self, layout: StripLayout) -> None:
        hud, day, box = self._hud, self._day, layout.wave
        built = f"{day.spent}/{day.allowance}"
        bar = self._draw_meter(layout.keep, "ui/castle", tr("Built"), built, colours.MIST)
        widgets.bar(hud, bar, min(1, day.spent / day.allowance), colours.GOLD)
        self._light_up(box, colours.darker(colours.BERRY), day.state.hearts_held)
        night = tr("Night {number}").format(number=self._next_night)
        hud.text(night, box.centre[0], box.y + 3, colours.GOLD, "big", "centre")
        both = len(self._stage.devices) > 1
        self._draw_hold(box, tr("Both hold: defend") if both else tr("Hold to defend"))
        rows = (("ui/heart", self._hearts), ("home/moon", self._next_night - 1))
        for number, (icon, count) in enumerate(rows):
            x, y = layout.love.x + 12 + number * layout.love.width // 2, layout.love.centre[1]
            hud.centred(icon, x, y)
            hud.text(str(count), x + 9, y - 3, colours.SNOW, "big")

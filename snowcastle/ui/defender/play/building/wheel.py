"""The ring of tools round a player's cursor, for everything that has no button of its own."""

import cmath
import math
from functools import partial
from typing import NamedTuple

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import LABELS
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages
from snowcastle.system.input import Press
from snowcastle.system.input.devices import STEPS
from snowcastle.ui.defender import style
from snowcastle.ui.defender.chooser import Option
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.building.panel import Panel
from snowcastle.ui.defender.play.building.planner import Planner
from snowcastle.ui.defender.play.controls import Action, Controls
from snowcastle.ui.defender.play.session import Session

_RADIUS, _BUTTON, _RIM = 50, 23, 66
_NOTE_ROOM = 30
_FIRM_TILT = 0.6


class _Tool(NamedTuple):
    action: Action
    icon: str
    title: str
    note: str
    command: messages.Command | None = None
    """What must be legal for it to be chosen."""


class Wheel(Panel):
    def __init__(self, session: Session, planner: Planner) -> None:
        """While the guide asks for a tool, it opens on that one, as the others have only icons."""
        super().__init__(session, planner)
        world, actions = self.world, [tool.action for tool in self._tools()]
        if world.state.advised and world.state.escape_open:
            self.chooser.index = actions.index("leave")
        elif world.state.advised and not (world.continuous or world.wave):
            self.chooser.index = actions.index("start_wave")

    @property
    def size(self) -> tuple[int, int]:
        return 2 * _RIM, 2 * _RIM + _NOTE_ROOM

    def subject(self) -> object:
        return None

    def place(self, keep_clear: list[Box]) -> None:
        """Round the cursor, unless the other player is there."""
        hud, (x, y) = self.app.hud, self.app.world.to_hud(*self.planner.place)
        centred = style.on_screen(hud, Box(x - _RIM, max(27, y - _RIM), *self.size))
        if any(map(centred.overlaps, keep_clear)):
            super().place(keep_clear)
        else:
            self.corner = centred.x, centred.y

    def options(self) -> list[Option]:
        tools, (x, y), options = self._tools(), self._middle, []
        for index, tool in enumerate(tools):
            place = _RADIUS * _direction(index, len(tools))
            left, top = round(x + place.real) - _BUTTON // 2, round(y + place.imag) - _BUTTON // 2
            refusal = self.session.why_not(tool.command) if tool.command else None
            options.append(
                Option(
                    Box(left, top, _BUTTON, _BUTTON),
                    tool.title,
                    partial(self._use, tool.action),
                    refusal=refusal,
                    note=tool.note,
                    paint=partial(self._paint, tool.icon, refusal is None),
                )
            )
        return options

    def update(self, controls: Controls) -> None:
        pad = controls.pad
        if pad and not any(map(pad.held, STEPS)) and math.hypot(*pad.move) > _FIRM_TILT:
            self._point(range(len(self._tools())), complex(*pad.move))

    def handle(self, press: Press, action: Action | None) -> None:
        """A key or the d-pad moves one place round the ring. A stick points, in `update`."""
        if action == "select":
            super().handle(press, action)
        elif not press.button or (
            press.device and press.action and press.device.held(press.action)
        ):
            index = self.chooser.index
            self._point([index + 1, index - 1, index], complex(*press.step))

    def draw_frame(self, in_company: bool) -> None:
        hud, (x, y), player = self.app.hud, self._middle, self.planner.player
        hud.hotspot(Box(x - _RADIUS, y - _RADIUS, 2 * _RADIUS, 2 * _RADIUS), self._close)
        hud.oval(x, y, _RIM, _RIM, style.SLATE, 0.92, depth=LABELS)
        rim = style.PLAYER_COLOURS[player] if in_company else style.TAN
        hud.ring(x, y, _RIM + 1, _RIM + 1, colours.INK, thickness=4, depth=LABELS)
        hud.ring(x, y, _RIM, _RIM, rim, thickness=2, depth=LABELS)

    def draw(self, marks: Marks) -> None:
        hud, (x, y), option = self.app.hud, self._middle, self.chooser.current
        lines = style.evenly_wrapped(option.label, 66)
        for index, line in enumerate(lines):
            top = y - 3 - (len(lines) - 1) * 5 + index * 11
            style.fitted(hud, line, x, top, 70, colours.GOLD, "body", "centre")
        note = (option.refusal, style.SALMON) if option.refusal else (option.note, colours.FROST)
        style.bubble(hud, [note], x, 0, y + _RIM + 3)

    @property
    def _middle(self) -> tuple[float, float]:
        return self.box.x + _RIM, self.box.y + _RIM

    def _tools(self) -> list[_Tool]:
        """Clockwise from the top."""
        session, world, player = self.session, self.world, self.planner.player
        stamp = tr("Stamp off") if self.planner.stamp else tr("Stamp")
        reach = tr("Hide reach") if session.shows_reach else tr("Show reach")
        wave = _Tool("briefing", "briefing", tr("Briefing"), tr("What is coming, and your goal."))
        if not world.continuous:
            note, start = tr("Ends the build phase."), messages.StartWave(player)
            wave = _Tool("start_wave", "horn", tr("Start Wave"), note, start)
        leave, raise_all = messages.Leave(player), messages.UpgradeAll()
        raising, undoing = wording.about_upgrade_all(world), wording.about_undo(world, player)
        return [
            _Tool("shop", "swift_towers", tr("Upgrades"), tr("Spend this run's ore.")),
            _Tool("upgrade_all", "upgrade_all", tr("Upgrade all"), raising, raise_all),
            _Tool("stamp", "stamp", stamp, tr("Each piece comes with copies of two towers.")),
            _Tool("map", "map", tr("Whole map"), tr("See all the land, and jump to a place.")),
            _Tool("reach", "reach", reach, tr("How far enemies get, and which towers idle.")),
            wave,
            _Tool("leave", "flag", session.leave_word, tr("End the run and bank its ore."), leave),
            _Tool("relics", "relic", tr("Relics"), wording.about_relics(world)),
            _Tool("ping", "ping", tr("Ping"), tr("Points this place out.")),
            _Tool("undo", "undo", tr("Undo"), undoing, messages.Undo(player)),
        ]

    def _point(self, among: range | list[int], push: complex) -> None:
        count = len(self._tools())
        best = max(among, key=lambda index: round((_direction(index, count) / push).real, 6))
        if best % count != self.chooser.index:
            self.chooser.index = best % count
            self.app.audio.play("menu_move")

    def _paint(self, icon: str, enabled: bool, box: Box, chosen: bool) -> None:
        ramp = style.DULL if not enabled else style.BRASS if chosen else style.DARK_TIMBER
        edge = colours.SNOW if chosen else colours.INK
        style.raised(self.app.hud, box.inset(-2 * chosen), ramp, edge)
        tint = colours.WHITE if enabled else colours.LILAC
        self.app.hud.centred(f"defender/{icon}", box.centre[0], box.centre[1] - 1, tint=tint)

    def _use(self, action: Action) -> None:
        self._close()
        self.session.perform(action, self.planner.player)

    def _close(self) -> None:
        self.finished = True


def _direction(index: int, count: int) -> complex:
    return cmath.rect(1, math.tau * index / count - math.pi / 2)

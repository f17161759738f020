"""The notice that explains the warm-up, with each person's controls and whether they are ready."""

from collections.abc import Callable, Mapping
from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes.state import LanesState
from snowcastle.system.input import Device
from snowcastle.ui.lanes.hint_table import HintTable
from snowcastle.ui.lanes.match_layout import CARD_HEIGHT
from snowcastle.ui.lanes.roster import LIVERIES, Roster

_NARROWEST, _ROW = 420, 12
_NAME_LEFT, _MARGIN = 18, 8
_NOT_READY = N_("When ready")


def draw_warm_up(
    hud: Hud,
    state: LanesState,
    roster: Roster,
    devices: Mapping[int, Device],
    spare: list[Device],
    top: float,
    toggle_ready: Callable[[int], object],
) -> None:
    """The `spare` devices could still join."""
    names = {seat: roster.name(seat) for seat in sorted(devices)}
    rows = [_hints_for(devices[seat]) for seat in names]
    table, names_end = HintTable(hud, rows), _NAME_LEFT + max(map(text_width, names.values()))
    width = min(max(_NARROWEST, names_end + table.least_width + _MARGIN), hud.width - 4)
    height = 19 + (len(devices) + bool(spare)) * _ROW
    top = min(top, hud.height - CARD_HEIGHT - 3 - height)
    box = Box((hud.width - width) // 2, top, width, height)
    widgets.panel(hud, box, colours.AMBER, snow=False)
    advice = tr("Gear is free for now: try it on the dummies. Stand on a mat to pick a team.")
    if not state.is_picking_teams:
        advice = tr("A new round: everyone starts afresh, on the same teams.")
    hud.text(advice, box.centre[0], box.y + 5, colours.FROST, "body", "centre")
    y = box.y + 17
    for row, (seat, name) in enumerate(names.items()):
        player = state.players[seat]
        hud.centred(f"lanes/emblem.{player.team}", box.x + 10, y + 5)
        hud.text(name, box.x + _NAME_LEFT, y + 3, LIVERIES[player.team].light)
        lefts = table.lefts(row, box.x + names_end, box.right - _MARGIN)
        *controls, ((button, _), x) = zip(rows[row], lefts, strict=True)
        for hint, left in controls:
            widgets.hint(hud, hint, left, y)
        hud.hotspot(Box(x, y, box.right - x, widgets.PROMPT_HEIGHT), partial(toggle_ready, seat))
        words, ink = (
            (tr("Ready!"), colours.LIME) if player.ready else (tr(_NOT_READY), colours.GOLD)
        )
        x += widgets.hint(hud, (button, words), x, y, ink)
        if player.ready:
            hud.centred("lanes/tick", x + 9, y + 5)
        y += _ROW
    if spare:
        prompts = list(dict.fromkeys(device.prompt("use") for device in spare))
        widgets.hint_row(hud, [(prompts, tr("Join, in a bot's place"))], box.centre[0], y)


def _hints_for(device: Device) -> list[widgets.Hint]:
    return [
        (device.move_prompts(), tr("Move")),
        (device.prompt("throw"), tr("Throw")),
        (device.prompt("slide"), tr("Slide")),
        (device.prompt("use"), tr("Shop")),
        (device.prompt("menu"), tr(_NOT_READY)),
    ]

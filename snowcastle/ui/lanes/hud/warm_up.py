"""The notice that explains the warm-up, with each person's controls and whether they are ready."""

from collections.abc import Callable, Mapping
from functools import partial

from snowcastle.rules.lanes.state import LanesState
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.font import shortened
from snowcastle.ui.kit.hud import Box, Hud
from snowcastle.ui.kit.input import Device
from snowcastle.ui.lanes.roster import LIVERIES, Roster
from snowcastle.ui.lanes.stage import CARD_HEIGHT

_WIDTH, _ROW = 420, 12
_NAME_LEFT, _SHORTEST_NAME = 18, 16
_COLUMN_ENDS = (158, 213, 265, 315)
_ADVICE = "Gear is free for now: try it on the dummies. Stand on a mat to pick a team."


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
    rows = len(devices) + bool(spare)
    height = 19 + rows * _ROW
    top = min(top, hud.height - CARD_HEIGHT - 3 - height)
    box = Box((hud.width - _WIDTH) // 2, top, _WIDTH, height)
    widgets.panel(hud, box, colours.AMBER, snow=False)
    hud.text(_ADVICE, box.centre[0], box.y + 5, colours.FROST, "body", "centre")
    y = box.y + 17
    for seat, device in sorted(devices.items()):
        player = state.players[seat]
        hud.centred(f"lanes/emblem.{player.team}", box.x + 10, y + 5)
        hints: list[widgets.Hint] = [
            (device.move_prompts(), "Move"),
            (device.prompt("throw"), "Throw"),
            (device.prompt("slide"), "Slide"),
            (device.prompt("use"), "Shop"),
        ]
        room = _COLUMN_ENDS[0] - widgets.hint_width(hud, hints[0]) - _NAME_LEFT - 4
        name = shortened(roster.name(seat), max(_SHORTEST_NAME, room))
        hud.text(name, box.x + _NAME_LEFT, y + 3, LIVERIES[player.team].light)
        for hint, right in zip(hints, _COLUMN_ENDS, strict=True):
            widgets.hint(hud, hint, box.x + right - widgets.hint_width(hud, hint), y)
        ready = Box(box.right - 88, y, 84, widgets.PROMPT_HEIGHT)
        hud.hotspot(ready, partial(toggle_ready, seat))
        words, ink = ("Ready!", colours.LIME) if player.ready else ("When ready", colours.GOLD)
        width = widgets.hint(hud, (device.prompt("menu"), words), ready.x, y, ink)
        if player.ready:
            hud.centred("lanes/tick", ready.x + width + 9, y + 5)
        y += _ROW
    if spare:
        prompts = list(dict.fromkeys(device.prompt("use") for device in spare))
        widgets.hint_row(hud, [(prompts, "Join, in a bot's place")], box.centre[0], y)

"""What shows of two players: a small panel each, their cursors' tags, and what one proposes."""

import math
from collections.abc import Callable
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.widgets import Hint
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import cards
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.hud import hand
from snowcastle.ui.defender.play.session import Session
from snowcastle.ui.defender.play.team import TAKE_OVER_BUTTON, Team

_FOOT, _HINT_PITCH, _LEAST_WIDTH = 87, 12, 76
_INVITATION_SECONDS = 25


def draw_seat(session: Session, builder: Builder) -> Box:
    """The first player's is on the left. It grows to hold the card in hand."""
    hud, planner, colour = session.app.hud, builder.planner, style.PLAYER_COLOURS[builder.number]
    hints = [hint for hint in hand.hints_for(builder) if hint[0]][:4]
    card_room = cards.WIDTH + 3 if planner.held else 0
    text_room = max(_LEAST_WIDTH - 10, *(widgets.hint_width(hud, hint) for hint in hints))
    width, height = card_room + text_room + 10, 20 + 4 * _HINT_PITCH
    left = hud.width - width - 3 if builder.number else 3
    box = Box(left, hud.height - _FOOT - height, width, height)
    widgets.rounded(hud, box, style.SLATE, 0.88)
    widgets.border(hud, box, colour)
    style.badge(hud, builder.number, box.x + 9, box.y + 9)
    style.fitted(hud, session.name_of(builder.number), box.x + 18, box.y + 6, width - 22, colour)
    if card := planner.held:
        layout = planner.layout(card.name) if planner.holds_piece else None
        spot = Box(box.x + 3, box.y + 16, cards.WIDTH, cards.HEIGHT)
        cards.draw(hud, session.world, card, spot, False, layout)
    for row, hint in enumerate(hints):
        widgets.hint(
            hud, hint, box.x + 5 + card_room, box.y + 18 + row * _HINT_PITCH, colours.FROST
        )
    return box


def draw_tag(session: Session, builder: Builder) -> None:
    """The player's number, beside their cursor or at the edge of the screen nearest to it."""
    hud, canvas = session.app.hud, session.app.world
    if builder.mouse:
        x, y = builder.mouse[0] + 14, builder.mouse[1] + 14
    else:
        x, y = builder.planner.place
        side, reach = (1 if builder.number else -1), 46 if builder.planner.slot is None else 18
        x, y = canvas.to_hud(x + side * reach, y - 8)
    x, y = (
        max(8, min(hud.width - 8, x)),
        max(8, min(hud.height - 8 - hand.HEIGHT * (not builder.mouse), y)),
    )
    style.badge(hud, builder.number, x, y)


def draw_invitation(session: Session, team: Team) -> None:
    """Tells a second player how to drop in: while a pad is free, at the start, and in a pause."""
    hud, screen, pad = session.app.hud, session.screen, team.offered_pad
    hints: list[Hint] = []
    if pad:
        hints = [
            (pad.nav_prompt("confirm"), tr("Join as a second player")),
            (pad.button_prompt(TAKE_OVER_BUTTON), tr("Play alone with this gamepad")),
        ]
    elif team.free_pads:
        hints = [(team.free_pads[0].nav_prompt("confirm"), tr("Join in"))]
    elif team.joining_half and (screen.age < _INVITATION_SECONDS or screen.speed == 0):
        on_keys = team.builders[0].controls.pad is None
        hints = [(team.joining_half.prompt("menu"), tr("Second player"))] * on_keys
    if hints:
        width = max(widgets.hint_width(hud, hint) for hint in hints) + 8
        height = 13 * len(hints) + 3
        box = Box(hud.width - width - 3, hud.height - _FOOT - height, width, height)
        hud.hotspot(box, partial(session.perform, "join", team.builders[0].number))
        widgets.rounded(hud, box, colours.INK, 0.85)
        widgets.border(hud, box, style.PLAYER_COLOURS[1 - team.builders[0].number])
        for row, hint in enumerate(hints):
            widgets.hint(hud, hint, box.x + 4, box.y + 3 + row * 13, colours.FROST)


def draw_proposal(session: Session, team: Team) -> None:
    """What one player has asked for, and the other's ways to answer."""
    hud, proposal = session.app.hud, session.world.state.proposal
    if proposal is None or not team.is_pair:
        return
    words = (
        tr("{player} is starting the wave")
        if proposal.what == "wave"
        else tr("{player} is leaving with the ore")
    )
    words = words.format(player=session.name_of(proposal.player))
    colour, other = style.PLAYER_COLOURS[proposal.player], team[1 - proposal.player]
    box = hud.middle(max(220, text_width(words, "big") + 50), 52)._replace(y=52)
    style.plaque(hud, box)
    widgets.border(hud, box, colour)
    hud.text(words, box.x + 10, box.y + 9, colour, "big")
    seconds = proposal.steps_left / TICKS_PER_SECOND
    hud.text(str(math.ceil(seconds)), box.right - 10, box.y + 9, colours.SNOW, "big", "right")
    part = seconds / session.world.rules.veto_seconds
    widgets.bar(hud, Box(box.x + 10, box.y + 20, box.width - 20, 3), part, colour)
    half, player = box.width // 2 - 12, team.mouse.builder.number
    veto = partial(session.order, messages.Veto(player))
    agree = partial(session.perform, "start_wave" if proposal.what == "wave" else "leave", player)
    buttons: tuple[tuple[str, str, Callable[[], object], style.Ramp], ...] = (
        ("back", tr("Not yet"), veto, style.RUBY),
        ("select", tr("Agree"), agree, style.MOSS),
    )
    for index, (action, label, act, ramp) in enumerate(buttons):
        spot = Box(box.x + 10 + index * (half + 4), box.y + 27, half, 18)
        key = other.controls.prompt(action) if action == "back" or not other.is_busy else None
        style.button(hud, spot, label, act, ramp, key=key)

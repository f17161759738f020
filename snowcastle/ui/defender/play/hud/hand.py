"""The hand along the foot of the screen, with its tabs and the hints beside them."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.widgets import Hint
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import cards, wording
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.cards import Card
from snowcastle.ui.defender.play.session import Session
from snowcastle.ui.defender.play.team import Team
from snowcastle.ui.defender.play.wording import Lines

HEIGHT = 68
"""With the tabs."""
_TAB_WIDTH, _RIGHT_MARGIN = 44, 104


def draw(session: Session, team: Team) -> tuple[Lines, float]:
    """Returns the note about the card under the cursor, and the x of its middle."""
    hud, leader = session.app.hud, team.leader
    hand = leader.planner.hand
    shown = hand[leader.planner.tab]
    # Every tab starts at the same place, so that the tabs do not jump from under the mouse.
    left, top = (
        (hud.width - max(map(_width_of, hand.values()))) // 2 + 1,
        hud.height - cards.HEIGHT - 6,
    )
    tabs_right = _draw_tabs(session, team, left + 5, top - 12)
    width = max(_width_of(shown), tabs_right - left + 5)
    style.plaque(hud, Box(left, top, width, HEIGHT))
    first = left + 5 + (width - _width_of(shown)) // 2
    note: Lines = []
    middle = 0.0
    for index, card in enumerate(shown):
        box = Box(first + index * (cards.WIDTH + 1), top + 5, cards.WIDTH, cards.HEIGHT)
        by_keys = leader.planner.held == card and not leader.mouse and not team.is_pair
        if _draw_card(session, team, card, box) or (by_keys and card.kind != "piece"):
            note, middle = _about(session, card), box.centre[0]
    if not session.screen.overlays and not team.is_pair:
        _draw_hints(session, hints_for(leader), tabs_right + 5, top - 12)
    return note, middle


def hints_for(builder: Builder) -> list[Hint]:
    """What the player can do next, the most useful first."""
    planner, prompts, by_keys = builder.planner, builder.controls.prompts, builder.mouse is None
    flick = prompts("previous_card", "next_card"), tr("Card")
    hints: list[Hint] = [
        (prompts("select"), tr("Place") if planner.held else tr("Select"))
    ] * by_keys
    if builder.panel:
        return [*hints, (prompts("back"), tr("Close"))]
    if planner.holds_piece:
        hints.append((prompts("turn"), tr("Turn") if by_keys else tr("or scroll: turn")))
    elif planner.held and planner.held.kind == "tower":
        hints.append(
            (prompts("select"), tr("Hold: fill")) if by_keys else ([], tr("Drag: fill slots"))
        )
    if planner.held:
        return [*hints, (prompts("back"), tr("Put back")), flick]
    if planner.stamp:
        hints.append((prompts("back"), tr("Stamp off")))
    if builder.partner:
        ping = prompts("ping") or prompts("turn")
        return [*hints, flick, (prompts("wheel"), tr("Tools")), (ping, tr("Ping"))]
    if not by_keys:
        return [*hints, (prompts("help"), tr("Controls"))]
    hints += [flick, (prompts("previous_tab", "next_tab"), tr("Tabs"))]
    return hints if builder.controls.pad else [*hints, (prompts("briefing"), tr("Briefing"))]


def _draw_tabs(session: Session, team: Team, left: int, top: int) -> int:
    """Returns where they end."""
    hud, planner = session.app.hud, team.leader.planner
    for index, tab in enumerate(planner.hand):
        is_open = tab == planner.tab
        box = Box(left + index * (_TAB_WIDTH + 1), top - is_open, _TAB_WIDTH, 17)
        hud.hotspot(box, partial(team.mouse.builder.open_tab, tab))
        ramp = style.PAPER if is_open else style.BRASS if tab == "rare" else style.DARK_TIMBER
        style.raised(hud, box, ramp)
        ink = style.PARCHMENT if ramp == style.DARK_TIMBER else style.BARK
        title = tr(cards.TAB_TITLES[tab])
        style.fitted(hud, title, box.centre[0], box.y + 4, _TAB_WIDTH - 4, ink, align="centre")
        if tab == "rare":
            count = str(len(session.world.state.dealt))
            hud.text(
                count, box.right - 1, box.y - 3, colours.SNOW, "big", "right", outline=colours.INK
            )
    return round(box.right)


def _draw_card(session: Session, team: Team, card: Card, box: Box) -> bool:
    """True while the mouse is over it."""
    hud, holders = session.app.hud, [each for each in team if each.planner.held == card]
    hovered = hud.hotspot(box, partial(team.mouse.grab, card))
    box = box._replace(y=box.y - 2 * (hovered or bool(holders)))
    layout = holders[0].planner.layout(card.name) if holders and card.kind == "piece" else None
    highlight = style.PLAYER_COLOURS[holders[0].number] if holders and team.is_pair else style.GHOST
    cards.draw(hud, session.world, card, box, bool(holders), layout, highlight)
    if key := team.mouse.builder.controls.prompt(card.binding):
        x, y = box.centre[0] + 18, box.y + 11
        hud.text(key.label, x, y, colours.MIST, align="right", outline=colours.INK)
    return hovered


def _about(session: Session, card: Card) -> Lines:
    return [
        (tr(card.title), colours.GOLD),
        (wording.about_card(session.world.content, card), colours.FROST),
        (wording.card_figures(session.world, card), colours.ICE),
        (session.why_not_card(card) or "", style.SALMON),
    ]


def _width_of(row: list[Card]) -> int:
    """With the frame around them."""
    return len(row) * (cards.WIDTH + 1) + 9


def _draw_hints(session: Session, hints: list[Hint], x: float, y: float) -> None:
    """As many as there is room for."""
    hud = session.app.hud
    widths = [widgets.hint_width(hud, hint) + 7 for hint in hints]
    while x + sum(widths) > hud.width - _RIGHT_MARGIN + 7:
        widths.pop()
    widgets.rounded(hud, Box(x - 2, y - 2, sum(widths), 14), colours.INK, 0.85)
    for hint, width in zip(hints, widths, strict=False):
        widgets.hint(hud, hint, x, y, colours.FROST)
        x += width

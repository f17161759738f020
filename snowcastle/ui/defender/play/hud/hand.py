"""The hand along the foot of the screen, with its tabs and the hints beside them."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.widgets import Hint
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import refusals
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import cards, controls, wording
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.wording import Lines
from snowcastle.ui.defender.refusals import words

HEIGHT = 68
"""With the tabs."""
_TAB_WIDTH = 44


def draw(app: App, world: DefenderWorld, builder: Builder) -> tuple[Lines, float]:
    """Returns the note about the card under the cursor, and the x of its middle."""
    hud, planner = app.hud, builder.planner
    shown = planner.hand[planner.tab]
    # Every tab starts at the same place, so that the tabs do not jump from under the mouse.
    widest = max(map(_width_of, planner.hand.values()))
    left, top = (hud.width - widest) // 2 + 1, hud.height - cards.HEIGHT - 6
    for index, title in enumerate(planner.hand):
        open_ = title == planner.tab
        tab = Box(left + 5 + index * (_TAB_WIDTH + 1), top - 12 - open_, _TAB_WIDTH, 17)
        hud.hotspot(tab, partial(builder.open_tab, title))
        style.raised(hud, tab, style.PAPER if open_ else style.DARK_TIMBER)
        ink = style.BARK if open_ else style.PARCHMENT
        hud.text(title, tab.centre[0], tab.y + 4, ink, "body", "centre")
    width = max(_width_of(shown), round(tab.right) - left + 5)
    style.plaque(hud, Box(left, top, width, HEIGHT))
    first = left + 5 + (width - _width_of(shown)) // 2
    note: Lines = []
    middle = 0.0
    for index, card in enumerate(shown):
        held = card == planner.held
        box = Box(first + index * (cards.WIDTH + 1), top + 5, cards.WIDTH, cards.HEIGHT)
        hovered = hud.hotspot(box, partial(builder.grab, card))
        layout = planner.layout(card.name) if held and card.kind == "piece" else None
        cards.draw(hud, world, card, box._replace(y=box.y - 2 * (hovered or held)), held, layout)
        if card.key and not app.inputs.using_pad:
            label = controls.hotkey_prompt(app.inputs, card.key).label
            y = box.y + 11 - 2 * (hovered or held)
            hud.text(label, box.centre[0] + 18, y, colours.MIST, align="right", outline=colours.INK)
        if hovered or (held and builder.mouse is None and card.kind != "piece"):
            note, middle = _about(world, card), box.centre[0]
    if not app.screen.overlays:
        _draw_hints(app, builder, left + 9 + len(planner.hand) * (_TAB_WIDTH + 1), top - 12)
    return note, middle


def _about(world: DefenderWorld, card: cards.Card) -> Lines:
    if card.kind == "piece":
        fault = words(world.content, refusals.card_fault(world, card.name)) or ""
    else:
        fault = "Unlock it in the Lab." * cards.is_locked(world, card)
    return [
        (card.title, colours.GOLD),
        (card.about, colours.FROST),
        (wording.card_figures(world, card), colours.ICE),
        (fault, style.SALMON),
    ]


def _width_of(row: list[cards.Card]) -> int:
    """With the frame around them."""
    return len(row) * (cards.WIDTH + 1) + 9


def _draw_hints(app: App, builder: Builder, x: float, y: float) -> None:
    hud, hints = app.hud, _hints(app, builder)
    width = sum(widgets.hint_width(hud, hint) + 7 for hint in hints)
    widgets.rounded(hud, Box(x - 2, y - 2, width, 14), colours.INK, 0.85)
    for hint in hints:
        x += widgets.hint(hud, hint, x, y, colours.FROST) + 7


def _hints(app: App, builder: Builder) -> list[Hint]:
    inputs, planner = app.inputs, builder.planner
    confirm, back = inputs.nav_prompt("confirm"), inputs.nav_prompt("back")
    flick = controls.prompts(inputs, "previous_card", "next_card")
    tabs = controls.prompts(inputs, "previous_tab", "next_tab")
    by_keys = builder.mouse is None
    hints: list[Hint] = [(confirm, "Place" if planner.held else "Select")] if by_keys else []
    if builder.panel:
        return [*hints, (back, "Close")]
    if planner.holds_piece:
        hints.append((controls.prompts(inputs, "turn"), "Turn" if by_keys else "or wheel: turn"))
    if planner.held:
        return [*hints, (back, "Put back"), (flick, "Card")]
    if not by_keys:
        return [(controls.prompts(inputs, "help"), "Controls")]
    hints += [(flick, "Card"), (tabs, "Tabs")]
    return (
        hints if inputs.using_pad else [*hints, (controls.prompts(inputs, "briefing"), "Briefing")]
    )

"""Draws the whole HUD, from the bottom layer to the tooltips."""

from typing import TYPE_CHECKING

from snowcastle.rules.defender.hexes import opposite
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play.hud import buttons, hand, readouts
from snowcastle.ui.defender.play.wording import Lines

if TYPE_CHECKING:
    from snowcastle.ui.defender.play.screen import PlayScreen

_NORTH, _ROAD_ROOM = 1, 14


def draw(screen: "PlayScreen") -> None:
    hud, world, announcer = screen.app.hud, screen.game.world, screen.announcer
    builder, notices = screen.builder, screen.notices
    readouts.draw_lives_and_gold(hud, world, screen.age)
    tip = readouts.draw_next_wave(hud, world, announcer.preview, announcer.weak_in_the_air)
    tip += readouts.draw_goal(hud, world) + readouts.draw_ore(hud, world, screen.bank)
    tip += buttons.draw_orders(screen)
    buttons.draw_speeds(screen)
    buttons.draw_zoom(screen)
    screen.minimap.draw(screen.scene.enemies)
    if world.state.advised:
        _draw_guide(screen)
    card_note, card_x = hand.draw(screen.app, world, builder)
    if screen.overlays:
        return
    screen.marks.draw_landing_place()
    notes = builder.draw(screen.marks)
    notices.draw_beacons()
    if screen.speed == 0:
        readouts.draw_held_clock(hud)
    notices.draw_banner()
    _draw_notes(screen, notes)
    toasts = notices.draw_toasts(notices.floor)
    if builder.panel:
        builder.panel.draw(screen.marks)
    if card_note and toasts:
        card_x = max(card_x, toasts + style.bubble_width(card_note) // 2 + 2)
    style.bubble(hud, card_note, card_x, notices.floor + 2)
    _draw_tips(screen, notes, tip)


def _draw_guide(screen: "PlayScreen") -> None:
    builder, guide = screen.builder, screen.guide
    by_mouse = builder.mouse is not None
    box = guide.box(by_mouse)
    if not box or (builder.panel and builder.panel.box.overlaps(box)):
        return
    guide.draw(by_mouse, screen.skip_guide)
    if not builder.planner.held and not builder.panel:
        screen.marks.point_out([(goal.x, goal.y) for goal in guide.goals])


def _draw_notes(screen: "PlayScreen", notes: Lines) -> None:
    canvas, planner = screen.app.world, screen.builder.planner
    x, y = planner.place
    (middle, above), below = canvas.to_hud(x, y - 46), canvas.to_hud(x, y + 60)[1]
    if planner.holds_piece and (tile := screen.game.world.board.tile(planner.at.neighbour(_NORTH))):
        # A road that comes down to meet the piece must stay in sight.
        aside = (style.bubble_width(notes) // 2 + _ROAD_ROOM) * (opposite(_NORTH) in tile.edges)
        middle += aside if middle < screen.app.hud.width / 2 else -aside
    above = min(above, screen.notices.floor)
    clear_of_orders = readouts.ORE_WIDTH + 6
    style.bubble(
        screen.app.hud, notes, middle, above, below, screen.notices.ceiling, clear_of_orders
    )


def _draw_tips(screen: "PlayScreen", notes: Lines, tip: Lines) -> None:
    """`notes` are about the cursor's place on the board, and `tip` about a part of the HUD."""
    hud = screen.app.hud
    if hud.mouse:
        style.bubble(hud, tip, hud.mouse[0], hud.mouse[1] - 8, hud.mouse[1] + 16)
    if not any(screen.notices.refusal == text for text, _ in notes):
        screen.notices.draw_refusal()

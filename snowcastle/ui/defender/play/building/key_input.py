"""Building with keys or a pad: the cursor steps from hex to hex, or from slot to slot."""

from functools import partial

from snowcastle.i18n import tr
from snowcastle.system.input import Press
from snowcastle.ui.defender.chooser import cycled
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.controls import Action


def handle(builder: Builder, press: Press, action: Action | None) -> bool:
    """True when the press was for building."""
    planner, way = builder.planner, -1 if action in ("previous_card", "previous_tab") else 1
    if press.button or (press.device and builder.controls.hero_keys):
        builder.mouse = None
    match action:
        case "move" | "pan" if builder.panel:
            builder.mouse = None
            builder.panel.handle(press, action)
        case "select" if builder.panel:
            builder.panel.handle(press, action)
        case "move" | "select" if not builder.mouse and _is_out_of_view(builder):
            if not builder.reveal(*planner.place):
                builder.bring_cursor_into_view()
        case "move":
            _move(builder, press.step)
        case "select":
            _select(builder, press)
        case "back":
            return builder.step_back()
        case "take_card":
            _take(builder, builder.controls.binding_of(press))
        case "previous_card" | "next_card":
            builder.pick(planner.next_card(way))
        case "previous_tab" | "next_tab":
            builder.pick(planner.first_card_of_next_tab(way))
        case "turn" if planner.holds_piece:
            builder.turn()
        case _:
            return action == "pan"
    return True


def _is_out_of_view(builder: Builder) -> bool:
    """As when the partner has taken the view away. Nothing should be built unseen."""
    return builder.partner is not None and not builder.session.camera.shows(*builder.planner.place)


def _take(builder: Builder, binding: str | None) -> None:
    """The rare tiles share one key, which steps through them."""
    planner = builder.planner
    if bound := [card for card in planner.all_cards if card.binding == binding]:
        builder.pick(cycled(bound, planner.held, 1) if planner.held in bound else bound[0])


def _move(builder: Builder, step: tuple[int, int]) -> None:
    planner, session, builder.mouse = builder.planner, builder.session, None
    before = planner.at, planner.slot
    if planner.held and planner.held.kind == "tower" and planner.slot is None:
        planner.jump_to_use(planner.held)
    elif not planner.step(step) or not session.camera.reaches(*planner.place):
        planner.at, planner.slot = before
        return
    if builder.reveal(*planner.place):
        session.app.audio.play("menu_move", volume=0.5)
        builder.fill()
    else:
        planner.at, planner.slot = before
        session.notices.refuse(tr("The view stays with your partner for now."))


def _select(builder: Builder, press: Press) -> None:
    planner, session = builder.planner, builder.session
    if planner.held:
        builder.play(planner.held, partial(builder.controls.is_down, press))
    elif planner.slot is None and session.world.slot_count(planner.at):
        session.app.audio.play("menu_move")
        builder.mouse = None
        planner.enter_slots()
    elif planner.slot is not None or session.world.board.tile(planner.at):
        builder.open_panel_here()
    elif piece := planner.ready_piece():
        builder.pick(piece)
    else:
        first = planner.hand["paths"][0]
        session.notices.refuse(session.why_not_card(first) or tr("No piece can be laid now."))

"""Everything that a player can ask for besides building, by key, button, wheel or menu."""

from functools import partial

from snowcastle.gui.dialog import confirm
from snowcastle.gui.layers import Layer
from snowcastle.i18n import pgettext, tr
from snowcastle.rules.defender import messages
from snowcastle.rules.defender.hexes import CASTLE
from snowcastle.storage.profile import update_profile
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import run_wording, wording
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.building.shop_panel import ShopPanel
from snowcastle.ui.defender.play.building.wheel import Wheel
from snowcastle.ui.defender.play.camera import CLOSE, FAR
from snowcastle.ui.defender.play.controls import Action
from snowcastle.ui.defender.play.pages.briefing import Briefing
from snowcastle.ui.defender.play.pages.controls_page import ControlsPage
from snowcastle.ui.defender.play.pages.join import JoinPage
from snowcastle.ui.defender.play.pages.relics import RelicChoice, RelicList
from snowcastle.ui.defender.play.pages.shop import Shop
from snowcastle.ui.defender.play.pages.whole_map import WholeMap
from snowcastle.ui.defender.play.session import SPEEDS, Session
from snowcastle.ui.defender.play.team import Team


def perform(session: Session, team: Team, action: Action, player: int) -> None:
    builder, screen = team[player], session.screen
    match action:
        case "wheel" | "shop" if team.is_pair or action == "wheel":
            _toggle_panel(builder, Wheel if action == "wheel" else ShopPanel)
        case "stamp":
            builder.toggle_stamp()
        case "ping":
            session.order(messages.Ping(builder.planner.at, player))
        case "turn" if team.is_pair:
            session.order(messages.Ping(builder.planner.at, player))
        case "undo":
            builder.put_everything_down()
            session.order(messages.Undo(player))
        case "upgrade_all":
            session.order(messages.UpgradeAll())
        case "start_wave" if not session.world.continuous:
            if session.order(messages.StartWave(player)) and not (screen.speed or team.is_pair):
                session.stop_or_start_time()
        case "leave":
            _leave(session, builder)
        case "stop_time":
            session.stop_or_start_time()
        case "speed":
            session.set_speed(screen.speed % SPEEDS[-1] + 1)
        case "zoom_out" | "zoom_in" | "zoom" if builder.may_move_view:
            zoom = session.camera.zoom
            wanted = {"zoom_in": zoom + 1, "zoom_out": zoom - 1}.get(action)
            cycled = CLOSE if zoom == FAR else zoom - 1
            session.zoom_to(cycled if wanted is None else wanted, builder.focus)
        case "home":
            builder.go_to(CASTLE)
        case "reach":
            session.app.audio.play("menu_move")
            session.shows_reach = not session.shows_reach
            if session.shows_reach:
                session.notices.toast(
                    "defender/reach", pgettext("of the enemies", "Reach"), wording.about_reach()
                )
        case "skip_guide" if session.order(messages.SkipGuide()):
            update_profile(lambda profile: setattr(profile, "guide_done", True))
        case "cheat" if session.world.state.cheats:
            session.order(messages.OpenEscape())
        case "pause":
            screen.pause()
        case _ if page := _page(session, team, action, builder):
            open_page(session, team, page)


def open_page(session: Session, team: Team, page: Layer) -> None:
    session.app.audio.play("menu_open")
    team.mouse.let_go()
    session.screen.open(page)


def _page(session: Session, team: Team, action: Action, builder: Builder) -> Layer | None:
    match action:
        case "shop":
            builder.put_everything_down()
            return Shop(session, team)
        case "relics":
            return RelicChoice(session) if session.world.state.offer else RelicList(session)
        case "map":
            return WholeMap(session, builder)
        case "briefing":
            return Briefing(session)
        case "help":
            return ControlsPage(session.app, any(each.controls.hero_keys for each in team))
        case "join" if not team.is_pair:
            return JoinPage(session, team)
    return None


def _toggle_panel(builder: Builder, kind: type[Wheel | ShopPanel]) -> None:
    if isinstance(builder.panel, kind):
        builder.step_back()
    else:
        builder.open(kind(builder.session, builder.planner))


def _leave(session: Session, builder: Builder) -> None:
    """One player is asked whether they are sure. Two have each other to ask."""
    leave, word = messages.Leave(builder.number), session.leave_word
    forfeits = session.world.state.sieges.current and not session.world.state.proposal
    if session.why_not(leave) or (builder.partner and not forfeits):
        session.order(leave)
        return
    session.app.audio.play("menu_open")
    title = tr("Escape?") if session.world.continuous else tr("Exit Run?")
    message = run_wording.about_leaving(session.world)
    confirm(session.app, title, message, word, partial(session.order, leave), style.SKIN)

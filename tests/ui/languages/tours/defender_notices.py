"""What comes and goes over Tower Defender's board: banners, toasts, tips and refusals."""

from functools import partial
from itertools import cycle
from types import SimpleNamespace
from unittest.mock import patch

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.rules.defender import messages, queries, sieges
from snowcastle.rules.defender.state import Siege
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.rules.engine.schedule import WaveCleared
from snowcastle.rules.refusal import refuse
from snowcastle.ui.defender import refusals, style
from snowcastle.ui.defender.play import cards, wording
from snowcastle.ui.defender.play.hud import hand, readouts
from tests.ui.defender import scenes as defender_scenes
from tests.ui.defender.scenes import NEAR
from tests.ui.languages.tours.steps import (
    alone,
    hover,
    showing,
    visit,
)


def _events(content):
    yield from (messages.EnemySpawned(0, x, 1, 1, "wave", (0, 0), x) for x in content.enemies)
    for name, breach in zip(content.sieges, cycle(("tunnel", "gate"))):
        yield messages.SiegeAnnounced(12, name, (), breach)
        yield messages.SiegeStarted(12, name)
    yield from map(messages.PieceDealt, content.rare_pieces)
    yield from (
        messages.ZoneEntered(2),
        messages.ObjectiveMet(next(iter(content.objectives))),
        messages.EscapeOpened(),
        messages.VictoryWon(),
        messages.FinaleStarted(),
        messages.Vetoed("wave", 0),
        messages.SiegeSurvived(content.ranks[0].goal, 888),
        messages.TilesEnergized(()),
        messages.CampMatured(NEAR),
        messages.EnemiesTurned(1, charging=True),
        WaveCleared(1),
    )


def news(driver):
    screen = defender_scenes.begin(driver, "battlefield")
    notices, content = screen.session.notices, screen.game.content
    screen.game.state.sieges.survived = 1

    def draw():
        notices.place_banner()
        notices.draw_banner()
        notices.draw_toasts(notices.floor)

    with alone(driver, draw):
        for event in _events(content):
            notices._banners.clear()
            notices._toasts.clear()
            screen.session.announcer.on_event(event)
            notices.update(0.5, board_in_view=True)
            for notice in filter(None, [notices._banners.current, *notices._toasts[:1]]):
                yield from showing(driver, notice.title)
    places = {"need": 888, "seconds": 12, "level": 4, "time": 600, "ore": "adamantite"}
    places |= {"piece": next(iter(content.pieces)), "tower": next(iter(content.towers))}
    with alone(driver, notices.draw_refusal):
        for code in (*refusals.WORDS, "guide_first"):
            notices.refuse(refusals.words(content, refuse(code, **places)))
            yield from showing(driver, notices.refusal)


def tips(driver):
    """Late in a run, when the bars and buttons have most to say."""
    screen = defender_scenes.begin(driver, escape_open=True, objective_met=True)
    session, world, state, hud = (
        screen.session,
        screen.game.world,
        screen.game.state,
        driver.app.hud,
    )
    content = world.content
    state.ore, state.sieges.survived = dict.fromkeys(state.ore, 888), 12
    yield "between sieges"
    for name in content.sieges:
        state.sieges.current = Siege(13, name, 0, "tunnel", [NEAR])
        state.sieges.coming = Siege(14, name, state.tick + 180 * TICKS_PER_SECOND, "gate")
        with patch.object(sieges, "enemies_left", lambda _: 188):
            yield from showing(driver, tr(content.sieges[name].title))
    down_the_right = [(hud.width - 30, y) for y in (20, 95, 113, hud.height - 55, hud.height - 75)]
    bars = [box.centre for box in (readouts.goal_box(hud), *session.notices.siege_bars[:1])]
    yield from hover(driver, "a tip", [(20, 35), *bars, *down_the_right])
    for action in ("briefing", "leave"):
        screen.perform(action, 0)
        yield from visit(driver, times=1)
    state.sieges.current = state.sieges.coming = None
    state.objective_met = False
    for state.objective in content.objectives:
        yield "an objective"
        progress = queries.objective_progress(world)
        met = SimpleNamespace(objective=progress.objective, done=progress.objective.amount)
        with patch.object(queries, "objective_progress", lambda _, met=met: met):
            yield "an objective that was met early"
    held = [
        *screen.team[0].planner.all_cards,
        *(cards.rare_card(content, x) for x in content.rare_pieces),
    ]
    notes = [hand._about(session, card) for card in held]
    places = dict.fromkeys([*world.patches, *world.terrain])
    notes += [wording.about_hex(world, at) for at in places]
    notes += [[(tr(each.about), colours.MIST)] for each in content.relics.values()]
    for note in notes:
        with alone(driver, partial(style.bubble, hud, note, 320, 280)):
            yield from showing(driver, note[0][0])
    for first in range(0, len(content.rare_pieces), world.rules.dealing.hand):
        state.dealt = list(content.rare_pieces)[first : first + world.rules.dealing.hand]
        screen.team[0].open_tab("rare")
        yield "the rare tiles"


TOURS = news, tips

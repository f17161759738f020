"""Lane Wars."""

from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import get_args
from unittest.mock import patch

from snowcastle.i18n import tr
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.state import LanesState
from snowcastle.rules.refusal import refuse
from snowcastle.ui.lanes import entry as lanes
from snowcastle.ui.lanes import refusals
from snowcastle.ui.lanes.how_to_play import HowToPlay
from snowcastle.ui.lanes.hud import forecast
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.market import labels
from snowcastle.ui.lanes.throwing import Style
from tests.ui.lanes import scenes as lanes_scenes
from tests.ui.languages.tours.steps import (
    LONG_AGO,
    alone,
    browse,
    devices,
    pause_menu,
    press,
    showing,
    unplugged,
    visit,
)


def matches(driver):
    app = driver.app
    lanes.open_menu(app)
    yield "SetupScreen"
    press(driver, "confirm")
    yield from browse(driver, "down", 6)
    for _ in range(2):
        for change in (driver.screen._change_bots, driver.screen._change_length):
            change(1)
        yield from browse(driver, "down", 6)
    driver.screen._change_handicap(0)
    yield "a handicap"
    for layout, length in (((2, 1), "classic"), ((3, 1), "quick"), ((4, 2), "quick")):
        people = list(devices(driver).values())
        lanes._begin(app, Lineup(layout, devices=people, length=length))
        screen = driver.screen
        driver.wait(0.5)
        yield "the warm-up"
        with patch.object(LanesState, "round", 2):
            yield "a later warm-up"
        styles = list(get_args(Style))
        screen.controls.throwing.styles[0] = styles[layout[0] % len(styles)]
        yield from pause_menu(driver)
        screen.game.state.players[0].gold = 900
        weapons = cycle(screen.game.content.items.weapons)
        for player in screen.game.state.players:
            player.kit.weapon = next(weapons)
        for warming_up in (True, False):
            shopper = screen.controls._shoppers[0]
            for stall in shopper.stalls:
                shopper.open(stall)
                shopper.opened_at -= LONG_AGO
                for index in range(len(shopper.offers())):
                    shopper.point_at(index)
                    yield f"the {stall} stall"
            shopper.close()
            if warming_up:
                for seat in screen.devices:
                    screen.controls.toggle_ready(seat)
                driver.wait(0.5)
                assert not screen.game.state.warming_up
                yield "a match"
        screen.game.state.started_tick -= 20 * 60 * TICKS_PER_SECOND
        screen.game.state.schedule.waves_started += 40
        yield "a long match"
        screen.game.state.started_tick += 20 * 60 * TICKS_PER_SECOND
        screen.game.state.schedule.waves_started -= 40
        yield from visit(driver, HowToPlay(app, screen.game.content))
        yield from pause_menu(driver)
        yield from _news(driver)
        yield from _refusals(driver)
        yield from _plights(driver)
        for team in range(1, layout[0]):
            lanes_scenes.put_out(driver, team)
        lanes_scenes.await_results(driver)
        yield from visit(driver)


def _news(driver):
    screen = driver.screen
    content, news = screen.game.content, screen._readouts._news
    on_sale = {}
    for name, creep in content.creeps.items():
        on_sale.setdefault(creep.on_sale_from, []).append(name)
    events = [said.MatchStarted(), said.WaveSighted(1), said.TeamKnockedOut(1)]
    events += [said.CreepsOnSale(tuple(names)) for time, names in on_sale.items() if time]
    events += [said.BlowFired(0, 0, blow, 1) for blow in content.blows.kinds]
    events += [said.WaveSighted(2)] * len(content.creeps)
    with (
        alone(driver, partial(news.draw, driver.app.hud, screen.stage)),
        patch.object(queries, "sighted", lambda *_: [dict.fromkeys(content.creeps, 1)]),
    ):
        news._introduced.clear()
        for event in events:
            yield from _headline(driver, event)
    with patch.object(LanesState, "round", 2):
        yield from _headline(driver, said.MatchStarted())
    with patch.object(LanesState, "match_seconds", content.rules.waves.free_growth_from):
        yield from _headline(driver, said.CreepsOnSale(tuple(content.creeps)[:1]))
    news.update(LONG_AGO)
    news.update(0.5)
    yield from showing(driver, tr("The night grows colder"))
    news._banners.clear()


def _headline(driver, event):
    news = driver.screen._readouts._news
    news._banners.clear()
    news.on_event(event)
    news.update(0.5)
    yield from showing(driver, news._banners.current.title)


def _refusals(driver):
    """Each in a market panel, and in a tag over a hero."""
    screen = driver.screen
    game, readouts, shopper = screen.game, screen._readouts, screen.controls._shoppers[0]
    every = [refuse(code, most=12, seconds=600, team=1, need=8888) for code in refusals.WORDS]
    if screen.stage.is_grid:  # whose panels are the narrowest
        shopper.open(shopper.stalls[0])
        shopper.opened_at -= LONG_AGO
        box = readouts._docks.place([0])[0]
        with alone(driver, partial(readouts._draw_panel, 0, box, screen.devices[0], None, True)):
            for refusal in every:
                with patch.object(type(game), "refusal", lambda *_, refusal=refusal: refusal):
                    yield from showing(driver, refusals.words(game.content, refusal).rstrip("."))
        hearth = partial(labels.draw_hearth, driver.app.hud, game, game.state.teams[0], box)
        with alone(driver, hearth):
            yield from showing(driver, tr("Hearth"))
        shopper.close()
    elif screen.stage.is_duel:
        notes = [refusals.words(game.content, refusal) for refusal in every]
        notes += [tr(blow.tip) for blow in game.content.blows.kinds.values()]
        with alone(driver, partial(readouts._tags.draw, screen.devices, [], 0)):
            for note in notes:
                readouts._tags.note(0, note)
                yield from showing(driver, note)
        readouts._tags._notes.clear()


def _plights(driver):
    """What the cards, plates and tags say when things go well or badly."""
    screen = driver.screen
    state, readouts, shopper = screen.game.state, screen._readouts, screen.controls._shoppers[0]
    player, home = state.players[0], state.teams[state.players[0].team]
    for rating, (verdict, _) in forecast._VERDICTS.items():
        rated = [replace(each, verdict=tr(verdict), only=None) for each in readouts._forecasts]
        with patch.object(readouts, "_forecasts", rated):
            yield f"a wave that is {rating}"
            shopper.open(shopper.stalls[0])
            shopper.opened_at -= LONG_AGO
            yield f"shopping before a wave that is {rating}"
            shopper.close()
    for subject, name, value in (
        (player, "respawn_at", state.now + 12),
        (player, "zap_at", state.now + 1),
        (home.stalls[screen.game.content.strip.stall_near(state.hero(player).x)], "wrapped", True),
        (home, "charge", 1),
        (home, "out_at", state.now),
        (screen.controls, "vacated", [len(state.players) - 1]),
        (state, "winner", 0),
        (state, "winner", 1),
    ):
        with patch.object(subject, name, value):
            yield f"a match with {name} at {value}"
    with patch.object(home, "charge", 1), patch.dict(home.aims):
        for stall in shopper.stalls:
            shopper.open(stall)
            shopper.opened_at -= LONG_AGO
            for index, item in enumerate(shopper.offers()):
                if item.can_be_aimed:
                    shopper.point_at(index)
                    home.aims[item.name] = index % len(screen.game.content.strip.lanes)
                    yield f"aiming at the {stall} stall"
        shopper.close()
    with patch.object(type(screen.game), "is_decided", True), patch.object(state, "winner", 0):
        yield "the end of a match"
        with patch.object(state.teams[1], "out_at", state.now):
            yield "a beaten team"
    for event in (said.BlowCharged(home.number), said.GoldMelted(home.number, 1, 0, 0)):
        readouts._tags.on_event(event)
        yield type(event).__name__
        readouts._tags._notes.clear()
    yield from unplugged(driver)


TOURS = (matches,)

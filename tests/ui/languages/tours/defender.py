"""Tower Defender's menus, pages and panels."""

from dataclasses import fields, replace
from datetime import date
from functools import partial
from itertools import cycle, product
from typing import get_args
from unittest.mock import patch

from snowcastle.i18n import tr
from snowcastle.rules.defender import messages, ore
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.lab import Record, record_key
from snowcastle.rules.defender.state import TARGETINGS, Mode, Proposal, Siege, Tile, no_ore
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.profile import update_profile
from snowcastle.system.input import Press
from snowcastle.ui.defender import navigation
from snowcastle.ui.defender.menus.records import Records
from snowcastle.ui.defender.menus.seed import SeedDial
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.building.build_panel import BuildPanel
from snowcastle.ui.defender.play.building.replace_panel import ReplacePanel
from snowcastle.ui.defender.play.building.tower_panel import TowerPanel
from snowcastle.ui.defender.play.hud.lessons import LESSONS
from snowcastle.ui.defender.play.pages import ending
from snowcastle.ui.defender.play.pages.ending import Ending
from snowcastle.ui.defender.play.pages.rebinding import Rebinding
from snowcastle.ui.defender.play.team import Team
from snowcastle.ui.defender.routes import RunChoice
from tests.ui.defender import scenes as defender_scenes
from tests.ui.defender.scenes import NEAR, ROAD_END
from tests.ui.languages.tours.steps import (
    alone,
    browse,
    pause_menu,
    press,
    showing,
    unplugged,
    visit,
)


def menus(driver):
    app = driver.app
    defender_scenes.give_bank(iron=120, gems=30)
    navigation.open_home(app)
    yield from browse(driver, "down", 8)
    navigation.open_home(app)
    press(driver, "confirm")
    yield from browse(driver, "down", 8)
    yield from visit(driver, SeedDial(app, None, lambda _: None))
    yield from _rebinding(driver)
    navigation.open_lab(app)
    screen = driver.screen
    for _ in range(2):
        for index in range(len(screen.options())):
            screen.chooser.index = index
            yield "Lab"
        screen._turn_page()
    yield from visit(driver, Records(app, screen.content, screen.profile))
    content = screen.content
    best = dict.fromkeys((each.name for each in fields(Record)), 8888)
    kinds = product(get_args(Mode), content.rules.difficulties)
    records = {record_key(*kind): Record(**best) for kind in kinds}
    for rank in range(len(content.ranks)):
        top = rank + 1 == len(content.ranks)
        veteran = replace(screen.profile, records=records, rank=rank, top_rank_beaten=top)
        yield from visit(driver, Records(app, content, veteran))
    update_profile(lambda profile: vars(profile).update(records=records, rank=rank, bank=no_ore()))
    update_profile(lambda profile: profile.daily.update({date.today().isoformat(): 12}))
    navigation.open_home(app)
    for _ in content.rules.difficulties:
        driver.screen._change_difficulty(1)
        yield from browse(driver, "down", 7)
    driver.screen._pick_objective(True)
    yield from browse(driver, "down", 8)
    labels = [option.label for option in driver.screen.options()]
    driver.screen.chooser.index = labels.index(driver.screen._rank_option().label)
    yield from browse(driver, "right", len(content.ranks))
    learnt = {name: upgrade.max_level for name, upgrade in content.lab.items()}
    update_profile(lambda profile: profile.lab.update(learnt))
    navigation.open_lab(app)
    yield "a Lab with nothing left to buy"


def run(driver):
    for mode in ("continuous", "battlefield"):
        screen = defender_scenes.begin(driver, mode, defender_scenes.ALL_TOWERS)
        builder, world = screen.team[0], screen.game.world
        yield mode
        for tab in ("paths", "towers"):
            builder.open_tab(tab)
            for card in builder.planner.hand[tab]:
                builder.pick(card)
                yield f"{mode}'s cards"
        builder.put_everything_down()
        for action in ("briefing", "help", "map", "relics", "join", "shop"):
            screen.perform(action, 0)
            yield from visit(driver)
        screen.perform("wheel", 0)
        yield from browse(driver, "right", 10)
        builder.put_everything_down()
        yield from pause_menu(driver)
        if mode == "continuous":
            yield from _tower_panels(driver)
            relics = list(world.content.relics)
            for first in range(0, len(relics), 3):
                world.state.offer = relics[first : first + 3]
                screen.perform("relics", 0)
                yield from visit(driver)
            world.state.offer = []
            screen.run.send(messages.PlacePiece("straight", defender_scenes.ROAD_END, (2, 5)))
            screen.run.send(messages.BuildMine(defender_scenes.ROAD_END))
            screen.perform("zoom_out", 0)
            driver.wait(0.5)
            yield "the board from afar"
        else:
            screen.team.join(driver.app.inputs.right_keys)
            screen.perform("shop", 0)
            screen.animate(0.5)
            yield "two players"
        world.state.lives = 0
        world.state.outcome = "lost"
        driver.wait(0.1)
        screen._show_ending()
        yield from visit(driver, times=3)


def guide(driver):
    navigation.start(driver.app, RunChoice("continuous", objective="hold_out", seed=1))
    driver.wait(0.1)
    for driver.screen.layout.guide.lesson in LESSONS:
        for driver.screen.team[0].mouse in ((320, 150), None):
            yield from showing(driver, driver.screen.layout.guide._lines(driver.screen.team[0])[0])
    driver.screen.layout.guide.lesson = None
    state = driver.screen.game.state
    state.guided = False
    state.tick = 345 * TICKS_PER_SECOND  # the first siege is near
    for _ in range(4):
        driver.wait(0.3)
        yield "a siege"
        state.tick += 6 * TICKS_PER_SECOND
    driver.screen.perform("briefing", 0)
    yield from visit(driver)


def _tower_panels(driver):
    screen = driver.screen
    builder, world = screen.team[0], screen.game.world
    builder.go_to(NEAR)
    builder.mouse, builder.planner.slot = None, 0
    builder.open_panel_here()
    yield from _each_option(driver)
    for kind, turn in zip(world.content.towers, cycle((0, 2))):
        world.state.gold = 9000
        screen.run.send(messages.BuildTower(kind, NEAR, 0))
        screen.run.tick()
        tower = world.tower_at(NEAR, 0)
        for upgrades in (0, 3):
            for _ in range(upgrades):
                screen.run.send(messages.UpgradeTower(NEAR, 0))
            screen.run.tick()
            builder.put_everything_down()
            builder.open(TowerPanel(screen.session, builder.planner, tower))
            yield from _each_option(driver)
        world.state.energized = [NEAR]
        for branch, targeting in zip(world.content.branches_of(kind), cycle(TARGETINGS[turn:])):
            tower.branch, tower.targeting = branch, targeting
            for tower.stars in (0, world.rules.stars.most):
                world.state.gold = 9000 * bool(turn)
                builder.open(TowerPanel(screen.session, builder.planner, tower))
                yield from _each_option(driver)
        world.state.energized = []
        screen.run.send(messages.SellTower(NEAR, 0))
    builder.put_everything_down()


def _rebinding(driver):
    driver.screen.open(page := Rebinding(driver.app))
    for _ in ("keys", "buttons"):
        action = max(page._actions, key=lambda name: len(tr(page._titles[name])))
        other = next(name for name in page._actions if name != action)
        page._ask(other)
        taken = page._bound[action]
        for key, button in ((None, None), ("w", "?"), (taken, taken)):
            yield from showing(driver, page._message)
            page.on_press(Press(None, key=key, button=button))
        yield from showing(driver, page._message)
        page._reset()
        yield from showing(driver, page._message)
        page._switch()
    driver.screen.overlays.clear()


def building(driver):
    screen = defender_scenes.begin(driver, holdings=defender_scenes.ALL_TOWERS)
    session, builder, state = screen.session, screen.team[0], screen.game.state
    planner = builder.planner
    for command in (
        messages.PlacePiece("straight", ROAD_END, (2, 5)),
        *(messages.BuildTower(next(iter(screen.game.content.towers)), ROAD_END, x) for x in (0, 1)),
    ):
        screen.run.send(command)
    screen.run.tick()
    planner.at, planner.slot = ROAD_END, 0
    builder.open(ReplacePanel(session, planner, lambda: None))
    yield from showing(driver, tr("Replace this tile?"))
    builder.open(TowerPanel(session, planner, state.towers[0]))
    yield from _each_option(driver)
    builder.put_everything_down()
    for builder.mouse in ((320, 150), None):
        for tab in ("towers", "paths"):
            planner.stamp = (state.towers[0].kind,) * 2
            planner.pick(planner.hand[tab][-1])
            planner.at = ROAD_END
            yield "a card in hand"
    planner.pick(None)
    planner.at, planner.slot = ROAD_END, 0
    screen.run.send(messages.SellTower(ROAD_END, 0))
    screen.run.tick()
    state.energized = [ROAD_END]
    for state.gold in (9000, 0):
        builder.open(BuildPanel(session, planner))
        yield from _each_option(driver)
    builder.put_everything_down()
    planner.stamp, session.shows_reach, state.offer = (state.towers[0].kind,) * 2, True, []
    screen.perform("wheel", 0)
    yield from _each_option(driver)
    builder.put_everything_down()
    session.shows_reach = False
    screen.perform("reach", 0)
    screen.animate(0.5)
    yield from showing(driver, wording.about_reach())
    for pad in driver.app.inputs.pads:
        with patch.object(Team, "offered_pad", pad):
            yield from showing(driver, tr("Join as a second player"))


def _each_option(driver):
    """Of the first player's panel."""
    builder = driver.screen.team[0]
    panel = builder.panel
    with alone(driver, partial(panel.show, builder.marks, False, False)):
        for index in range(len(panel.options())):
            panel.chooser.index = index
            yield type(panel).__name__


def between_waves(driver):
    screen = defender_scenes.begin(driver, "battlefield")
    state, rules = screen.game.state, screen.game.world.rules.battlefield
    screen.team.join(driver.app.inputs.right_keys)
    screen.animate(0.5)
    yield from showing(driver, tr("Gold, lives and ore are shared."))
    screen.perform("shop", 0)
    yield from _each_option(driver)
    for builder, cards_held in zip(screen.team, ("paths", "towers"), strict=True):
        builder.pick(builder.planner.hand[cards_held][0])
    for what in ("wave", "leave"):
        state.proposal = Proposal(what, 0, 0, 100)
        yield from showing(driver, tr("Agree"))
    state.proposal = None
    yield from pause_menu(driver)
    yield from unplugged(driver)
    screen.team.leave(1)
    screen.animate(0.5)
    screen.team[0].put_everything_down()
    screen.speed = 0
    for state.schedule.waves_started in (rules.victory_wave - 2, rules.victory_wave - 1):
        for state.phase in ("build", "fight", "shop"):
            with patch.multiple(type(state.schedule), grace_left=28, enemies_left=188):
                yield f"the {state.phase} phase"
    for wave, iron in ((12, 0), (12, 888), (rules.victory_wave, 0)):
        state.schedule.waves_started, state.ore["iron"] = wave, iron
        state.upgrades = {name: x.max_level for name, x in screen.game.content.shop.items() if iron}
        screen.perform("shop", 0)
        yield from visit(driver, times=len(screen.game.content.shop) + 2)
    screen.perform("leave", 0)
    yield from visit(driver)


def endings(driver):
    road = [Tile(Hex(q, 0), "straight", (2, 5), kills=888) for q in range(1, 16)]
    castle = new_state(load_content(), "continuous", 1).tiles[0]
    screen = defender_scenes.begin(driver, tiles=[castle, *road])
    world, state = screen.game.world, screen.game.state
    state.ore, state.objective_met = dict.fromkeys(state.ore, 888), True
    state.tally.kills, state.tick = 88888, 3599 * TICKS_PER_SECOND
    siege = Siege(8, next(iter(world.content.sieges)), 0)
    stories = cycle(
        (("escaped", 0, None), ("escaped", 8, None), ("escaped", 8, siege), ("lost", 8, None))
    )
    ranks, beaten = cycle(range(len(world.content.ranks))), ["rank", "ore", "kills", "sieges"]
    with alone(driver, lambda: None):
        for enemy in world.content.enemies:
            state.outcome, state.sieges.survived, state.sieges.current = next(stories)
            state.rank, state.tally.leaks = next(ranks), {enemy: 12}
            yield from visit(driver, Ending(driver.app, world, beaten, False, screen._routes))
        state.outcome, state.run_id = "lost", ""
        with patch.object(ore, "payout", lambda *_: state.ore):
            yield from visit(driver, Ending(driver.app, world, ["ore"], False, screen._routes))
            state.run_id = "a test"
            with patch.object(ending, "profile_is_saved", lambda: False):
                yield from visit(driver, Ending(driver.app, world, ["ore"], False, screen._routes))


TOURS = menus, run, guide, building, between_waves, endings

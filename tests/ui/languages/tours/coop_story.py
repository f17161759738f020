"""Save the Pookie around its fights: the lobby, the map, endings, postcards and Home."""

from dataclasses import replace
from datetime import date, datetime
from functools import partial
from unittest.mock import patch

from snowcastle.i18n import level_text, tr
from snowcastle.render import colours
from snowcastle.rules.coop import challenges
from snowcastle.rules.coop.pets import adopt
from snowcastle.rules.coop.state import Rescue
from snowcastle.runs.coop import new_run
from snowcastle.runs.options import RunOptions
from snowcastle.storage.campaign import Campaign, update_campaign
from snowcastle.storage.home import Home, update_home
from snowcastle.storage.levels import (
    BUNDLED,
    CAMPAIGN,
    OwnLevel,
    bundled_level,
    find_level,
    own_levels_folder,
)
from snowcastle.ui.coop import entry as coop
from snowcastle.ui.coop.campaign import postcard_picture
from snowcastle.ui.coop.campaign.album import Album
from snowcastle.ui.coop.campaign.closing import ClosingScene, script
from snowcastle.ui.coop.campaign.level_panel import DIFFICULTIES
from snowcastle.ui.coop.campaign.own_levels import OwnLevels
from snowcastle.ui.coop.couple.name_entry import NameEntry
from snowcastle.ui.coop.home.decorating import Trunk
from snowcastle.ui.coop.home.keepsakes import Keepsakes
from snowcastle.ui.coop.home.night_choice import NightChoice
from snowcastle.ui.coop.play.endings import Defeat, Victory
from snowcastle.ui.coop.play.hud.announcer import Announcer
from snowcastle.ui.coop.play.hud.goal import GoalPlate
from tests.ui.languages.tours.coop_play import side_panel, stage_a_scene
from tests.ui.languages.tours.steps import (
    LONG_AGO,
    alone,
    browse,
    devices,
    pause_menu,
    press,
    showing,
    visit,
)


def menus(driver):
    app = driver.app
    coop.open_menu(app)
    yield "JoinScreen"
    press(driver, "confirm")
    driver.wait(0.4)
    menu = driver.screen._menus[0]
    for page in ("main", "look", "assists", "auto_throw", "pookie"):
        menu.turn_to(page)
        for _ in menu.items:
            yield from browse(driver, "right", 12 if page in ("look", "pookie") else 1)
            press(driver, "down")
    menu.turn_to("main")
    menu._set_ready(True)
    yield from browse(driver, times=2)
    yield from _name_entry(driver)
    update_home(lambda home: replace(home, best_night=12))
    for won in (CAMPAIGN[:1], CAMPAIGN):
        hearts = {name: {"normal": 2} for name in won}
        waves = dict.fromkeys(DIFFICULTIES, 28 * (won == CAMPAIGN))
        campaign = Campaign(hearts=hearts, endless_waves=waves, challenges=won[1::2])
        campaign = replace(campaign, day=date.today().isoformat(), day_waves=waves)
        update_campaign(lambda _, campaign=campaign: campaign)
        coop._open_map(app, devices(driver))
        press(driver, "left", 20)
        yield from browse(driver, "right", len(CAMPAIGN) + 4)
    yield from browse(driver, "down", 3)
    driver.screen._start("endless")
    yield from visit(driver)
    yield from visit(driver, Album(app))
    yield from _own_levels(driver)
    app.show(ClosingScene(app, lambda: None))
    for _ in range(len(script().lines)):
        driver.screen.on_update(LONG_AGO)
        yield from browse(driver, "confirm")


def story(driver):
    """The first lesson, two levels' goals and endings, and Endless."""
    app = driver.app
    for level, outcome in (("clearing", "won"), ("harbour", "won"), ("endless", "lost")):
        options = RunOptions("coop", 1, level=level)
        screen = coop._play(app, new_run(options), options, devices(driver))
        for _ in range(3):
            screen.animate(3)
            screen.animate(0.5)
            yield level
        screen.overlays.clear()
        screen.game.state.outcome = outcome
        driver.wait(0.1)
        screen.update(LONG_AGO)
        yield from visit(driver)


def home(driver):
    app = driver.app
    coop._open_home(app, devices(driver))
    screen = driver.screen
    screen.animate(1)
    yield "Home"
    trunk = Trunk(screen.stage, 0, partial(screen.menus.show, 0), screen._day)
    yield from side_panel(driver, trunk, "right", len(screen.game.content.home.decorations))
    for index in range(len(screen.game.content.home.decorations)):
        trunk._take(index)
        yield from side_panel(driver, trunk._cursor)
    screen._day.decorations[trunk._cursor.cell] = trunk._cursor._name
    yield from side_panel(driver, trunk._cursor)
    opened = Campaign(opened=CAMPAIGN)
    for campaign in Campaign(), opened, replace(opened, challenges=CAMPAIGN):
        update_campaign(lambda _, campaign=campaign: campaign)
        with alone(driver, lambda: None):
            yield from visit(driver, Keepsakes(app), "right", len(CAMPAIGN))
    for pet in screen.game.content.shop.pets:
        adopt(screen.game, pet, 0)
    screen._has_seen_the_end = True
    yield from pause_menu(driver)
    for open_page in (screen._list_pets, partial(screen._ask_name, pet), screen._choose_night):
        open_page()
        yield from visit(driver)
    del screen.devices[1]
    yield from showing(driver, tr("Night {number}").format(number=1))
    night = NightChoice(app, Home(best_night=12), lambda *_: None)
    night._step_night(-1)
    yield from visit(driver, night, times=1)


def _name_entry(driver):
    driver.screen.open(entry := NameEntry(driver.app, tr("Name your Pookie"), "", lambda _: None))
    for mistake in entry._finish, *(partial(entry._add, x) for x in ("雪", "W" * 20)):
        mistake()
        yield from browse(driver, times=1)
        entry._next_alphabet()
    driver.screen.overlays.clear()


def _own_levels(driver):
    yield from visit(driver, OwnLevels(driver.app, lambda _: None))
    folder = own_levels_folder()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "1.1.toml").write_bytes(find_level(CAMPAIGN[0]).read_bytes())
    levels = OwnLevels(driver.app, lambda _: None)
    broken = OwnLevel(folder / "2", problem=tr("is nested too deeply."))
    levels._found = [broken, *levels._found * 6]
    yield from visit(driver, levels, times=3)


def every_level(driver):
    """Each one's opening and ending, staged on one map, since painting a map is slow."""
    state = stage_a_scene(driver).state
    screen, heads_up, stage = driver.screen, driver.screen.heads_up, driver.screen.stage
    for state.level_id in BUNDLED:
        state.level, state.outcome = bundled_level(state.level_id), None
        heads_up._announcer, heads_up._goal = Announcer(stage), GoalPlate(stage)
        heads_up._announcer.update(0.5)
        yield from showing(driver, level_text(state.level.intro))
        state.outcome = "won"
        with patch.object(challenges, "is_earned", lambda _: True):
            yield from _ending(driver, Victory(stage, screen._ending_items, raised=150))
    state.outcome, state.retries, state.schedule.waves_started = "lost", 1, 28
    state.rescue = Rescue(0, 0, 0, 0, (0, 0))
    yield from _ending(driver, Defeat(stage, screen._ending_items))
    state.level, state.home_night, state.rescue = bundled_level(CAMPAIGN[0]), 12, None
    for state.outcome, ending in (("lost", Defeat), ("won", Victory)):
        yield from _ending(driver, ending(stage, screen._ending_items))
    state.level, state.level_id, state.home_night = (
        replace(state.level, outro=""),
        "mine.toml",
        None,
    )
    with patch.object(challenges, "is_earned", lambda _: True):
        yield from _ending(driver, Victory(stage, screen._ending_items))
    state.outcome, state.level_id, state.home_night = None, CAMPAIGN[0], 12
    yield from pause_menu(driver)
    yield from _postcards(driver)


def _ending(driver, ending):
    with alone(driver, lambda: None):
        yield from visit(driver, ending)


def _postcards(driver):
    """The card is one picture, so its words are drawn again where they can be read."""
    hud, game, couple = driver.app.hud, driver.screen.game, driver.screen.stage.couple
    state = game.state

    def draw():
        hud.rect(0, 0, postcard_picture.WIDTH, postcard_picture.HEIGHT, colours.SNOW)
        postcard_picture._write_greeting(hud, level_text(state.level.name))
        postcard_picture._stamp(hud, game, couple, datetime(2030, 9, 28))
        postcard_picture._write_message(hud, state, couple)

    figures = list(postcard_picture._FIGURES)
    with alone(driver, draw):
        for index, state.level_id in enumerate(BUNDLED):
            state.level, state.home_night = bundled_level(state.level_id), 12 * (index == 1)
            state.outcome = "lost" if index % 2 else "won"
            counts = dict.fromkeys(figures, 0) | dict.fromkeys(figures[index % 5 :], 8888)
            state.stats = replace(state.stats, **counts)
            yield "a postcard"
        state.level_id = postcard_picture.HOME
        yield "Home's postcard"


TOURS = menus, story, home, every_level

"""The launcher, its lists, the settings and the almanac."""

from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from snowcastle.gui.quitting import quit_when_saved
from snowcastle.gui.replay_controls import SkipScreen, end_dialog
from snowcastle.storage import backlog, replay_folder
from snowcastle.storage.levels import BUNDLED, bundled_level
from snowcastle.storage.saved_runs import About
from snowcastle.system.input import Press
from snowcastle.ui import modes, run_lists
from snowcastle.ui.crash_handler import CrashDialog, rescue
from snowcastle.ui.replays import ReplayMenu
from snowcastle.ui.resume import ContinueMenu
from snowcastle.ui.settings import bindings
from snowcastle.ui.settings.bindings import BindingsPage
from snowcastle.ui.settings.comfort import ComfortMenu
from snowcastle.ui.settings.key_test import KeyTest
from snowcastle.ui.settings.main import ControlsMenu, SettingsMenu
from tests.ui.languages.tours.steps import (
    LONG_AGO,
    alone,
    browse,
    pause_menu,
    press,
    showing,
    visit,
)


def menus(driver):
    app = driver.app
    app.open_launcher()
    yield from browse(driver, "right", 3)
    for page in (SettingsMenu, ComfortMenu, ControlsMenu, KeyTest):
        yield from visit(driver, page(app))
    yield from visit(driver, BindingsPage(app), times=10)
    yield from visit(driver, CrashDialog(app, ""))
    for mode in ("coop", "battlefield", "lanes"):
        driver.play(mode)
        driver.wait(0.1)
    app.open_launcher()
    yield "Launcher"
    for page in (ContinueMenu, ReplayMenu):
        yield from visit(driver, page(app, lambda: None))


def replays_and_continue(driver):
    app = driver.app
    for mode in ("lanes", "continuous", "coop"):
        run = driver.play(mode).run
        run.touched = True
        while run.game.seconds < 10.5:
            run.tick()
        app.open_launcher()
    app.screen.open(replays := ReplayMenu(app, lambda: None))
    for task in ("watch", "keep", "delete"):
        replays._set_task(task)
        yield from browse(driver)
    press(driver, "confirm")
    yield from visit(driver)
    app.screen.open(ReplayMenu(app, lambda: None))
    press(driver, "confirm")
    playback = driver.screen.run
    playback.source.other_rules = True
    driver.screen.intercepts(Press(None))
    yield "a replay"
    yield from pause_menu(driver)
    yield from visit(driver, end_dialog(app, playback))
    playback.fault = "a command was refused"
    yield from visit(driver, end_dialog(app, playback))
    app.show(SkipScreen(app, playback, playback.steps))
    yield "SkipScreen"
    app.open_launcher()
    app.screen.open(ContinueMenu(app, lambda: None))
    press(driver, "confirm")
    driver.wait(0.1)
    yield from visit(driver)


def almanac(driver):
    for card in modes.CARDS:
        driver.app.open_almanac(card.package)
        book = driver.screen.top
        volume = book.volume
        while book.volume is volume:
            book.age += LONG_AGO
            # An entry is laid out alike for every device and size, so it is read only once.
            if driver.app.settings.larger_text or not hasattr(book.page, "title"):
                yield f"the almanac's {getattr(book.page, 'title', 'controls')}"
            book.on_wheel(-1)
        book.close()


def rebinding(driver):
    app = driver.app
    app.screen.open(page := BindingsPage(app))
    page.age, (keys, pad) = LONG_AGO, (0, 2)
    for row, column, presses in (
        (0, pad, []),
        (4, pad, [Press(None, key="q")]),
        (4, keys, [Press(None, button="a"), *(Press(None, key=key) for key in ("?", "k", "g"))]),
    ):
        page._choose(row, column)
        yield "BindingsPage"
        for each in presses:
            page.on_press(each)
            yield from showing(driver, page._message)
    page._choose(bindings._BUTTON_ROW, 0)
    yield from visit(driver)
    test = KeyTest(app)
    test._passed = True
    with patch.object(app.inputs, "keys_down", {"f1", "f2", "f3"}):
        yield from visit(driver, test)


def _runs_of_every_kind():
    def about(mode, **more):
        names = {0: "Rosie", 1: "Theo"}
        return About(mode, datetime(2030, 12, 28), wave=28, seconds=3599, names=names, **more)

    for outcome in (None, "won", "lost"):
        yield from (about("coop", title=bundled_level(x).name, outcome=outcome) for x in BUNDLED)
    for outcome in (None, "won", "escaped", "lost"):
        yield from (about(mode, outcome=outcome) for mode in ("continuous", "battlefield"))
    for winners in ((0,), (0, 1), (2, 3)):
        yield about("lanes", teams=(4, 2), outcome="won", winners=winners)


def long_lists(driver):
    app, path = driver.app, Path("1")
    runs = [SimpleNamespace(about=x, path=path, other_rules=True) for x in _runs_of_every_kind()]
    replays, saves = ReplayMenu(app, lambda: None), ContinueMenu(app, lambda: None)
    yield from visit(driver, saves)
    saves._runs = [run for run in runs if not run.about.outcome]
    replays._replays = [*runs, SimpleNamespace(about=None, path=path)]
    saves._switch()
    with alone(driver, lambda: None), patch.object(replay_folder, "is_kept", lambda _: True):
        for menu, rows in ((replays, replays._replays), (saves, saves._runs)):
            app.screen.open(menu)
            for _ in range(0, len(rows), run_lists._ROWS_A_PAGE):
                yield from browse(driver, times=1)
                menu._pager._turn(1)
        press(driver, "confirm")
        yield from visit(driver)


def troubles(driver):
    app = driver.app
    with patch.object(backlog, "waiting", lambda: [Path("1"), Path("2")]):
        quit_when_saved(app)
    yield from visit(driver)
    apology = rescue(app, ValueError())
    app.open_launcher()
    yield from visit(driver, CrashDialog(app, apology))


TOURS = menus, rebinding, replays_and_continue, long_lists, troubles, almanac

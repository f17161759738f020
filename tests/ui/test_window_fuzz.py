"""Random keys, clicks, pad events, resizes and focus changes: nothing may raise."""

import random
from datetime import datetime

import numpy as np
import pytest

from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.storage.postcards import save_postcard
from snowcastle.ui.coop.campaign.album import Album
from snowcastle.ui.coop.play.tutorial.enemy_cards import EnemyCard
from snowcastle.ui.crash_handler import CrashDialog
from snowcastle.ui.modes import entry_of
from snowcastle.ui.settings.bindings import BindingsPage
from snowcastle.ui.settings.key_test import KeyTest

KEYS = [*"wasdfgertklpoiqzxcvbu123456", "Up", "Down", "Left", "Right", "Tab", "space", "BackSpace"]
KEYS += ["Return", "g", "l"] * 3 + ["Escape"]
BUTTONS = ["a", "a", "a", "b", "x", "y", "back", "leftshoulder", "rightshoulder", "lefttrigger"]
BUTTONS += [
    "righttrigger",
    "leftstick",
    "rightstick",
    "start",
    *["up", "down", "left", "right"] * 2,
]
SIZES = [(1280, 720), (640, 360), (1366, 768), (801, 1003), (1700, 500)]
FOREVER = 3600


class Fuzzer:
    def __init__(self, driver, seed):
        self.driver, self.dice = driver, random.Random(seed)
        self.pads = [driver.plug_in_pad()]
        self.seen = set()

    def play(self, moves):
        antics = {
            self.tap_key: 22,
            self.hold_or_release_key: 10,
            self.click_on_words: 14,
            self.click_anywhere: 7,
            self.drag: 3,
            self.tap_button: 24,
            self.tilt: 6,
            self.plug_or_unplug: 1.5,
            self.resize: 1,
            self.look_away: 1,
            self.dawdle: 4,
        }
        for antic in self.dice.choices(list(antics), list(antics.values()), k=moves):
            antic()
            self.driver.look()
            self.seen.add(type(self.driver.screen.top).__name__)
            if self.driver.app.settings.full_screen:  # 4K in software would take all the time
                self.driver.app.change_settings(full_screen=False)
                self.driver.app.window.set_location(0, 0)
                self.driver.focus()

    def place(self):
        hud = self.driver.app.hud
        return self.dice.randrange(hud.width), self.dice.randrange(hud.height)

    def tap_key(self):
        self.driver.tap(self.dice.choice(KEYS))

    def hold_or_release_key(self):
        self.dice.choice([self.driver.hold, self.driver.release])(self.dice.choice(KEYS[:13]))

    def click_on_words(self):
        hud = self.driver.app.hud
        spots = [box.centre for _, box in hud.texts if hud.hotspot_at(*box.centre)]
        spots = [(x, y) for x, y in spots if x >= 0 and y >= 0]
        self.driver.click(*self.dice.choice(spots or [self.place()]))

    def click_anywhere(self):
        self.driver.click(*self.place(), button=self.dice.choice([1, 1, 1, 2, 3, 4, 5]))

    def drag(self):
        self.driver.drag(self.place(), self.place())

    def tap_button(self):
        if self.pads:
            self.dice.choice(self.pads).tap(self.dice.choice(BUTTONS))

    def tilt(self):
        if self.pads:
            x, y = (self.dice.choice([-1, -0.4, 0, 0, 0, 1]) for _ in "xy")
            pad, stick = self.dice.choice(self.pads), self.dice.choice(["left", "right"])
            pad.tilt(x, y, stick)
            self.driver.wait(0.5)
            pad.tilt(0, 0, stick)

    def plug_or_unplug(self):
        if len(self.pads) > self.dice.randrange(5):
            self.pads.pop(self.dice.randrange(len(self.pads))).unplug()
        else:
            self.pads.append(self.driver.plug_in_pad())

    def resize(self):
        self.driver.resize(*self.dice.choice(SIZES))

    def look_away(self):
        self.driver.focus(False)
        self.driver.focus(True)

    def dawdle(self):
        self.driver.wait(self.dice.uniform(0, 2))


def take_over_from_bots(driver, mode, seed, bot, seconds):
    run = setup_of(mode).new_run(RunOptions(mode, seed, bots=(bot,)))
    while run.game.seconds < seconds and not run.game.outcome:
        run.tick()
    run.bots.pop(0)
    entry_of(MODE_PACKAGES[mode]).play(driver.app, run, RunOptions(mode, seed))


def test_the_fuzzer_breaks_nothing_from_the_launcher(driver, soak):
    fuzzer = Fuzzer(driver, seed=1)

    for _ in range(25 if soak else 3):
        driver.app.open_launcher()
        fuzzer.play(80 if soak else 30)

    assert len(fuzzer.seen) > 2


@pytest.mark.parametrize("mode", MODE_PACKAGES)
def test_the_fuzzer_breaks_nothing_in_a_run(driver, soak, mode):
    fuzzer = Fuzzer(driver, seed=mode)
    starts = [("skilled", 0), ("skilled", 130), ("idle", FOREVER)]
    if soak:
        starts = [*starts, ("novice", 60), ("skilled", 280), ("skilled", FOREVER)] * 2

    for seed, (bot, seconds) in enumerate(starts):
        take_over_from_bots(driver, mode, seed, bot, seconds)
        fuzzer.play(100 if soak else 20)

    assert len(fuzzer.seen) > 1


def test_the_fuzzer_breaks_nothing_on_the_screens_that_it_seldom_finds(driver, soak):
    fuzzer, app = Fuzzer(driver, seed=2), driver.app
    for colour in (60, 200):
        save_postcard(np.full((720, 1280, 4), colour, np.uint8), ["Zoë"], datetime(2026, 12, 24))
    corners = [
        lambda: Album(app),
        lambda: KeyTest(app),
        lambda: BindingsPage(app),
        lambda: CrashDialog(app, "A report is in crashes."),
        lambda: EnemyCard(driver.play("coop").stage, "golem"),
    ]

    for corner in corners * (6 if soak else 1):
        app.open_launcher()
        overlay = corner()
        driver.screen.open(overlay)
        fuzzer.dawdle()
        fuzzer.play(15 if soak else 8)

    assert {"Album", "KeyTest", "BindingsPage"} <= fuzzer.seen

"""From the launcher to a Lab upgrade that outlives the program, on each device alone."""

import pytest

from snowcastle.bots.defender import BOTS
from snowcastle.storage.profile import load_profile
from tests.ui.defender.scenes import free_slots, hex_spot, skip, slot_spot


class WithMouse:
    def __init__(self, driver):
        self.driver = driver

    def open_the_mode(self):
        self.driver.click_on("Tower Defender")

    def choose_cosy_and_seed_1(self):
        self.driver.click_on("<")
        self.driver.click_on("Seed: Random")
        self.driver.click_on("↑")
        self.driver.click_on("Use it")

    def start_continuous(self):
        self.driver.click_on("Continuous")
        self.driver.click_on("Survive 5 minutes")

    def build_arrow_tower(self):
        self.driver.click(*slot_spot(self.driver, *free_slots(self.driver)[-1]))
        self.driver.click_on("Arrow")

    def lay_straight(self, at):
        self.driver.drag(self.driver.find("Straight"), hex_spot(self.driver, at))

    def build_mine(self, at):
        self.driver.click_on("Mods")
        self.driver.click_on("Mine")
        self.driver.click(*hex_spot(self.driver, at))

    def escape(self):
        self.driver.click_on("Escape")
        self.driver.click_on("Escape")

    def buy_gold_reserve(self):
        self.driver.click_on("Lab")
        self.driver.click_on("+50 starting gold")


class WithKeys:
    CONTROLS = {"ok": "Return", "menu": "Escape", "tab": "Tab"}  # noqa: RUF012

    def __init__(self, driver):
        self.driver = driver

    def press(self, controls):
        self.driver.tap(*(self.CONTROLS.get(name, name.title()) for name in controls.split()))

    def open_the_mode(self):
        self.press("right ok")

    def choose_cosy_and_seed_1(self):
        self.press("down down down left down ok up ok down down")

    def start_continuous(self):
        self.press("ok ok")

    def build_arrow_tower(self):
        planner = self.driver.screen.team[0].planner
        if planner.slot is None:
            self.move_to(free_slots(self.driver)[-1][0])
            self.press("ok")
        else:
            self.press("right")
        self.press("ok ok")

    def lay_straight(self, at):
        self.press("tab tab tab")
        self.move_to(at)
        self.press("ok")

    def build_mine(self, at):
        self.press("tab tab ok")

    def escape(self):
        self.press("menu down ok down ok")

    def buy_gold_reserve(self):
        self.press("ok ok")

    def move_to(self, at):
        planner = self.driver.screen.team[0].planner
        across = at.q - planner.at.q
        self.press("right " * across + "left " * -across)
        down = at.r - planner.at.r
        self.press("down " * down + "up " * -down)


class WithPad(WithKeys):
    CONTROLS = {"ok": "a", "menu": "start", "tab": "righttrigger"}  # noqa: RUF012

    def __init__(self, driver):
        super().__init__(driver)
        self.pad = driver.plug_in_pad()

    def press(self, controls):
        self.pad.tap(*(self.CONTROLS.get(name, name) for name in controls.split()))


@pytest.mark.parametrize("device", [WithMouse, WithKeys, WithPad])
def test_a_run_pays_for_a_lab_upgrade_that_is_there_after_a_restart(driver, device):
    player = device(driver)
    player.open_the_mode()
    player.choose_cosy_and_seed_1()
    player.start_continuous()
    game = driver.screen.game
    state = game.state
    assert (state.mode, state.difficulty, state.seed, state.gold) == ("continuous", "cosy", 1, 200)

    player.build_arrow_tower()
    player.build_arrow_tower()
    assert [tower.kind for tower in state.towers] == ["arrow", "arrow"]

    iron = game.world.board.frontier[0]
    skip(driver, until=lambda: state.gold >= 150)
    player.lay_straight(iron)
    assert game.world.board.tile(iron).piece == "straight"
    player.build_mine(iron)
    assert game.world.board.tile(iron).has_mine

    # The skilled bot holds the fort for the rest of the five minutes.
    driver.screen.run.bots[0] = BOTS["skilled"](game, 9999)
    skip(driver, until=lambda: state.escape_open)
    driver.screen.run.bots.clear()
    driver.wait(15)
    player.escape()
    driver.wait(3)
    assert driver.sees("Escaped!")
    banked = load_profile().bank["iron"]
    assert banked == state.ore["iron"] + 5

    player.buy_gold_reserve()
    assert load_profile().bank["iron"] == banked - 5

    driver.restart()
    player = device(driver)
    player.open_the_mode()
    player.start_continuous()
    assert driver.screen.game.state.gold == 250
    assert "250" in driver.words()

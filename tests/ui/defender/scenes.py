"""Runs to start from, and ways to find things on the play screen."""

from snowcastle.rules.defender import queries
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.lab import Holdings
from snowcastle.rules.defender.state import Patch, Tile
from snowcastle.runs.defender import resume
from snowcastle.runs.options import RunOptions
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.profile import update_profile
from snowcastle.ui.defender import entry
from snowcastle.ui.defender.board.projection import middle_of, pixels

NEAR, FAR, ROAD_END = Hex(1, 0), Hex(2, 0), Hex(3, 0)
"""A road runs straight from the castle over NEAR and FAR, to an iron patch at ROAD_END."""
ALL_TOWERS = Holdings(lab=dict.fromkeys(("slow", "flame", "shotgun", "tesla"), 1))


def begin(driver, mode="continuous", holdings=None, **changes):
    state = new_state(load_content(), mode, 1, lab=(holdings or Holdings()).lab)
    state.tiles[1:] = [Tile(at, "straight", (2, 5)) for at in (NEAR, FAR)]
    state.patches, state.gold, state.run_id = [Patch(ROAD_END, "iron")], 1000, "a test"
    state.terrain = []
    for name, value in changes.items():
        setattr(state, name, value)
    entry.play(driver.app, resume(state, {}), RunOptions(mode))
    driver.wait(0.4)
    return driver.screen


def give_bank(**ores):
    update_profile(lambda profile: profile.bank.update(ores))


def on_hud(driver, place):
    driver.look()
    return driver.app.world.to_hud(*place)


def hex_spot(driver, at):
    return on_hud(driver, middle_of(at))


def slot_spot(driver, at, slot=0):
    return on_hud(driver, pixels(*driver.screen.game.world.slot_place(at, slot)))


def free_slots(driver):
    return queries.free_slots(driver.screen.game.world)


def build(driver, title, at, slot=0):
    driver.click(*slot_spot(driver, at, slot))
    driver.click_on(title)


def skip(driver, seconds=None, until=lambda: False):
    """Lets the run go on unwatched, which is far cheaper than `driver.wait`."""
    for _ in range(round((seconds or 400) * 60)):
        if until() or driver.screen.game.outcome:
            break
        driver.screen.run.tick()
    driver.wait(1 / 60)

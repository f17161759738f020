"""Runs to start from, and ways to find things on the play screen."""

from snowcastle.rules.defender import queries
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.lab import Holdings
from snowcastle.rules.defender.opening import new_state
from snowcastle.rules.defender.state import Patch, Tile
from snowcastle.setups import RunOptions
from snowcastle.setups.defender import resume
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.profile import update_profile
from snowcastle.ui.defender import entry
from snowcastle.ui.defender.board.projection import middle_of, pixels

NEAR, FAR, ROAD_END = Hex(1, 0), Hex(2, 0), Hex(3, 0)
"""A road runs straight from the castle over NEAR and FAR, to an iron patch at ROAD_END."""
ALL_TOWERS = Holdings(lab=dict.fromkeys(("slow", "flame", "shotgun", "tesla"), 1))


def begin(desk, mode="continuous", holdings=None, **changes):
    state = new_state(load_content(), mode, 1, lab=(holdings or Holdings()).lab)
    state.tiles[1:] = [Tile(at, "straight", (2, 5)) for at in (NEAR, FAR)]
    state.patches, state.gold, state.run_id = [Patch(ROAD_END, "iron")], 1000, "a test"
    for name, value in changes.items():
        setattr(state, name, value)
    entry.play(desk.app, resume(state, {}), RunOptions(mode))
    desk.wait(0.4)
    return desk.screen


def give_bank(**ores):
    update_profile(lambda profile: profile.bank.update(ores))


def on_hud(desk, place):
    desk.look()
    return desk.app.world.to_hud(*place)


def hex_spot(desk, at):
    return on_hud(desk, middle_of(at))


def slot_spot(desk, at, slot=0):
    return on_hud(desk, pixels(*desk.screen.game.world.slot_place(at, slot)))


def free_slots(desk):
    return queries.free_slots(desk.screen.game.world)


def build(desk, title, at, slot=0):
    desk.click(*slot_spot(desk, at, slot))
    desk.click_on(title)


def skip(desk, seconds=None, until=lambda: False):
    """Lets the run go on unwatched, which is far cheaper than `desk.wait`."""
    for _ in range(round((seconds or 400) * 60)):
        if until() or desk.screen.game.outcome:
            break
        desk.screen.run.tick()
    desk.wait(1 / 60)

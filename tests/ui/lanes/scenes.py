"""Ways into a match, and short cuts within one."""

from snowcastle.ui.lanes.entry import open_menu
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.results import Results


def warm_up(driver, layout=(2, 1), devices=None, length="classic"):
    """A match with these people, by default one on the left keys."""
    open_menu(
        driver.app, Lineup(layout, devices=devices or [driver.app.inputs.left_keys], length=length)
    )
    driver.tap("Return")
    return driver.screen.game


def match(driver, gold=None, length="classic"):
    """One against a bot, just after the warm-up, standing at the item stall."""
    game = warm_up(driver, length=length)
    driver.tap("e")
    assert not game.state.warming_up
    if gold is not None:
        game.state.players[0].gold = gold
    return game


def hero(game, seat=0):
    return game.state.hero(game.state.players[seat])


def put(game, x, y, seat=0):
    game.arenas[game.state.players[seat].team].return_hero(hero(game, seat), (x, y))


def walk(driver, key, arrived):
    driver.hold(key)
    driver.wait_until(arrived, 6)
    driver.release(key)
    driver.wait(0.1)


def put_out(driver, team):
    """An enemy takes the last of the hearth's health, however fast a bot repairs it."""
    game = driver.screen.game
    doomed = game.state.teams[team]

    def has_gone_out():
        doomed.hearth.health, doomed.mending = min(1, doomed.hearth.health), 0
        return not doomed.alive

    game.arenas[team].spawn(-99, "golem", (0, game.content.strip.hearth.top - 16), toughness=99)
    driver.wait_until(has_gone_out, 10)


def await_results(driver):
    driver.wait_until(lambda: isinstance(driver.screen.top, Results), 5)
    driver.wait(1.5)

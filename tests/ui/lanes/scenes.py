"""Ways into a match, and short cuts within one."""

from snowcastle.ui.lanes.entry import open_menu
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.results import Results


def warm_up(desk, layout=(2, 1), devices=None):
    """A match with these people, by default one on the left keys."""
    open_menu(desk.app, Lineup(layout, devices=devices or [desk.app.inputs.left_keys]))
    desk.tap("Return")
    return desk.screen.game


def match(desk, gold=None):
    """One against a bot, just after the warm-up, standing at the item stall."""
    game = warm_up(desk)
    desk.tap("e")
    assert not game.state.warming_up
    if gold is not None:
        game.state.players[0].gold = gold
    return game


def hero(game, seat=0):
    return game.state.hero(game.state.players[seat])


def put(game, x, y, seat=0):
    game.arenas[game.state.players[seat].team].return_hero(hero(game, seat), (x, y))


def walk(desk, key, arrived):
    desk.hold(key)
    desk.wait_until(arrived, 6)
    desk.release(key)
    desk.wait(0.1)


def put_out(desk, team):
    """A creep takes the last of the hearth's health, however fast a bot repairs it."""
    game = desk.screen.game
    doomed = game.state.teams[team]

    def has_gone_out():
        doomed.hearth.health, doomed.mending = min(1, doomed.hearth.health), 0
        return not doomed.alive

    game.arenas[team].spawn(-99, "golem", (0, game.content.strip.hearth.top - 16), toughness=99)
    desk.wait_until(has_gone_out, 10)


def await_results(desk):
    desk.wait_until(lambda: isinstance(desk.screen.top, Results), 5)
    desk.wait(1.5)

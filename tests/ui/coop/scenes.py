"""A real game with nothing happening."""

from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.game import new_game
from snowcastle.rules.coop.level import Level
from snowcastle.storage.coop_content import load_content


def quiet_game(*buildings, **level):
    game = new_game(
        load_content(), Level("Quiet", endless=True, **level), "quiet.toml", "normal", 1
    )
    for kind, cell in buildings:
        pieces.place(game, kind, cell)
    game.state.arena.now += 10
    return game

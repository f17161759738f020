"""A real game with nothing happening, and a way to see which pictures its drawing uses."""

from snowcastle.rules.coop import building
from snowcastle.rules.coop.game import new_game
from snowcastle.rules.coop.level import Level
from snowcastle.storage.coop_content import load_content
from snowcastle.ui.kit import quads


def quiet_game(*buildings, **level):
    game = new_game(
        load_content(), Level("Quiet", endless=True, **level), "quiet.toml", "normal", 1
    )
    for kind, cell in buildings:
        building.place(game, kind, cell)
    game.state.arena.now += 10
    return game


class Drawn:
    """What is on the world's canvas. Making one empties the canvas."""

    def __init__(self, world):
        self._sprites, self._quads = world.sprites, world.take()

    def rows(self, name, frame=None):
        frames = self._sprites[name].frames
        wanted = {
            (each.u, each.v, each.page) for each in (frames if frame is None else [frames[frame]])
        }
        return [
            row for row in self._quads if (row[quads.U], row[quads.V], row[quads.PAGE]) in wanted
        ]

    def __contains__(self, name):
        return bool(self.rows(name))

"""The radar's mini-map, which sees into the forest, the dark and the snow."""

import numpy as np

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.maps import WORLD
from snowcastle.ui.coop.play.context import PlayContext

_BIG_RADIUS = 14


def radar_box(stage: PlayContext) -> Box | None:
    """The map's, or the notice's while the radar is wrapped."""
    hud, game = stage.app.hud, stage.game
    if queries.radar_works(game):
        screen = hud.sprites["coop_hud/radar_screen"].frames[0]
        width, height = screen.width + 6, screen.height + 9
    elif any(game.content.shop.buildings[each.kind].role == "radar" for each in game.buildings()):
        width, height = 82, 20
    else:
        return None
    return Box(hud.width - 5 - width, hud.height - 5 - height, width, height)


def draw_radar(stage: PlayContext, box: Box) -> None:
    hud, game = stage.app.hud, stage.game
    if not queries.radar_works(game):
        widgets.panel(hud, box, colours.CRIMSON)
        hud.centred("coop_hud/gift", box.x + 10, box.y + 11)
        hud.text("Radar down", box.x + 24, box.y + 10, colours.CORAL)
        return
    screen = hud.sprites["coop_hud/radar_screen"].at(stage.seconds)
    middle_x, middle_y = box.x + 3 + screen.width // 2, box.y + 6 + screen.height // 2
    across, down = (screen.width / 2 - 2) / WORLD.right, (screen.height / 2 - 2) / WORLD.bottom

    def blips(places: list[float], size: int, colour: colours.Colour) -> None:
        """`places` holds x and y in turn."""
        if places:
            boxes = np.full((len(places) // 2, 4), size)
            offsets = np.fromiter(places, float).reshape(-1, 2) * (across, down)
            boxes[:, :2] = np.rint(offsets + np.subtract((middle_x, middle_y), size / 2))
            hud.rects(boxes, colour)

    widgets.panel(hud, box, colours.PINE)
    hud.sprite(screen, middle_x, middle_y)
    middle_x -= round(game.map.middle[0] * across)
    middle_y -= round(game.map.middle[1] * down)
    hud.text("Radar", box.x + 5, box.bottom - 10, colours.PINE)
    built = [number for piece in game.buildings() for number in (piece.x, piece.y)]
    hud.repeat((draw_radar, box, *built), lambda: blips(built, 1, colours.LILAC))
    hud.centred("effects/heart_small", middle_x, middle_y)
    small: list[float] = []
    big: list[float] = []
    kinds = game.content.arena.enemies
    lists = {name: big if kind.radius >= _BIG_RADIUS else small for name, kind in kinds.items()}
    for enemy in game.state.arena.enemies.values():
        lists[enemy.kind] += enemy.x, enemy.y
    blips(small, 2, colours.RED)
    blips(big, 4, colours.GOLD)
    for seat, hero in game.state.arena.heroes.items():
        x, y = round(middle_x + hero.x * across), round(middle_y + hero.y * down)
        hud.rect(x - 2, y, 5, 1, stage.colour(seat))
        hud.rect(x, y - 2, 1, 5, stage.colour(seat))

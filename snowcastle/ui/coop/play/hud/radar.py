"""The radar's mini-map, which sees into the forest, the dark and the snow."""

import numpy as np

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.maps import FOREST
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.hud import Box

_BIG_RADIUS = 14


def radar_box(stage: Stage) -> Box | None:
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


def draw_radar(stage: Stage, box: Box) -> None:
    hud, game = stage.app.hud, stage.game
    if not queries.radar_works(game):
        widgets.panel(hud, box, colours.CRIMSON)
        hud.centred("coop_hud/gift", box.x + 10, box.y + 11)
        hud.text("No signal", box.x + 24, box.y + 10, colours.RED)
        return
    screen = hud.sprites["coop_hud/radar_screen"].at(stage.seconds)
    middle_x, middle_y = box.x + 3 + screen.width // 2, box.y + 6 + screen.height // 2
    across, down = (screen.width / 2 - 2) / FOREST.right, (screen.height / 2 - 2) / FOREST.bottom

    def blips(places: list[Point], size: int, colour: colours.Colour) -> None:
        if places:
            xs, ys = np.array([*zip(*places, strict=True)])
            boxes = np.full((len(xs), 4), size)
            boxes[:, 0] = (middle_x + xs * across - size / 2).round()
            boxes[:, 1] = (middle_y + ys * down - size / 2).round()
            hud.rects(boxes, colour)

    widgets.panel(hud, box, colours.PINE)
    hud.sprite(screen, middle_x, middle_y)
    hud.text("Radar", box.x + 5, box.bottom - 10, colours.PINE)
    blips([(piece.x, piece.y) for piece in game.buildings()], 1, colours.LILAC)
    hud.centred("effects/heart_small", middle_x, middle_y)
    creeps, kinds = game.state.arena.creeps.values(), game.content.arena.creeps
    big = {name for name, kind in kinds.items() if kind.radius >= _BIG_RADIUS}
    blips([(each.x, each.y) for each in creeps if each.kind not in big], 2, colours.RED)
    blips([(each.x, each.y) for each in creeps if each.kind in big], 4, colours.GOLD)
    for seat, hero in game.state.arena.heroes.items():
        x, y = round(middle_x + hero.x * across), round(middle_y + hero.y * down)
        hud.rect(x - 2, y, 5, 1, stage.colour(seat))
        hud.rect(x, y - 2, 1, 5, stage.colour(seat))

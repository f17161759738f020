"""The radar's mini-map, which sees into the forest, the dark and the snow."""

from collections.abc import Sequence

from snowcastle.gui import widgets
from snowcastle.gui.minimap import Minimap
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.arena.state import Enemy, Structure
from snowcastle.rules.coop import queries
from snowcastle.ui.coop.play.context import PlayContext

_BIG_RADIUS = 14


def radar_box(stage: PlayContext) -> Box | None:
    """The map's, or the notice's while the radar is wrapped."""
    hud, game = stage.app.hud, stage.game
    if queries.radar_works(game):
        screen = hud.sprites["coop_hud/radar_screen"].frames[0]
        width, height = screen.width + 6, screen.height + 9
    elif any("radar" in game.kind_of(each).modifiers for each in game.buildings()):
        width, height = text_width(tr("Radar down")) + 32, 20
    else:
        return None
    return Box(hud.width - 3 - width, 5, width, height)


def draw_radar(stage: PlayContext, box: Box) -> None:
    hud, game = stage.app.hud, stage.game
    if not queries.radar_works(game):
        widgets.panel(hud, box, colours.CRIMSON)
        hud.centred("coop_hud/gift", box.x + 10, box.y + 11)
        hud.text(tr("Radar down"), box.x + 24, box.y + 10, colours.CORAL)
        return
    screen = hud.sprites["coop_hud/radar_screen"].at(stage.seconds)
    middle_x, middle_y = box.x + 3 + screen.width // 2, box.y + 6 + screen.height // 2
    widgets.panel(hud, box, colours.PINE)
    hud.sprite(screen, middle_x, middle_y)
    hud.text(tr("Radar"), box.x + 5, box.bottom - 10, colours.PINE)
    glass = Box(box.x + 3, box.y + 6, screen.width, screen.height).inset(2)
    world = game.arena.terrain.world
    minimap = Minimap(glass, (world.left, world.top, world.right, world.bottom))

    def dots(things: Sequence[Structure | Enemy], colour: colours.Colour, size: int) -> None:
        minimap.dots(hud, [each.x for each in things], [each.y for each in things], colour, size)

    dots(list(game.buildings()), colours.LILAC, 1)
    hud.centred("effects/heart_small", *minimap.to_hud(0, 0))
    big = {name for name, kind in game.content.arena.enemies.items() if kind.radius >= _BIG_RADIUS}
    enemies = game.state.arena.enemies.values()
    dots([each for each in enemies if each.kind not in big], colours.RED, 2)
    dots([each for each in enemies if each.kind in big], colours.GOLD, 4)
    for seat, hero in game.state.arena.heroes.items():
        minimap.cross(hud, hero.x, hero.y, stage.colour(seat))

"""The launcher's card: the castle holding its road."""

from art.defender import effects, enemies
from art.defender.brush import centre, fill
from art.defender.castle import castle
from art.defender.ground import GRASSES, HexPainter
from art.defender.palette import DARKER
from art.defender.scenery import oak, pine, shadowed
from art.defender.towers import DESIGNS, tower
from art.kit.picture import Picture, blank, blit, grown, line, recolour, stand

WIDTH, HEIGHT = 160, 66


def poster() -> Picture:
    picture, hexes = blank(WIDTH, HEIGHT, "d"), HexPainter(3)
    for seed, (x, y) in enumerate(((-30, -12), (60, -57), (60, 33), (150, -12), (-30, 78))):
        blit(picture, hexes.grass(GRASSES["oak"], seed), x, y)
    spine = line(picture, [(30, 60), (48, 62), (66, 56), (92, 45), (122, 48), (162, 58)])
    core = grown(grown(spine))
    road = grown(grown(grown(core)))
    recolour(picture, grown(road), DARKER)
    fill(picture, road, "l")
    fill(picture, core, "m")
    for art, x, y in (
        (shadowed(pine(4)), 74, 20),
        (shadowed(oak(1)), 128, 18),
        (shadowed(pine(3)), 150, 20),
        (castle(0), 35, 70),
        (tower(DESIGNS["arrow"], 2, 15), 80, 42),
        (tower(DESIGNS["cannon"], 3, 1, firing=True), 106, 39),
        (enemies.walk("goblin")[8], 84, 57),
        (enemies.walk("goblin")[9], 101, 53),
        (enemies.walk("flyer")[9], 131, 40),
        (enemies.walk("boss")[8], 145, 60),
        (shadowed(oak(4)), 105, 82),
    ):
        shadow = blank(WIDTH, HEIGHT)
        stand(shadow, art, x, y)
        recolour(picture, shadow == ord("_"), DARKER)
        blit(picture, shadow * (shadow != ord("_")), 0, 0)
    centre(picture, effects.burst()[2], 122, 47)
    centre(picture, effects.arrows()[15], 112, 8)
    return picture

"""Each hero's card, in a top corner: portrait, hearts, snow and weapon."""

import math

from snowcastle.rules.arena.state import Hero
from snowcastle.ui.arena.looks import portrait
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.colours import darker, lighter, mix
from snowcastle.ui.kit.font import Font, shortened, text_width
from snowcastle.ui.kit.hud import Box, Hud

_WIDTH, _HEIGHT = 132, 39
_TEXT_WIDTH = 66
_WINCE_SECONDS = 0.5


def card_box(hud: Hud, seat: int) -> Box:
    return Box(hud.width - 5 - _WIDTH if seat else 5, 6, _WIDTH, _HEIGHT)


def draw_hero_card(stage: Stage, seat: int) -> None:
    hud, hero, colour = stage.app.hud, stage.game.hero(seat), stage.colour(seat)
    box = card_box(hud, seat)
    wincing = stage.game.now - hero.hit_at < _WINCE_SECONDS and not stage.game.outcome
    x, y = box.x, box.y
    widgets.panel(hud, box, colours.RED if wincing else colour)
    hud.rect(x + 3, y + 8, 28, 28, darker(colour))
    hud.rect(x + 4, y + 9, 26, 26, mix(darker(colour), colours.NIGHT, 0.6))
    face = portrait(hud.sprites, stage.couple.players[seat].look, _mood(stage, hero, wincing))
    hud.sprite(face, x + 17 + wincing * round(math.sin(stage.seconds * 50)), y + 35)

    font: Font = "big" if text_width(stage.name(seat), "big") <= _TEXT_WIDTH else "small"
    hud.text(shortened(stage.name(seat), _TEXT_WIDTH, font), x + 35, y + 9, lighter(colour), font)
    _draw_hearts(stage, hero, x + 34, y + 19)
    hud.sprite("ui/snow", x + 35, y + 29)
    blink = colours.RED if stage.seconds % 0.6 < 0.4 else colours.SNOW
    hud.text(f"{hero.snow}/{hero.max_snow}", x + 45, y + 30, colours.SNOW if hero.snow else blink)

    tool, title = _in_hand(stage, hero)
    hud.oval(x + 114, y + 18, 11, 11, colour)
    hud.oval(x + 114, y + 18, 10, 10, colours.MIST)
    hud.centred(icon_of(hud.sprites, tool), x + 114, y + 18)
    hud.text(
        title,
        min(x + 114, box.right - 3 - text_width(title) // 2),
        y + 31,
        colours.MIST,
        align="centre",
    )


def _mood(stage: Stage, hero: Hero, wincing: bool) -> str:
    game = stage.game
    if game.outcome:
        return "joy" if game.outcome == "won" else "ouch"
    if not hero.standing:
        return "snow"
    if wincing:
        return "ouch"
    if game.now < game.state.players[hero.seat].glow_until:
        return "joy"
    return "wink" if (stage.seconds + hero.seat * 2.9) % 7 > 6.6 else "smile"


def _draw_hearts(stage: Stage, hero: Hero, x: float, y: float) -> None:
    worth = stage.game.rules.heart
    hearts, halves = round(hero.max_health / worth), math.ceil(hero.health / worth * 2)
    pitch = min(10, (_TEXT_WIDTH - 8) // max(1, hearts - 1))
    for index in reversed(range(hearts)):
        left = halves - 2 * index
        name = "ui/heart" if left >= 2 else "ui/heart_half" if left == 1 else "ui/heart_empty"
        pounding = 0 < halves <= 2 and left > 0 and stage.seconds % 0.4 < 0.2
        stage.app.hud.sprite(name, x + index * pitch, y - pounding)


def _in_hand(stage: Stage, hero: Hero) -> tuple[str, str]:
    if hero.chore == "ride":
        return "cannon", "Cannon"
    if hero.chore == "dig":
        return "shovel", "Shovel"
    return hero.weapon, stage.game.content.shop.weapons[hero.weapon].title

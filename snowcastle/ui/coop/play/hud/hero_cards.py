"""Each hero's card, in a top corner: portrait, hearts, snow and weapon."""

import math

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour, darker, lighter, mix
from snowcastle.render.font import Font, shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.arena.state import Hero
from snowcastle.ui.arena.hero_sprites import portrait
from snowcastle.ui.coop.icons import icon_of, shovel_name
from snowcastle.ui.coop.play.context import PlayContext

_WIDTH, _HEIGHT = 132, 39
_TEXT_WIDTH = 66
_WINCE_SECONDS = 0.5


def card_box(hud: Hud, seat: int) -> Box:
    return Box(hud.width - 5 - _WIDTH if seat else 5, 6, _WIDTH, _HEIGHT)


def draw_hero_card(stage: PlayContext, seat: int) -> None:
    hud, hero, colour = stage.app.hud, stage.game.hero(seat), stage.colour(seat)
    box = card_box(hud, seat)
    wincing = stage.game.now - hero.hit_at < _WINCE_SECONDS and not stage.game.outcome
    x, y = box.x, box.y
    face = portrait(hud.sprites, stage.couple.players[seat].look, _mood(stage, hero, wincing))
    trim, shudder = colours.RED if wincing else colour, round(math.sin(stage.seconds * 50))
    _draw_frame(hud, box, trim, colour, stage.name(seat), *_in_hand(stage, hero))
    hud.sprite(face, x + 17 + wincing * shudder, y + 35)

    worth = stage.game.rules.heart
    # A win heals whoever stands, and stops the clock before a frozen hero has thawed.
    health = hero.max_health if stage.game.outcome == "won" else hero.health
    hearts, halves = round(hero.max_health / worth), math.ceil(health / worth * 2)
    _draw_hearts(hud, x + 34, y + 19, hearts, halves, halves <= 2 and stage.seconds % 0.4 < 0.2)
    warning = not hero.snow and not stage.game.outcome and stage.seconds % 0.6 < 0.4
    ink = colours.CORAL if warning else colours.SNOW
    hud.text(f"{hero.snow}/{hero.max_snow}", x + 45, y + 30, ink)


@cached_draw
def _draw_frame(
    hud: Canvas, box: Box, trim: Colour, colour: Colour, name: str, tool: str, title: str
) -> None:
    x, y = box.x, box.y
    widgets.panel(hud, box, trim)
    hud.rect(x + 3, y + 8, 28, 28, darker(colour))
    hud.rect(x + 4, y + 9, 26, 26, mix(darker(colour), colours.NIGHT, 0.6))
    font: Font = "big" if text_width(name, "big") <= _TEXT_WIDTH else "small"
    hud.text(shortened(name, _TEXT_WIDTH, font), x + 35, y + 9, lighter(colour), font)
    hud.sprite("ui/snow", x + 35, y + 29)
    hud.oval(x + 114, y + 18, 11, 11, colour)
    hud.oval(x + 114, y + 18, 10, 10, colours.MIST)
    hud.centred(icon_of(hud.sprites, tool), x + 114, y + 18)
    middle = min(x + 114, box.right - 3 - text_width(title) // 2)
    hud.text(title, middle, y + 31, colours.MIST, align="centre")


def _mood(stage: PlayContext, hero: Hero, wincing: bool) -> str:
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


@cached_draw
def _draw_hearts(hud: Canvas, x: float, y: float, hearts: int, halves: int, pounding: bool) -> None:
    pitch = min(10, (_TEXT_WIDTH - 8) // max(1, hearts - 1))
    for index in reversed(range(hearts)):
        left = halves - 2 * index
        name = "ui/heart" if left >= 2 else "ui/heart_half" if left == 1 else "ui/heart_empty"
        hud.sprite(name, x + index * pitch, y - (pounding and left > 0))


def _in_hand(stage: PlayContext, hero: Hero) -> tuple[str, str]:
    if hero.chore == "ride":
        return "cannon", "Cannon"
    if hero.chore == "dig":
        return shovel_name(stage.game.shovel_rank(hero.seat)), "Shovel"
    return hero.weapon, stage.game.content.shop.weapons[hero.weapon].title

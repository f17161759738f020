"""Each hero's end of the strip: portrait, hearts, snow, weapon, and their job with its cooldown."""

import math

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour, darker, lighter, mix
from snowcastle.render.font import shortened
from snowcastle.render.hud import Box
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.coop import jobs
from snowcastle.ui.arena.hero_sprites import portrait
from snowcastle.ui.coop.icons import icon_of, shovel_name
from snowcastle.ui.coop.play.context import PlayContext

# Each part's distance from the screen's edge, and its width.
_PORTRAIT, _HEALTH, _SNOW, _TOOL, _JOB = (0, 28), (31, 54), (86, 24), (111, 18), (131, 18)
_WINCE_SECONDS = 0.5


def draw_hero_status(stage: PlayContext, seat: int, box: Box) -> None:
    hud, game, hero, colour = stage.app.hud, stage.game, stage.game.hero(seat), stage.colour(seat)

    def part(offset: int, width: int) -> Box:
        return box._replace(x=box.right - offset - width if seat else box.x + offset, width=width)

    wincing = game.now - hero.hit_at < _WINCE_SECONDS and not game.outcome
    face = portrait(hud.sprites, stage.couple.players[seat].look, _mood(stage, hero, wincing))
    frame, shudder = part(*_PORTRAIT), round(math.sin(stage.seconds * 50))
    hud.rect(box.x, box.y, box.width, 1, colours.RED if wincing else colour)
    hud.rect(*frame, colours.RED if wincing else darker(colour))
    hud.sprite(face, frame.centre[0] + wincing * shudder, frame.bottom + 1)

    health, name = part(*_HEALTH), shortened(stage.name(seat), _HEALTH[1])
    x = health.right if seat else health.x
    hud.text(name, x, box.y + 4, lighter(colour), align="right" if seat else "left")
    # A win heals whoever stands, and stops the clock before a frozen hero has thawed.
    left = hero.max_health if game.outcome == "won" else hero.health
    hearts, halves = (
        round(hero.max_health / game.rules.heart),
        math.ceil(2 * left / game.rules.heart),
    )
    _draw_hearts(hud, health, bool(seat), hearts, halves, halves <= 2 and stage.seconds % 0.4 < 0.2)

    x = part(*_SNOW).centre[0]
    warning = not hero.snow and not game.outcome and stage.seconds % 0.6 < 0.4
    hud.centred("ui/snow", x, box.y + 7)
    hud.text(
        str(hero.snow), x, box.y + 13, colours.CORAL if warning else colours.SNOW, "big", "centre"
    )

    _draw_slot(hud, part(*_TOOL), icon_of(hud.sprites, _in_hand(stage, hero)), colours.TWILIGHT, 0)
    icon = game.content.jobs[game.state.players[seat].job].icon
    shaded = math.ceil(16 * (1 - jobs.readiness(game, seat)))
    _draw_slot(hud, part(*_JOB), icon, colours.TWILIGHT if shaded else colour, shaded)


@cached_draw
def _draw_slot(hud: Canvas, part: Box, icon: str, trim: Colour, shaded_rows: int) -> None:
    box = Box(part.x, part.y + 4, part.width, 18)
    widgets.rounded(hud, box, mix(colours.DUSK, trim, 0.2))
    widgets.border(hud, box, trim)
    hud.centred(icon, *box.centre)
    hud.rect(box.x + 1, box.y + 1, box.width - 2, shaded_rows, colours.INK, 0.75)


@cached_draw
def _draw_hearts(
    hud: Canvas, part: Box, from_right: bool, hearts: int, halves: int, pounding: bool
) -> None:
    pitch = min(10, (part.width - 9) // max(1, hearts - 1))
    x = part.right - 9 - pitch * (hearts - 1) if from_right else part.x
    for index in reversed(range(hearts)):
        left = halves - 2 * index
        name = "ui/heart" if left >= 2 else "ui/heart_half" if left == 1 else "ui/heart_empty"
        hud.sprite(name, x + index * pitch, part.y + 13 - (pounding and left > 0))


def _mood(stage: PlayContext, hero: Hero, wincing: bool) -> str:
    game = stage.game
    if game.outcome:
        return "joy" if game.outcome == "won" else "ouch"
    if not hero.standing:
        return "ice"
    if wincing:
        return "ouch"
    if game.now < game.state.players[hero.seat].glow_until:
        return "joy"
    return "wink" if (stage.seconds + hero.seat * 2.9) % 7 > 6.6 else "smile"


def _in_hand(stage: PlayContext, hero: Hero) -> str:
    riding = stage.game.state.arena.structures.get(stage.game.state.players[hero.seat].riding or 0)
    if riding:
        return riding.kind
    return shovel_name(stage.game.shovel_rank(hero.seat)) if hero.chore == "dig" else hero.weapon

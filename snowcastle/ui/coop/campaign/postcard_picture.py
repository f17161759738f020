"""Paints the postcard: the couple before their own castle, and a message beside the picture."""

import copy
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date

import numpy as np
from PIL import Image

from snowcastle.gui.app import App
from snowcastle.i18n import N_, level_text, tr
from snowcastle.render import colours
from snowcastle.render.canvas import GROUND, LABELS, OVERHEAD
from snowcastle.render.font import Font, shortened, text_width
from snowcastle.render.sprites import Pixels
from snowcastle.render.world_canvas import DAYLIGHT, WorldCanvas
from snowcastle.rules.arena.terrain import CELL, Point
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.home.tables import HOME
from snowcastle.rules.coop.state import CoopState
from snowcastle.storage.campaign import MOST_HEARTS, waves_beaten
from snowcastle.storage.couple import Couple
from snowcastle.storage.postcards import ENLARGEMENT, HEIGHT, WIDTH, enlarged
from snowcastle.ui.arena.hero_sprites import hero_animation, portrait
from snowcastle.ui.arena.marks import shadow
from snowcastle.ui.coop.castle import POOKIE_AT, POOKIE_DEPTH, Castle
from snowcastle.ui.coop.home.furnishings import Furnishings
from snowcastle.ui.coop.scenery import Scenery
from snowcastle.ui.coop.words import DIFFICULTY_TITLES, balanced

_MARGIN = 12
_GREETING_HEIGHT = 19
_PHOTO_WIDTH, _PHOTO_HEIGHT = 390, HEIGHT - 2 * _MARGIN - _GREETING_HEIGHT
_PHOTO_TOP = -163
_COLUMN_LEFT, _COLUMN_RIGHT = _PHOTO_WIDTH + 2 * _MARGIN, WIDTH - _MARGIN
_COLUMN_WIDTH = _COLUMN_RIGHT - _COLUMN_LEFT
_COUPLE_Y = 62
_PAPER, _RULING = (255, 244, 226), (243, 208, 196)
_MOST_FIGURES = 7
_FIGURES = {
    "hugs": N_("Hugs"),
    "enemies_beaten": N_("Enemies beaten"),
    "snowballs_thrown": N_("Snowballs"),
    "rescues": N_("Rescues"),
    "heartbursts": N_("Heartbursts"),
    "thaws": N_("Thaws"),
    "shatters": N_("Shatters"),
    "pieces_built": N_("Pieces built"),
    "heart_shells": N_("Heart shells"),
    "snow_dug": N_("Snow dug"),
}


def shared_figures(state: CoopState) -> list[tuple[str, int]]:
    """The waves, then the fondest things that the pair did at least once."""
    counts = asdict(state.stats)
    done = [(tr(label), counts[key]) for key, label in _FIGURES.items() if counts[key]]
    if state.home_night:
        return [(tr("Night"), state.home_night), *done][:_MOST_FIGURES]
    if state.level_id == HOME:
        return [(tr("Pieces"), len(state.arena.structures) - 1), (tr("Pets"), len(state.pets))]
    return [(tr("Waves"), waves_beaten(state)), *done][:_MOST_FIGURES]


def photo_box(state: CoopState, decorated: Sequence[Point] = ()) -> tuple[int, int, int, int]:
    """Left, top, width and height in the world. It steps back until every piece is in."""
    half, foot = _PHOTO_WIDTH / 2, _PHOTO_TOP + _PHOTO_HEIGHT
    zoom = max(
        max((abs(x) + CELL) / half, (y - 2 * CELL) / _PHOTO_TOP, (y + CELL / 2 + 2) / foot, 1)
        for x, y in [*((each.x, each.y) for each in state.arena.structures.values()), *decorated]
    )
    left, top, width, height = (
        round(side * zoom) for side in (-half, _PHOTO_TOP, _PHOTO_WIDTH, _PHOTO_HEIGHT)
    )
    return left, top, width, height


def paint_postcard(app: App, game: CoopGame, couple: Couple, day: date) -> Pixels:
    """At the size of the file, where even a castle seen from afar keeps every pixel."""
    world = app.world
    world.take()
    world.lamps.clear()
    _pose(world, game, couple)
    box = photo_box(game.state)
    if game.state.level_id == HOME:
        furnishings = Furnishings(world, game)
        furnishings.draw(0, lamplight=1)
        box = photo_box(game.state, furnishings.decorated)
    photo = Image.fromarray(enlarged(app.renderer.photograph(world, *box)))
    photo = photo.resize(
        (_PHOTO_WIDTH * ENLARGEMENT, _PHOTO_HEIGHT * ENLARGEMENT), Image.Resampling.BOX
    )

    world.lighting = DAYLIGHT
    _draw_paper(world)
    _write_greeting(world, level_text(game.state.level.name))
    _stamp(world, game, couple, day)
    _write_message(world, game.state, couple)
    card = Image.fromarray(enlarged(app.renderer.photograph(world, 0, 0, WIDTH, HEIGHT)))
    card.paste(photo, (_MARGIN * ENLARGEMENT, _MARGIN * ENLARGEMENT))
    return np.asarray(card)


def _pose(world: WorldCanvas, game: CoopGame, couple: Couple) -> None:
    state = _tidied(game.state)
    scenery = Scenery(state.level, game.map)
    scenery.calms = False
    scenery.dusk = 0 if state.level.sight else 0.8
    scenery.draw(world, state)
    Castle(game.content).draw(world, game, lamplight=1)
    world.sprite(
        f"friends/pookie.{couple.pookie_colour}.cheer", *POOKIE_AT, 0.1, glow=1, depth=POOKIE_DEPTH
    )
    world.lamp(0, _COUPLE_Y, 60, 0.6)
    # In front of any wall that they have built there, so that it never hides them.
    for side, player in zip((-1, 1), couple.players, strict=True):
        frame = hero_animation(world.sprites, player.look, "wave").frames[0]
        shadow(world, side * 11, _COUPLE_Y, 8)
        world.sprite(frame, side * 11, _COUPLE_Y, flip=side < 0, glow=1, depth=OVERHEAD)
    world.sprite("effects/heart", 0, _COUPLE_Y - 37, glow=1, depth=OVERHEAD)
    for pet, x in zip(state.pets, (-46, 46, 82), strict=False):
        shadow(world, x, _COUPLE_Y + 2, 9)
        world.sprite(f"friends/{pet}.idle", x, _COUPLE_Y + 2, flip=x > 0, glow=1, depth=OVERHEAD)


def _tidied(state: CoopState) -> CoopState:
    """A copy with the castle at its best, even after a defeat, and nobody in the way."""
    tidy = copy.deepcopy(state)
    tidy.arena.now += 60
    tidy.arena.heroes.clear()
    tidy.patches.clear()
    for piece in tidy.arena.structures.values():
        piece.health, piece.wrapped, piece.wrapping = piece.max_health, False, 0
    return tidy


def _draw_paper(world: WorldCanvas) -> None:
    world.rect(0, 0, WIDTH, HEIGHT, _PAPER, depth=GROUND)
    for row in range(5):  # airmail stripes
        for count, along in enumerate(range(row - 14, WIDTH, 14)):
            ink = (colours.PINK, colours.MINT)[count % 2]
            across = [(along, row, 8, 1), (along, HEIGHT - 5 + row, 8, 1)]
            down = [
                (x, along, 1, 8) for x in (row, WIDTH - 5 + row) if 5 <= along - row < HEIGHT - 14
            ]
            world.rects(across + down, ink, depth=GROUND)
    frame = (_MARGIN - 1, _MARGIN - 1, _PHOTO_WIDTH + 2, _PHOTO_HEIGHT + 2)
    world.rect(*frame, colours.INDIGO, depth=GROUND)


def _write_greeting(world: WorldCanvas, place: str) -> None:
    greeting = tr("Greetings from")
    room, baseline = _PHOTO_WIDTH - text_width(greeting, "body") - 8, HEIGHT - _MARGIN + 1
    scale = 2 if text_width(place, "big") * 2 <= room else 1
    place = shortened(place, room, "big")
    x = _MARGIN + (room - text_width(place, "big") * scale) // 2
    x += world.text(greeting, x, baseline - 7, colours.INDIGO, "body") + 7
    for drop, ink in ((1, colours.BLUSH), (0, colours.BERRY)):
        world.text(place, x + drop, baseline - 7 * scale + drop, ink, "big", scale=scale)


def _stamp(world: WorldCanvas, game: CoopGame, couple: Couple, day: date) -> None:
    left = _COLUMN_RIGHT - 41
    world.sprite("journey/stamp", left, _MARGIN - 1)
    world.sprite(f"friends/pookie.{couple.pookie_colour}.idle", left + 20, _MARGIN + 35)
    x, y = _COLUMN_LEFT + 26, _MARGIN + 25
    world.ring(x, y, 25, 25, colours.DUSK, depth=LABELS)
    world.ring(x, y, 22, 22, colours.LILAC, depth=LABELS)
    world.text(_day_and_month(day), x, y - 7, colours.TWILIGHT, "small", "centre")
    world.text(str(day.year), x, y + 2, colours.TWILIGHT, "big", "centre")
    ripples = [
        (x + 28 + 3 * step, y + dy + (0, -1, 0, 1)[step % 4], 3, 1)
        for step in range(15)
        for dy in (-8, 0, 8)
    ]
    world.rects(ripples, colours.LILAC, depth=LABELS)
    if (hearts := waves.hearts(game)) and not game.state.home_night:
        for index in range(MOST_HEARTS):
            heart = "ui/heart_big" if index < hearts else "ui/heart_big_empty"
            world.sprite(heart, _COLUMN_LEFT + index * 17, 72)
    difficulty = game.state.easiest or game.state.difficulty
    world.text(tr(DIFFICULTY_TITLES[difficulty]), _COLUMN_RIGHT, 77, colours.DUSK, align="right")


def _day_and_month(day: date) -> str:
    # Translators: twelve short names, with spaces between them.
    months = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    month = months[day.month - 1] if len(months) == 12 else day.month
    return tr("{day} {month}").format(day=day.day, month=month)


def _write_message(world: WorldCanvas, state: CoopState, couple: Couple) -> None:
    news = (
        tr("{pookie} is safe and warm.")
        if state.outcome == "won" or (state.level_id == HOME and not state.home_night)
        else tr("{pookie} is proud of us.")
    )
    y = 96
    for line in balanced(news.format(pookie=couple.shown_pookie_name), _COLUMN_WIDTH).splitlines():
        world.text(line, _COLUMN_LEFT, y, colours.INDIGO, "body")
        y += 11
    y = max(y + 4, 116)
    for label, count in shared_figures(state):
        world.text(label, _COLUMN_LEFT, y, colours.TWILIGHT, "body")
        world.text(str(count), _COLUMN_RIGHT, y, colours.BERRY, "big", "right")
        world.rect(_COLUMN_LEFT, y + 10, _COLUMN_WIDTH, 1, _RULING)
        y += 15
    world.text(tr("With love,"), _COLUMN_LEFT, HEIGHT - 80, colours.INDIGO, "body")
    for row, player in enumerate(couple.players):
        y = HEIGHT - 58 + row * 28
        world.sprite(portrait(world.sprites, player.look, "joy"), _COLUMN_LEFT + 12, y + 16)
        room = _COLUMN_WIDTH - 30
        font: Font = "big" if text_width(player.name, "big") <= room else "body"
        world.text(shortened(player.name, room, font), _COLUMN_LEFT + 30, y, colours.BERRY, font)

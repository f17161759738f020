"""Draws one seat of the join screen: an invitation, or a player's controls and menu."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.render.hud import Box, Hud
from snowcastle.storage.couple import Player
from snowcastle.system.input import Action, Device, Prompt
from snowcastle.ui.arena.hero_sprites import colour_of, hero_animation, portrait
from snowcastle.ui.coop.couple.card_menu import CardMenu
from snowcastle.ui.coop.couple.lobby import Lobby, Seat
from snowcastle.ui.coop.words import balanced

WIDTH, HEIGHT = 186, 288
_READY_HEIGHT = 222
"""Without its menu."""

_CONTROLS: dict[Action, str] = {
    "throw": N_("Throw snowballs"),
    "use": N_("Dig, use, choose"),
    "menu": N_("Build and buy"),
    "heart": N_("Hug"),
    "slide": N_("Slide, or your job"),
}
_PAGE_TITLES = {
    "look": N_("My look"),
    "assists": N_("Assists"),
    "pookie": N_("Our Pookie"),
    "auto_throw": N_("New to games like this?"),
}
_ASSIST_POSES = ("throw_walk", "side"), ("dig", "side"), ("cheer", "down"), ("idle", "down")
"""For each line of the page."""
_LINE = 14
_MOST_OFFERS = 4


def draw_empty(
    app: App,
    box: Box,
    lobby: Lobby,
    seat: int,
    free: Sequence[Device],
    join: Callable[[Device], object],
) -> None:
    hud, middle, free = app.hud, box.centre[0], free[:_MOST_OFFERS]
    if not free:
        notes = [tr("Use another gamepad, or the keyboard.")]
    elif all(device.is_pad for device in free):
        notes = [tr("Or use the keyboard.")]
    else:
        notes = [] if any(device.is_pad for device in free) else [tr("Or use a gamepad.")]
    if lobby.devices:
        notes.append(tr("On your own? Get ready,\nand a bot can play this side."))
    words = "\n\n".join(notes)
    lines = len(wrapped(words, WIDTH - 20)) if words else 0
    box = box._replace(height=88 + 40 * len(free) + lines * LINE_HEIGHT["body"])
    widgets.panel(hud, box)
    _draw_header(app, box, lobby.couple.players[seat], "ice", tr("Not here yet"), colours.LILAC)
    pulse = colours.mix(colours.GOLD, colours.CREAM, 0.5 + 0.5 * math.sin(app.time * 4))
    hud.text(tr("Come and join in"), middle, box.y + 64, pulse, "big", "centre")
    top = box.y + 80
    for device in free:
        _draw_offer(hud, Box(box.x + 12, top, WIDTH - 24, 36), device, partial(join, device))
        top += 40
    hud.paragraph(words, middle, top + 2, WIDTH - 20, colours.LILAC, align="centre")


def draw_joined(app: App, box: Box, seat: Seat, device: Device, menu: CardMenu) -> None:
    hud, player = app.hud, menu.player
    colour = colour_of(player.look)
    if seat.ready:
        box = box._replace(height=_READY_HEIGHT + menu.height)
    widgets.panel(hud, box, colour)
    _draw_header(app, box, player, "wink" if seat.ready else "smile", device.name, colour)
    top = box.y + 54
    if menu.page == "main":
        top = _draw_controls(hud, box, device, top)
    else:
        hud.text(tr(_PAGE_TITLES[menu.page]), box.centre[0], top + 2, colour, "big", "centre")
        top += 18
    if seat.ready:
        hud.text(tr("Ready!"), box.centre[0], top + 12, colours.LIME, "big", "centre", scale=2)
        top += 40
    menu.draw(box.x + 6, top, WIDTH - 12)
    _draw_close_up(app, box, menu)
    note_top = box.bottom - 27 if menu.page == "main" else top + menu.height + 10
    hud.paragraph(
        balanced(menu.current.note, WIDTH - 20),
        box.centre[0],
        note_top,
        WIDTH - 20,
        colours.LILAC,
        align="centre",
    )


def _draw_header(
    app: App, box: Box, player: Player, mood: str, caption: str, colour: colours.Colour
) -> None:
    hud, frame = app.hud, Box(box.x + 8, box.y + 13, 30, 30)
    widgets.rounded(hud, frame, colours.mix(colours.INDIGO, colour, 0.3))
    hud.sprite(portrait(app.sprites, player.look, mood), frame.centre[0], frame.bottom)
    widgets.border(hud, frame, colour)
    hud.text(shortened(player.name, WIDTH - 56, "big"), frame.right + 7, box.y + 18, colour, "big")
    hud.text(caption, frame.right + 7, box.y + 31, colours.MIST, "body")


def _draw_controls(hud: Hud, box: Box, device: Device, top: float) -> float:
    """Each line lights up while its control is held. Returns where the lines end."""
    lines = [(device.move_prompts(), tr("Move"), device.move != (0, 0))]
    lines += [([device.prompt(act)], tr(job), device.held(act)) for act, job in _CONTROLS.items()]
    widgets.rounded(
        hud, Box(box.x + 6, top - 3, WIDTH - 12, len(lines) * _LINE + 4), colours.INK, 0.55
    )
    for prompts, job, held in lines:
        hud.text(job, box.x + 14, top + 2, colours.GOLD if held else colours.FROST, "body")
        _draw_prompts(hud, prompts, box.right - 12, top + held)
        top += _LINE
    return top + 7


def _draw_offer(hud: Hud, row: Box, device: Device, join: Callable[[], object]) -> None:
    widgets.rounded(hud, row, colours.INDIGO)
    widgets.border(hud, row, colours.GOLD if hud.hotspot(row, join) else colours.TWILIGHT)
    width = hud.text(tr("Press"), row.x + 8, row.y + 7, colours.SNOW, "big")
    widgets.prompt(hud, device.nav_prompt("confirm"), row.x + width + 13, row.y + 5)
    hud.text(device.name, row.x + 8, row.y + 22, colours.MIST, "body")
    _draw_prompts(hud, device.move_prompts(), row.right - 6, row.y + 20)


def _draw_close_up(app: App, box: Box, menu: CardMenu) -> None:
    """Fills the foot of the card with whoever the page is about."""
    x, y = box.centre[0], box.bottom - 1
    if menu.page == "look":
        app.hud.sprite(portrait(app.sprites, menu.player.look), x, y - 6, scale=3)
    elif menu.page in ("assists", "auto_throw"):
        pose = _ASSIST_POSES[min(menu.index, len(_ASSIST_POSES) - 1) * (menu.page == "assists")]
        hero = hero_animation(app.sprites, menu.player.look, *pose)
        app.hud.oval(x, y - 12, 30, 6, colours.INDIGO)
        app.hud.sprite(hero.at(app.time), x, y - 10, scale=3)
    elif menu.page == "pookie":
        app.hud.sprite(
            f"friends/pookie.{menu.couple.pookie_colour}.idle", x, y - 24, app.time, scale=3
        )


def _draw_prompts(hud: Hud, prompts: Sequence[Prompt], right: float, top: float) -> None:
    x = right - sum(widgets.prompt_width(hud, each) + 1 for each in prompts)
    for each in prompts:
        x += widgets.prompt(hud, each, x, top) + 1

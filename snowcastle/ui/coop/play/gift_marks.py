"""How a gift looks wherever it is listed: its rarity, its stacks and its duo."""

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.coop import gifts
from snowcastle.rules.coop.gift_kinds import Perk
from snowcastle.ui.coop.gift_words import RARITY_COLOURS, RARITY_TITLES
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.context import PlayContext

PLATE = 20
_PIP = 6


def draw_plate(hud: Hud, name: str, perk: Perk, x: float, y: float) -> None:
    plate = Box(x, y, PLATE, PLATE)
    widgets.rounded(hud, plate, colours.DUSK)
    if perk.rarity != "common":
        widgets.border(hud, plate, RARITY_COLOURS[perk.rarity])
    hud.centred(icon_of(hud.sprites, name), *plate.centre)


def draw_rarity(hud: Hud, perk: Perk, held: int, x: float, y: float, offered: bool) -> None:
    """A common gift has a pip for each stack: full when held, and bright for the one on offer."""
    x += hud.text(tr(RARITY_TITLES[perk.rarity]), x, y, RARITY_COLOURS[perk.rarity]) + 4
    for index in range(perk.stacks if perk.rarity == "common" else 0):
        pip = Box(x + index * _PIP, y, _PIP - 1, _PIP - 1)
        if index < held:
            hud.rect(*pip, colours.MINT)
        else:
            widgets.border(hud, pip, colours.CREAM if offered and index == held else colours.DUSK)


def draw_duo_mark(stage: PlayContext, seat: int, name: str, x: float, y: float) -> None:
    """Half a heart on half of a duo, and a whole one if giving it to that hero completes it."""
    if duos := gifts.duos_with(stage.game, seat, name):
        completes = any(done for _, done in duos)
        hop = completes and stage.seconds % 0.6 < 0.3
        stage.app.hud.centred("ui/heart" if completes else "ui/heart_half", x, y - hop)


def duo_line(stage: PlayContext, seat: int, name: str) -> str:
    """For a gift that the hero in that seat holds, or would."""
    perks = stage.game.content.perks
    if perks[name].halves:
        return tr("You both get it.")
    for duo, completes in gifts.duos_with(stage.game, seat, name):
        (other,) = set(perks[duo].halves or ()) - {name}
        line = tr("Unlocks the duo {duo}!") if completes else tr("A duo, if {name} has {gift}.")
        return line.format(
            duo=tr(perks[duo].title), name=stage.name(1 - seat), gift=tr(perks[other].title)
        )
    return ""

"""The cards of the hand, listed from the content tables, and how one is drawn."""

import math
from dataclasses import dataclass
from typing import Literal

from snowcastle.gui import widgets
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.defender import prices, refusals
from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.hexes import Layout
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.board.projection import digits

Tab = Literal["paths", "towers", "mods", "rare"]

WIDTH, HEIGHT = 44, 49
TAB_TITLES: dict[Tab, str] = {
    "paths": N_("Paths"),
    "towers": N_("Towers"),
    "mods": N_("Mods"),
    "rare": N_("Rare"),
}
_SHORT_TITLES = {"Crossroads": N_("Six-way"), "Goblin Camp": N_("Camp"), "Watchtower": N_("Watch")}
_SWEEP_ALPHA = 0.6
_TOO_DEAR = colours.mix(style.SALMON, colours.SNOW, 0.15)


@dataclass(frozen=True)
class Card:
    kind: Literal["piece", "tower", "mine", "lure"]
    name: str
    title: str
    """Not yet translated."""
    tab: Tab
    binding: str
    """The field of `DefenderKeys` that takes it, if there is one of this name."""

    @property
    def label(self) -> str:
        """As much of its title as fits on a card."""
        return shortened(tr(_SHORT_TITLES.get(self.title, self.title)), WIDTH - 2)


MINE = Card("mine", "mine", N_("Mine"), "mods", "mine")
LURE = Card("lure", "lure", N_("Lure"), "mods", "lure")


def permanent_hand(content: Content) -> dict[Tab, list[Card]]:
    pieces, towers = enumerate(content.pieces.items(), 1), enumerate(content.towers.items(), 1)
    return {
        "paths": [Card("piece", name, p.title, "paths", f"piece_{n}") for n, (name, p) in pieces],
        "towers": [Card("tower", name, t.title, "towers", f"tower_{n}") for n, (name, t) in towers],
        "mods": [MINE, LURE],
    }


def rare_card(content: Content, name: str) -> Card:
    return Card("piece", name, content.all_pieces[name].title, "rare", "rare_tile")


def icon_of(content: Content, card: Card) -> str:
    if card.kind == "piece":
        return icons.of_piece(content, card.name)
    return icons.of_tower(content, card.name) if card.kind == "tower" else f"defender/{card.name}"


def price(world: DefenderWorld, card: Card) -> int:
    match card.kind:
        case "piece":
            return world.content.all_pieces[card.name].cost
        case "tower":
            return world.content.towers[card.name].cost
        case "mine":
            return prices.mine_cost(world)
    return world.rules.lure_cost


def is_locked(world: DefenderWorld, card: Card) -> bool:
    return card.kind == "tower" and not prices.is_unlocked(world, card.name)


def is_ready(world: DefenderWorld, card: Card) -> bool:
    """Whether it could be played somewhere now."""
    if card.kind == "piece":
        return not world.state.guided and refusals.card_fault(world, card.name) is None
    if card.kind == "lure" and world.state.lure_wave == world.wave:
        return False
    held_back = world.state.guided and card.kind != "tower"
    return world.state.gold >= price(world, card) and not held_back and not is_locked(world, card)


def draw(
    hud: Hud,
    world: DefenderWorld,
    card: Card,
    box: Box,
    chosen: bool,
    layout: Layout | None = None,
    highlight: Colour = style.GHOST,
) -> None:
    y, middle = box.y, box.centre[0]
    ready, locked = is_ready(world, card), is_locked(world, card)
    face = style.BRASS if card.tab == "rare" else style.PAPER
    style.raised(hud, box, face if ready else style.DARK_TIMBER)
    ink = style.BARK if ready else style.PARCHMENT
    hud.text(card.label, middle, y + 4, ink, "small", "centre")
    window = (43, 112, 105) if chosen else colours.INDIGO if ready else colours.NIGHT
    hud.rect(middle - 19, y + 10, 38, 27, window)
    tint = colours.DUSK if locked else colours.WHITE if ready else colours.FROST
    if card.kind == "piece":
        draw_piece(hud, world.content, card.name, middle, y + 23, layout, tint)
        _draw_cooldown(hud, world, card, box)
    else:
        hud.centred(icon_of(world.content, card), middle, y + 23, tint=tint)
    if locked:
        hud.centred("defender/lock", middle, y + 24)
        style.fitted(hud, tr("In Lab"), middle, y + 40, WIDTH - 2, ink, "small", "centre")
    elif card.tab == "rare":
        count = world.state.dealt.count(card.name)
        hud.text("×", middle - 1, y + 40, ink, align="right")
        hud.text(str(count), middle + 1, y + 38, ink, "body")
    else:
        ink = ink if world.state.gold >= price(world, card) else _TOO_DEAR
        width = hud.text(str(price(world, card)), middle + 4, y + 38, ink, "body", "centre")
        hud.centred("defender/coin_small", middle - width // 2 - 1, y + 42)
    if chosen:
        widgets.border(hud, box, highlight)
        widgets.border(hud, box.inset(-1), colours.darker(highlight))


def draw_piece(
    hud: Hud,
    content: Content,
    name: str,
    x: float,
    y: float,
    layout: Layout | None = None,
    tint: Colour = colours.WHITE,
) -> None:
    piece = content.all_pieces[name]
    hud.centred(f"defender/piece_{digits(layout or piece.edges)}", x, y, tint=tint)
    if piece.camp:
        hud.centred("defender/tent", x - 3, y - 6, tint=tint)
    elif name in content.rare_pieces:
        hud.centred(icons.of_rare_piece(content, name), x - 8, y - 2, tint=tint)


def _draw_cooldown(hud: Hud, world: DefenderWorld, card: Card, box: Box) -> None:
    if left := prices.cooldown_left(world, card.name):
        x = box.centre[0] - 19
        sweeps = hud.sprites["defender/sweep"].frames
        step = math.ceil(left / max(left, prices.cooldown_seconds(world, card.name)) * len(sweeps))
        hud.sprite(sweeps[step - 1], x, box.y + 9, alpha=_SWEEP_ALPHA, crop=(0, 1, 38, 27))
        seconds = tr("{seconds}s").format(seconds=math.ceil(left))
        hud.rect(x, box.y + 26, text_width(seconds, "body") + 4, 11, colours.INK)
        hud.text(seconds, x + 2, box.y + 28, colours.ICE, "body")

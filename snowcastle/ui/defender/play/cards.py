"""The cards of the hand, listed from the content tables, and how one is drawn."""

import math
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.font import shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.defender import ore, prices, refusals
from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.hexes import Layout
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.board.projection import digits
from snowcastle.ui.defender.play import controls

WIDTH, HEIGHT = 44, 49
_SWEEP_ALPHA = 0.6
_TOO_DEAR = colours.mix(style.SALMON, colours.SNOW, 0.15)
_ABBREVIATIONS = {"Crossroads": "Six-way"}


@dataclass(frozen=True)
class Card:
    kind: Literal["piece", "tower", "mine", "lure"]
    name: str
    title: str
    about: str
    key: str | None

    @property
    def label(self) -> str:
        """As much of its title as fits on a card."""
        if text_width(self.title) <= WIDTH - 4:
            return self.title
        return _ABBREVIATIONS.get(self.title) or shortened(
            self.title.split()[-1], WIDTH - 4, "small"
        )


def icon_of(card: Card) -> str:
    """Of a tower or a mod. A piece is drawn from its layout."""
    return icons.of_tower(card.name) if card.kind == "tower" else f"defender/{card.name}"


def deal(content: Content) -> dict[str, list[Card]]:
    """By the title of their tab."""
    rules = content.rules
    pieces = zip_longest(content.pieces.items(), controls.PIECE_KEYS[: len(content.pieces)])
    towers = zip_longest(content.towers.items(), controls.TOWER_KEYS[: len(content.towers)])
    mine = "Digs ore for the Lab. Goes on a road laid over ore. Each costs more than the last."
    lure = f"Draws a pack of goblins here next wave. They pay {rules.lure.gold:g}× gold."
    return {
        "Paths": [Card("piece", name, p.title, p.about, key) for (name, p), key in pieces],
        "Towers": [Card("tower", name, t.title, t.about, key) for (name, t), key in towers],
        "Mods": [
            Card("mine", "mine", "Mine", mine, controls.MINE_KEY),
            Card("lure", "lure", "Lure", lure, controls.LURE_KEY),
        ],
    }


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
    """Whether it could be played somewhere now, for darkening it."""
    if card.kind == "piece":
        return not world.state.guided and refusals.card_fault(world, card.name) is None
    if card.kind == "lure" and world.state.lure_wave == world.wave:
        return False
    held_back = world.state.guided and card.kind != "tower"
    return world.state.gold >= price(world, card) and not held_back and not is_locked(world, card)


def mine_figures(world: DefenderWorld) -> str:
    mines = world.rules.mines
    when = f"every {mines.seconds:g} s" if world.continuous else "after each wave"
    haul, branches = ore.haul(world), ore.long_branches(world)
    if branches >= mines.branches:
        return f"{haul} ore {when}, thanks to your {branches} long branches of road."
    return (
        f"{haul} ore {when}, or {haul + mines.branch_bonus} with {mines.branches} long branches "
        f"of road (you have {branches})."
    )


def draw(
    hud: Hud, world: DefenderWorld, card: Card, box: Box, chosen: bool, layout: Layout | None = None
) -> None:
    y, middle = box.y, box.centre[0]
    ready, locked = is_ready(world, card), is_locked(world, card)
    style.raised(hud, box, style.PAPER if ready else style.DARK_TIMBER)
    ink = style.BARK if ready else style.PARCHMENT
    hud.text(card.label, middle, y + 3, ink, "small", "centre")
    hud.rect(
        middle - 19,
        y + 9,
        38,
        28,
        (43, 112, 105) if chosen else colours.INDIGO if ready else colours.NIGHT,
    )
    tint = colours.DUSK if locked else colours.WHITE if ready else colours.FROST
    if card.kind == "piece":
        piece = world.content.all_pieces[card.name]
        hud.centred(f"defender/piece_{digits(layout or piece.edges)}", middle, y + 23, tint=tint)
        if piece.camp:
            hud.centred("defender/tent", middle - 3, y + 17, tint=tint)
        _draw_cooldown(hud, world, card, box)
    else:
        hud.centred(icon_of(card), middle, y + 23, tint=tint)
    if locked:
        hud.centred("defender/lock", middle, y + 24)
        hud.text("In Lab", middle, y + 40, ink, "small", "centre")
    else:
        ink = ink if world.state.gold >= price(world, card) else _TOO_DEAR
        width = hud.text(str(price(world, card)), middle + 4, y + 38, ink, "body", "centre")
        hud.centred("defender/coin_small", middle - width // 2 - 1, y + 42)
    if chosen:
        widgets.border(hud, box, style.GHOST)
        widgets.border(hud, box.inset(-1), style.ORE_COLOURS["florpus"])


def _draw_cooldown(hud: Hud, world: DefenderWorld, card: Card, box: Box) -> None:
    if left := prices.cooldown_left(world, card.name):
        x = box.centre[0] - 19
        sweeps = hud.sprites["defender/sweep"].frames
        step = math.ceil(left / prices.cooldown_seconds(world, card.name) * len(sweeps))
        hud.sprite(sweeps[min(step, len(sweeps)) - 1], x, box.y + 9, alpha=_SWEEP_ALPHA)
        seconds = f"{math.ceil(left)}s"
        hud.rect(x, box.y + 26, text_width(seconds, "body") + 4, 11, colours.INK)
        hud.text(seconds, x + 2, box.y + 28, colours.ICE, "body")

"""One team on the set-up screen: its players, standing before their hearth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.storage.wardrobe import Look
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.hero_sprites import hero_animation
from snowcastle.ui.lanes.icons import draw_handicap
from snowcastle.ui.lanes.roster import LIVERIES

_HEADING, _CAPTIONS = 30, 24
# The part of the land's picture that ends with the yard.
_YARD_BOTTOM = 312
_WIDEST_PLACE = 64


@dataclass(frozen=True)
class Member:
    name: str
    look: Look
    device: str | None = None
    """None for a bot."""
    handicap: int = 0
    change_team: Callable[[], object] | None = None
    change_handicap: Callable[[], object] | None = None


def draw_team(
    hud: Hud, box: Box, team: int, name: str, members: Sequence[Member], seconds: float
) -> None:
    team_style, middle = LIVERIES[team], box.centre[0]
    widgets.panel(hud, box, team_style.trim)
    left = middle - (text_width(name, "big") + 21) // 2
    hud.centred(f"lanes/emblem_big.{team}", left + 8, box.y + 18)
    hud.text(name, left + 21, box.y + 15, team_style.light, "big")
    scene = Box(box.x + 1, box.y + _HEADING, box.width - 2, box.height - _HEADING - _CAPTIONS)
    _draw_yard(hud, scene, team, seconds)

    step = min(_WIDEST_PLACE, int(scene.width) // len(members))
    for place, member in enumerate(members):
        x, y = middle + round((place - (len(members) - 1) / 2) * step), scene.bottom - 8
        pose = hero_animation(hud.sprites, member.look, "wave" if member.device else "idle")
        marks.shadow(hud, x, y, 9)
        hud.sprite(pose.at(seconds + team * 0.4 + place * 0.3), x, y)
        ink, role = (colours.SNOW, colours.LIME) if member.device else (colours.MIST, colours.LILAC)
        hud.text(shortened(member.name, step - 2), x, scene.bottom + 5, ink, align="centre")
        hud.text(member.device or tr("Bot"), x, scene.bottom + 13, role, align="centre")
        if member.device:
            hud.hotspot(Box(x - 12, y - 34, 24, 58), member.change_team)
            hud.hotspot(Box(x - 9, y - 47, 18, 13), member.change_handicap)
            if member.handicap or hud.mouse:  # at 0 it is only something to click
                draw_handicap(hud, member.handicap, x - 7, y - 45)


def _draw_yard(hud: Hud, scene: Box, team: int, seconds: float) -> None:
    land = hud.sprites[f"lanes_land/spit.{team}"].frames[0]
    width, height = int(scene.width), int(scene.height)
    left, top = land.anchor_x - width // 2, _YARD_BOTTOM - height
    corner = land._replace(anchor_x=left, anchor_y=top)
    hud.sprite(corner, scene.x, scene.y, tint=colours.MIST, crop=(left, top, width, height))
    x, foot = scene.centre[0], scene.bottom - 46
    hud.halo(x, foot, 46, colours.AMBER, 0.3)
    if width > 130:
        for aside in (-60, 44):
            hud.sprite(f"lanes/banner.{team}", x + aside, foot + 4, seconds + aside)
    hud.sprite(f"lanes/hearth.{team}.0", x, foot)
    hud.sprite("lanes/fire.0", x, foot - 4, seconds)

"""A tower's figures, with and without each of its branches. The labels fit a narrow table."""

from collections.abc import Callable

from snowcastle.i18n import decimal, pgettext, tr
from snowcastle.rules.arena.state import Boosts
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.shop_items import Branch, TowerKind
from snowcastle.ui.almanac.contents import duration


def _bare_squares(pixels: float) -> str:
    return decimal(pixels / CELL, 1)


def tower_figures(
    content: CoopContent,
    tower: TowerKind,
    branch: Branch | None,
    distance: Callable[[float], str] = _bare_squares,
    weapon_name: str = "",
) -> dict[str, str]:
    """When it fires by itself, unless a weapon is named. What it lacks is empty."""
    weapon = content.arena.weapons[weapon_name or tower.automatic]
    boosts, attack = (
        branch.boosts if branch else Boosts(),
        (branch and branch.attack) or tower.attack,
    )
    strength, balls = weapon.damage * boosts.damage, weapon.balls + boosts.balls
    cheer, healing = (getattr(attack, name, 0) * strength for name in ("cheer", "healing"))
    chill = max(weapon.chill_seconds + boosts.chill_seconds, getattr(attack, "chill_seconds", 0))
    hits, splash = 1 + weapon.pierce + boosts.pierce, weapon.splash + boosts.splash
    return {
        tr("Damage"): ""
        if cheer
        else f"{balls}×{strength:.0f}"
        if balls > 1
        else f"{strength:.0f}",
        tr("Cheer"): f"+{cheer:.0f}%" if cheer else "",
        tr("Every"): duration(round(weapon.cooldown / boosts.recharge, 1)),
        tr("Reach"): distance(weapon.reach * boosts.reach),
        tr("Pierces"): str(hits) if hits > 1 else "",
        tr("Splash"): distance(splash) if splash else "",
        pgettext("tower figure", "Push"): f"×{decimal(boosts.knockback)}"
        if boosts.knockback != 1
        else "",
        tr("Slows"): duration(chill),
        tr("Heals"): f"{healing:.0f}" if healing else "",
    }


def comparison(content: CoopContent, tower: TowerKind) -> dict[str, list[str]]:
    """For each figure that matters: the tower as it is, and then each branch."""
    columns = [tower_figures(content, tower, each) for each in (None, *tower.branches.values())]
    rows = {label: [column[label] for column in columns] for label in columns[0]}
    blanks = {pgettext("tower figure", "Push"): "×1"}
    return {
        label: [cell or blanks.get(label, "-") for cell in cells]
        for label, cells in rows.items()
        if any(cells)
    }

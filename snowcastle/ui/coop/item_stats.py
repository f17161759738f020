"""The real numbers behind a shop item or a gift, read from the tables."""

import math

from snowcastle.i18n import N_, decimal, ngettext, tr
from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop.castle import courtyards
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.gift_kinds import Perk
from snowcastle.rules.coop.offers import Offer
from snowcastle.rules.coop.plugins import Plugin
from snowcastle.rules.coop.shop_items import BuildingKind, Modifier
from snowcastle.ui.almanac.contents import change, duration
from snowcastle.ui.coop.endless.words import upgrade_facts

_MODIFIERS: dict[Modifier, tuple[str, str]] = {
    "self_thaw": (N_("Speed of thawing alone"), "{:+.0%}"),
    "cannon_haste": (N_("Tower's rate of fire"), "{:+.0%}"),
    "extra_shells": (N_("Shells a load"), "{:+g}"),
    "handiness": (N_("Speed of work"), "{:+.0%}"),
    "pet_haste": (N_("Pets' speed"), "{:+.0%}"),
    "pockets": (N_("Snow carried"), "{:+g}"),
    "patching": (N_("Speed of mending"), "{:+.0%}"),
    "room_income": (N_("Rooms' pay"), "{:+.0%}"),
    "love_haste": (N_("Love"), "{:+.0%}"),
    "second_tricks": (N_("Tricks"), "{:+g}"),
    "ammo": (N_("Ammunition"), "{:+.0%}"),
    "trap_damage": (N_("Traps' damage"), "{:+.0%}"),
    "toy_power": (N_("Toy's power"), "{:+.0%}"),
    "job_haste": (N_("Recharge"), "{:+.0%}"),
    "room_haste": (N_("Recharge"), "{:+.0%}"),
    "climbing": (N_("Climbing speed"), "{:+.0%}"),
    "hearts": (N_("Hearts"), "{:+g}"),
}


def facts_of(game: CoopGame, seat: int, offer: Offer) -> str:
    shop, weapons, name = game.content.shop, game.content.arena.weapons, offer.name
    if offer.section == "undo":
        return ""
    if offer.section == "gift":
        return facts_of_gift(game.content.perks[name])
    if isinstance(offer.item, BuildingKind):
        return _building(game, offer.item, offer.coins)
    if name in game.rules.endless.upgrades:
        return upgrade_facts(game, name)
    if name in shop.pets:
        return about(shop.pets[name].tricks[0].about, shop.pets[name].tricks[0].effect)
    if name in weapons:
        return _weapon(weapons[name])
    if name == "keep":
        now, grown = list(shop.keep.values())[game.keep_rank : game.keep_rank + 2]
        return tr("Health {now:g} → {then:g}").format(now=now.health, then=grown.health)
    if name == "shovel":
        shovel = list(shop.shovels.values())[game.shovel_rank(seat) + 1]
        facts = tr("{snow:g} snow a second\nHolds {pockets}, bonks for {bonk:g}")
        return facts.format(snow=shovel.snow_per_second, pockets=shovel.pockets, bonk=shovel.bonk)
    return repair_rate(game.rules.work.health_per_snow)


def repair_rate(health: float) -> str:
    return tr("{health:g} health for 1 snow").format(health=health)


def facts_of_gift(perk: Perk) -> str:
    lines = [f"{label}: {value}" for label, value in perk_figures(perk).items() if value]
    return "\n".join(filter(None, [*lines, about(perk.about, perk.effect)]))


def perk_figures(perk: Perk) -> dict[str, object]:
    boosts = perk.tower_boosts or getattr(perk.effect, "boosts", perk.boosts)
    figures: dict[str, object] = {
        tr("Snowballs a throw"): boosts.balls and f"{boosts.balls:+}",
        tr("Damage"): change(boosts.damage),
        tr("Speed"): change(boosts.speed),
        tr("Rate of throws"): change(boosts.recharge),
        tr("Reach"): change(boosts.reach),
        tr("Knockback"): change(boosts.knockback),
        tr("Hits in a row"): boosts.pierce and f"{boosts.pierce:+}",
        tr("Splash"): boosts.splash and squares(boosts.splash),
        tr("Slows for"): duration(boosts.chill_seconds),
    }
    for modifier, strength in perk.modifiers.items():
        label, pattern = _MODIFIERS[modifier]
        figures[tr(label)] = pattern.format(strength, squares=squares(strength))
    return figures


def squares(pixels: float) -> str:
    return tr("{distance:g} squares").format(distance=round(pixels / CELL, 1))


def _building(game: CoopGame, kind: BuildingKind, price: int) -> str:
    if kind.tower:
        weapon = game.content.arena.weapons[kind.tower.ridden]
        if hasattr(kind.tower.attack, "cheer"):
            cheer = tr("{percent:g}% faster fire").format(percent=weapon.damage)
            return cheer + "\n" + tr("Reaches {distance}").format(distance=squares(weapon.reach))
        return _weapon(weapon)
    if kind.room:
        return "\n".join(filter(None, [about(kind.about, kind.role), _income(game, kind, price)]))
    return about(kind.about, kind.role) or tr("Health {health:g}").format(health=kind.health)


def _income(game: CoopGame, kind: BuildingKind, price: int) -> str:
    """Only a room that is built for its income says when it has repaid its price."""
    if not (coins := courtyards.income_of(game, kind)):
        return ""
    pays = ngettext("Pays {count} coin a wave", "Pays {count} coins a wave", coins)
    lines = [pays.format(count=coins)]
    if not (kind.role or kind.modifiers):
        waves = math.ceil(price / coins)
        repaid = ngettext("Repaid in {count} wave", "Repaid in {count} waves", waves)
        lines.append(repaid.format(count=waves))
    return "\n".join(lines)


def _weapon(weapon: Weapon) -> str:
    balls = f"{weapon.balls}×" if weapon.balls > 1 else ""
    reach = tr("Reaches {distance}").format(distance=squares(weapon.reach))
    return _damage_every(f"{balls}{decimal(weapon.damage)}", weapon.cooldown) + "\n" + reach


def _damage_every(damage: str, seconds: float) -> str:
    return tr("{damage} damage every {seconds:g} s").format(damage=damage, seconds=seconds)


def about(line: str, settings: Plugin | None) -> str:
    """A table's line of figures, filled in from the settings of its module."""
    return tr(line).format(**vars(settings) if settings else {})

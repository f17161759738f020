"""The real numbers behind a ware or a gift, read from the tables."""

from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop import cannons
from snowcastle.rules.coop.content import BuildingKind, Modifier, Perk, PetKind
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.offers import Offer
from snowcastle.ui.almanac.contents import change, duration

_MODIFIERS: dict[Modifier, tuple[str, str]] = {
    "slide_damage": ("Damage of a slide", "{:g}"),
    "snow_per_kill": ("Snow for each enemy", "{:g}"),
    "coin_chance": ("Chance of double coins", "{:.0%}"),
    "hug_damage": ("Damage of a hug", "{:g}"),
    "healing_together": ("Health a second", "{:+g}"),
    "self_thaw": ("Speed of thawing alone", "{:+.0%}"),
    "frost_spread": ("Frost spreads", "{squares}"),
    "cannon_haste": ("Cannon's rate of fire", "{:+.0%}"),
    "extra_shells": ("Shells a load", "{:+g}"),
    "handiness": ("Speed of work", "{:+.0%}"),
    "thorns": ("Damage to each", "{:g}"),
    "pet_haste": ("Pets' speed", "{:+.0%}"),
    "pockets": ("Snow carried", "{:+g}"),
    "toss_healing": ("Health from a toss", "{:+g}"),
}


def facts_of(game: CoopGame, seat: int, offer: Offer) -> str:
    shop, weapons, name = game.content.shop, game.content.arena.weapons, offer.name
    if offer.section == "undo":
        return ""
    if offer.section == "gift":
        return facts_of_gift(game.content.perks[name])
    if offer.section == "build":
        return _building(game, shop.buildings[name])
    if name in shop.pets:
        return _pet(shop.pets[name])
    if name in weapons:
        return _weapon(weapons[name])
    if name == "keep":
        now, grown = list(shop.keep.values())[game.keep_rank : game.keep_rank + 2]
        return f"Health {now.health:g} → {grown.health:g}"
    if name == "shovel":
        shovel = list(shop.shovels.values())[game.shovel_rank(seat) + 1]
        pace = f"{shovel.snow_per_second:g} snow a second"
        return f"{pace}\nHolds {shovel.pockets}, bonks for {shovel.bonk:g}"
    return f"{game.rules.work.health_per_snow:g} health for 1 snow"


def facts_of_gift(perk: Perk) -> str:
    return "\n".join(f"{label}: {value}" for label, value in perk_figures(perk).items() if value)


def perk_figures(perk: Perk) -> dict[str, object]:
    boosts = perk.boosts
    figures: dict[str, object] = {
        "Snowballs a throw": boosts.balls and f"{boosts.balls:+}",
        "Damage": change(boosts.damage),
        "Speed": change(boosts.speed),
        "Rate of throws": change(boosts.recharge),
        "Reach": change(boosts.reach),
        "Knockback": change(boosts.knockback),
        "Hits in a row": boosts.pierce and f"{boosts.pierce:+}",
        "Splash": boosts.splash and squares(boosts.splash),
        "Slows for": duration(boosts.chill_seconds),
    }
    for modifier, strength in perk.modifiers.items():
        label, pattern = _MODIFIERS[modifier]
        figures[label] = pattern.format(strength, squares=squares(strength))
    return figures


def squares(pixels: float) -> str:
    return f"{round(pixels / CELL, 1):g} squares"


def _building(game: CoopGame, kind: BuildingKind) -> str:
    if kind.role == "cannon":
        return _weapon(game.content.arena.weapons[cannons.MOUNTED])
    if kind.trap and kind.trap.damage:
        return f"{kind.trap.damage:g} damage every {kind.trap.cooldown:g} s"
    if kind.trap:
        return f"Slows for {kind.trap.chill_seconds:g} s"
    return f"Health {kind.health:g}"


def _weapon(weapon: Weapon) -> str:
    balls = f"{weapon.balls}×" if weapon.balls > 1 else ""
    reach = f"Reaches {squares(weapon.reach)}"
    return f"{balls}{weapon.damage:g} damage every {weapon.cooldown:g} s\n{reach}"


def _pet(pet: PetKind) -> str:
    match pet.trick:
        case "mark":
            return f"+{pet.power - 1:.0%} damage"
        case "maul":
            return f"{pet.power:g} damage every {pet.cooldown:g} s"
        case "scare":
            return f"They flee for {pet.power:g} s"

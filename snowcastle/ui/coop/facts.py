"""The real numbers behind an offer, read from the tables."""

from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop import cannons
from snowcastle.rules.coop.content import BuildingKind, PetKind
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.queries import Offer


def facts_of(game: CoopGame, seat: int, offer: Offer) -> str:
    shop, weapons, name = game.content.shop, game.content.arena.weapons, offer.name
    if offer.section == "undo":
        return ""
    if offer.section == "build":
        return _building(game, shop.buildings[name])
    if name in shop.pets:
        return _pet(shop.pets[name])
    if name in weapons:
        return _weapon(weapons[name])
    if name == "keep":
        now, grown = shop.keep[game.state.keep_stage : game.state.keep_stage + 2]
        return f"Health {now.health:g} → {grown.health:g}"
    if name == "shovel":
        shovel = shop.shovels[game.state.players[seat].shovel + 1]
        pace = f"{shovel.snow_per_second:g} snow a second"
        return f"{pace}\nHolds {shovel.pockets}, bonks for {shovel.bonk:g}"
    return f"{game.rules.work.health_per_snow:g} health for 1 snow"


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
    reach = f"Reaches {round(weapon.reach / CELL)} squares"
    return f"{balls}{weapon.damage:g} damage every {weapon.cooldown:g} s\n{reach}"


def _pet(pet: PetKind) -> str:
    match pet.trick:
        case "mark":
            return f"+{pet.power - 1:.0%} damage"
        case "maul":
            return f"{pet.power:g} damage every {pet.cooldown:g} s"
        case "scare":
            return f"They flee for {pet.power:g} s"

"""What the market says of each thing on sale, in real numbers and most important first."""

from typing import NamedTuple

from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes import blows, hero_stats, shop_items
from snowcastle.rules.lanes.shop_items import ShopItem
from snowcastle.ui.lanes.roster import team_name

_LANES = (N_("Left"), N_("Middle"), N_("Right"))
_TOMES = {
    "health": N_("Team health {change}"),
    "damage": N_("Team damage {change} a second"),
    "recharge": N_("Team throw rate {change}"),
    "speed": N_("Team speed {change}"),
    "menace": N_("Your creeps {change}"),
}


class Fact(NamedTuple):
    words: str
    ink: Colour = colours.LIME
    creeps: tuple[str, ...] = ()
    """Their icons follow the words."""


def facts_of(item: ShopItem) -> list[Fact]:
    if isinstance(item, shop_items.Recruit):
        return _creep_facts(item)
    if isinstance(item, shop_items.BlowScroll):
        target = team_name(item.content, blows.target_of(item.match, item.team).number)
        strikes = tr("Strikes {team}. Costs no gold.").format(team=target)
        return [Fact(tr(item.row.blurb)), Fact(strikes, colours.MIST)]
    facts = [Fact(_effect(item))]
    creeps = item.content.creeps
    if beaten := tuple(kind for kind, creep in creeps.items() if item.name in creep.answers):
        facts.append(Fact(tr("Good against"), colours.CREAM, beaten))
    if isinstance(item, shop_items.WeaponSwap):
        now, after = (hero_stats.firepower(item.match, item.player, w) for w in (None, item.name))
        damage = tr("Damage {change} a second").format(change=_change(item, now, after))
        facts += [Fact(damage, colours.MIST), Fact(tr("Replaces your weapon"), colours.MIST)]
    elif item.most is not None:
        has_levels = isinstance(item, shop_items.Upgrade | shop_items.NextTome)
        owned = (
            tr("You have level {owned} of {most}")
            if has_levels
            else tr("You have {owned} of {most}")
        )
        facts.append(Fact(owned.format(owned=item.owned, most=item.most), colours.MIST))
    return facts


def lane_words(item: ShopItem) -> str:
    lane = item.team.aims.get(item.name)
    if not isinstance(item, shop_items.Recruit):
        return tr("Best lane") if lane is None else tr(_LANES[lane])
    if lane is None:
        return tr("All lanes")
    share = item.content.rules.waves.aimed_strength - 1
    return tr("{lane} +{share:.0%}").format(lane=tr(_LANES[lane]), share=share)


def _creep_facts(item: shop_items.Recruit) -> list[Fact]:
    match, creep = item.match, item.row
    income = tr("+{gold} a wave, pays back in {time}")
    aimed = match.content.rules.waves.aimed_strength
    is_aimed = item.name in item.team.aims
    factor = match.tome_factor(item.team, "menace") * (aimed if is_aimed else 1)
    strength = tr("{health:.0f} health, {damage:.0f} damage a second").format(
        health=creep.health * factor,
        damage=creep.damage * factor / (creep.wind_up + creep.recovery),
    )
    facts = [
        Fact(tr(creep.blurb), colours.CREAM),
        Fact(income.format(gold=creep.income, time=clock(item.payback_seconds))),
    ]
    weapons = match.content.items.weapons
    held = {each.kit.weapon for each in match.state.players if each.team != item.team.number}
    for weapon in (name for name in creep.weak_to if name in weapons):
        words = tr("A rival's {weapon} beats it") if weapon in held else tr("Weak to: {weapon}")
        ink = colours.CORAL if weapon in held else colours.MIST
        facts.append(Fact(words.format(weapon=tr(weapons[weapon].title)), ink))
    aiming = tr("Aimed at one lane: {share:.0%} stronger").format(share=aimed - 1)
    return [*facts, Fact(aiming, colours.MIST), Fact(strength, colours.MIST)]


def _effect(item: ShopItem) -> str:
    match, player, items = item.match, item.player, item.content.items
    match item:
        case shop_items.WeaponSwap():
            return tr(item.row.blurb)
        case shop_items.NextMittens():
            now = hero_stats.firepower(match, player)
            after = (
                now * items.mittens[item.level].damage / items.mittens[player.kit.mittens].damage
            )
            return tr("Any weapon: damage {change} a second").format(
                change=_change(item, now, after)
            )
        case shop_items.NextArmour():
            now = match.state.hero(player).max_health
            after = items.armour[item.level].health * hero_stats.health_factor(match, player)
            return tr("Health {change}").format(change=_change(item, now, after))
        case shop_items.RepairPack(row=pack):
            seconds = pack.health / pack.health_a_second
            return tr("Hearth +{health:.0f} over {seconds:g} s").format(
                health=pack.health, seconds=seconds
            )
        case shop_items.AmmunitionBox(row=box) if box.chill_seconds:
            return tr("{throws} throws that slow by {share:.0%} for {seconds:g} s").format(
                throws=box.throws,
                share=1 - item.content.arena.movement.chilled_speed,
                seconds=box.chill_seconds,
            )
        case shop_items.AmmunitionBox(row=box):
            words = tr("{throws} throws that pierce, with {share:+.0%} damage")
            return words.format(throws=box.throws, share=box.damage - 1)
        case shop_items.FreezeCapsule(row=capsule):
            return tr("Freezes your lane for {seconds:g} s").format(seconds=capsule.freeze_seconds)
        case shop_items.NextTome():
            return _tome_effect(item)
    return tr("{damage:.0f} damage to all near it").format(
        damage=hero_stats.mine_damage(match, player)
    )


def _tome_effect(item: shop_items.NextTome) -> str:
    match, player = item.match, item.player
    now, after = (match.tome_factor(item.team, item.tome, ahead) for ahead in (0, 1))
    real = {
        "health": match.state.hero(player).max_health,
        "damage": hero_stats.firepower(match, player),
    }
    if item.tome in real:
        change = _change(item, real[item.tome], real[item.tome] * after / now)
    else:
        change = _change(item, now * 100, after * 100, "%")
    return tr(_TOMES[item.tome]).format(change=change)


def _change(item: ShopItem, now: float, after: float, unit: str = "") -> str:
    """It is never broken over two lines."""
    if item.sold_out:
        return f"{now:.0f}{unit}"
    return f"{now:.0f}{unit}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}{after:.0f}{unit}"

"""What the play screen says about towers, cards and places."""

from snowcastle.i18n import decimal, ngettext, tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.rules.defender import camps, ore, prices, undo
from snowcastle.rules.defender.bonuses import TowerStats
from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.state import Tile, Tower
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import style
from snowcastle.ui.defender.ore_text import ore_name
from snowcastle.ui.defender.play.cards import Card

Lines = list[tuple[str, Colour]]


def tower_figures(stats: TowerStats) -> list[tuple[str, str]]:
    """Always three, each with its label."""
    seconds, damage = tr("{seconds} s"), decimal(stats.damage, 1 if stats.damage < 100 else 0)
    if not stats.damage:
        power = tr("Slows"), seconds.format(seconds=decimal(stats.effect_seconds, 1))
    elif stats.kind.patch_seconds:
        power = tr("Burn"), tr("{damage}/s").format(damage=damage)
    else:
        power = tr("Damage"), damage + f"×{stats.count}" * (stats.count > 1)
    reload = seconds.format(seconds=decimal(stats.interval_seconds))
    return [power, (tr("Range"), decimal(stats.range, 1)), (tr("Reload"), reload)]


def tower_rank(world: DefenderWorld, tower: Tower) -> str:
    rank = tr("Level {level}").format(level=tower.level)
    if tower.branch:
        rank = tr("Stars {stars}/{most}").format(stars=tower.stars, most=world.rules.stars.most)
    return " · ".join([tr("Overcharged"), rank][not world.stats_of(tower).overcharged :])


def about_card(content: Content, card: Card) -> str:
    match card.kind:
        case "piece":
            return tr(content.all_pieces[card.name].about)
        case "tower":
            return tr(content.towers[card.name].about)
        case "mine":
            return tr(
                "Digs ore for the Lab. Goes on a road laid over ore. Each costs more than the last."
            )
    words = tr("Draws a pack of goblins here next wave. They pay {times:g}× gold.")
    return words.format(times=content.rules.lure.gold)


def card_figures(world: DefenderWorld, card: Card, at: Hex | None = None) -> str:
    match card.kind:
        case "tower":
            figures = tower_figures(world.stats(card.name, 1, at))
            return " · ".join(map(" ".join, figures))
        case "piece" if card.tab == "rare":
            words = tr("Free. You hold up to {count} rare tiles, and then the oldest is lost.")
            return words.format(count=world.rules.dealing.hand)
        case "piece":
            seconds = round(prices.cooldown_seconds(world, card.name), 1)
            return tr("Cooldown {seconds:g} s").format(seconds=seconds)
        case "mine":
            return mine_figures(world)
    return tr("One lure a wave.")


def mine_figures(world: DefenderWorld) -> str:
    mines, haul, fronts = world.rules.mines, ore.haul(world), ore.long_branches(world)
    pay = tr("{haul} ore every {seconds:g} s.") if world.continuous else tr("{haul} ore a wave.")
    bonus = tr("It would be {more} with {needed} separate long roads (you have {fronts}).")
    if fronts >= mines.branches:
        bonus = tr("Your {fronts} separate long roads add to it.")
    return " ".join(
        [
            pay.format(haul=haul, seconds=mines.seconds),
            bonus.format(needed=mines.branches, more=haul + mines.branch_bonus, fronts=fronts),
        ]
    )


def overcharge(world: DefenderWorld) -> str:
    boost = world.rules.energy.overcharge
    words = tr("Overcharge: +{damage:.0%} damage, +{range:.0%} range")
    return words.format(damage=boost.damage - 1, range=boost.range - 1)


def about_lone_tower() -> str:
    return tr("A tower needs no road here: it fires from the nearest road tile.")


def about_stamp(content: Content, towers: tuple[str, ...]) -> str:
    titles = " + ".join(tr(content.towers[name].title) for name in towers)
    return tr("Stamp: {towers}").format(towers=titles)


def about_upgrade_all(world: DefenderWorld) -> str:
    every = prices.upgrade_all(world)
    return ngettext(
        "Raises {count} tower for {gold} gold.",
        "Raises {count} towers for {gold} gold, cheapest first.",
        len(every),
    ).format(count=len(every), gold=sum(every.values()))


def about_undo(world: DefenderWorld, player: int) -> str:
    """Empty with nothing to take back."""
    gold = sum(purchase.gold for purchase in undo.last_purchases(world, player))
    words = tr("Takes back your last purchase, for {gold} gold.").format(gold=gold)
    return words if undo.last_purchases(world, player) else ""


def about_reach() -> str:
    return tr(
        "Enemies are on the red tiles, and were on the yellow in the last minute. "
        "Sleeping towers have not fired in that time."
    )


def about_relics(world: DefenderWorld) -> str:
    if world.state.offer:
        return tr("A relic is waiting to be chosen.")
    return tr("Bosses, sieges and ruins each give a choice of relics.")


def zone_warning(world: DefenderWorld, number: int) -> str:
    zone = world.rules.zones[number - 1]
    warning = tr("Zone {number}: a boss, and enemies with ×{health:g} health, ×{speed:g} speed.")
    return warning.format(number=number, health=zone.health, speed=zone.speed)


def about_terrain(world: DefenderWorld, at: Hex) -> Lines:
    terrain = world.terrain_at(at)
    return [(tr(terrain.title), colours.ICE), (tr(terrain.about), colours.MIST)] if terrain else []


def about_hex(world: DefenderWorld, at: Hex) -> Lines:
    """Empty for ground that needs no explaining."""
    lines, tile = _about_breach(world, at), world.board.tile(at)
    if not (tile and (terrain := world.terrain_at(at)) and terrain.needs_bridge):
        lines += about_terrain(world, at)
    if patch := world.patches.get(at):
        title, advice = ore_name(patch), tr("Lay a road here, then build a mine.")
        if tile and tile.has_mine:
            title, advice = tr("Mine: {ore}").format(ore=title), mine_figures(world)
        elif tile:
            advice = tr("Build a mine here.")
        lines += [(title, style.ORE_COLOURS[patch]), (advice, colours.MIST)]
    if at in world.state.energized:
        lines += [(tr("Energized"), colours.GOLD), (overcharge(world), colours.MIST)]
        lines += [] if tile else [(about_lone_tower(), colours.MIST)]
    return lines + (_about_tile(world, tile) if tile else [])


def _about_tile(world: DefenderWorld, tile: Tile) -> Lines:
    piece, lines = world.piece_at(tile.at), []
    if camps.is_war_camp(world, tile):
        lines += [(tr("War camp"), colours.RED), (about_war_camp(world.content), colours.MIST)]
    elif piece and (piece.camp or tile.piece in world.content.rare_pieces):
        lines += [(tr(piece.title), style.SALMON if piece.camp else colours.GOLD)]
        lines += [(tr(piece.about), colours.MIST)]
    if tile.lure:
        lines.append((tr("Lure: it springs with the next wave."), colours.GOLD))
    return lines


def about_war_camp(content: Content) -> str:
    words = tr("It also sends raiders who pay nothing, and gives every siege +{more:.0%} health.")
    return words.format(more=content.rules.war_camp.siege_health)


def _about_breach(world: DefenderWorld, at: Hex) -> Lines:
    sieges = world.state.sieges
    for siege in filter(None, (sieges.current, sieges.coming)):
        if siege.breach == "tunnel" and at in siege.places:
            words = tr("Part of siege {number} comes out here, past the towers further out.")
            return [(tr("Tunnel"), colours.RED), (words.format(number=siege.number), colours.MIST)]
    return []

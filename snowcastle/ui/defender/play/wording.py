"""What the play screen says about towers, cards, places and the run."""

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.rules.defender import prices, queries
from snowcastle.rules.defender.bonuses import TowerStats
from snowcastle.rules.defender.content import Content, Objective, Ore
from snowcastle.rules.defender.forecast import Preview
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.ore import payout
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.clock import clock
from snowcastle.ui.defender import style
from snowcastle.ui.defender.ore_text import ore_list, ore_name
from snowcastle.ui.defender.play import cards
from snowcastle.ui.defender.play.cards import Card

Lines = list[tuple[str, Colour]]

ORE_AT_RISK = ("This run's ore is safe only once you leave.", colours.MIST)


def tower_figures(stats: TowerStats) -> dict[str, str]:
    if not stats.damage:
        power = {"Slows": f"{stats.effect_seconds:.1f} s"}
    elif stats.effect_seconds:
        power = {"Burn": f"{round(stats.damage, 1):g}/s"}
    else:
        power = {"Damage": f"{round(stats.damage, 1):g}" + f"×{stats.count}" * (stats.count > 1)}
    reload = f"{round(stats.interval_seconds, 2):g} s"
    return {**power, "Range": f"{round(stats.range, 1):g}", "Reload": reload}


def card_figures(world: DefenderWorld, card: Card, at: Hex | None = None) -> str:
    match card.kind:
        case "tower":
            figures = tower_figures(world.stats(card.name, 1, at))
            return " · ".join(f"{name} {figure}" for name, figure in figures.items())
        case "piece":
            return f"Cooldown {round(prices.cooldown_seconds(world, card.name), 1):g} s"
        case "mine":
            return cards.mine_figures(world)
    return "One lure a wave."


def overcharge(world: DefenderWorld) -> str:
    boost = world.rules.energy.overcharge
    return f"+{boost.damage - 1:.0%} damage, +{boost.range - 1:.0%} range"


def air_warning(world: DefenderWorld) -> tuple[str, str]:
    """A headline and its advice, which names no tower that the player lacks."""
    kinds = [(name, kind) for name, kind in world.content.towers.items() if kind.hits_flyers]
    titles = " or ".join(kind.title for name, kind in kinds if prices.is_unlocked(world, name))
    return "Weak air defence!", f"Build or upgrade {titles} towers."


def about_upgrade_all(world: DefenderWorld) -> str:
    every = prices.upgrade_all(world)
    return f"Raises {len(every)} of your towers for {sum(every.values())} gold."


def about_undo(world: DefenderWorld) -> str:
    """Empty with nothing to take back."""
    lasts = world.state.purchases[-1:]
    return "".join(f"Takes back the last {last.what}, for {last.gold} gold." for last in lasts)


def about_wave(world: DefenderWorld, preview: Preview, weak_in_the_air: bool) -> Lines:
    lines: Lines = []
    for group in (group for group in preview.incoming if group.count):
        title, build = world.content.enemies[group.build.enemy].title, group.build
        origin = f" ({group.source})" if group.source in ("lure", "camp") else ""
        words = f"{title}{origin} ×{group.count}: {build.health:.0f} health, {build.gold} gold"
        lines.append((words, colours.FROST))
    if weak_in_the_air:
        lines.append((" ".join(air_warning(world)), colours.AMBER))
    return lines


def escape_opens(content: Content, objective: Objective) -> str:
    latest = content.rules.continuous.escape_seconds
    if objective.goal == "seconds":
        return f"Escape opens at {clock(int(min(latest, objective.amount)))}."
    return f"Escape opens when it is met, or at {clock(latest)}."


def about_leaving(world: DefenderWorld) -> str:
    haul = ore_list(payout(world.content, world.state))
    if not haul:
        return "The run ends, and you bank no ore."
    reward = "\nThat includes the objective's reward." * world.state.objective_met
    return f"The run ends, and you bank\n{haul}.{reward}"


def about_goal(world: DefenderWorld) -> Lines:
    progress = queries.objective_progress(world)
    if progress is None:
        last = world.rules.battlefield.victory_wave
        return [
            (f"Clear wave {last} to win.", colours.FROST),
            ("You can leave with your ore between waves.", colours.MIST),
        ]
    reward = ore_list(progress.objective.reward)
    opens = escape_opens(world.content, progress.objective)
    escape = "Escape is open." if world.state.escape_open else opens
    return [
        (f"{progress.objective.title}: pays {reward} when you escape.", colours.FROST),
        (f"{escape} Time: {clock(int(world.seconds))}.", colours.MIST),
    ]


def ore_carried(world: DefenderWorld, ore: Ore) -> tuple[str, Colour]:
    return f"{ore_name(ore)}: {world.state.ore[ore]} from this run", style.ORE_COLOURS[ore]


def about_hex(world: DefenderWorld, at: Hex) -> Lines:
    """Empty for ground that needs no explaining."""
    lines: Lines = []
    tile = world.board.tile(at)
    if ore := world.patches.get(at):
        mined = tile is not None and tile.has_mine
        advice = "Build a mine here." if tile else "Lay a road here, then build a mine."
        title = tr("Mine: {ore}").format(ore=ore_name(ore)) if mined else ore_name(ore)
        lines.append((title, style.ORE_COLOURS[ore]))
        lines.append((cards.mine_figures(world) if mined else advice, colours.MIST))
    if at in world.state.energized:
        lines.append(("Energized: towers here get", colours.GOLD))
        lines.append((overcharge(world), colours.MIST))
    piece = world.content.all_pieces.get(tile.piece) if tile else None
    if piece and piece.camp:
        lines += [(piece.title, style.SALMON), (piece.about, colours.MIST)]
    if tile and tile.lure:
        lines.append(("Lure: it springs with the next wave.", colours.GOLD))
    return lines


def zone_warning(world: DefenderWorld, number: int) -> str:
    zone = world.rules.zones[number - 1]
    warning = tr("Zone {number}: a boss, and enemies with ×{health:g} health, ×{speed:g} speed.")
    return warning.format(number=number, health=zone.health, speed=zone.speed)

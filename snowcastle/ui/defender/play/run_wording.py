"""What the screens say about the course of a run: waves, sieges, the goal, and leaving."""

from collections import Counter
from collections.abc import Iterable

from snowcastle.i18n import ngettext, tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.rules.defender import forecast, ore, prices, queries
from snowcastle.rules.defender.content import Content, Objective, Ore
from snowcastle.rules.defender.forecast import Incoming
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.clock import clock
from snowcastle.ui.defender import style
from snowcastle.ui.defender.ore_text import ore_list, ore_name
from snowcastle.ui.defender.play.wording import Lines


def air_warning(world: DefenderWorld) -> tuple[str, str]:
    """A headline and its advice, which names no tower that the player lacks."""
    towers = world.content.towers.items()
    titles = [
        tr(t.title) for name, t in towers if t.hits_flyers and prices.is_unlocked(world, name)
    ]
    advice = tr("Build or upgrade {towers} towers.").format(towers="/".join(titles))
    return tr("Weak air defence!"), advice


def head_count(incoming: Iterable[Incoming]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for group in incoming:
        counts[group.build.enemy] += group.count
    return dict(+counts)


def about_group(content: Content, group: Incoming) -> tuple[str, Colour]:
    words = {
        "lure": tr("{enemy} (lure) ×{count}: {health} health, {gold} gold"),
        "camp": tr("{enemy} (camp) ×{count}: {health} health, {gold} gold"),
    }.get(group.source) or tr("{enemy} ×{count}: {health} health, {gold} gold")
    title, health = (
        tr(content.enemies[group.build.enemy].title),
        style.brief(round(group.build.health)),
    )
    return words.format(
        enemy=title, count=group.count, health=health, gold=group.build.gold
    ), colours.FROST


def about_wave(world: DefenderWorld, incoming: Iterable[Incoming], weak_in_the_air: bool) -> Lines:
    lines = [about_group(world.content, group) for group in incoming if group.count]
    return lines + [(" ".join(air_warning(world)), colours.AMBER)] * weak_in_the_air


def siege_title(content: Content, number: int, name: str) -> str:
    return tr("Siege {number}: {name}").format(number=number, name=tr(content.sieges[name].title))


def about_breach(breach: str | None) -> str:
    if breach == "tunnel":
        return tr("Some will come out of a tunnel in your road.")
    return tr("Some will come down the road to the second gate.") if breach else ""


def about_siege(world: DefenderWorld) -> Lines:
    """The one under way, and the next. Empty in Battlefield."""
    content, sieges, seconds = world.content, world.state.sieges, forecast.seconds_to_siege(world)
    lines: Lines = []
    for siege in filter(None, (sieges.current, sieges.coming)):
        lines += [
            (siege_title(content, siege.number, siege.name), style.SALMON),
            (tr(content.sieges[siege.name].about), colours.FROST),
            (about_breach(siege.breach), colours.AMBER),
        ]
    if lines or seconds is None:
        return [line for line in lines if line[0]]
    return [(tr("The next siege comes in {time}.").format(time=clock(seconds)), colours.FROST)]


def about_bonus(world: DefenderWorld) -> Lines:
    """The bet that staying is. Empty in Battlefield."""
    if not world.continuous:
        return []
    content, state = world.content, world.state
    now = sum(ore.siege_bonus(content, state).values())
    then = sum(ore.siege_bonus(content, state, state.sieges.survived + 1).values())
    words = tr("The escape bonus is {now} ore, and {then} after the next siege.")
    risk = tr("Leave during a siege, and you forfeit it.")
    return [(words.format(now=now, then=then), colours.LIME), (risk, colours.MIST)]


def escape_opens(content: Content, objective: Objective) -> str:
    rules = content.rules.continuous
    if objective.goal == "seconds":
        time = clock(min(rules.escape_seconds, objective.amount))
        return tr("Escape opens at {time}.").format(time=time)
    words = tr("Escape opens from {earliest} if it is met, or else at {latest}.")
    return words.format(earliest=clock(rules.objective_seconds), latest=clock(rules.escape_seconds))


def about_leaving(world: DefenderWorld) -> str:
    content, state = world.content, world.state
    haul, bonus = (
        ore_list(ore.payout(content, state)),
        sum(ore.siege_bonus(content, state).values()),
    )
    lines = [tr("The run ends, and you bank no ore.")]
    if haul:
        lines = [tr("The run ends, and you bank {ore}.").format(ore=haul)]
    if state.objective_met:
        lines.append(tr("That includes the objective's reward."))
    if bonus and state.sieges.current:
        lines.append(tr("A siege is on: you forfeit the bonus of {bonus} ore!").format(bonus=bonus))
    elif bonus:
        lines.append(tr("The sieges have added {bonus} ore.").format(bonus=bonus))
    return "\n".join(lines)


def about_rank_goal(content: Content, rank: int) -> str:
    goal = content.ranks[rank].goal
    if rank + 1 == len(content.ranks):
        words = ngettext(
            "Survive {goal} siege to beat it.", "Survive {goal} sieges to beat it.", goal
        )
    else:
        words = ngettext(
            "Survive {goal} siege to open rank {rank}.",
            "Survive {goal} sieges to open rank {rank}.",
            goal,
        )
    return words.format(goal=goal, rank=rank + 1)


def rank_title(content: Content, rank: int) -> str:
    return tr("Rank {rank}: {title}").format(rank=rank, title=tr(content.ranks[rank].title))


def about_goal(world: DefenderWorld) -> Lines:
    content, progress = world.content, queries.objective_progress(world)
    if progress is None:
        rules = world.rules.battlefield
        win = tr("Clear the finale, wave {wave}, to win {ore} of each ore.")
        return [
            (win.format(wave=rules.victory_wave, ore=rules.victory_ore), colours.FROST),
            (tr("You can leave with your ore between waves."), colours.MIST),
        ]
    objective, rank = progress.objective, world.state.rank
    pay = tr("{objective}: pays {ore} when you escape.")
    escape = tr("Escape is open.") if world.state.escape_open else escape_opens(content, objective)
    time = tr("Time: {time}.").format(time=clock(int(world.seconds)))
    goal = about_rank_goal(content, rank)
    if world.state.sieges.survived >= content.ranks[rank].goal:
        goal = tr("You have met its goal.")
    return [
        (pay.format(objective=tr(objective.title), ore=ore_list(objective.reward)), colours.FROST),
        (f"{escape} {time}", colours.MIST),
        (f"{rank_title(content, rank)}. {goal}", colours.LILAC),
    ]


def ore_carried(world: DefenderWorld, kind: Ore) -> tuple[str, Colour]:
    words = tr("{ore}: {count} from this run")
    return words.format(ore=ore_name(kind), count=world.state.ore[kind]), style.ORE_COLOURS[kind]


def ore_at_risk() -> tuple[str, Colour]:
    return tr("This run's ore is safe only once you leave."), colours.MIST

"""Enemies, sieges, towers and their branches."""

import math
from collections.abc import Iterator, Sequence

from snowcastle.i18n import decimal, tr
from snowcastle.render.sprites import Animation
from snowcastle.rules.defender.content import Boost, TowerKind
from snowcastle.rules.defender.hexes import OUTER_RADIUS
from snowcastle.ui.almanac.contents import (
    Actor,
    Entry,
    duration,
    frame_table,
    listed,
    still,
)
from snowcastle.ui.defender import icons
from snowcastle.ui.defender.almanac.pictures import Pictures
from snowcastle.ui.defender.board.horde import FACINGS, STEPS
from snowcastle.ui.defender.board.towers import AIMS
from snowcastle.ui.defender.ore_text import ore_list

_MOST_IN_A_PARADE, _PARADE_PITCH = 3, 28


def enemy(art: Pictures, name: str) -> Entry:
    kind, sheet = art.content.enemies[name], icons.enemy_art(art.content, name)
    frames = art.sprites[sheet].frames
    walks = [Animation(frames[at * STEPS : (at + 1) * STEPS], 8) for at in range(FACINGS)]
    gold = tr("{gold}, +{more} a wave").format(gold=kind.gold, more=kind.gold_per_wave)
    figures = {
        tr("Health"): kind.health,
        tr("Paces a second"): decimal(kind.speed),
        tr("Gold"): gold if kind.gold_per_wave else kind.gold,
        tr("Ore of each kind"): kind.ore,
        tr("In Continuous after"): duration(kind.after_seconds),
        tr("In Battlefield from wave"): kind.battlefield and kind.battlefield.first_wave,
    }
    hurt, attack, defeat = (art.sprites[f"{sheet}_{act}"] for act in ("hurt", "attack", "defeat"))
    strolls = ((walk, 1) for walk in walks)
    film = frame_table(*strolls, attack, (walks[1], 1), (still(hurt.frames[1]), 0.3), defeat)
    picture, icon = [Actor(film, shadow=6 * kind.flies)], art.frame(f"{sheet}_icon")
    return Entry(tr(kind.title), tr(kind.about), icon, picture, figures, tr(kind.tip))


def siege(art: Pictures, name: str) -> Entry:
    content, row = art.content, art.content.sieges[name]
    parade = list(row.enemies)[:_MOST_IN_A_PARADE]
    return Entry(
        tr(row.title),
        tr(row.about),
        art.frame(icons.of_enemy(content, parade[0])),
        [art.walker(each, index * _PARADE_PITCH) for index, each in enumerate(parade)],
        {tr(content.enemies[each].title): count for each, count in row.enemies.items()},
        tr("The later it comes in a run, the more there are, and the tougher."),
    )


def towers(art: Pictures) -> Iterator[Entry]:
    """Each is followed by its branches."""
    for name in art.content.towers:
        yield _tower(art, name)
        yield from (_branch(art, each, name) for each in art.content.branches_of(name))


def _tower(art: Pictures, name: str) -> Entry:
    content, kind, levels = art.content, art.content.towers[name], art.content.rules.levels
    frames = art.sprites[icons.tower_art(content, name)].frames
    picture = [
        Actor(Animation(frames[level * AIMS : (level + 1) * AIMS], 5), x)
        for level, x in ((0, -15), (len(levels) - 1, 13))
    ]
    locks = [row for row in content.lab.values() if row.unlocks == name]
    branches = [tr(content.branches[each].title) for each in content.branches_of(name)]
    figures = {
        tr("Gold for each level"): " / ".join(
            str(round(kind.cost * (level.cost or 1))) for level in levels
        ),
        **_figures(kind, levels),
        tr("Branches"): branches and listed(branches),
        tr("Unlock in the Lab"): locks and ore_list({locks[0].ore: locks[0].cost}),
    }
    tip = tr("A tile is {paces:g} paces across.").format(paces=2 * OUTER_RADIUS)
    icon = art.frame(icons.of_tower(content, name))
    return Entry(tr(kind.title), tr(kind.about), icon, picture, figures, tip)


def _branch(art: Pictures, name: str, trunk: str) -> Entry:
    content, kind, rules = art.content, art.content.branches[name], art.content.rules
    tip = tr("A {tower} tower can become this at level {level}, and then earn {stars} stars.")
    tip = tip.format(
        tower=tr(content.towers[trunk].title), level=len(rules.levels), stars=rules.stars.most
    )
    price = tr("{gold} gold").format(gold=round(content.towers[trunk].cost * rules.branch_cost))
    return Entry(
        tr(kind.title),
        tr(kind.about),
        art.frame(icons.of_tower(content, name)),
        [Actor(Animation(art.sprites[icons.tower_art(content, name)].frames, 5))],
        {tr("Price"): price, **_figures(kind, rules.levels[-1:], rules.longest_range)},
        tip,
    )


def _figures(
    kind: TowerKind, levels: Sequence[Boost], longest: float = math.inf
) -> dict[str, object]:
    def by_level(plain: float, growth: str, most: float = math.inf) -> str:
        values = [min(most, plain * getattr(level, growth)) for level in levels]
        return " / ".join(decimal(value, 1) for value in values) if plain else ""

    burns = kind.damage and kind.effect_seconds
    return {
        tr("Burn a second") if burns else tr("Damage"): by_level(kind.damage, "damage"),
        tr("Seconds of slowing"): not kind.damage and by_level(kind.effect_seconds, "damage"),
        tr("Range in paces"): by_level(kind.range, "range", longest),
        tr("Blast in paces"): kind.attack == "shell" and decimal(kind.radius),
        tr("Reload"): duration(kind.interval_seconds),
        tr("Burns for"): burns and duration(kind.effect_seconds),
        tr("Most hits a shot"): kind.count > 1 and kind.count,
    }

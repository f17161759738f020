"""Each toy's lesson and almanac page, from its table."""

import functools
from collections.abc import Iterator

from snowcastle.gui.tutorial import Goal, Lesson
from snowcastle.i18n import N_, decimal, tr
from snowcastle.render.sprites import Sprites
from snowcastle.rules.coop.messages import ToyCue
from snowcastle.rules.coop.toys import base
from snowcastle.storage.coop_content import load_content
from snowcastle.ui.almanac.contents import Actor, Entry, duration
from snowcastle.ui.coop.play.tutorial.moments import Moment
from snowcastle.ui.coop.toys.view import is_attended

_DAMAGE = N_("Damage")
_LAST_WAVE_TO_LEARN_AFTER = 2


@functools.cache
def lessons() -> tuple[Lesson[Moment], ...]:
    return tuple(
        Lesson(
            kind.lesson,
            functools.partial(_is_due, name),
            "use" if "work" in kind.titles else None,
            kind.titles.get("work", ""),
            (ToyCue,) if kind.titles else (),
            goals=functools.partial(_goals, name),
            patience=12 if kind.titles else 8,
        )
        for name, kind in load_content().toys.items()
    )


def entries(sprites: Sprites) -> Iterator[Entry]:
    for name, kind in load_content().toys.items():
        rule = kind.mechanism
        assert isinstance(rule, base.Mechanism)
        yield Entry(
            tr(kind.title),
            tr(kind.about),
            sprites[f"toys/{name}.icon"].frames[0],
            [Actor(sprites[f"toys/{name}.picture"], y=4)],
            {
                tr(kind.titles.get("damage", _DAMAGE)): rule.damage and decimal(rule.damage),
                tr("Rests for"): rule.cooldown and duration(rule.cooldown),
            },
            tr(kind.tip),
        )


def _is_due(name: str, moment: Moment) -> bool:
    """Between the first waves, and at any time for a hero who has walked up to it."""
    game = moment.game
    early = game.in_grace and game.wave <= _LAST_WAVE_TO_LEARN_AFTER
    toys = (toy for toy in game.state.toys if toy.kind == name)
    return not moment.panels and any(early or is_attended(game, toy) for toy in toys)


def _goals(name: str, moment: Moment) -> list[Goal]:
    toy = next(each for each in moment.state.toys if each.kind == name)
    stations = range(base.mechanism_of(moment.game, toy).stations or 1)
    places = (base.place(toy, station) for station in stations)
    return [Goal(x, y - 30, f"toys/{name}.icon") for x, y in places]

"""Chooses what the prompt beside a hero says: what a button would do just now."""

from typing import NamedTuple

from snowcastle.gui.tutorial import Lesson
from snowcastle.i18n import tr
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.messages import Hugged
from snowcastle.system.input import Action
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.tutorial.moments import Moment
from snowcastle.ui.coop.use_words import use_words

_LOITER_SECONDS = 1.5
_PRACTISED_SNOW, _PRACTISED_HUGS = 25, 3
"""A pair that has done so much needs no reminding while it stands about."""
_LOW_SNOW = 4
_NEARLY_A_HUG = 1.8
"""Within this many times a hug's reach, the two seem to stand side by side."""


class Cue(NamedTuple):
    action: Action | None
    words: str
    progress: float | None = None


def cues_for(stage: PlayContext, seat: int, lesson: Lesson[Moment] | None) -> list[Cue]:
    """During a lesson, what could be done almost anywhere is left unsaid."""
    game = stage.game
    hero, partner, player = game.hero(seat), game.partner(seat), game.state.players[seat]
    if not hero.standing:
        return [Cue("throw", tr("Frozen! Keep throwing"))]
    if hero.chore == "hug":
        return []
    if player.climb:
        return [Cue(None, tr("Keep pushing to climb"), player.climb.progress)]
    idle_for = game.now - max(hero.since, game.state.cleared_at + _LOITER_SECONDS)
    loitering = (
        game.in_grace and not lesson and hero.activity == "idle" and idle_for > _LOITER_SECONDS
    )
    figures = game.state.stats
    if player.riding is not None and hero.input.throw:
        return []
    cues = [] if player.riding is None else [Cue("throw", tr("Fire"))]
    option = queries.use_option(game, seat)
    could_stock_up = loitering and game.state.upcoming and figures.snow_dug < _PRACTISED_SNOW
    is_guided = game.in_grace and lesson is not None
    wants_snow = (hero.snow <= _LOW_SNOW and not is_guided) or could_stock_up
    if option and (option.action != "dig" or player.task or wants_snow):
        holding = option.held and not player.task and not game.state.assists[seat].toggles
        words = use_words(option.action, holding, option.label)
        cues.append(Cue("use", words, option.progress if player.task else None))
    if player.mug and not player.task and len(cues) < 2:
        words = tr("Keep the mug for a wave") if game.in_grace else tr("Carry the mug to {name}")
        cues.append(Cue(None, words.format(name=stage.name(1 - seat))))
    if lesson and Hugged in lesson.learnt_by:
        if queries.can_hug(game):
            return [Cue("heart", tr("Hug"))]
        if hero.distance_to(partner) < _NEARLY_A_HUG * game.rules.together.hug_reach:
            return [Cue(None, tr("A little closer"))]
    if lesson or player.task or len(cues) > 1:
        return cues
    if queries.can_hug(game):
        hurt = min(each.health / each.max_health for each in (hero, partner)) < 1
        if game.now >= game.state.warm_hug_at and (
            hurt or (loitering and figures.hugs < _PRACTISED_HUGS)
        ):
            cues.append(Cue("heart", tr("Hug")))
    elif partner.snow <= _LOW_SNOW and hero.snow > 2 * game.rules.together.toss_snow:
        cues.append(Cue("heart", tr("Toss snow")))
    return cues

"""A short lesson for each thing that a level is the first to offer, and for each job."""

from collections.abc import Iterator
from functools import partial

from snowcastle.gui.tutorial import Lesson
from snowcastle.i18n import N_, tr
from snowcastle.rules.coop.content import Job
from snowcastle.rules.coop.shop_items import ShopItem
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.tutorial.moments import Moment

_EACH_GRACE_PERIOD = 2


def offer_lessons(stage: PlayContext) -> Iterator[Lesson[Moment]]:
    """A few before each wave, so that they never come in a flood."""
    shop = stage.game.content.shop
    items: dict[str, ShopItem] = {**shop.weapons, **shop.shovels, **shop.pets, **shop.buildings}
    for index, name in enumerate(stage.new_offers):
        yield Lesson(
            N_("New: {title}. {lesson}"),
            partial(_is_at_leisure, index // _EACH_GRACE_PERIOD),
            "menu",
            N_("Open menu"),
            patience=8,
            fill=partial(_words_of, items[name]),
        )


def job_lessons(stage: PlayContext, from_wave: int) -> Iterator[Lesson[Moment]]:
    """In a fight, until that player has once used the job."""
    for name, job in stage.game.content.jobs.items():
        for seat in stage.game.state.players:
            yield Lesson(
                N_("{name} is the {title}. {lesson}"),
                partial(_has_yet_to_try, stage, seat, name, from_wave),
                "slide",
                job.verb,
                concerns=partial(_is_seat, seat),
                patience=10,
                fill=partial(_words_of_job, stage.name(seat), job),
            )


def _is_at_leisure(from_wave: int, moment: Moment) -> bool:
    return moment.game.in_grace and moment.game.wave >= from_wave and not moment.panels


def _has_yet_to_try(
    stage: PlayContext, seat: int, job: str, from_wave: int, moment: Moment
) -> bool:
    is_theirs = seat in moment.people and moment.state.players[seat].job == job
    fighting = moment.game.wave >= from_wave and bool(moment.state.arena.enemies)
    return is_theirs and fighting and job not in stage.couple.players[seat].jobs_learnt


def _is_seat(wanted: int, _: Moment, seat: int) -> bool:
    return seat == wanted


def _words_of(item: ShopItem, _: Moment) -> dict[str, str]:
    return {"title": tr(item.title), "lesson": tr(item.lesson or item.blurb)}


def _words_of_job(name: str, job: Job, _: Moment) -> dict[str, str]:
    return {"name": name, "title": tr(job.title), "lesson": tr(job.blurb)}

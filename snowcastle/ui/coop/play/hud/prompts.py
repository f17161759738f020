"""The little prompt beside each hero, which says what a button would do just now."""

from collections.abc import Collection
from typing import NamedTuple

from snowcastle.gui import widgets
from snowcastle.gui.tutorial import Lesson
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.messages import Hugged
from snowcastle.system.input import Action
from snowcastle.ui.arena import marks
from snowcastle.ui.coop import riders
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.tutorial.moments import Moment
from snowcastle.ui.coop.use_words import use_words

_ABOVE_POINTER = 47
_LINE = 13
_BELOW_FEET = 9
_LOITER_SECONDS = 1.5
_PRACTISED_SNOW, _PRACTISED_HUGS = 25, 3
"""A pair that has done so much needs no reminding while it stands about."""
_FORECOURT = Box(-84, 36, 168, 56)
"""From here, a prompt overhead would cover the Pookie and its door."""
_LOW_SNOW = 4


class Cue(NamedTuple):
    action: Action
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
    idle_for = game.now - max(hero.since, game.state.cleared_at + _LOITER_SECONDS)
    loitering = (
        game.in_grace and not lesson and hero.activity == "idle" and idle_for > _LOITER_SECONDS
    )
    figures = game.state.stats
    if player.riding is not None and hero.input.throw:
        return []
    cues = [] if player.riding is None else [Cue("throw", tr("Fire"))]
    option = queries.use_option(game, seat)
    wants_snow = hero.snow <= _LOW_SNOW or (loitering and figures.snow_dug < _PRACTISED_SNOW)
    if option and (option.action != "dig" or player.task or wants_snow):
        holding = option.held and not player.task and not game.state.assists[seat].toggles
        words = use_words(option.action, holding, option.label)
        cues.append(Cue("use", words, option.progress if player.task else None))
    if lesson and Hugged in lesson.learnt_by and queries.can_hug(game):
        return [Cue("heart", tr("Hug"))]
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


def draw_prompts(
    stage: PlayContext, lag: float, busy: Collection[int], lesson: Lesson[Moment] | None
) -> None:
    hud = stage.app.hud
    placed: list[tuple[Box, int, list[Cue]]] = []
    for seat, device in stage.devices.items():
        if seat not in busy and (cues := cues_for(stage, seat, lesson)):
            sizes = (widgets.hint_width(hud, (device.prompt(c.action), c.words)) for c in cues)
            box = _box_by(stage, seat, lag, max(sizes) + 6, len(cues) * _LINE + 2)
            placed.append((box, seat, cues))
    placed.sort(key=lambda each: each[0].centre[0])
    overlap = _overlap(placed[0][0], placed[1][0]) if len(placed) == 2 else 0
    for way, (box, seat, cues) in zip((-1, 1), placed, strict=False):
        x = min(max(1, box.x + way * overlap // 2), hud.width - 1 - box.width)
        _draw_cues(stage, box._replace(x=x, y=max(1, box.y)), seat, cues)


def draw_names(stage: PlayContext) -> None:
    """So that each player finds their own hero."""
    heroes = sorted(stage.game.state.arena.heroes.values(), key=lambda hero: hero.x)
    spots = [stage.on_hud(hero.x, hero.y + _BELOW_FEET) for hero in heroes]
    boxes = []
    for hero, (x, y) in zip(heroes, spots, strict=True):
        width = text_width(stage.name(hero.seat), "big") + 10
        boxes.append(Box(x - width // 2, y, width, 13))
    overlap = _overlap(*boxes)
    for way, hero, box in zip((-1, 1), heroes, boxes, strict=True):
        hud, colour = stage.app.hud, stage.colour(hero.seat)
        plate = box._replace(x=box.x + way * overlap // 2)
        widgets.rounded(hud, plate, colours.NIGHT)
        widgets.border(hud, plate, colour)
        hud.text(stage.name(hero.seat), plate.x + 5, plate.y + 3, colours.lighter(colour), "big")


def _box_by(stage: PlayContext, seat: int, lag: float, width: int, height: int) -> Box:
    """Over the hero's head, or under their feet where it would hide someone who matters."""
    x, feet = marks.place(stage.game.hero(seat), lag)
    rider_poses, partner = riders.rider_poses(stage.game.state), stage.game.partner(seat)
    if rider_pose := rider_poses.get(seat):
        x, feet = rider_pose.x, rider_pose.y - rider_pose.height
    middle, bottom = stage.on_hud(x, feet - _ABOVE_POINTER)
    box = Box(middle - width // 2, bottom - height, width, height)
    rider = rider_poses.get(partner.seat)
    faces = [(rider, 22 + rider.height) if rider else (partner, 16), (queries.boss(stage.game), 44)]
    around = box.inset(-12)
    hides = any(who and around.holds(*stage.on_hud(who.x, who.y - up)) for who, up in faces)
    if hides or (_FORECOURT.holds(x, feet) and not rider_pose):
        return box._replace(y=stage.on_hud(x, feet + _BELOW_FEET)[1])
    return box


def _overlap(left: Box, right: Box) -> float:
    apart = left.bottom < right.y or right.bottom < left.y
    return 0 if apart else max(0, left.right + 3 - right.x)


def _draw_cues(stage: PlayContext, box: Box, seat: int, cues: list[Cue]) -> None:
    hud, colour = stage.app.hud, stage.colour(seat)
    widgets.rounded(hud, box, colours.NIGHT, 0.85)
    for index, cue in enumerate(cues):
        top = box.y + 1 + index * _LINE
        if cue.progress is not None:
            done = round((box.width - 2) * min(1, cue.progress))
            hud.rect(box.x + 1, top, done, _LINE, colours.darker(colour))
        hint = stage.devices[seat].prompt(cue.action), cue.words
        widgets.hint(hud, hint, box.x + 2, top + 1, colours.SNOW)
    widgets.border(hud, box, colour)

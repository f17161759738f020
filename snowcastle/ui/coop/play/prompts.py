"""The little prompt over each hero, which says what a button would do just now."""

from collections.abc import Collection
from typing import NamedTuple

from snowcastle.rules.coop import queries
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.hud import Box
from snowcastle.ui.kit.input import Action

_ABOVE_POINTER = 47
_LINE = 13
_LOITER_SECONDS = 0.5
_LOW_SNOW = 4


class Cue(NamedTuple):
    action: Action
    words: str
    progress: float | None = None


def cues_for(stage: Stage, seat: int, hints: bool = True) -> list[Cue]:
    """Without `hints`, what can be done almost anywhere is left unsaid."""
    game = stage.game
    hero, partner, player = game.hero(seat), game.partner(seat), game.state.players[seat]
    if not hero.standing:
        return [Cue("throw", "Frozen! Keep throwing")]
    loitering = hints and hero.doing == "idle" and game.now - hero.since > _LOITER_SECONDS
    cues = [Cue("throw", "Fire")] if player.riding is not None and not hero.input.throw else []
    option = queries.use_option(game, seat)
    wants_snow = hero.snow <= _LOW_SNOW or (loitering and game.in_grace)
    if option and (option.action != "dig" or player.job or wants_snow):
        holding = option.held and not player.job and not game.state.assists[seat].toggles
        words = f"Hold: {option.label}" if holding else option.label
        cues.append(Cue("use", words, option.progress if player.job else None))
    if not hints or player.job or len(cues) > 1:
        return cues
    if queries.can_hug(game):
        hurt = min(each.health / each.max_health for each in (hero, partner)) < 1
        if game.now >= game.state.warm_hug_at and (hurt or (loitering and game.in_grace)):
            cues.append(Cue("heart", "Hug"))
    elif partner.snow <= _LOW_SNOW and hero.snow > 2 * game.rules.together.toss_snow:
        cues.append(Cue("heart", "Toss snow"))
    return cues


def draw_prompts(stage: Stage, lag: float, busy: Collection[int], hints: bool) -> None:
    hud = stage.app.hud
    placed: list[tuple[Box, int, list[Cue]]] = []
    for seat, device in stage.devices.items():
        if seat not in busy and (cues := cues_for(stage, seat, hints)):
            hero = stage.game.hero(seat)
            x, y = stage.on_hud(hero.x - hero.vx * lag, hero.y - hero.vy * lag - _ABOVE_POINTER)
            sizes = (widgets.hint_width(hud, (device.prompt(c.action), c.words)) for c in cues)
            width, height = max(sizes) + 6, len(cues) * _LINE + 2
            placed.append((Box(x - width // 2, y - height, width, height), seat, cues))
    placed.sort(key=lambda each: each[0].centre[0])
    overlap = _overlap(placed[0][0], placed[1][0]) if len(placed) == 2 else 0
    for way, (box, seat, cues) in zip((-1, 1), placed, strict=False):
        x = min(max(1, box.x + way * overlap // 2), hud.width - 1 - box.width)
        _draw_cues(stage, box._replace(x=x, y=max(1, box.y)), seat, cues)


def _overlap(left: Box, right: Box) -> float:
    apart = left.bottom < right.y or right.bottom < left.y
    return 0 if apart else max(0, left.right + 3 - right.x)


def _draw_cues(stage: Stage, box: Box, seat: int, cues: list[Cue]) -> None:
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

"""Shows each player their task against a boss: what to do, where, and with what."""

import math
from collections.abc import Sequence

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.render.font import LINE_HEIGHT, shortened, text_width, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.arena.attacks import danger_from
from snowcastle.rules.arena.team_task import Task, task_for
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.state import SEATS
from snowcastle.ui.coop.play.context import PlayContext

_WIDTH, _TOP, _GAP = 196, 3, 6
_DOT_GAP, _DOT_SPEED = 12, 30
_CARRIED_HEIGHT, _LAMP = 34, 90
_SHOWING_THROUGH = 0.5
_BOSS_SIZE, _HERO_SIZE, _TALLER_THAN_A_HERO = (50, 68), (20, 32), 16


def draw_in_the_world(stage: PlayContext) -> None:
    for seat, task in _tasks(stage).items():
        if _has_a_ring(stage, task):
            _draw_spot(stage, seat, task)
        if task.prop:
            _draw_prop(stage, task)


def places_to_show(stage: PlayContext) -> list[Point]:
    """The camera leaves room for a hero over each, and a boss is taller."""
    bosses = (task.enemy for task in _tasks(stage).values())
    return [(boss.x, boss.y - rise) for boss in bosses for rise in (0, _TALLER_THAN_A_HERO)]


def cards_box(stage: PlayContext) -> Box | None:
    if not (tasks := _tasks(stage)):
        return None
    lines = max(len(wrapped(tr(task.text.tip), _WIDTH - 10)) for task in tasks.values())
    width = 2 * _WIDTH + _GAP
    return Box((stage.app.hud.width - width) // 2, _TOP, width, 19 + lines * LINE_HEIGHT["body"])


def draw_cards(stage: PlayContext, box: Box) -> None:
    """One for each player, lit while their task can be done."""
    hud = stage.app.hud
    for seat, task in _tasks(stage).items():
        card, colour = (
            box._replace(x=box.x + seat * (_WIDTH + _GAP), width=_WIDTH),
            stage.colour(seat),
        )
        widgets.panel(hud, card, colour if task.due else colours.DUSK, snow=False, alpha=0.9)
        cue = tr("Now!") if task.due else tr("Get ready")
        hint: widgets.Hint = [], cue
        if task.due and seat in stage.devices and (task.use or task.role == "striker"):
            hint = stage.devices[seat].prompt("use" if task.use else "throw"), cue
        width = widgets.hint_width(hud, hint)
        ink = colours.GOLD if task.due else colours.LILAC
        widgets.hint(hud, hint, card.right - 5 - width, card.y + 3, ink)
        title = tr("{name}: {task}").format(name=stage.name(seat), task=tr(task.text.title))
        title = shortened(title, _WIDTH - 14 - width)
        hud.text(title, card.x + 5, card.y + 6, colours.lighter(colour))
        hud.paragraph(tr(task.text.tip), card.x + 5, card.y + 16, _WIDTH - 10, colours.FROST)


def draw_labels(stage: PlayContext, taken: Sequence[Box]) -> None:
    """Each ring says what it is for, until its player stands in it."""
    heroes = stage.game.state.arena.heroes
    taken = [*taken, *(_figure(stage, hero.x, hero.y, _HERO_SIZE) for hero in heroes.values())]
    for seat, task in sorted(_tasks(stage).items(), key=lambda each: not each[1].due):
        away = math.dist(task.at, (heroes[seat].x, heroes[seat].y)) > task.radius
        if away and _has_a_ring(stage, task):
            boss = _figure(stage, task.enemy.x, task.enemy.y, _BOSS_SIZE)
            if label := _draw_label(stage, seat, task, [*taken, boss]):
                taken.append(label)


def carries_a_prop(stage: PlayContext, seat: int) -> bool:
    task = _tasks(stage).get(seat)
    return task is not None and _is_carried(task)


def _is_carried(task: Task) -> bool:
    return task.prop is not None and task.due and not task.use


def _tasks(stage: PlayContext) -> dict[int, Task]:
    """Two people keep their roles until they swap. A bot takes whichever task is nearer."""
    game, usual = stage.game, None if stage.run.bots else stage.boss_helper
    found = {} if game.outcome else {seat: task_for(game.arena, seat, usual) for seat in SEATS}
    tasks = {seat: task for seat, task in found.items() if task}
    stage.boss_helper = next((seat for seat in tasks if tasks[seat].role == "helper"), None)
    return tasks


def _has_a_ring(stage: PlayContext, task: Task) -> bool:
    """Nobody is told to wait where the boss is about to strike."""
    danger = None if task.due else danger_from(stage.game.arena, task.enemy)
    return danger is None or math.dist(danger.nearest(*task.at), task.at) > danger.radius


def _draw_spot(stage: PlayContext, seat: int, task: Task) -> None:
    """A ring in the player's colour, and a trail of dots that leads them to it."""
    world, hero, colour = stage.app.world, stage.game.hero(seat), stage.colour(seat)
    (x, y), radius = map(round, task.at), task.radius
    if task.due:
        world.oval(x, y, radius, radius, colour, 0.25 + 0.1 * math.sin(stage.seconds * 8))
    alpha = 1 if task.due else 0.7
    world.ring(x, y, radius + 1, radius + 1, colours.INK, alpha, thickness=4, depth=MARKS)
    world.ring(x, y, radius, radius, colour, thickness=2, depth=MARKS + 1)
    distance = math.dist(task.at, (hero.x, hero.y))
    if distance > radius:  # this copy shows only where the boss or the keep hides the ring
        world.ring(x, y, radius, radius, colour, _SHOWING_THROUGH, depth=OVERHEAD)
    first = _DOT_GAP + round(stage.seconds * _DOT_SPEED) % _DOT_GAP
    for along in range(first, round(distance - radius), _DOT_GAP):
        dot_x, dot_y = (
            round(a + (b - a) * along / distance) for a, b in ((hero.x, x), (hero.y, y))
        )
        world.rect(dot_x - 2, dot_y - 2, 5, 5, colours.INK, alpha, depth=MARKS)
        world.rect(dot_x - 1, dot_y - 1, 3, 3, colour, alpha, glow=1, depth=MARKS + 1)


def _draw_prop(stage: PlayContext, task: Task) -> None:
    assert task.prop
    world, name, (x, y) = stage.app.world, f"enemies/{task.enemy.kind}.prop", map(round, task.prop)
    lit = task.enemy.guard == "open" and f"{name}_in_use" in world.sprites
    picture, lift = f"{name}_in_use" if lit else name, _CARRIED_HEIGHT * _is_carried(task)
    world.sprite(picture, x, y - lift, stage.seconds, glow=1, depth=y + 1)
    world.lamp(x, y - 8, _LAMP if lit else _LAMP / 3)


def _label_words(task: Task) -> str:
    if not task.due:
        return tr("Wait here")
    if task.role == "striker" or task.use:
        return tr(task.text.title)
    return tr("Bring it here") if task.prop else tr("Run here")


def _draw_label(stage: PlayContext, seat: int, task: Task, taken: Sequence[Box]) -> Box | None:
    """Under the ring, over it or beside it, wherever it hides nothing."""
    hud, words = stage.app.hud, _label_words(task)
    width = text_width(words) + 8
    for across, down in ((0, 1), (0, -1), (-1, 0), (1, 0)):
        x, y = stage.on_hud(task.at[0] + across * task.radius, task.at[1] + down * task.radius)
        left = x + (across - 1) * width // 2
        box = Box(min(max(0, left), hud.width - width), y - 5 + 2 * down, width, 11)
        if not any(map(box.overlaps, taken)):
            widgets.rounded(hud, box, colours.INK, 0.85)
            hud.text(words, box.x + 4, box.y + 3, colours.lighter(stage.colour(seat)))
            return box
    return None


def _figure(stage: PlayContext, x: float, feet: float, size: tuple[int, int]) -> Box:
    left, top = stage.on_hud(x - size[0] / 2, feet - size[1])
    right, bottom = stage.on_hud(x + size[0] / 2, feet)
    return Box(left, top, right - left, bottom - top)

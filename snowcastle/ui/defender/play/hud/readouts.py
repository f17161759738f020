"""The figures along the top of the screen: lives, gold, the goal, ore and the next wave."""

import math
from collections import Counter
from collections.abc import Mapping

from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.defender import queries
from snowcastle.rules.defender.content import ORES, Ore
from snowcastle.rules.defender.forecast import Preview
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.clock import clock
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.wording import Lines

ORE_WIDTH, ORE_HEIGHT, GOAL_WIDTH, BAR_HEIGHT = 84, 62, 168, 22
_LIFE_BAR_WIDTH = 60


def draw_lives_and_gold(hud: Hud, world: DefenderWorld, now: float) -> None:
    state = world.state
    style.plaque(hud, Box(3, 3, 166, BAR_HEIGHT))
    beat = state.lives * 3 <= state.max_lives and now % 0.6 < 0.15
    hud.sprite("defender/heart", 14, 13, flash=0.6 * beat)
    _draw_life_bar(hud, state.lives, state.max_lives)
    lives = (
        f"{state.lives}/{state.max_lives}" if state.max_lives < 100 else style.brief(state.lives)
    )
    hud.text(lives, 85, 10, colours.SNOW, "body")
    style.amount(hud, "coin", style.brief(state.gold), 120, 10, colours.GOLD)


def goal_box(hud: Hud) -> Box:
    return Box(hud.width - ORE_WIDTH - GOAL_WIDTH - 6, 3, GOAL_WIDTH, BAR_HEIGHT)


def draw_goal(hud: Hud, world: DefenderWorld) -> Lines:
    """Returns what to say about it while the mouse is there."""
    box = goal_box(hud)
    words, figure, part = _objective(world) if world.continuous else _battle(world)
    style.plaque(hud, box)
    done = round((box.width - 8) * min(1, part))
    hud.rect(box.x + 4, 7, done, 11, style.NAVY)
    hud.rect(box.x + 4, 18, box.width - 8, 2, colours.INDIGO)
    hud.rect(box.x + 4, 18, done, 2, style.SKY)
    hud.centred("defender/flag", box.x + 11, 13)
    hud.text(words, box.x + 21, 9, colours.SNOW, "body")
    hud.text(figure, box.right - 7, 9, colours.ICE, "body", "right")
    return wording.about_goal(world) if hud.hotspot(box) else []


def draw_held_clock(hud: Hud) -> None:
    words, middle = "Paused: you can still build", (172 + goal_box(hud).x) // 2
    half = text_width(words, "big") // 2 + 6
    style.raised(hud, Box(middle - half, 5, 2 * half, 18), style.BRASS)
    hud.text(words, middle, 10, style.BARK, "big", "centre")


def draw_ore(hud: Hud, world: DefenderWorld, bank: Mapping[Ore, int]) -> Lines:
    box, said = Box(hud.width - ORE_WIDTH - 3, 3, ORE_WIDTH, ORE_HEIGHT), []
    style.plaque(hud, box)
    hud.text("Bank", box.x + 46, 9, colours.LILAC, align="right")
    hud.text("Run", box.right - 7, 9, colours.LILAC, align="right")
    for index, ore in enumerate(ORES):
        y, gathered = 17 + index * 11, world.state.ore[ore]
        hud.centred(f"defender/{ore}", box.x + 11, y + 3)
        hud.text(style.brief(bank[ore]), box.x + 46, y, colours.FROST, "body", "right")
        ink = colours.LIME if gathered else colours.DUSK
        hud.text(f"+{style.brief(gathered)}", box.right - 7, y, ink, "body", "right")
        if hud.hotspot(Box(box.x, y - 2, box.width, 11)):
            said = [wording.ore_carried(world, ore), wording.ORE_AT_RISK]
    return said


def draw_next_wave(
    hud: Hud, world: DefenderWorld, preview: Preview, weak_in_the_air: bool
) -> Lines:
    counts: Counter[str] = Counter()
    for group in preview.incoming:
        counts[group.build.enemy] += group.count
    figures = {enemy: str(count) for enemy, count in counts.items() if count}
    rooms = {enemy: hud.sprites[icons.of_enemy(enemy)].frames[0].width + 2 for enemy in figures}
    width = 35 + sum(rooms[enemy] + 5 + text_width(figures[enemy], "body") for enemy in figures)
    box = Box(3, BAR_HEIGHT + 5, width + 14 * weak_in_the_air, BAR_HEIGHT)
    style.plaque(hud, box)
    hud.text("Next", box.x + 7, box.y + (5 if preview.starts_in else 8), colours.LILAC)
    if preview.starts_in:
        hud.text(clock(math.ceil(preview.starts_in)), box.x + 7, box.y + 12, colours.ICE)
    x = box.x + 29
    for enemy, figure in figures.items():
        hud.centred(icons.of_enemy(enemy), x + rooms[enemy] // 2, box.y + 11)
        x += (
            rooms[enemy]
            + 5
            + hud.text(figure, x + rooms[enemy] + 1, box.y + 7, colours.SNOW, "body")
        )
    if weak_in_the_air:
        hud.centred("defender/warning", x + 6, box.y + 10)
    return wording.about_wave(world, preview, weak_in_the_air) if hud.hotspot(box) else []


@cached_draw
def _draw_life_bar(hud: Canvas, lives: int, most: int) -> None:
    notches = min(most, _LIFE_BAR_WIDTH // 2)
    step = _LIFE_BAR_WIDTH // notches
    for notch in range(notches):
        x, left = 22 + notch * step, notch * most < lives * notches
        hud.rect(x, 16, step - 1, 2, colours.CRIMSON if left else colours.NIGHT)
        hud.rect(x, 10, step - 1, 6, colours.RED if left else colours.INDIGO)
        hud.rect(x, 9, step - 1, 1, style.SALMON if left else colours.TWILIGHT)


def _objective(world: DefenderWorld) -> tuple[str, str, float]:
    progress = queries.objective_progress(world)
    if progress is None or world.state.objective_met:
        return "Escape is open", clock(int(world.seconds)), 1
    objective, done = progress.objective, progress.done
    timed = objective.goal == "seconds"
    figure = clock(int(objective.amount - done)) if timed else f"{done}/{objective.amount}"
    return objective.title, figure, done / objective.amount


def _battle(world: DefenderWorld) -> tuple[str, str, float]:
    state, rules = world.state, world.rules.battlefield
    wave = world.wave + (state.phase == "build")
    words = f"Wave {wave}" + f" of {rules.victory_wave}" * (wave <= rules.victory_wave)
    left = state.schedule.grace_left
    if state.phase == "build" and left is not None:
        return words, f"Build {clock(math.ceil(left))}", left / rules.build_seconds
    if state.phase == "build":
        return words, "Build", 1
    if state.phase == "fight":
        return words, f"{state.schedule.enemies_left} left", (wave - 1) / rules.victory_wave
    return words, "Cleared", wave / rules.victory_wave

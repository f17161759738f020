"""The figures along the top of the screen: lives, gold, the goal, ore, the next wave and sieges."""

import math
from collections.abc import Mapping, Sequence

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.defender import forecast, queries, sieges
from snowcastle.rules.defender.content import ORES, Ore
from snowcastle.rules.defender.forecast import Preview, SiegePreview
from snowcastle.rules.defender.state import Siege
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.clock import clock
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.play import run_wording
from snowcastle.ui.defender.play.wording import Lines

ORE_WIDTH, ORE_HEIGHT, GOAL_WIDTH, BAR_HEIGHT = 84, 62, 168, 22
_LIFE_BAR_WIDTH, _ROOM_ON_A_BAR = 60, GOAL_WIDTH - 32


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
    _draw_bar(hud, box, "defender/flag", words, figure, part, (style.NAVY, style.SKY))
    return run_wording.about_goal(world) if hud.hotspot(box) else []


def draw_sieges(hud: Hud, world: DefenderWorld) -> list[Box]:
    """Under the goal, once staying is a choice: the siege that is on, and then the next."""
    state, seconds = world.state, forecast.seconds_to_siege(world)
    current, bars = state.sieges.current, list[Box]()
    if seconds is None:
        return bars

    def draw(
        siege: Siege | None, phrase: str, figure: str, part: float, inks: tuple[Colour, Colour]
    ) -> None:
        """The `phrase` gives way to its bare `figure` where the siege's name needs the room."""
        words = tr("Siege {number}").format(number=state.sieges.survived + 1)
        if siege:
            words = tr(world.content.sieges[siege.name].title)
        if text_width(words) + text_width(phrase, "body") <= _ROOM_ON_A_BAR:
            figure = phrase
        icon = "defender/breach" if siege and siege.breach else "defender/siege"
        above = bars[-1] if bars else goal_box(hud)
        bars.append(above._replace(y=above.bottom + 2))
        _draw_bar(hud, bars[-1], icon, words, figure, part, inks)

    if current:
        left = sieges.enemies_left(world)
        draw(
            current, tr("{count} left").format(count=left), str(left), 1, (style.WINE, colours.RED)
        )
    if state.sieges.coming or (state.escape_open and not current):
        part = 1 - seconds / world.rules.sieges.every_seconds
        time = clock(math.ceil(seconds))
        countdown = tr("in {time}").format(time=time)
        draw(state.sieges.coming, countdown, time, part, (style.UMBER, colours.AMBER))
    return bars


def siege_tip(
    hud: Hud, world: DefenderWorld, bars: Sequence[Box], coming: SiegePreview | None
) -> Lines:
    """What to say while the mouse is on one of the bars."""
    hovered = [bar for bar in bars if hud.hotspot(bar)]
    if not hovered:
        return []
    enemies = run_wording.about_wave(
        world, coming.incoming if coming else [], weak_in_the_air=False
    )
    return run_wording.about_siege(world) + enemies + run_wording.about_bonus(world)


def draw_stopped_clock(hud: Hud) -> None:
    words, room = tr("Paused: you can still build"), goal_box(hud).x - 176
    middle, half = 174 + room // 2, min(room, text_width(words, "big") + 12) // 2
    style.raised(hud, Box(middle - half, 5, 2 * half, 18), style.BRASS)
    style.fitted(hud, words, middle, 10, room - 8, style.BARK, "big", "centre")


def draw_ore(hud: Hud, world: DefenderWorld, bank: Mapping[Ore, int]) -> Lines:
    box, said = Box(hud.width - ORE_WIDTH - 3, 3, ORE_WIDTH, ORE_HEIGHT), []
    style.plaque(hud, box)
    hud.text(tr("Bank"), box.x + 46, 9, colours.LILAC, align="right")
    hud.text(tr("Run"), box.right - 7, 9, colours.LILAC, align="right")
    for index, ore in enumerate(ORES):
        y, gathered = 17 + index * 11, world.state.ore[ore]
        hud.centred(f"defender/{ore}", box.x + 11, y + 3)
        hud.text(style.brief(bank[ore]), box.x + 46, y, colours.FROST, "body", "right")
        ink = colours.LIME if gathered else colours.DUSK
        hud.text(f"+{style.brief(gathered)}", box.right - 7, y, ink, "body", "right")
        if hud.hotspot(Box(box.x, y - 2, box.width, 11)):
            said = [run_wording.ore_carried(world, ore), run_wording.ore_at_risk()]
    return said


def draw_next_wave(
    hud: Hud, world: DefenderWorld, preview: Preview, weak_in_the_air: bool
) -> Lines:
    counts, label = run_wording.head_count(preview.incoming), tr("Next")
    pictures = {name: hud.sprites[icons.of_enemy(world.content, name)].frames[0] for name in counts}
    rooms = {
        n: pictures[n].width + 7 + text_width(str(count), "body") for n, count in counts.items()
    }
    x = 17 + max(15, text_width(label))
    box = Box(3, BAR_HEIGHT + 5, x + 3 + sum(rooms.values()) + 14 * weak_in_the_air, BAR_HEIGHT)
    style.plaque(hud, box)
    hud.text(label, box.x + 7, box.y + (5 if preview.starts_in else 8), colours.LILAC)
    if preview.starts_in:
        hud.text(clock(math.ceil(preview.starts_in)), box.x + 7, box.y + 12, colours.ICE)
    for name, picture in pictures.items():
        hud.centred(picture, x + picture.width // 2 + 1, box.y + 11)
        hud.text(str(counts[name]), x + picture.width + 3, box.y + 7, colours.SNOW, "body")
        x += rooms[name]
    if weak_in_the_air:
        hud.centred("defender/warning", x + 6, box.y + 10)
    hovered = hud.hotspot(box)
    return run_wording.about_wave(world, preview.incoming, weak_in_the_air) if hovered else []


def _draw_bar(
    hud: Hud, box: Box, icon: str, words: str, figure: str, part: float, inks: tuple[Colour, Colour]
) -> None:
    style.plaque(hud, box)
    done = round((box.width - 8) * max(0, min(1, part)))
    hud.rect(box.x + 4, box.y + 4, box.width - 8, 11, colours.NIGHT)
    hud.rect(box.x + 4, box.y + 4, done, 11, inks[0])
    hud.rect(box.x + 4, box.y + 15, box.width - 8, 2, colours.INDIGO)
    hud.rect(box.x + 4, box.y + 15, done, 2, inks[1])
    hud.centred(icon, box.x + 11, box.y + 10)
    width = hud.text(figure, box.right - 7, box.y + 6, colours.ICE, "body", "right")
    style.fitted(hud, words, box.x + 21, box.y + 6, _ROOM_ON_A_BAR - width, colours.SNOW)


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
        return tr("Escape is open"), clock(int(world.seconds)), 1
    objective, done = progress.objective, progress.done
    if objective.goal == "seconds":
        return tr(objective.title), clock(int(objective.amount - done)), done / objective.amount
    if done == objective.amount:
        left = max(0, world.rules.continuous.objective_seconds - world.seconds)
        return tr("Done! Now hold out"), clock(math.ceil(left)), 1
    return tr(objective.title), f"{done}/{objective.amount}", done / objective.amount


def _battle(world: DefenderWorld) -> tuple[str, str, float]:
    state, rules = world.state, world.rules.battlefield
    wave, last = world.wave + (state.phase == "build"), rules.victory_wave
    words = tr("Wave {number} of {last}") if wave <= last else tr("Wave {number}")
    if wave == last:
        words = tr("The finale")
    words, left = words.format(number=wave, last=last), state.schedule.grace_left
    if state.phase == "build" and left is not None:
        figure = tr("Build {time}").format(time=clock(math.ceil(left)))
        return words, figure, left / rules.build_seconds
    if state.phase == "build":
        return words, tr("Build"), 1
    if state.phase == "fight":
        return (
            words,
            tr("{count} left").format(count=state.schedule.enemies_left),
            (wave - 1) / last,
        )
    return words, tr("Cleared"), wave / last

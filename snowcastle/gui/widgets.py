"""Panels, bars, buttons and key caps. They are dark, so as never to compete with the field."""

from collections.abc import Callable, Sequence

from snowcastle.render import colours
from snowcastle.render.canvas import LABELS, Canvas, cached_draw
from snowcastle.render.colours import Colour, darker, lighter
from snowcastle.render.font import CAP_HEIGHT, Font, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.system.input import Prompt

Hint = tuple[Prompt | Sequence[Prompt], str]
"""Controls, and what they do."""

PROMPT_HEIGHT = 11
HINT_BAR_HEIGHT = 17


@cached_draw
def rounded(canvas: Canvas, box: Box, colour: Colour, alpha: float = 1) -> None:
    """A rectangle without its four corner pixels."""
    x, y, width, height = box
    canvas.rect(x + 1, y, width - 2, 1, colour, alpha, depth=LABELS)
    canvas.rect(x, y + 1, width, height - 2, colour, alpha, depth=LABELS)
    canvas.rect(x + 1, y + height - 1, width - 2, 1, colour, alpha, depth=LABELS)


@cached_draw
def border(canvas: Canvas, box: Box, colour: Colour) -> None:
    x, y, width, height = box
    canvas.rect(x + 1, y, width - 2, 1, colour, depth=LABELS)
    canvas.rect(x + 1, y + height - 1, width - 2, 1, colour, depth=LABELS)
    canvas.rect(x, y + 1, 1, height - 2, colour, depth=LABELS)
    canvas.rect(x + width - 1, y + 1, 1, height - 2, colour, depth=LABELS)


@cached_draw
def panel(
    canvas: Canvas, box: Box, trim: Colour = colours.DUSK, *, snow: bool = True, alpha: float = 1
) -> None:
    """The snow covers the top 5 pixels of the box."""
    x, y, width, _ = box
    border(canvas, box.inset(-1), colours.INK)
    canvas.rect(*box, colours.NIGHT, alpha, depth=LABELS)
    border(canvas, box, trim)
    canvas.rect(x + 1, box.bottom - 1, width - 2, 1, darker(trim), depth=LABELS)
    if snow:
        snow_cap(canvas, x, y, int(width))


def snow_cap(canvas: Canvas, x: float, y: float, width: int) -> None:
    strip = canvas.sprites["ui/snow_cap"].frames[0]
    start = width * 7 % 64  # panels of other widths get other drifts
    for done in range(0, width, strip.width - start):
        crop = (start, 0, min(width - done, strip.width - start), strip.height)
        canvas.sprite(strip, x + done - start, y, crop=crop, glow=1, depth=LABELS)


def bar(canvas: Canvas, box: Box, part: float, colour: Colour, notches: int = 0) -> None:
    filled = max(1, round(box.width * min(part, 1))) if part > 0 else 0
    _filled_bar(canvas, box, filled, colour, notches)


@cached_draw
def _filled_bar(canvas: Canvas, box: Box, filled: int, colour: Colour, notches: int) -> None:
    x, y, width, height = box
    canvas.rect(*box.inset(-1), colours.INK, depth=LABELS)
    canvas.rect(*box, colours.INDIGO, depth=LABELS)
    canvas.rect(x, y, filled, height, colour, depth=LABELS)
    if height >= 4:
        canvas.rect(x, y + 1, filled - 1, 1, lighter(colour), depth=LABELS)
        canvas.rect(x, y + height - height // 3, filled, height // 3, darker(colour), depth=LABELS)
    for notch in range(1, notches):
        canvas.rect(x + width * notch // notches, y, 1, height, colours.INK, 0.35, depth=LABELS)


def button(
    hud: Hud,
    box: Box,
    label: str,
    on_click: Callable[[], object],
    *,
    colour: Colour = colours.TWILIGHT,
    chosen: bool = False,
    enabled: bool = True,
    font: Font = "big",
) -> bool:
    """True while the mouse is over it. A disabled button still takes clicks, to say why not."""
    hovered = hud.hotspot(box, on_click)
    lit = chosen or hovered
    face = colour if enabled else colours.INDIGO
    rounded(hud, box.inset(-1), colours.GOLD if lit else colours.INK)
    rounded(hud, box, darker(face))
    rounded(hud, box._replace(height=box.height - 2), face)
    hud.rect(box.x + 2, box.y, box.width - 4, 1, colours.mix(face, colours.SNOW, 0.3))
    ink = colours.LILAC if not enabled else colours.CREAM if lit else colours.SNOW
    top = box.y + (box.height - 1 - CAP_HEIGHT[font]) // 2
    hud.text(label, box.centre[0], top, ink, font, "centre")
    return hovered


def dim(hud: Hud, alpha: float = 0.6) -> None:
    hud.rect(0, 0, hud.width + 1, hud.height + 1, colours.INK, alpha)


def prompt_width(canvas: Canvas, prompt: Prompt) -> int:
    if prompt.on_pad:
        return canvas.sprites[_pad_sprite(prompt)].frames[0].width
    return max(PROMPT_HEIGHT, text_width(prompt.label) + 6)


@cached_draw
def prompt(canvas: Canvas, control: Prompt, x: float, y: float) -> int:
    """A key cap or a pad's button, from its top left corner. Returns its width."""
    width = prompt_width(canvas, control)
    if control.on_pad:
        canvas.sprite(_pad_sprite(control), x, y, glow=1, depth=LABELS)
        return width
    rounded(canvas, Box(x, y, width, PROMPT_HEIGHT), colours.DUSK)
    rounded(canvas, Box(x, y, width, PROMPT_HEIGHT - 2), colours.MIST)
    canvas.text(control.label, x + width // 2, y + 2, colours.NIGHT, "small", "centre")
    return width


def hint_width(canvas: Canvas, hint: Hint) -> int:
    controls, label = hint
    return sum(prompt_width(canvas, each) + 1 for each in _listed(controls)) + 3 + text_width(label)


def hint(canvas: Canvas, what: Hint, x: float, y: float, colour: Colour = colours.MIST) -> int:
    """Controls followed by their meaning, from the top left corner. Returns the width."""
    controls, label = what
    at = x
    for control in _listed(controls):
        at += prompt(canvas, control, at, y) + 1
    canvas.text(label, at + 3, y + 3, colour, outline=colours.INK)
    return hint_width(canvas, what)


def hint_row(
    canvas: Canvas, hints: Sequence[Hint], centre_x: float, y: float, gap: int = 14
) -> None:
    x = centre_x - (sum(hint_width(canvas, each) + gap for each in hints) - gap) // 2
    for each in hints:
        x += hint(canvas, each, x, y) + gap


def hint_bar(hud: Hud, hints: Sequence[Hint]) -> None:
    """The strip along the foot of a menu screen."""
    hud.rect(0, hud.height - HINT_BAR_HEIGHT, hud.width + 1, HINT_BAR_HEIGHT + 1, colours.INK)
    hint_row(hud, hints, hud.width // 2, hud.height - HINT_BAR_HEIGHT + 3, gap=20)


def _listed(controls: Prompt | Sequence[Prompt]) -> Sequence[Prompt]:
    return [controls] if isinstance(controls, Prompt) else controls


def _pad_sprite(control: Prompt) -> str:
    return f"pads/{control.family}.{control.label}"

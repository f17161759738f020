"""The name tag over each hero, and the prompt that says what their buttons would do."""

from collections.abc import Mapping, Sequence

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.state import SEATS
from snowcastle.ui.coop.play import boss_tasks
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud import strip
from snowcastle.ui.coop.play.hud.prompts import Cue

_OVER_THE_HAT, _OVER_A_LOAD, _BELOW_FEET = 37, 58, 7
_TAG_HEIGHT, _TAIL, _LINE = 11, 3, 13
_FORECOURT = Box(-84, 36, 168, 56)
"""From here, a prompt overhead would cover the Pookie and its door."""
_PASSED = 8
"""How far a hero must be past the other before their labels change sides."""


class HeroLabels:
    def __init__(self, stage: PlayContext) -> None:
        self._stage = stage
        self._left_seat = 0
        self._tags: dict[int, Box] = {}
        self._prompts: dict[int, Box] = {}

    def place(self, cues: Mapping[int, Sequence[Cue]]) -> list[Box]:
        """After the heroes are drawn, since it goes by where. Returns what `draw` will cover."""
        feet = {seat: self._stage.arena_view.shown[seat].feet for seat in SEATS}
        if feet[self._left_seat][0] > feet[1 - self._left_seat][0] + _PASSED:
            self._left_seat = 1 - self._left_seat
        tags = self._apart({seat: self._tag_box(seat, feet) for seat in SEATS})
        wishes = {
            seat: self._prompt_box(seat, cues[seat], tags, feet) for seat in cues if cues[seat]
        }
        self._tags, self._prompts = tags, self._apart(wishes)
        return [*tags.values(), *self._prompts.values()]

    def draw(self, cues: Mapping[int, Sequence[Cue]]) -> None:
        stage, hud = self._stage, self._stage.app.hud
        for seat, tag in self._tags.items():
            x, y = stage.on_hud(*stage.arena_view.shown[seat].feet)
            tail_x = min(max(x, tag.x + 4), tag.right - 5)
            _draw_tag(hud, tag, stage.name(seat), stage.colour(seat), tail_x, tag.y > y)
        for seat, box in self._prompts.items():
            self._draw_prompt(box, seat, cues[seat])

    def _tag_box(self, seat: int, feet: Mapping[int, Point]) -> Box:
        """Over the hero's head, or under their feet where it would hide the partner's face."""
        stage, (x, y) = self._stage, feet[seat]
        width = text_width(stage.name(seat)) + 8
        laden = stage.game.hero(seat).activity == "carry" or boss_tasks.carries_a_prop(stage, seat)
        above = _OVER_A_LOAD if laden else _OVER_THE_HAT
        middle, bottom = stage.on_hud(x, y - above)
        box = Box(middle - width // 2, bottom - _TAIL - _TAG_HEIGHT, width, _TAG_HEIGHT)
        if self._hides_a_face(box.inset(-5), [(*feet[1 - seat], 18)]):
            return box._replace(y=stage.on_hud(x, y + _BELOW_FEET)[1] + _TAIL)
        return box

    def _prompt_box(
        self, seat: int, cues: Sequence[Cue], tags: Mapping[int, Box], feet: Mapping[int, Point]
    ) -> Box:
        """On top of the tag, or under the hero's feet where it would hide someone who matters."""
        stage, tag, (x, y) = self._stage, tags[seat], feet[seat]
        hints = (self._hint(seat, cue) for cue in cues)
        width = max(widgets.hint_width(stage.app.hud, hint) for hint in hints) + 6
        middle, below = stage.on_hud(x, y + _BELOW_FEET)
        height = len(cues) * _LINE + 2
        box = Box(middle - width // 2, tag.y - 1 - height, width, height)
        if box.overlaps(other := tags[1 - seat]):
            box = box._replace(y=other.y - 1 - height)
        faces = [(*feet[1 - seat], 18)]
        if boss := queries.boss(stage.game):
            faces.append((boss.x, boss.y, 44))
        at_the_door = _FORECOURT.holds(x, y) and stage.game.hero(seat).chore != "ride"
        if tag.y > below or at_the_door or self._hides_a_face(box.inset(-12), faces):
            return box._replace(y=max(below, tag.bottom + 1))
        return box

    def _hides_a_face(self, box: Box, faces: Sequence[tuple[float, float, int]]) -> bool:
        """Each is the place of its feet, and its height above them."""
        return any(box.holds(*self._stage.on_hud(x, y - height)) for x, y, height in faces)

    def _apart(self, boxes: dict[int, Box]) -> dict[int, Box]:
        """Side by side in the heroes' own order, and on the screen."""
        hud, left, right = self._stage.app.hud, self._left_seat, 1 - self._left_seat
        if len(boxes) == 2 and boxes[left].inset(-1).overlaps(boxes[right]):
            overlap = boxes[left].right + 2 - boxes[right].x
            widths = boxes[left].width + 2 + boxes[right].width
            x = min(max(1, boxes[left].x - overlap // 2), hud.width - 1 - widths)
            boxes[right] = boxes[right]._replace(x=x + boxes[left].width + 2)
            boxes[left] = boxes[left]._replace(x=x)
        return {
            seat: box._replace(
                x=min(max(1, box.x), hud.width - 1 - box.width),
                y=min(max(1, box.y), hud.height - strip.HEIGHT - 1 - box.height),
            )
            for seat, box in boxes.items()
        }

    def _hint(self, seat: int, cue: Cue) -> widgets.Hint:
        return [self._stage.devices[seat].prompt(cue.action)] if cue.action else [], cue.words

    def _draw_prompt(self, box: Box, seat: int, cues: Sequence[Cue]) -> None:
        hud, colour = self._stage.app.hud, self._stage.colour(seat)
        widgets.rounded(hud, box, colours.NIGHT, 0.85)
        for index, cue in enumerate(cues):
            top = box.y + 1 + index * _LINE
            if cue.progress is not None:
                done = round((box.width - 2) * min(1, cue.progress))
                hud.rect(box.x + 1, top, done, _LINE, colours.darker(colour))
            widgets.hint(hud, self._hint(seat, cue), box.x + 2, top + 1, colours.SNOW)
        widgets.border(hud, box, colour)


def _draw_tag(
    canvas: Canvas, box: Box, name: str, colour: Colour, tail_x: float, tail_up: bool
) -> None:
    """Its tail points at the hero."""
    face = colours.mix(colour, colours.SNOW, 0.25)
    canvas.rect(box.x + 1, box.y, box.width - 2, box.height, colours.INK)
    canvas.rect(box.x, box.y + 1, box.width, box.height - 2, colours.INK)
    canvas.rect(*box.inset(1), face)
    for row in range(_TAIL + 1):
        y = box.y - row if tail_up else box.bottom - 1 + row
        canvas.rect(tail_x - 3 + row, y, 7 - 2 * row, 1, colours.INK)
        canvas.rect(tail_x - 2 + row, y, 5 - 2 * row, 1, face)
    canvas.text(name, box.x + 4, box.y + 3, colours.INK)

"""The guided first run: one lesson at a time, each chosen from the state of the board."""

from collections.abc import Callable
from dataclasses import dataclass

from snowcastle.rules.defender import prices, queries
from snowcastle.rules.defender.world import World
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board.projection import middle_of, pixels
from snowcastle.ui.defender.board.sites import ore_place
from snowcastle.ui.defender.play import controls
from snowcastle.ui.kit import colours
from snowcastle.ui.kit.app import App
from snowcastle.ui.kit.hud import Box

_WIDTH, _HEIGHT = 150, 89
_LAST_LESSON_SECONDS = 14


@dataclass(frozen=True)
class Lesson:
    title: str
    words: str
    places: list[tuple[float, float]]


class Guide:
    def __init__(self, app: App, world: World) -> None:
        self._app, self._world = app, world
        self.teaching = world.state.guided
        self._read_for = 0.0

    def update(self, seconds: float) -> None:
        if any(tile.has_mine for tile in self._world.state.tiles):
            self._read_for += seconds
            self.teaching &= self._read_for < _LAST_LESSON_SECONDS

    def lesson(self, by_mouse: bool) -> Lesson | None:
        if not self.teaching:
            return None
        world, state, inputs = self._world, self._world.state, self._app.inputs
        confirm = inputs.nav_prompt("confirm").label.title()
        if state.guided:
            how = "Click a slot" if by_mouse else f"Press {confirm} on a road tile, pick a slot"
            return Lesson(
                f"Towers {len(state.towers)}/{world.rules.guide_towers}",
                f"Goblins will march on your castle. {how} and build a tower. Time waits for you.",
                [pixels(*world.slot_place(*slot)) for slot in queries.free_slots(world)],
            )
        if any(tile.has_mine for tile in state.tiles):
            leave = "Escape when it opens" if world.continuous else "Exit between waves"
            return Lesson(
                "Bank your ore",
                f"{leave}, and spend the ore in the Lab. If the castle falls, it is at risk.",
                [],
            )
        if spots := queries.mine_spots(world):
            how = "Click the ore" if by_mouse else "Take the Mine from the Mods tab"
            words = f"A mine costs {prices.mine_cost(world)} gold. {how} to build one."
            return Lesson(
                "Dig for ore",
                words,
                [(x, y - 14) for x, y in (ore_place(world, at) for at in spots)],
            )
        if not world.continuous and not world.wave:
            return Lesson("Call the wave", "Start the wave when you are ready. Kills pay gold.", [])
        how = "Drag a card to" if by_mouse else f"Press {confirm} at"
        words = f"Kills pay gold. {how} the road's end: more road, more slots. Aim for the ore."
        return Lesson(
            "Lay a road", words, [(x, y - 4) for x, y in map(middle_of, world.board.frontier)]
        )

    def draw(self, lesson: Lesson, skip: Callable[[], object]) -> None:
        hud, inputs = self._app.hud, self._app.inputs
        box = Box(3, 52, _WIDTH, _HEIGHT)
        style.plaque(hud, box)
        hud.text(lesson.title, box.x + 8, box.y + 8, colours.GOLD, "big")
        hud.paragraph(lesson.words, box.x + 8, box.y + 20, _WIDTH - 16, colours.FROST)
        key = None if hud.mouse else controls.menu_prompt(inputs)
        style.button(hud, Box(box.x + 7, box.bottom - 24, 88, 17), "Skip guide", skip, key=key)

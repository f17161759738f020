"""What the guide says. Each lesson is chosen from the board, the most urgent first."""

from dataclasses import dataclass, field

from snowcastle.rules.defender import prices, queries
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board.projection import middle_of, pixels
from snowcastle.ui.defender.board.sites import ore_place

Places = list[tuple[float, float]]

_IDLE_GOLD, _PILE_OF_GOLD = 100, 700


@dataclass(frozen=True)
class Lesson:
    title: str
    words: str
    places: Places = field(default_factory=list)
    """Where arrows point on the board."""


@dataclass(frozen=True)
class Verbs:
    """How each thing is done on the device in the player's hands."""

    pick_slot: str
    lay_road: str
    build_mine: str
    pause: str
    find_button: str
    """Where Escape and Upgrade all are; it follows their name."""


def most_urgent(world: DefenderWorld, weak_in_the_air: bool, verbs: Verbs) -> Lesson | None:
    state = world.state
    if state.guided:
        return Lesson(
            f"Towers {len(state.towers)}/{world.rules.guide_towers}",
            f"Goblins are coming, then flyers. {verbs.pick_slot} and build a Cannon and an Arrow. "
            "Time waits for you.",
            _slots(world),
        )
    if state.escape_open:
        button = f"the Escape button{verbs.find_button}"
        words = f"Use {button} to bank your ore for the Lab. Stay, and it is at risk."
        return Lesson("Get out", words)
    if not world.continuous and not world.wave:
        return Lesson("Call the wave", "Start the wave when you are ready. Kills pay gold.")
    if weak_in_the_air:
        advice, places = _best_buy(world, verbs, "an Arrow")
        return Lesson("Flyers!", f"Cannons cannot hit them. {advice} {verbs.pause}", places)
    if not any(tile.has_mine for tile in state.tiles) and (lesson := _reach_ore(world, verbs)):
        return lesson
    if state.gold >= _IDLE_GOLD:
        advice, places = _best_buy(world, verbs, "a Cannon")
        return Lesson("Spend gold", f"Enemies keep growing. {advice} {verbs.pause}", places)
    return None


def _reach_ore(world: DefenderWorld, verbs: Verbs) -> Lesson | None:
    if spots := queries.mine_spots(world):
        words = f"Ore buys lasting upgrades. {verbs.build_mine} to build a mine"
        ores = [ore_place(world, at) for at in spots]
        above = [(float(x), y - 14.0) for x, y in ores]
        return Lesson("Dig for ore", f"{words}, for {prices.mine_cost(world)} gold.", above)
    if ends := _road_ends(world):
        fence = "Use a Curve or a Bend to stay inside the fence: a boss waits beyond."
        cheapest = min(piece.cost for piece in world.content.pieces.values())
        if world.state.gold < cheapest:
            words = f"Kills pay gold. With {cheapest} you can lay a road towards ore."
            return Lesson("Lay a road", words)
        return Lesson("Lay a road", f"{verbs.lay_road} the road's end. {fence}", ends)
    return None


def _best_buy(world: DefenderWorld, verbs: Verbs, tower: str) -> tuple[str, Places]:
    """New towers are better value than levels, until gold comes faster than they can be placed."""
    if world.state.gold >= _PILE_OF_GOLD and prices.upgrade_all(world):
        return f"Use Upgrade all{verbs.find_button}.", []
    if slots := _slots(world):
        return f"Build {tower}.", slots
    if ends := _road_ends(world):
        return f"Lay a Curve or a Bend, to make room for {tower}.", ends
    return f"Upgrade {tower}.", []


def _slots(world: DefenderWorld) -> Places:
    return [pixels(*world.slot_place(*slot)) for slot in queries.free_slots(world)]


def _road_ends(world: DefenderWorld) -> Places:
    """None while pieces cannot be laid."""
    if not world.continuous and world.state.phase != "build":
        return []
    return [(x, y + 16) for x, y in map(middle_of, world.board.frontier)]

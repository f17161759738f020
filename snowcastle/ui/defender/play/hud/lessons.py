"""What the guide says. The first lesson that is due is shown."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from snowcastle.gui.tutorial import Goal, Lesson
from snowcastle.i18n import N_, tr
from snowcastle.rules.defender import prices, queries
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board.projection import middle_of, pixels
from snowcastle.ui.defender.board.sites import ore_place

_IDLE_GOLD, _PILE_OF_GOLD = 100, 700


@dataclass(frozen=True)
class Moment:
    world: DefenderWorld
    weak_in_the_air: bool

    @property
    def has_no_mine(self) -> bool:
        return not any(tile.has_mine for tile in self.world.state.tiles)

    @property
    def road_cost(self) -> int:
        return min(piece.cost for piece in self.world.content.pieces.values())

    def first_tower(self, hits_flyers: bool) -> str:
        """The title of the first in the table that does, or does not."""
        towers = self.world.content.towers.values()
        return next(tr(tower.title) for tower in towers if tower.hits_flyers == hits_flyers)


def _slots(moment: Moment) -> list[Goal]:
    world = moment.world
    return [Goal(*pixels(*world.slot_place(*slot))) for slot in queries.free_slots(world)]


def _road_ends(moment: Moment) -> list[Goal]:
    """None while pieces cannot be laid."""
    world = moment.world
    if not world.continuous and world.state.phase != "build":
        return []
    return [Goal(x, y + 16) for x, y in map(middle_of, world.board.frontier)]


def _ores(moment: Moment) -> list[Goal]:
    places = (ore_place(moment.world, at) for at in queries.mine_spots(moment.world))
    return [Goal(x, y - 14) for x, y in places]


def _bare_energy(moment: Moment) -> list[Goal]:
    """None once a tower stands on any Energized tile."""
    world = moment.world
    if any(map(world.towers_on, world.state.energized)):
        return []
    return [Goal(x, y - 16) for x, y in map(middle_of, world.state.energized)]


_advice = partial(Lesson[Moment], patience=None, urgent=True)
"""A lesson that stays exactly as long as it is due."""


def _best_buys(
    title: str, reason: str, due: Callable[[Moment], object], tower: Callable[[Moment], str]
) -> Iterator[Lesson[Moment]]:
    """New towers are better value than levels, until gold comes faster than they can be placed."""
    advice = partial(_advice, title=title, fill=lambda m: {"reason": tr(reason), "tower": tower(m)})
    yield advice(
        N_("{reason} Press {wheel} and choose Upgrade all."),
        lambda m: due(m) and m.world.state.gold >= _PILE_OF_GOLD and prices.upgrade_all(m.world),
        mouse_text=N_("{reason} Use Upgrade all on the right."),
    )
    yield advice(
        N_("{reason} Build more {tower} towers."), lambda m: due(m) and _slots(m), goals=_slots
    )
    yield advice(
        N_("{reason} Lay more road, to make room for {tower} towers."),
        lambda m: due(m) and _road_ends(m),
        goals=_road_ends,
    )
    yield advice(N_("{reason} Upgrade your {tower} towers."), due)


_AGAINST_FLYERS = tuple(
    _best_buys(
        N_("Flyers!"),
        N_("Most towers cannot hit them."),
        lambda m: m.weak_in_the_air,
        lambda m: m.first_tower(hits_flyers=True),
    )
)
_FOR_IDLE_GOLD = tuple(
    _best_buys(
        N_("Spend gold"),
        N_("Enemies keep growing."),
        lambda m: m.world.state.gold >= _IDLE_GOLD,
        lambda m: m.first_tower(hits_flyers=False),
    )
)
NEED_TIME = (*_AGAINST_FLYERS, *_FOR_IDLE_GOLD)
"""With these, the guide also says how to stop time."""

LESSONS = (
    _advice(
        N_(
            "Goblins are coming, then flyers. Press {select} on a road, pick a slot, and build "
            "one {ground} and one {air}. Time waits for you."
        ),
        lambda m: m.world.state.guided,
        title=N_("Towers {built}/{needed}"),
        mouse_text=N_(
            "Goblins are coming, then flyers. Click a slot, and build one {ground} and one {air}. "
            "Time waits for you."
        ),
        fill=lambda m: {
            "built": len(m.world.state.towers),
            "needed": m.world.rules.guide_towers,
            "ground": m.first_tower(hits_flyers=False),
            "air": m.first_tower(hits_flyers=True),
        },
        goals=_slots,
    ),
    _advice(
        N_(
            "Press {wheel} and choose Escape, to bank your ore for the Lab. "
            "Stay, and it is at risk: sieges are coming."
        ),
        lambda m: m.world.state.escape_open,
        title=N_("Get out"),
        mouse_text=N_(
            "Use the Escape button on the right to bank your ore for the Lab. "
            "Stay, and it is at risk: sieges are coming."
        ),
    ),
    _advice(
        N_("Press {wheel} and choose Start Wave when you are ready. Kills pay gold."),
        lambda m: not m.world.continuous and not m.world.wave,
        title=N_("Call the wave"),
        mouse_text=N_("Start the wave when you are ready. Kills pay gold."),
    ),
    *_AGAINST_FLYERS,
    _advice(
        N_("Ore buys lasting upgrades. Open a slot by the ore to build a mine, for {cost} gold."),
        lambda m: m.has_no_mine and _ores(m),
        title=N_("Dig for ore"),
        mouse_text=N_("Ore buys lasting upgrades. Click the ore to build a mine, for {cost} gold."),
        fill=lambda m: {"cost": prices.mine_cost(m.world)},
        goals=_ores,
    ),
    _advice(
        N_("Kills pay gold. With {cost} you can lay a road towards ore."),
        lambda m: m.has_no_mine and _road_ends(m) and m.world.state.gold < m.road_cost,
        title=N_("Lay a road"),
        fill=lambda m: {"cost": m.road_cost},
    ),
    _advice(
        N_(
            "Press {select} at the road's end. "
            "Use a Curve or a Bend to stay inside the fence: a boss waits beyond."
        ),
        lambda m: m.has_no_mine and _road_ends(m),
        title=N_("Lay a road"),
        mouse_text=N_(
            "Drag a card to the road's end. "
            "Use a Curve or a Bend to stay inside the fence: a boss waits beyond."
        ),
        goals=_road_ends,
    ),
    _advice(
        N_("Towers on a gold tile hit harder, and need no road. Build one there."),
        lambda m: m.world.state.gold >= _IDLE_GOLD and _bare_energy(m),
        title=N_("Energized!"),
        goals=_bare_energy,
    ),
    *_FOR_IDLE_GOLD,
)

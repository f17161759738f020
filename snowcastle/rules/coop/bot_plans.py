"""The table of how the bots lay out a castle and spend on it."""

from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Cell

COURTYARD, CLOCKWORK, BRANCH, SHOVEL = "courtyard", "clockwork", "branch", "shovel"
"""The wishes that name no row of the shop."""


@dataclass(frozen=True, slots=True)
class CourtyardPlan:
    corners: tuple[Cell, Cell]
    gates: tuple[Cell, ...]
    rooms: tuple[Cell, ...]
    towers: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    wishes: tuple[str, ...] = ()
    like: str | None = None
    """That plan's wishes follow this one's."""
    without: tuple[str, ...] = ()
    open_gates: bool = False
    """Gaps are left in the middle of each side, to lead enemies over traps."""
    trap_sites: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class BotPlans:
    wall: str
    gate: str
    perch: str
    at_night: tuple[str, ...]
    favourite_gifts: tuple[str, ...]
    favourite_branches: tuple[str, ...]
    trap_sites: tuple[Cell, ...]
    courtyards: tuple[CourtyardPlan, ...]
    plans: dict[str, Plan]

    def wishes(self, name: str) -> list[str]:
        """What a plan shares with the one that it is like is not asked for twice."""
        plan = self.plans[name]
        inherited = self.wishes(plan.like) if plan.like else []
        for wish in plan.wishes:
            if wish in inherited:
                inherited.remove(wish)
        return [wish for wish in (*plan.wishes, *inherited) if wish not in plan.without]

    def named(self) -> list[str]:
        """The rows of the shop that it names."""
        wishes = {wish for plan in self.plans.values() for wish in plan.wishes}
        wishes -= {COURTYARD, CLOCKWORK, BRANCH, SHOVEL}
        return [self.wall, self.gate, self.perch, *self.at_night, *wishes]

"""Which gift a thoughtful bot picks for its partner."""

from snowcastle.rules.coop import gifts
from snowcastle.rules.coop.world import CoopWorld


def best_gift(world: CoopWorld, giver: int, choices: list[str]) -> str:
    """One that is of use now; then a duo, or the half that completes one; then its favourite."""
    favourites, unbuilt = world.content.bots.favourite_gifts, _unbuilt(world)

    def rank(name: str) -> tuple[bool, bool, bool, int]:
        perk = world.content.perks[name]
        useless = bool(perk.needs) and unbuilt.issuperset(perk.needs)
        completes = any(done for _, done in gifts.duos_with(world, 1 - giver, name))
        place = favourites.index(name) if name in favourites else len(favourites)
        return useless, not perk.halves, not completes, place

    return min(choices, key=rank)


def _unbuilt(world: CoopWorld) -> set[str]:
    """The kinds of piece, and the pages of the shop, that the castle has none of."""
    kinds = world.content.shop.buildings
    built = {piece.kind for piece in world.buildings()}
    groups = {kinds[name].group for name in built}
    missing = {kind.group for kind in kinds.values() if kind.group and kind.group not in groups}
    return {*(kinds.keys() - built), *missing, *([] if world.state.pets else ["pets"])}

"""Dealing the gifts that the players pick for each other, and giving them."""

from snowcastle.rules.coop import hero_stats
from snowcastle.rules.coop.messages import GiftGiven, GiveGift
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse


def offer(world: CoopWorld, only_rare: bool = False) -> None:
    """New choices for both. A gift that nobody picked is not lost: the first choice is given."""
    players = world.state.players
    for seat in SEATS:
        if players[seat].gift_choices:
            give(world, GiveGift(seat, players[seat].gift_choices[0]))
    count = world.rules.gifts_offered + round(world.castle_modifier("extra_gifts"))
    at_hand = things_at_hand(world)
    for seat in world.state.dice.shuffled(SEATS):
        weights = {
            name: _weight(world, 1 - seat, name)
            for name in world.content.perks
            if _can_be_dealt(world, 1 - seat, name, at_hand)
        }
        # Sorting by this key draws by weight, without putting any back.
        luck = {name: world.state.dice.between(0, 1) ** (1 / x) for name, x in weights.items()}
        dealt = sorted(luck, key=lambda name: -luck[name])
        if only_rare:
            dealt.sort(key=lambda name: world.content.perks[name].rarity == "common")
        duos = [name for name in dealt if world.content.perks[name].halves]
        players[seat].gift_choices = [*duos[:1], *(x for x in dealt if x not in duos)][:count]


def refusal(world: CoopWorld, command: GiveGift) -> Refusal | None:
    offered = command.perk in world.state.players[command.seat].gift_choices
    return None if offered else refuse("not_offered")


def give(world: CoopWorld, command: GiveGift) -> None:
    world.state.players[command.seat].gift_choices = []
    for seat in SEATS if world.content.perks[command.perk].halves else [1 - command.seat]:
        world.state.players[seat].perks.append(command.perk)
        hero_stats.refit(world, seat)
    world.report_event(GiftGiven(command.seat, command.perk))


def duos_with(world: CoopWorld, seat: int, name: str) -> list[tuple[str, bool]]:
    """The duos that this gift is half of, and whether giving it to that hero completes each."""
    held = world.gifts
    return [
        (duo, held.holds(1 - seat, other) and not held.holds(seat, name))
        for duo, perk in world.content.perks.items()
        if perk.halves and name in perk.halves and not held.holds(seat, duo)
        for other in perk.halves
        if other != name
    ]


def things_at_hand(world: CoopWorld) -> set[str]:
    """Every word of a gift's `needs` that this run meets, but for jobs."""
    shop, state = world.content.shop, world.state
    names = {name for name in shop.offerable() if world.is_offered(name)}
    names |= {piece.kind for piece in world.buildings()} | state.pets.keys()
    groups = {kind.group for name, kind in shop.buildings.items() if name in names and kind.group}
    subwaves = (each for wave in state.level.waves for each in wave.subwaves)
    enemies = {group.enemy for each in subwaves for group in each.groups} | set(state.met)
    extras = {"pets": names & shop.pets.keys(), "toys": state.toys}
    return {*names, *groups, *enemies, *(word for word, found in extras.items() if found)}


def _can_be_dealt(world: CoopWorld, seat: int, name: str, at_hand: set[str]) -> bool:
    """`seat` would receive it."""
    perk, held, player = world.content.perks[name], world.gifts, world.state.players[seat]
    # Both may pick at once, so what the receiver might give counts as given.
    promised = (perk.shared or bool(perk.halves)) and name in player.gift_choices
    if held.stacks(seat, name) + promised >= perk.stacks:
        return False
    if perk.halves:
        one, other = perk.halves
        return any(held.holds(each, one) and held.holds(1 - each, other) for each in SEATS)
    return not perk.needs or player.job in perk.needs or not at_hand.isdisjoint(perk.needs)


def _weight(world: CoopWorld, seat: int, name: str) -> float:
    rules = world.rules.gifts
    weight = rules.weights[world.content.perks[name].rarity]
    if world.gifts.stacks(seat, name):
        weight *= rules.held_weight
    if any(completes for _, completes in duos_with(world, seat, name)):
        weight *= rules.half_weight
    return weight

"""Relics: earning a choice of them, and taking one."""

from snowcastle.rules.defender import prices
from snowcastle.rules.defender.messages import RelicChosen, RelicsOffered
from snowcastle.rules.defender.seeded_dice import dice_for
from snowcastle.rules.defender.world import DefenderWorld


def earn(world: DefenderWorld) -> None:
    world.state.offers_waiting += 1
    _offer_next(world)


def choose(world: DefenderWorld, name: str) -> None:
    state = world.state
    state.relics.append(name)
    state.offer = []
    launched = state.sieges.current or (state.sieges.coming and state.sieges.coming.launched)
    state.sieges.begun_before[name] = state.sieges.survived + bool(launched)
    lives = round(world.content.relics[name].effects.get("lives", 0))
    state.max_lives, state.lives = max(1, state.max_lives + lives), max(1, state.lives + lives)
    world.post_all()
    world.events.append(RelicChosen(name))
    _offer_next(world)


def pool(world: DefenderWorld) -> list[str]:
    """Those not yet held that the Lab allows, and that could do something in this run."""
    content, state = world.content, world.state
    attacks = {
        kind.attack for name, kind in content.towers.items() if prices.is_unlocked(world, name)
    }
    attacks.update(attack for name in state.relics for attack in content.relics[name].acts_as)
    locked = {
        relic
        for name, blueprint in content.blueprints.items()
        if name not in state.lab
        for relic in blueprint.relics
    }
    return [
        name
        for name, relic in content.relics.items()
        if name not in locked
        and name not in state.relics
        and attacks.issuperset(relic.needs)
        and (not relic.attacks or attacks.intersection(relic.attacks))
        and (world.continuous or not relic.needs_sieges)
    ]


def _offer_next(world: DefenderWorld) -> None:
    """An offer is drawn only when its turn comes, so that it holds nothing just taken."""
    state = world.state
    if state.offer or not state.offers_waiting:
        return
    state.offers_waiting -= 1
    count = max(1, world.rules.relic_choices + round(world.total("relic_choices")))
    state.offer = dice_for(state.seed, "relic", len(state.relics)).shuffled(pool(world))[:count]
    if state.offer:
        world.events.append(RelicsOffered(tuple(state.offer)))

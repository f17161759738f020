"""Each kind of creep names one of these behaviour trees. Earlier branches come first."""

from snowcastle.rules.arena import attacks, deeds
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.content import Brain
from snowcastle.rules.arena.deeds import Mind
from snowcastle.rules.arena.state import Creep
from snowcastle.rules.engine.behaviour import Action, Condition, Node, Selector, Sequence

_ORDERS = Selector(
    Action(deeds.follow_waypoint), Sequence(Condition(deeds.sees_quarry), Action(deeds.attack_hero))
)
_DISARM = Sequence(
    Condition(deeds.sees_working_defence), Action(deeds.reach_defence), Action(deeds.wrap)
)
_HURT_HERO = Sequence(Condition(deeds.sees_hero), Action(deeds.attack_hero))
_LURK = Sequence(Condition(deeds.shuns_a_working_defence), Action(deeds.wait))
_SMASH = Sequence(Condition(deeds.sees_building_in_the_way), Action(deeds.smash))
_HIDE = Sequence(Condition(deeds.trick_is_ready), Condition(deeds.sees_hero), Action(deeds.dive))
_SPILL = Sequence(Condition(deeds.trick_is_ready), Action(deeds.tip_hat))
_BESIEGE = Selector(Action(deeds.attack_goal), Action(deeds.wait))

BRAINS: dict[Brain, Node[Mind]] = {
    "charger": Selector(_ORDERS, _HURT_HERO, _BESIEGE),
    "saboteur": Selector(_ORDERS, _DISARM, _HURT_HERO, _LURK, _BESIEGE),
    "smasher": Selector(_ORDERS, _SMASH, _HURT_HERO, _BESIEGE),
    "sneak": Selector(_ORDERS, _HIDE, _BESIEGE),
    "boss": Selector(_ORDERS, _SPILL, _DISARM, _HURT_HERO, _BESIEGE),
    "post": Action(deeds.wait),
}


def think(arena: Arena, creep: Creep) -> None:
    """Called when whatever the creep was doing has run its time."""
    if creep.doing in ("wind_up", "spill"):
        attacks.release(arena, creep)
    else:
        kind = arena.content.creeps[creep.kind]
        BRAINS[kind.brain].run(Mind(arena, creep, kind))

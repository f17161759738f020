"""Each kind of enemy names one of these behaviour trees. Earlier branches come first."""

from snowcastle.rules.arena import attacks, behaviour_nodes
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import Blackboard
from snowcastle.rules.arena.content import Brain
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import Action, Condition, Node, Selector, Sequence

_ORDERS = Selector(
    Action(behaviour_nodes.follow_waypoint),
    Sequence(Condition(behaviour_nodes.sees_quarry), Action(behaviour_nodes.attack_hero)),
)
_DISARM = Sequence(
    Condition(behaviour_nodes.sees_working_defence),
    Action(behaviour_nodes.reach_defence),
    Action(behaviour_nodes.wrap),
)
_HURT_HERO = Sequence(Condition(behaviour_nodes.sees_hero), Action(behaviour_nodes.attack_hero))
_LURK = Sequence(Condition(behaviour_nodes.shuns_a_working_defence), Action(behaviour_nodes.wait))
_SMASH = Sequence(
    Condition(behaviour_nodes.sees_building_in_the_way), Action(behaviour_nodes.smash)
)
_HIDE = Sequence(
    Condition(behaviour_nodes.trick_is_ready),
    Condition(behaviour_nodes.sees_hero),
    Action(behaviour_nodes.dive),
)
_SPILL = Sequence(Condition(behaviour_nodes.trick_is_ready), Action(behaviour_nodes.tip_hat))
_BESIEGE = Selector(Action(behaviour_nodes.attack_goal), Action(behaviour_nodes.wait))

BRAINS: dict[Brain, Node[Blackboard]] = {
    "charger": Selector(_ORDERS, _HURT_HERO, _BESIEGE),
    "saboteur": Selector(_ORDERS, _DISARM, _HURT_HERO, _LURK, _BESIEGE),
    "smasher": Selector(_ORDERS, _SMASH, _HURT_HERO, _BESIEGE),
    "sneak": Selector(_ORDERS, _HIDE, _BESIEGE),
    "boss": Selector(_ORDERS, _SPILL, _DISARM, _HURT_HERO, _BESIEGE),
    "post": Action(behaviour_nodes.wait),
}


def think(arena: Arena, enemy: Enemy) -> None:
    """Called when whatever the enemy was doing has run its time."""
    if enemy.activity in ("wind_up", "spill"):
        attacks.release(arena, enemy)
    else:
        kind = arena.content.enemies[enemy.kind]
        BRAINS[kind.brain].run(Blackboard(arena, enemy, kind))

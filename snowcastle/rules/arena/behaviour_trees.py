"""An enemy's behaviour tree, built from the abilities in its table. Earlier branches come first."""

from snowcastle.rules.arena import attacks, behaviour_nodes
from snowcastle.rules.arena.ability import Ability, Blackboard, abilities_of, ability_in_use
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import Action, Node, Selector


def tree_for(listed: tuple[Ability, ...]) -> Node[Blackboard]:
    own = [each.node() for each in listed] + [each.late_node() for each in listed]
    return Selector(
        Action(behaviour_nodes.follow_orders),
        *filter(None, own),
        Action(behaviour_nodes.besiege),
    )


def think(arena: Arena, enemy: Enemy) -> None:
    """Called when whatever the enemy was doing has run its time."""
    if enemy.activity == "wind_up":
        attacks.release(arena, enemy)
        return
    if enemy.using and (ability := ability_in_use(arena, enemy)) and ability.finish(arena, enemy):
        return
    key = enemy.kind, enemy.phase
    tree = arena.trees.get(key)
    if tree is None:
        tree = arena.trees[key] = tree_for(abilities_of(arena, enemy))
    tree.run(Blackboard(arena, enemy, arena.content.enemies[enemy.kind]))

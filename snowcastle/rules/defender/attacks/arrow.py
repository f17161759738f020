"""One shot that follows its target and hurts it alone."""

from snowcastle.rules.defender.attacks.base import Attack, fire_at_targets

ATTACK = Attack(fire_at_targets)

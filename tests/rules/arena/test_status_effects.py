import itertools
import math

import pytest

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.state import Mover
from tests.rules.arena.scenes import Scene
from tests.rules.helpers import lost

KEEP = Mover(x=0, y=0)
NUISANCES = {
    "slip": lambda arena, enemy: status_effects.stun(arena, enemy, "slip", 1.8),
    "daze": lambda arena, enemy: status_effects.stun(arena, enemy, "dazed", 3),
    "fear": lambda arena, enemy: status_effects.flee(arena, enemy, KEEP, 2),
    "push": lambda arena, enemy: status_effects.push(
        arena, enemy, math.atan2(enemy.y, enemy.x), 100 * arena.content.enemies[enemy.kind].mass
    ),
    "chill": lambda arena, enemy: setattr(enemy, "chilled_until", arena.state.now + 5),
}
MIXES = [(name,) for name in NUISANCES] + [("push", "slip"), ("fear", "push"), tuple(NUISANCES)]


@pytest.mark.parametrize(
    ("kind", "mix"), list(itertools.product(("golem", "papa_gnome", "gnome"), MIXES))
)
def test_no_status_given_five_times_a_second_keeps_an_enemy_from_the_goal(kind, mix):
    scene = Scene()
    enemy = scene.enemy(kind, 130, 0)
    while lost(scene.goal) < 2 * enemy.damage:
        assert scene.state.now < 120
        for name in mix:
            NUISANCES[name](scene.arena, enemy)
        scene.play(0.2)


def test_a_status_takes_hold_again_once_the_enemy_has_had_its_turn():
    scene = Scene()
    golem = scene.enemy("golem", 400, 0)
    took_hold = []
    for _ in range(3):
        took_hold.append(status_effects.stun(scene.arena, golem, "slip", 1.8))
        scene.play(3)
    assert took_hold == [True, False, True]


def test_a_sure_daze_overrides_steadiness():
    scene = Scene()
    golem = scene.enemy("golem", 400, 0)
    status_effects.stun(scene.arena, golem, "slip", 1)
    assert status_effects.stun(scene.arena, golem, "dazed", 1, sure=True)

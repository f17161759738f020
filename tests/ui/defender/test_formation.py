"""A crowd is drawn spread out, but never far from where the rules have it."""

import numpy as np

from snowcastle.rules.defender.enemy_arrays import EnemyArrays
from snowcastle.ui.defender.board.formation import Build, Formation
from snowcastle.ui.defender.board.projection import ACROSS

GOBLIN = Build(room=12, chest_height=0, leash=13)
FROM_AFAR = Build(room=20, chest_height=0, leash=16, falls_back=True)
NOTHING = np.zeros(0, complex)


def column(ids, to_castle=100.0):
    """On a road that runs east, four pixels apart."""
    ids = np.array(ids)
    zeros, noes = np.zeros(len(ids)), np.zeros(len(ids), bool)
    kinds, x = zeros.astype(int), ids * 4 / ACROSS
    return EnemyArrays(ids, kinds, x, zeros, zeros, zeros + to_castle, *[zeros] * 2, *[noes] * 8)


def drawn(enemies, obstacles=NOTHING):
    return enemies.x * ACROSS + Formation().offsets(enemies, [GOBLIN], obstacles, 0)


def test_a_packed_column_spreads_until_each_face_shows_and_keeps_to_its_leash():
    enemies = column(range(40))
    places = drawn(enemies)
    gaps = abs(places[:, None] - places)[~np.eye(40, dtype=bool)]
    assert gaps.min() > 8
    assert abs(places - enemies.x * ACROSS).max() < GOBLIN.leash + 0.01


def test_one_alone_keeps_to_the_road_but_steps_round_a_tower():
    assert abs(drawn(column([0]))[0]) < 4
    assert abs(drawn(column([0]), np.array([-4j]))[0] + 4j) > 10


def test_all_meet_at_the_gate():
    enemies = column(range(10), to_castle=1)
    assert abs(drawn(enemies) - enemies.x * ACROSS).max() < 2


def test_nobody_jumps_when_others_fall_or_arrive():
    formation = Formation()
    before = formation.offsets(column(range(10)), [GOBLIN], NOTHING, 0).copy()
    after = formation.offsets(column([0, 1, 5, 9, 10]), [GOBLIN], NOTHING, 1)
    assert (after[:4] == before[[0, 1, 5, 9]]).all()


def test_in_a_crush_some_fall_back_and_leave_the_rest_whole_until_the_view_comes_near():
    formation, enemies = Formation(), column(range(40))
    places = enemies.x * ACROSS + formation.offsets(enemies, [FROM_AFAR], NOTHING, 0)
    in_front = places[formation.shade == 0]
    gaps = abs(in_front[:, None] - in_front)[~np.eye(len(in_front), dtype=bool)]
    assert 15 < len(in_front) < 35
    assert gaps.min() > 12
    formation.offsets(enemies, [GOBLIN], NOTHING, 0)
    assert not formation.shade.any()


def test_nobody_falls_back_in_a_file_that_has_room_to_spread():
    formation = Formation()
    formation.offsets(column(range(0, 40, 3)), [FROM_AFAR], NOTHING, 0)
    assert not formation.shade.any()

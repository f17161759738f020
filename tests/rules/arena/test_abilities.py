import math

import pytest

from snowcastle.rules.arena import attacks, combat, status_effects, weapons
from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.arena.messages import (
    EnemyEscaped,
    EnemyKilled,
    EnemySpilled,
    EnemyStole,
    LootDropped,
)
from snowcastle.rules.arena.terrain import CELL
from tests.rules.arena.scenes import Scene
from tests.rules.helpers import lost, of

SHELL = Weapon(damage=10, cooldown=1, speed=300, reach=100, splash=30, hits_burrowers=True)
ICICLE = Weapon(damage=10, cooldown=1, speed=300, reach=200, pierces_armour=True)
ALL_ROWS = range(-17, 18)


def hit(scene, enemy, damage=10, seat=None, angle=0.0):
    """How much of it the enemy took."""
    before = enemy.health
    combat.hurt_enemy(scene.arena, enemy, damage, "hand", seat, angle)
    return before - enemy.health


def room(scene, x, y):
    return scene.structure(x, y, 500, half_width=24, half_depth=24, room=True, bait=72)


def test_an_enemy_that_gets_in_goes_for_a_room_but_not_through_a_wall():
    scene = Scene()
    bakery = room(scene, 156, 60)
    wall = scene.wall(9, range(2, 7))
    scene.enemy("nutcracker", 300, 30)
    scene.wait_for(lambda: lost(bakery))
    assert not any(map(lost, [scene.goal, *wall]))


class TestFlying:
    def test_crosses_walls_and_water_untouched(self):
        scene = Scene(water=frozenset((9, row) for row in ALL_ROWS))
        wall = scene.wall(6, ALL_ROWS)
        scene.enemy("dusk_bat", 300, 0)
        scene.wait_for(lambda: lost(scene.goal), 10)
        assert not any(map(lost, wall))

    @pytest.mark.parametrize(("weapon", "hits"), [("hand", True), ("cannon", False)])
    def test_only_some_weapons_aim_at_it_or_hit_it(self, weapon, hits):
        scene = Scene()
        bat, kind = scene.dummy(260, 0, "dusk_bat"), scene.arena.content.weapons[weapon]
        assert (weapons.pick_target(scene.arena, (200, 0), 100, weapon=kind) is bat) == hits
        weapons.fire(scene.arena, weapon, (200, 0), 0)
        scene.play(1)
        assert (lost(bat) > 0) == hits


class TestBurrowing:
    def test_comes_up_announced_in_the_courtyard_and_attacks_the_room(self):
        scene = Scene()
        wall, bakery = scene.wall(9, ALL_ROWS), room(scene, 156, 84)
        scene.arena.enclosed = {(5, 3)}
        mole = scene.enemy("mole", 400, 0)
        scene.wait_for(lambda: mole.altitude == "underground")
        assert hit(scene, mole) == 0
        scene.wait_for(lambda: attacks.danger_from(scene.arena, mole))
        assert scene.wait_for(lambda: mole.altitude == "ground") == pytest.approx(1, abs=0.1)
        assert math.dist((mole.x, mole.y), (5 * CELL, 3 * CELL)) < 12
        scene.wait_for(lambda: lost(bakery), 5)
        assert not any(map(lost, wall))

    def test_a_shell_throws_it_out_of_the_ground(self):
        scene = Scene({"shell": SHELL})
        mole = scene.enemy("mole", 400, 0)
        scene.wait_for(lambda: mole.x < 350)
        weapons.fire(scene.arena, "shell", (mole.x - 110, mole.y), 0)
        scene.play(0.5)
        assert (mole.altitude, lost(mole) > 0) == ("ground", True)

    def test_pulled_up_under_a_wall_it_lands_beside_it(self):
        scene = Scene()
        scene.wall(9, ALL_ROWS)
        mole = scene.enemy("mole", 300, 0)
        scene.wait_for(lambda: mole.x < 9 * CELL)
        status_effects.stun(scene.arena, mole, "dazed", 1)
        assert abs(mole.x - 9 * CELL) >= CELL


class TestMelting:
    def test_melts_a_stretch_of_wall_and_a_heros_snow(self):
        scene = Scene()
        wall, hero = scene.wall(6, ALL_ROWS), scene.hero(170, 20)
        scene.enemy("coal_imp", 200, 0)
        scene.play(3)
        assert sum(lost(piece) > 0 for piece in wall) == 3
        assert hero.snow < 99

    def test_melts_most_of_a_small_snowball_and_little_of_a_big_one_until_it_is_chilled(self):
        scene = Scene()
        imp = scene.dummy(200, 0, "coal_imp")
        assert [hit(scene, imp, damage) for damage in (10, 30)] == pytest.approx([4, 24])
        imp.chilled_until = 5
        (wall,) = scene.wall(9, [0])
        scene.play(2)
        assert (hit(scene, imp), lost(wall)) == (10, 0)


class TestShieldLine:
    def test_a_file_becomes_a_line_abreast(self):
        scene = Scene()
        rank = [scene.enemy("nutcracker", 400 + 30 * index, 0) for index in range(4)]
        scene.wait_for(lambda: rank[0].x < 160)
        xs, ys = [each.x for each in rank], [each.y for each in rank]
        assert max(xs) - min(xs) < 30 < 45 < max(ys) - min(ys)

    @pytest.mark.parametrize(
        ("weapon", "side", "damage"), [("hand", -1, 1), ("hand", 1, 10), ("icicle", -1, 10)]
    )
    def test_is_open_from_behind_and_to_piercing_shots(self, weapon, side, damage):
        scene = Scene({"icicle": ICICLE})
        soldier = scene.enemy("nutcracker", 300, 0)
        scene.play(0.5)
        weapons.fire(scene.arena, weapon, (300 + 70 * side, 0), math.acos(-side))
        scene.play(0.5)
        assert lost(soldier) == pytest.approx(damage)


class TestHealing:
    def test_heals_and_hurries_others_and_two_healers_do_no_more_than_one(self):
        scene = Scene()
        golem = scene.enemy("golem", 400, 0)
        golem.health = 100
        for y in (-40, 40):
            scene.enemy("caroller", 440, y)
        scene.play(3)
        assert golem.health == 122
        assert math.hypot(golem.vx, golem.vy) > golem.speed * 1.3

    def test_a_daze_spoils_it(self):
        scene = Scene()
        golem, caroller = scene.enemy("golem", 400, 0), scene.enemy("caroller", 440, 0)
        golem.health = 100
        scene.wait_for(lambda: caroller.activity == "cast")
        status_effects.stun(scene.arena, caroller, "dazed", 1)
        scene.play(3)
        assert golem.health == 100

    def test_the_healer_stays_behind_the_others_but_goes_on_alone(self):
        scene = Scene()
        golem, caroller = scene.enemy("golem", 200, 0), scene.enemy("caroller", 260, 30)
        scene.play(15)
        assert caroller.x > golem.x + 35
        scene.arena.remove_enemy(golem)
        scene.wait_for(lambda: caroller.activity == "wind_up", 10)


class TestStealing:
    def robbery(self):
        scene = Scene()
        self.wall = scene.wall(9, [row for row in ALL_ROWS if row != 2])
        self.wall += scene.wall(9, [2], blocks="creeps")
        bakery, elf = room(scene, 156, 84), scene.enemy("pickpocket", 400, 0)
        scene.wait_for(lambda: of(EnemyStole, scene.arena.events))
        assert of(EnemyStole, scene.arena.events)[0].structure == bakery.id
        elf.loot = 20
        return scene, elf

    def test_comes_through_the_gate_robs_a_room_and_leaves_the_way_it_came(self):
        scene, _ = self.robbery()
        (escape,) = of(EnemyEscaped, scene.play(8))
        assert (escape.loot, escape.x > 370, scene.state.enemies) == (20, True, {})
        assert not any(map(lost, self.wall))

    @pytest.mark.parametrize("how", ["beaten", "tackled"])
    def test_drops_the_coins(self, how):
        scene, elf = self.robbery()
        if how == "beaten":
            hit(scene, elf, 1000)
        else:
            scene.hero(elf.x, elf.y + 10)
        assert [drop.coins for drop in of(LootDropped, scene.play(0.3))] == [20]


def test_a_splitter_asks_for_its_pieces_before_it_is_reported_dead():
    scene = Scene()
    hit(scene, scene.enemy("fruitcake", 300, 0), 1000)
    *halves, kill = of((EnemySpilled, EnemyKilled), scene.play(0))
    assert [each.enemy for each in halves] == ["fruitcake_half"] * 2
    assert isinstance(kill, EnemyKilled)


@pytest.mark.parametrize(
    ("columns", "broken"),
    [((6,), []), ((6, 9), [6]), ((6, 7), [7])],
    ids=["one", "apart", "double"],
)
def test_a_vaulter_clears_one_wall_and_must_break_the_other(columns, broken):
    scene = Scene()
    walls = {column: scene.wall(column, ALL_ROWS, health=40) for column in columns}
    scene.enemy("jack_in_the_box", 300, 100)
    scene.wait_for(lambda: lost(scene.goal), 40)
    assert [column for column, wall in walls.items() if any(map(lost, wall))] == broken


def test_the_tangled_take_a_fifth_unless_both_heroes_strike_or_they_are_stunned():
    scene = Scene()
    twins = scene.dummy(300, 0, "twins")
    assert [hit(scene, twins, seat=seat) for seat in (0, None, 0, 1, None)] == [2, 2, 2, 10, 10]
    scene.play(2.1)
    assert hit(scene, twins, seat=0) == 2
    status_effects.stun(scene.arena, twins, "slip", 1)
    assert hit(scene, twins) == 10

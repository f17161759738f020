import pytest

from snowcastle.rules.arena.messages import HeroHurt, Lobbed, StructureHit
from snowcastle.rules.arena.physics import FEET_RADIUS
from snowcastle.rules.lanes.messages import HeroDied, HeroRespawned, SentryFired, SentryWarned
from tests.rules.helpers import of
from tests.rules.lanes.scenes import CONTENT, KINDS, STRIP, Scene


@pytest.mark.parametrize("kind", CONTENT.creeps)
def test_every_enemy_walks_each_lane_and_attacks_the_hearth(kind):
    scene = Scene()
    scene.game.arenas[0].withdraw_hero(scene.hero())
    enemies = [scene.enemy(kind, x, 0) for x in STRIP.lanes]
    scene.play(4)
    assert [STRIP.lane_at(enemy.x) for enemy in enemies] == [0, 1, 2]
    events = scene.play(25.9)
    assert all(enemy.target_structure == scene.teams[0].hearth.id for enemy in enemies)
    assert bool(of(Lobbed, events)) == (CONTENT.creeps[kind].family == "spitter")
    assert scene.teams[0].hearth.health <= 8000 - KINDS[kind].damage
    assert scene.teams[1].hearth.health == 8000


def test_an_enemys_walk_takes_the_same_time_in_every_layout():
    times = []
    for teams, size in ((2, 1), (3, 2), (4, 2)):
        scene = Scene(teams, size)
        scene.enemy("golem", -96, 0, team=teams - 1)
        times.append(scene.wait_for(StructureHit))
    assert max(times) - min(times) < 0.5


@pytest.mark.parametrize("way", [{"move_x": -1}, {"move_x": 1}, {"move_y": 1}])
def test_a_hero_cannot_leave_the_strip(way):
    scene = Scene()
    scene.hold(0, **way)
    scene.play(4)
    assert STRIP.field.contains(scene.hero().x, scene.hero().y)


def test_a_creek_parts_two_lanes():
    scene = Scene()
    scene.put(0, 0, 80)
    scene.hold(0, move_x=1)
    scene.play(2)
    assert 25 < scene.hero().x < STRIP.creeks[1].left


@pytest.mark.parametrize("kind", CONTENT.creeps)
def test_an_enemy_pushed_against_any_bank_walks_on_down_its_own_lane(kind):
    scene, radius = Scene(), min(KINDS[kind].radius, FEET_RADIUS)
    banks = [x for creek in STRIP.creeks for x in (creek.left - radius, creek.right + radius)]
    enemies = [scene.enemy(kind, x, -22) for x in banks]
    scene.play(4)
    assert min(enemy.y for enemy in enemies) > -22 + KINDS[kind].speed


def test_sentries_warn_for_a_second_and_then_kill_through_any_armour_or_slide():
    scene = Scene()
    scene.buy(0, "items", "armour", times=4)
    scene.put(0, 0, 40)
    scene.hold(0, move_y=-1)
    scene.wait_for(SentryWarned, 1)
    scene.play(0.9)
    events = scene.hold(0, move_y=-1, slide=True) + scene.play(0.05)
    assert not of(SentryFired, events)
    events = scene.play(0.05)
    assert of(SentryFired, events)
    assert of(HeroDied, events)


def test_stepping_back_in_time_saves_a_hero():
    scene = Scene()
    scene.put(0, 0, 20)
    events = scene.play(0.5) + scene.hold(0, move_y=1) + scene.play(2)
    assert of(SentryWarned, events)
    assert scene.hero().health == 100


def test_enemies_behind_the_sentries_cannot_be_hurt():
    scene = Scene()
    sheltered, exposed = scene.target(0, 12), scene.target(96, 40)
    for x in (0, 96):
        scene.put(0, x, 90)
        scene.hold(0, throw=True, aim_y=-1)
        scene.play(1.5)
    assert sheltered.health == sheltered.max_health
    assert exposed.health < exposed.max_health


@pytest.mark.parametrize("kind", ["golem", "snowman"])
def test_enemies_attack_a_hero_in_their_way(kind):
    scene = Scene()
    scene.put(0, 0, 100)
    scene.enemy(kind, 0, 50)
    assert of(HeroHurt, scene.play(6))


def test_each_death_adds_a_second_to_the_wait():
    scene, waits = Scene(), []
    for _ in range(3):
        scene.kill_hero(0)
        waits.append(scene.wait_for(HeroRespawned))
    assert waits == [3, 4, 5]


def test_a_hero_leaves_no_corpse_and_returns_at_the_markets_with_everything():
    scene = Scene()
    for ware in ("rifle", "mittens", "armour", "frost_balls", "capsule", "mine"):
        scene.buy(0, "items", ware)
    player, hero = scene.players[0], scene.put(0, 96, 80)
    belongings = repr((player.kit, player.gold, hero.weapon, hero.boosts))
    scene.kill_hero(0)
    assert not hero.present
    scene.wait_for(HeroRespawned)
    assert STRIP.market.contains(hero.x, hero.y)
    assert hero.health == hero.max_health == 190
    assert repr((player.kit, player.gold, hero.weapon, hero.boosts)) == belongings


def test_heroes_heal_only_at_the_stalls():
    scene = Scene()
    away, home = scene.put(0, 96, 100), scene.hero(1)
    away.health = home.health = 10
    scene.play(5)
    assert (away.health, home.health) == (10, 100)

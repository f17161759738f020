import math

import pytest

from snowcastle.rules.coop import pets
from snowcastle.rules.coop.messages import Build, Sell, TowerFired, UpgradeTower
from tests.rules.coop.scenes import RULES, SHOP, Scene, wave_of
from tests.rules.helpers import lost, of

TOWERS = {name: kind.tower for name, kind in SHOP.buildings.items() if kind.tower}


def automatic(scene, kind, column=8, row=0, branch=None):
    base = scene.piece(kind, column, row)
    tower = scene.state.towers[base.id]
    tower.automatic, tower.branch = True, branch
    return base


def ridden(scene, kind):
    base = scene.piece(kind, 8, 0)
    scene.put(0, 168, 0)
    scene.tap(0, "use")
    return base


def with_room(name):
    scene = Scene.in_a_wave()
    scene.courtyard()
    return scene, scene.piece(name, 6, -1)


@pytest.mark.parametrize("name", TOWERS)
class TestEveryTower:
    def test_is_ridden_and_loaded(self, name):
        scene = Scene.in_a_wave()
        base = ridden(scene, name)
        scene.dummy(max(310, base.x + TOWERS[name].blind_within + 24), 0, "golem")
        scene.put(1, 192, 24, facing=-math.pi / 2)
        assert {shot.weapon for shot in of(TowerFired, scene.hold(0, throw=True))} == {
            TOWERS[name].ridden
        }
        scene.hold(1, use=True)
        assert TOWERS[name].loaded in {shot.weapon for shot in of(TowerFired, scene.play(3))}

    def test_takes_clockwork_and_then_one_branch_in_a_workshop(self, name):
        scene = Scene()
        scene.send(Build(0, name, (-5, 0)))
        (base,), (first, second) = scene.game.buildings(), TOWERS[name].branches
        assert scene.code(UpgradeTower(0, base.id, first)) == "needs_clockwork"
        scene.send(UpgradeTower(0, base.id))
        assert scene.code(UpgradeTower(0, base.id, first)) == "needs_workshop"
        scene.courtyard()
        scene.piece("workshop", 6, -1)
        scene.send(UpgradeTower(0, base.id, first))
        assert scene.code(UpgradeTower(0, base.id, second)) == "already_branched"
        scene.send(Sell(0, base.id))
        assert scene.state.coins == 1000

    def test_can_be_wrapped(self, name):
        scene = Scene.in_a_wave()
        base = scene.piece(name, 12, 0)
        scene.enemy("gnome", 310, 0)
        scene.wait_for(lambda: base.wrapped, 8)


class TestRiding:
    def test_walking_hops_off_on_that_side(self):
        scene = Scene.in_a_wave()
        ridden(scene, "cannon")
        scene.hold(0, move_y=1)
        scene.play(0.3)
        assert scene.state.players[0].riding is None
        assert scene.game.hero(0).y >= 24

    def test_still_pushing_the_way_you_came_does_not(self):
        scene = Scene.in_a_wave()
        base = scene.piece("cannon", 8, 0)
        scene.put(0, 168, 0)
        scene.hold(0, move_x=1, use=True)
        scene.play(0.6)
        assert scene.state.players[0].riding == base.id

    def test_a_rider_leaves_no_body_behind(self):
        scene = Scene()
        scene.state.keep_stage = "palace"
        ridden(scene, "cannon")
        scene.send(Build(1, "wall", (7, 0)))
        scene.play(0.5)
        assert scene.game.building_at((7, 0)).kind == "wall"
        assert (scene.game.hero(0).x, scene.game.hero(0).activity) == (192, "ride")


class TestAmmunition:
    @staticmethod
    def shots(scene):
        return len(of(TowerFired, scene.play(12)))

    def test_an_empty_tower_slows_down_until_it_is_loaded(self):
        scene = Scene.in_a_wave()
        base = automatic(scene, "cannon")
        scene.dummy(300, 0, "golem")
        full = self.shots(scene)
        scene.play(RULES.towers.ammo_seconds)
        assert 0 < self.shots(scene) < full / 2
        scene.put(0, 168, 0)
        scene.hold(0, use=True)
        scene.wait_for(lambda: scene.state.towers[base.id].ammo > 0.85, 2)
        scene.hold(0)
        assert self.shots(scene) >= full - 1

    def test_an_ice_house_loads_only_the_towers_near_it(self):
        scene, _ = with_room("ice_house")
        towers = [scene.state.towers[automatic(scene, "cannon", x).id] for x in (9, 15)]
        for tower in towers:
            tower.ammo = 0
        scene.play(5)
        assert [tower.ammo > 0 for tower in towers] == [True, False]


class TestWhatEachIsFor:
    def test_a_ballista_hits_a_whole_line(self):
        scene = Scene.in_a_wave()
        automatic(scene, "ballista")
        line = [scene.dummy(x, 0, "golem") for x in (250, 300, 350)]
        scene.play(1)
        assert all(map(lost, line))

    @pytest.mark.parametrize(("branch", "way"), [(None, 1), ("vacuum", -1)])
    def test_a_snowblower_moves_a_crowd(self, branch, way):
        scene = Scene.in_a_wave()
        automatic(scene, "snowblower", branch=branch)
        crowd = [scene.dummy(270, y, "gnome") for y in (-14, 14)]
        scene.play(1.5)
        assert all((each.x - 270) * way > 10 for each in crowd)

    def test_a_mortar_passes_over_the_near_and_bursts_among_the_far(self):
        scene = Scene.in_a_wave()
        automatic(scene, "mortar")
        near, *far = (scene.dummy(x, y) for x, y in ((250, 0), (420, 0), (430, 22)))
        scene.play(3)
        assert lost(near) == 0
        assert all(map(lost, far))

    def test_an_organ_hurries_towers_and_heroes_and_two_do_not_add_up(self):
        def shots(organs):
            scene = Scene.in_a_wave()
            cannon, hero = automatic(scene, "cannon"), scene.put(0, 150, 50)
            for index in range(organs):
                automatic(scene, "organ", 6, index)
            scene.dummy(300, 0, "golem")
            fired = [shot for shot in of(TowerFired, scene.play(12)) if shot.id == cannon.id]
            return len(fired), hero.boosts.recharge

        none, one, two = map(shots, range(3))
        assert none[0] < one[0] == two[0]
        assert none[1] < one[1] == two[1]


class TestRooms:
    def test_cocoa_is_carried_to_the_partner(self):
        scene, _ = with_room("cocoa_kitchen")
        carrier, partner = scene.put(0, 192, 0, facing=math.pi), scene.put(1, 216, 50)
        partner.health = 10
        scene.tap(0, "use")
        scene.play(0.5)
        assert partner.health == 10
        scene.put(0, 216, 30)
        scene.play(0.2)
        assert (partner.health, partner.boosts.damage > 1 == carrier.boosts.damage) == (100, True)
        scene.play(16)
        assert partner.boosts.damage == 1

    def test_the_bell_dazes_those_at_the_walls_and_then_must_rest(self):
        scene, _ = with_room("bell_tower")
        scene.put(0, 192, 0, facing=math.pi)
        near, far = scene.enemy("golem", 280, 0), scene.enemy("golem", 440, 0)
        scene.tap(0, "use")
        assert (near.activity, far.activity) == ("dazed", "walk")
        scene.wait_for(lambda: near.activity != "dazed")
        scene.tap(0, "use")
        assert near.activity != "dazed"

    @pytest.mark.parametrize("breached", [False, True])
    def test_the_workshop_mends_only_while_its_courtyard_is_closed(self, breached):
        scene, _ = with_room("workshop")
        if breached:
            scene.smash(10, 0)
        scene.play(0.2)
        scene.game.keep.health -= 100
        scene.play(3)
        assert (lost(scene.game.keep) == 100) == breached

    def test_a_nursery_fills_love_faster(self):
        def love(room):
            scene, _ = with_room(room)
            scene.put(0, -200, 0)
            scene.put(1, -200, 20)
            scene.tap(0, "heart")
            return scene.state.love

        assert love("nursery") > 1.5 * love("bakery")

    def test_a_gift_shop_adds_a_fourth_gift(self):
        scene = Scene(wave_of(), wave_of())
        scene.courtyard()
        scene.piece("gift_shop", 6, -1)
        scene.hold_hearts()
        scene.beat_wave()
        assert len(scene.state.players[0].gift_choices) == 4

    @pytest.mark.parametrize("room", ["kennel", "bakery"])
    def test_a_kennel_teaches_each_pet_a_second_trick(self, room):
        scene, _ = with_room(room)
        hero = scene.put(0, -200, 0)
        for name in SHOP.pets:
            pets.adopt(scene.game, name, 0)
        spikes, crowd = scene.piece("spikes", -10, 4), [scene.dummy(-230, y) for y in (-24, 24)]
        spikes.wrapped, hero.health = True, 10
        for enemy in crowd:
            enemy.fearless_until = 99
        scene.play(1)
        assert [not spikes.wrapped, hero.health > 10, all(map(lost, crowd))] == [
            room == "kennel"
        ] * 3


def test_a_firework_waits_for_a_crowd_and_goes_off_once_a_wave():
    scene = Scene.in_a_wave()
    scene.piece("firework", 10, 0)
    crowd = [scene.dummy(240 + x, y) for x, y in ((30, 0), (-30, 0), (0, 30))]
    scene.play(1)
    assert not any(map(lost, crowd))
    crowd.append(scene.dummy(240, -30))
    scene.play(0.2)
    first = list(map(lost, crowd))
    scene.play(5)
    assert list(map(lost, crowd)) == first == [190] * 4

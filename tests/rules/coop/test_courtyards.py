import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.coop.castle import placing, previews, selling
from snowcastle.rules.coop.maps import Approach
from snowcastle.rules.coop.messages import (
    Build,
    Buy,
    Climbed,
    CoinsEarned,
    CourtyardBreached,
    CourtyardClosed,
    Move,
    RepairAll,
    Sell,
    UpgradeTower,
)
from tests.rules.coop.scenes import RULES, SHOP, Scene, wave_of
from tests.rules.helpers import lost, of, saved_and_loaded

RING = (-6, -4), (6, 4)
DIAMOND = [(8, -2), (9, -1), (10, 0), (9, 1), (8, 2), (7, 1), (6, 0), (7, -1)]


def with_bakery():
    scene = Scene(wave_of(delay_seconds=5), wave_of(), wave_of())
    scene.courtyard()
    return scene, scene.piece("bakery", 6, -1)


def room_pay(events):
    return [each.coins for each in of(CoinsEarned, events) if each.reason == "room"]


class TestClosing:
    def test_one_rectangle_closes_a_courtyard_for_the_price_of_its_walls(self):
        scene = Scene()
        (closed,) = of(CourtyardClosed, scene.send(Build(0, "wall", *RING)))
        assert closed.cells == 11 * 7 - 5 * 3
        assert scene.state.snow == 500 - 40 * SHOP.buildings["wall"].snow

    def test_one_missing_wall_leaves_it_open(self):
        scene = Scene()
        scene.send(Build(0, "wall", *RING))
        scene.send(Sell(0, scene.game.building_at((6, 0)).id))
        assert scene.game.layout.courtyards == []

    def test_the_keep_can_be_one_of_its_sides(self):
        scene = Scene()
        scene.send(Build(0, "wall", (2, -1), (6, 1)))
        assert scene.game.layout.enclosed == {(3, 0), (4, 0), (5, 0)}

    def test_so_can_water(self):
        scene = Scene(terrain=".........~\nK........~\n.........~\n")
        assert (9, 0) in scene.game.arena.terrain.water
        for cell in placing.outline((6, -1), (9, 1)):
            if cell[0] < 9:
                scene.piece("wall", *cell)
        assert scene.game.layout.enclosed == {(7, 0), (8, 0)}

    def test_walls_that_touch_at_the_corners_are_closed_to_enemies_too(self):
        scene = Scene.in_a_wave()
        walls = [scene.piece("wall", *cell) for cell in DIAMOND]
        assert (8, 0) in scene.game.layout.enclosed
        scene.put(0, 192, 0)
        gnome = scene.enemy("gnome", 250, -50)
        scene.wait_for(lambda: any(map(lost, walls)), 10)
        assert abs(gnome.x - 192) + abs(gnome.y) > 48

    def test_ground_where_enemies_come_out_is_never_closed(self):
        scene = Scene(approaches={"hole": Approach((168, 0), (168, 24))})
        scene.courtyard()
        assert scene.game.layout.courtyards == []


class TestPlacing:
    def test_a_gate_replaces_a_wall_for_the_difference(self):
        scene = Scene()
        scene.send(Build(0, "wall", *RING))
        snow = scene.state.snow + scene.game.hero(0).snow
        assert not of(CourtyardBreached, scene.send(Build(0, "gate", (6, 0))))
        assert [piece.kind for piece in scene.game.layout.stacks[6, 0]] == ["gate"]
        assert scene.state.snow + scene.game.hero(0).snow == snow - 2

    @pytest.mark.parametrize("is_old", [False, True])
    def test_undoing_a_gate_puts_back_the_wall_as_it_was(self, is_old):
        scene = Scene()
        scene.send(Build(0, "wall", *RING))
        if is_old:
            scene.state.receipts.clear()
            scene.game.building_at((6, 0)).health = 30

        def castle():
            wall = scene.game.building_at((6, 0))
            purse = scene.state.coins, scene.state.snow + scene.game.hero(0).snow
            worth = selling.resale(scene.game, wall)
            return wall.kind, wall.health, purse, worth, scene.state.stats.pieces_built

        before = castle()
        scene.send(Build(0, "gate", (6, 0)))
        assert saved_and_loaded(scene.state).receipts == scene.state.receipts
        events = scene.send(Sell(0, scene.game.building_at((6, 0)).id, undo=True))
        assert castle() == before
        assert not of(CourtyardBreached, events)

    def test_taking_a_gate_down_leaves_a_gap(self):
        scene = Scene()
        scene.send(Build(0, "wall", *RING), Build(0, "gate", (6, 0)))
        scene.send(Sell(0, scene.game.building_at((6, 0)).id))
        assert scene.game.building_at((6, 0)) is None

    def test_a_rectangle_that_cannot_be_paid_for_builds_nothing(self):
        scene = Scene(snow=10)
        assert scene.game.refusal(Build(0, "wall", *RING)).arguments == {"short": 50}

    def test_the_keep_allows_only_so_many_walls(self):
        scene = Scene()
        scene.send(Build(0, "wall", *RING))
        inner = Build(0, "wall", (-5, -3), (5, 3))
        assert scene.code(inner) == "too_many_walls"
        scene.send(Buy(0, "keep"))
        assert scene.code(inner) is None

    def test_a_hero_steps_out_of_a_new_wall(self):
        scene = Scene()
        hero = scene.put(0, 120, 0)
        scene.send(Build(0, "wall", (5, -2), (5, 2)))
        assert scene.game.building_at((5, 0)).gap_to(hero) > 7

    def test_moving_is_free_and_a_turret_takes_its_tower_along(self):
        scene = Scene()
        scene.send(Build(0, "turret", (5, 0)), Build(0, "cannon", (5, 0)))
        turret, cannon = scene.game.buildings()
        scene.send(UpgradeTower(0, cannon.id))
        wealth = scene.state.coins, scene.state.snow
        scene.send(Move(0, turret.id, (-5, 2)))
        assert scene.game.layout.stacks == {(-5, 2): [turret, cannon]}
        assert (scene.state.coins, scene.state.snow) == wealth
        assert scene.state.towers[cannon.id].automatic
        scene.hold_hearts()
        assert scene.code(Move(0, turret.id, (5, 0))) == "only_in_grace"

    def test_the_preview_shows_what_would_close_and_where_enemies_would_go(self):
        scene = Scene(wave_of(approach="east"))
        assert previews.preview(scene.game, Build(0, "wall", *RING)).closed > {(5, 3)}
        (straight,) = previews.preview(scene.game, None).routes
        (round_it,) = previews.preview(scene.game, Build(0, "wall", (5, -3), (5, 3))).routes
        assert max(abs(row) for _, row in straight) <= 1 < max(abs(row) for _, row in round_it)
        assert scene.game.buildings() == []

    @pytest.mark.parametrize("thickness", [1, 3])
    def test_a_hero_climbs_the_castles_own_walls_in_two_seconds(self, thickness):
        scene = Scene()
        for column in range(5, 5 + thickness):
            scene.piece("wall", column, 0)
        hero = scene.put(0, 100, 0)
        scene.hold(0, move_x=1)
        assert scene.wait_for(lambda: hero.x > 110) == pytest.approx(2, abs=0.25)
        assert hero.x == pytest.approx((5 + thickness) * 24)

    def test_letting_go_ends_a_climb(self):
        scene = Scene()
        scene.piece("wall", 5, 0)
        hero = scene.put(0, 100, 0)
        scene.hold(0, move_x=1)
        scene.play(1.5)
        scene.hold(0)
        assert not of(Climbed, scene.play(2))
        assert (hero.activity, hero.x < 110) == ("idle", True)


class TestRooms:
    def test_a_courtyard_holds_four(self):
        scene = Scene()
        scene.send(Build(0, "wall", *RING))
        for corner in ((3, -1), (-4, -1), (-2, -3), (1, -3)):
            scene.send(Build(0, "bakery", corner))
        assert scene.code(Build(0, "nursery", (3, 2))) == "courtyard_full"
        assert scene.code(Move(0, scene.game.building_at((4, 0)).id, (3, 2))) is None
        assert 1000 - scene.state.coins == 90 + 115 + 140 + 165

    def test_taking_down_a_dividing_wall_darkens_the_fifth_room(self):
        scene = Scene()
        scene.courtyard((4, -3), (9, 3))
        scene.courtyard((9, -3), (14, 3))
        corners = (5, -2), (7, -2), (5, 0), (10, -2), (12, -2)
        rooms = [scene.piece("bakery", *corner) for corner in corners]
        assert all(map(scene.game.works, rooms))
        scene.send(Sell(0, scene.game.building_at((9, 2)).id))
        assert [scene.game.works(room) for room in rooms] == [True] * 4 + [False]

    def test_a_bakery_pays_after_a_wave(self):
        scene, _ = with_bakery()
        scene.hold_hearts()
        assert room_pay(scene.beat_wave()) == [SHOP.buildings["bakery"].income]

    def test_it_pays_nothing_for_a_wave_with_a_breach_even_a_mended_one(self):
        scene, bakery = with_bakery()
        scene.hold_hearts()
        assert of(CourtyardBreached, scene.smash(10, 0))
        assert not scene.game.works(bakery)
        scene.put(0, 216, 0)
        scene.hold(0, use=True)
        assert of(CourtyardClosed, scene.play(2))
        assert scene.game.works(bakery)
        assert room_pay(scene.beat_wave()) == []
        scene.hold_hearts()
        assert room_pay(scene.beat_wave()) != []

    def test_enemies_that_get_in_go_for_the_rooms(self):
        scene, bakery = with_bakery()
        scene.hold_hearts()
        scene.smash(10, 0)
        scene.enemy("gingerbread", 290, 0)
        scene.wait_for(lambda: lost(bakery), 6)


def test_a_gnome_wraps_a_tower_just_behind_a_wall_but_not_one_further_in():
    scene = Scene.in_a_wave()
    scene.courtyard((4, -4), (12, 4))
    near, far = scene.piece("cannon", 11, 0), scene.piece("cannon", 8, 0)
    scene.enemy("gnome", 330, 0)
    scene.play(14)
    assert (near.wrapped, far.wrapped) == (True, False)
    assert scene.game.layout.enclosed


class TestShelter:
    def blow(self, scene):
        before = scene.game.keep.health
        combat.hurt_structure(scene.game.arena, scene.game.keep, 100)
        return before - scene.game.keep.health

    def test_a_closed_courtyard_halves_the_keeps_damage_until_it_is_breached(self):
        scene = Scene()
        assert self.blow(scene) == 100
        scene.send(Build(0, "wall", *RING))
        assert self.blow(scene) == 50
        scene.hold_hearts()
        scene.smash(6, 0)
        assert self.blow(scene) == 100

    def test_a_courtyard_on_one_side_of_the_keep_is_no_shelter(self):
        scene = Scene()
        scene.send(Build(0, "wall", (2, -1), (6, 1)))
        assert self.blow(scene) == 100


class TestRubble:
    @pytest.mark.parametrize(("seats", "seconds"), [([0], 1.5), ([0, 1], 0.75)])
    def test_two_rebuild_faster_than_one(self, seats, seconds):
        scene = Scene.in_a_wave()
        scene.courtyard()
        scene.smash(10, 0)
        for seat in seats:
            scene.put(seat, 216, 8 * seat)
            scene.hold(seat, use=True)
        took = scene.wait_for(lambda: not scene.state.rubble)
        assert took == pytest.approx(seconds, abs=0.2)
        wall = scene.game.building_at((10, 0))
        assert wall.health == wall.max_health * RULES.castle.patched_health

    def test_repair_all_brings_back_a_turret_and_its_upgraded_tower(self):
        scene = Scene()
        turret, cannon = scene.piece("turret", 5, 0), scene.piece("cannon", 5, 0)
        scene.send(UpgradeTower(0, cannon.id))
        scene.smash(5, 0)
        assert scene.code(Build(0, "wall", (5, 0))) == "rubble"
        assert saved_and_loaded(scene.state).rubble == scene.state.rubble
        scene.send(RepairAll(0))
        tower = scene.state.towers[cannon.id]
        assert (tower.automatic, tower.perch, scene.state.rubble) == (True, turret.id, {})

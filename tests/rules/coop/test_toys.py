import math

import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.terrain import centre_of
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.castle import sites
from snowcastle.rules.coop.level import ToyPlan
from snowcastle.rules.coop.messages import ToyCue
from snowcastle.rules.coop.toys import play
from tests.rules.coop.scenes import CONTENT, LONG_WAVE, Scene, wave_of

RIVER = "\n".join(
    f"..{'K' if row == 2 else '.'}.......{'==' if row in (2, 3) else '~~'}...." for row in range(9)
)


class ToyScene(Scene):
    def __init__(self, kind, *cells, more=(), wave=LONG_WAVE, **level):
        toys = (ToyPlan(kind, cells), *more)
        super().__init__(wave, wave, toys=toys, **level)
        self.rule, self.toy = CONTENT.toys[kind].mechanism, self.state.toys[0]
        waves.start(self.game)
        self.play(0.2)

    def work(self, seat, station, **held):
        self.put(seat, *centre_of(self.toy.cells[station]))
        return self.hold(seat, use=True, **held)

    def until(self, cue, seconds=20):
        """How long it took."""
        for tick in range(round(seconds * 60)):
            if any(isinstance(each, ToyCue) and each.cue == cue for each in self.send()):
                return tick / 60
        raise AssertionError(f"no {cue}")


def lost(enemy):
    return enemy.max_health - enemy.health


def test_thin_ice_bears_a_snowman_but_not_a_golem_and_only_once_scored():
    scene = ToyScene("thin_ice", (9, 0), terrain="K" + "." * 7 + "***")
    golem = scene.dummy(216, 0, "golem")
    scene.play(1)
    scene.game.arena.physics.place(golem, 400, 0)
    snowman = scene.dummy(236, 10)
    scene.work(0, 0), scene.work(1, 0)
    assert scene.until("set") < scene.rule.work_seconds * 0.6
    scene.play(1)
    assert lost(golem) == lost(snowman) == 0
    scene.game.arena.physics.place(golem, 200, -10)
    scene.until("go", 1)
    assert lost(golem) > 4 * lost(snowman) > 0


@pytest.mark.parametrize(("seats", "hurt"), [((0,), [32, 0, 0]), ((0, 1), [80, 80, 0])])
def test_the_cracker_reaches_the_end_of_the_street_only_for_two(seats, hurt):
    scene = ToyScene("cracker", (6, -2), (6, 2), (19, 0))
    enemies = [scene.dummy(220, 0), scene.dummy(430, 20), scene.dummy(300, 90)]
    for seat in seats:
        scene.work(seat, seat)
    assert (scene.until("go") < 1.5) == (len(seats) == 2)
    assert [lost(each) for each in enemies] == hurt
    assert not list(play.use_options(scene.game, scene.game.hero(0), []))


def test_the_cart_is_slow_for_one_and_its_sweets_spare_the_keep():
    def pulled(seats):
        scene = ToyScene("sweet_cart", (6, 4))
        for seat in seats:
            scene.put(seat, 150, 90 + 14 * seat), scene.tap(seat, "use"), scene.hold(seat, move_x=1)
        scene.play(2)
        return scene

    alone, scene = pulled([0]), pulled([0, 1])
    assert scene.toy.x - 144 > 1.7 * (alone.toy.x - 144) > 0
    scene.hold(1), scene.tap(0, "use")
    scene.put(0, -300, 0), scene.put(1, -300, 30)
    scene.enemy("golem", scene.toy.x + 60, 60)
    scene.until("go", 60)
    assert scene.game.keep.health == scene.game.keep.max_health
    assert (scene.toy.x, scene.toy.y) == centre_of((6, 4))


def test_the_drawbridge_dunks_its_load_and_falls_when_let_go():
    scene = ToyScene("drawbridge", (7, -2), (7, 3), (8, 0), map="blank", terrain=RIVER)
    crossing, waiting = scene.dummy(204, 10), scene.dummy(290, 0)
    scene.work(0, 0), scene.work(1, 1)
    scene.until("go", 1.5)
    assert (lost(crossing), lost(waiting)) == (scene.rule.damage, 0)
    assert crossing.x > 228
    scene.hold(0), scene.play(3)
    assert (8, 0) in scene.game.arena.barriers
    scene.hold(1), scene.play(1)
    assert (8, 0) not in scene.game.arena.barriers


def test_the_barn_pays_for_a_wave_that_it_lasts_and_its_fall_hurts_the_keep():
    earned = []
    for falls in (False, True):
        scene = ToyScene("barn", (-14, 0), wave=wave_of(delay_seconds=1))
        barn, coins = scene.state.arena.structures[scene.toy.structure], scene.state.coins
        combat.hurt_structure(scene.game.arena, barn, 1e9 if falls else 1)
        scene.play(0.2)
        assert scene.game.keep.health == scene.game.keep.max_health * (0.7 if falls else 1)
        scene.beat_wave(), scene.play(0.3)
        earned.append(scene.state.coins - coins)
        assert scene.toy.structure in scene.state.arena.structures
    assert earned[0] - earned[1] == scene.rule.coins


def test_the_sled_rams_and_its_passenger_throws_for_nothing():
    scene = ToyScene("sled", (5, 5))
    rammed = scene.dummy(260, 120)
    for seat in (0, 1):
        scene.put(seat, 120 - 16 * seat, 120), scene.tap(seat, "use")
    snow = scene.game.hero(1).snow
    scene.hold(0, move_x=1), scene.play(1.6)
    driver, passenger = scene.game.hero(0), scene.game.hero(1)
    assert driver.x > 330
    assert driver.distance_to(passenger) < 20
    assert lost(rammed) > scene.rule.damage + 30
    assert passenger.snow >= snow
    scene.tap(0, "use"), scene.play(0.3)
    assert not scene.toy.crew
    assert driver.boosts.speed == passenger.boosts.speed


@pytest.mark.parametrize("switched", [False, True])
def test_the_train_takes_the_branch_only_while_the_lever_is_held(switched):
    line = (-6, -8), (0, -8), (19, -8), (4, -5), (19, -5)
    scene = ToyScene("train", (-6, -6), (6, -10), *line)
    main, branch = scene.dummy(300, -192), scene.dummy(300, -120)
    scene.work(0, 0)
    if switched:
        scene.work(1, 1)
    scene.until("go"), scene.play(4)
    assert [lost(main) > 0, lost(branch) > 0] == [not switched, switched]
    assert sites.refusal(scene.game, "wall", (5, -4)) is None
    assert sites.ground_refusal(scene.game, "wall", (5, -5)).code == "blocked"


def test_one_beacon_shows_and_slows_and_two_melt():
    scene = ToyScene("beacon", (14, 0), more=[ToyPlan("beacon", ((-14, 0),))], sight=40)
    enemy = scene.dummy(420, 0)
    scene.play(0.5)
    assert enemy.veiled
    scene.work(0, 0), scene.until("go"), scene.hold(0), scene.put(0, 0, 80), scene.play(2)
    assert not enemy.veiled
    assert enemy.chilled_until > scene.game.now
    assert lost(enemy) == 0
    scene.put(1, -336, 0), scene.hold(1, use=True), scene.until("go"), scene.play(2)
    assert lost(enemy) > 0


def test_the_avalanche_buries_a_hero_too_and_is_weak_when_hurried():
    scene = ToyScene("avalanche", (6, -3), (10, -2), (18, 2))
    enemy, bait = scene.dummy(400, 0), scene.put(1, 260, 0)
    scene.work(0, 0), scene.until("go")
    full = lost(enemy)
    assert (full, bait.max_health - bait.health) == (scene.rule.damage, scene.rule.hero_damage)
    scene.hold(0), scene.play(scene.rule.cooldown), scene.work(0, 0)
    enemy.until = math.inf
    scene.game.arena.physics.place(enemy, 400, 0)
    scene.until("go")
    assert lost(enemy) - full < full / 2


@pytest.mark.parametrize("seats", [(0,), (0, 1)])
def test_the_bell_swings_high_only_for_two(seats):
    scene = ToyScene("great_bell", (-2, -7), (2, -7))
    far = scene.dummy(300, 0)
    for seat in seats:
        scene.work(seat, seat)
    peals = [each.radius for each in scene.play(9) if isinstance(each, ToyCue) and each.radius]
    assert (max(peals) == scene.rule.radius) == (lost(far) > 0) == (len(seats) == 2)


def test_the_crane_drops_only_when_loaded_and_still():
    scene = ToyScene("crane", (6, 0), (6, 4))
    enemy = scene.dummy(144 + scene.rule.reach, 0)
    scene.work(0, 0, move_x=1), scene.play(2), scene.hold(0, use=True), scene.play(1)
    assert (scene.toy.x, lost(enemy)) == (pytest.approx(enemy.x, abs=3), 0)
    scene.work(1, 1), scene.until("go")
    assert lost(enemy) == scene.rule.damage


def test_a_parcel_is_carried_off_and_bursts_under_the_first_enemy():
    scene = ToyScene("conveyor", (10, 0), (6, 0))
    scene.work(0, 0), scene.until("take")
    scene.put(1, 144, 0), scene.tap(1, "use"), scene.put(1, 300, 150), scene.tap(1, "use")
    near = scene.dummy(340, 150)
    scene.play(1)
    assert lost(near) == 0
    scene.put(1, 0, 100), scene.dummy(300, 150), scene.until("go", 1)
    assert lost(near) == scene.rule.damage


def test_a_toy_tried_between_waves_is_soon_ready_again():
    scene = Scene(toys=(ToyPlan("cracker", ((6, -2), (6, 2), (19, 0))),))
    scene.put(0, 144, -48), scene.hold(0, use=True), scene.play(4), scene.hold(0)
    toy = scene.state.toys[0]
    assert toy.fired_at > 0
    assert toy.ready_at < scene.game.now + 3.1

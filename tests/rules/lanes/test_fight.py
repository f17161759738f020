"""What makes a match a fight: gold at the front, a market that is no fort, aims and roles."""

import math
from collections import Counter

import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import (
    EnemyDived,
    EnemyHit,
    EnemySpawned,
    StructureHit,
    StructureWrapped,
    Thrown,
)
from snowcastle.rules.engine.schedule import WaveStarted
from snowcastle.rules.lanes import forecast, queries
from snowcastle.rules.lanes.messages import (
    Aim,
    BountyPaid,
    Buy,
    CreepArrived,
    GoldMelted,
    IncomePaid,
    SetAutoThrow,
    SetShopping,
    StallUnwrapped,
    WaveSighted,
)
from snowcastle.rules.lanes.state import WaveRecord
from tests.rules.helpers import of
from tests.rules.lanes.scenes import CONTENT, ITEMS, STRIP, Scene


def fell(scene, kind, x, y):
    combat.hurt_enemy(scene.game.arenas[0], scene.enemy(kind, x, y), 1e6, "hand", seat=0)
    return scene.send()


def test_gold_drops_where_a_creep_falls_and_is_richest_by_the_caves():
    scene = Scene()
    for y in (STRIP.sentry_line + 1, 86, STRIP.yard_line + 20):
        fell(scene, "golem", 96, y)
    bounty = CONTENT.creeps["golem"].bounty
    assert [coin.gold for coin in scene.teams[0].coins] == [3 * bounty, 2 * bounty, bounty]
    assert scene.players[0].gold == 150


def test_gold_goes_to_whoever_runs_over_it_and_otherwise_melts():
    scene = Scene(2, 2)
    fell(scene, "golem", 96, 86)
    fell(scene, "golem", -96, 86)
    scene.put(2, 96, 100)
    events = scene.play(CONTENT.rules.gold.melt_seconds + 0.1)
    (paid,), (melted,) = of(BountyPaid, events), of(GoldMelted, events)
    assert (paid.seat, melted.x) == (2, -96)
    assert [player.gold for player in scene.players] == [150, 150, 150 + paid.gold, 150]


@pytest.mark.parametrize("assisted", [False, True])
def test_nobody_throws_while_shopping(assisted):
    scene = Scene()
    scene.target(40, 180)
    scene.send(SetShopping(0, True), SetAutoThrow(0, assisted))
    assert not of(Thrown, scene.hold(0, throw=not assisted) + scene.play(1))
    assert of(Thrown, scene.send(SetShopping(0, False)) + scene.play(0.2))


def test_buying_without_opening_the_market_still_takes_both_hands():
    scene = Scene()
    events = scene.hold(0, throw=True)
    for _ in range(7):
        events += scene.send(Buy(0, "creeps", "gingerbread")) + scene.play(0.25)
    assert len(of(Thrown, events)) == 1


def test_the_stalls_heal_nobody_while_a_creep_is_in_the_yard():
    scene = Scene()
    scene.target(110, 170)
    scene.hero(0).health = scene.hero(1).health = 10
    scene.play(4)
    assert [scene.hero(seat).health for seat in (0, 1)] == [10, 100]


@pytest.mark.parametrize("kind", ["snowman_big", "snowman_behemoth"])
@pytest.mark.parametrize("x", [0, 96])
def test_siege_spitters_outrange_every_weapon_at_the_stalls(kind, x):
    scene = Scene()
    spitter = scene.enemy(kind, x, 30)
    scene.wait_for(StructureHit, 20)
    longest = max(CONTENT.arena.weapons[name].reach for name in ITEMS.weapons)
    assert math.dist(STRIP.market.nearest(spitter.x, spitter.y), (spitter.x, spitter.y)) > longest


def test_an_aimed_kind_takes_one_lane_and_the_others_spread():
    scene = Scene()
    scene.buy(0, "creeps", "gingerbread", times=6)
    scene.buy(0, "creeps", "snowman_small", times=3)
    scene.send(Aim(0, "gingerbread", 2))
    arrivals = [each for each in of(CreepArrived, scene.next_wave()) if each.sender == 0]
    assert Counter((each.enemy, each.lane) for each in arrivals) == {
        ("gingerbread", 2): 6,
        **{("snowman_small", lane): 1 for lane in range(3)},
    }
    assert scene.players[0].gold == 150 + 60 + 24, "aiming is free"


def test_an_aimed_kind_is_stronger_and_the_forecast_knows_once_it_is_sighted():
    scene = Scene()
    scene.teams[0].army = {"gnome": 1, "snowman": 1}
    spread = forecast.load(scene.game, scene.teams[1])
    scene.send(Aim(0, "snowman", 2))
    assert forecast.load(scene.game, scene.teams[1]) == spread
    scene.next_wave()
    healths = {each.kind: each.max_health for each in scene.teams[1].arena.enemies.values()}
    assert (healths["gnome"], healths["snowman"]) == (100, 240 * 1.25)
    assert forecast.load(scene.game, scene.teams[1]) > spread


def test_an_aimed_army_is_still_dealt_evenly_among_the_rivals():
    scene = Scene(3, 1)
    scene.buy(0, "creeps", "gingerbread", times=6)
    scene.send(Aim(0, "gingerbread", 0))
    arrivals = [each for each in of(CreepArrived, scene.next_wave()) if each.sender == 0]
    assert Counter((each.team, each.lane) for each in arrivals) == {(1, 0): 3, (2, 0): 3}


def test_what_the_defender_sights_is_what_comes_however_the_sender_aims_afterwards():
    scene = Scene()
    scene.buy(0, "creeps", "snowman_small", times=4)
    scene.send(Aim(0, "snowman_small", 0))
    assert queries.sighted(scene.game, scene.teams[1]) is None
    assert scene.wait_for(WaveSighted) == pytest.approx(26, abs=0.2)
    assert queries.sighted(scene.game, scene.teams[1])[0]["snowman_small"] == 4
    events = scene.send(Aim(0, "snowman_small", 2)) + scene.play(19)
    assert [each.lane for each in of(CreepArrived, events) if each.sender == 0] == [0] * 4


def test_aiming_is_done_at_the_stalls_and_only_at_lanes():
    scene = Scene()
    assert scene.why_not(Aim(0, "gnome", 3)) == "no_such_lane"
    assert scene.why_not(Aim(0, "icicles", 0)) == scene.why_not(Aim(0, "mine")) == "no_such_ware"
    scene.put(0, 0, 100)
    assert scene.why_not(Aim(0, "gnome", 0)) == "not_at_stalls"


def test_a_gnome_wraps_a_stall_which_sells_nothing_until_someone_unwraps_it():
    scene = Scene()
    scene.put(0, 110, 60)
    gnome = scene.enemy("gnome", -96, 150)
    scene.wait_for(StructureWrapped, 10)
    scene.game.arenas[0].remove_enemy(gnome)
    scene.put(0, 44, 228)
    scene.play(3)
    assert scene.why_not(Buy(0, "creeps", "gingerbread")) == "stall_wrapped"
    assert scene.why_not(Buy(0, "items", "mine")) is None
    scene.put(0, -44, 228)
    assert scene.wait_for(StallUnwrapped) == pytest.approx(2, abs=0.05)
    assert scene.why_not(Buy(0, "creeps", "gingerbread")) is None


def test_a_gingerbread_man_dives_when_a_hero_is_near():
    scene = Scene()
    scene.put(0, 0, 100)
    scene.enemy("gingerbread", 0, 50)
    assert of(EnemyDived, scene.play(2))


@pytest.mark.parametrize(("weapon", "shielded"), [("launcher", True), ("rifle", False)])
def test_only_the_rifle_goes_through_a_golems_shield(weapon, shielded):
    scene = Scene()
    scene.buy(0, "items", weapon)
    scene.target(0, 60, kind="golem")
    scene.put(0, 0, 130)
    hits = of(EnemyHit, scene.hold(0, throw=True) + scene.play(2))
    assert {hit.shielded for hit in hits} == {shielded}


def test_a_snowman_heals_its_neighbour():
    scene = Scene()
    patient = scene.target(96, 60, toughness=1, kind="golem")
    patient.health = 10
    scene.enemy("snowman", 96, 35)
    scene.play(3)
    assert patient.health > 10


def test_papa_gnomes_gnomes_are_as_tough_as_he_is_and_hold_up_his_wave():
    scene = Scene()
    scene.skip_to(10 * 60 - 1)
    children = [each for each in of(EnemySpawned, scene.next_wave()) if each.enemy == "gnome"]
    assert {round(each.health) for each in children} == {round(100 * 1.3**2)}
    living = sum(len(team.arena.enemies) for team in scene.teams)
    assert scene.state.schedule.enemies_left == living


def test_every_creep_has_one_weapon_against_it_and_every_weapon_two_creeps():
    weapons = [
        [name for name in creep.weak_to if name in ITEMS.weapons and name in creep.answers]
        for creep in CONTENT.creeps.values()
    ]
    assert Counter(name for (name,) in weapons) == dict.fromkeys(list(ITEMS.weapons)[1:], 2)


def rating(scene):
    return forecast.forecast(scene.game, scene.teams[0]).rating


def test_the_forecast_is_never_easy_after_a_leak_and_eases_with_new_gear():
    scene = Scene()
    scene.teams[1].army = {"snowman_small": 3}
    assert rating(scene) == "easy"
    scene.teams[0].last_wave = WaveRecord(load=forecast.load(scene.game, scene.teams[0]), leak=1000)
    assert rating(scene) == "dire"
    scene.buy(0, "items", "mittens", times=4)
    assert rating(scene) == "fair"


def test_a_leak_is_counted_for_its_own_wave_and_the_next():
    scene = Scene()
    combat.hurt_structure(scene.game.arenas[0], scene.teams[0].hearth, 800)
    leaks = []
    for _ in range(3):
        scene.send()
        leaks.append(forecast.forecast(scene.game, scene.teams[0]).leak)
        scene.skip_to(scene.game.wave * 30 + 29.99)
    assert leaks == [0.1, 0.1, 0]


def test_the_forecast_counts_a_spitter_for_more_than_its_health_and_an_answer_for_less():
    scene = Scene()

    def seconds(kind, weapon):
        wave = [forecast.Work(kind, 1, 5000)]
        return forecast.seconds_to_kill(scene.game, scene.players[0], wave, weapon)

    assert seconds("snowman_big", "rifle") > seconds("gingerbread", "rifle")
    assert seconds("snowman_big", "shotgun") < seconds("snowman_behemoth", "shotgun") * 0.6


def test_a_quick_match_halves_the_clocks_and_keeps_the_throws_a_wave():
    quick, classic = Scene(length="quick"), Scene()
    assert quick.damage_a_second() == pytest.approx(2 * classic.damage_a_second(), rel=0.1)
    quick.wait_for(WaveStarted)
    assert quick.wait_for(WaveStarted) == 15
    assert quick.game.refusal(Buy(1, "creeps", "papa_gnome")).arguments == {"seconds": 270}
    assert quick.teams[0].hearth.max_health == classic.teams[0].hearth.max_health / 2


def test_a_handicap_raises_one_players_damage_health_and_pay():
    scene, factor = Scene(2, 2, handicaps=[5]), 1 + 5 * CONTENT.rules.handicap.gain
    helped, mate = scene.hero(0), scene.hero(2)
    assert (helped.boosts.damage, helped.health) == (factor, factor * mate.health)
    assert [each.gold for each in of(IncomePaid, scene.next_wave())] == [
        round(60 * factor),
        60,
        60,
        60,
    ]

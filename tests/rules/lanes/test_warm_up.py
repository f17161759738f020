import pytest

from snowcastle.rules.arena.messages import EnemyKilled, EnemySpawned
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.messages import (
    Buy,
    Join,
    LayMine,
    Leave,
    MatchStarted,
    PickTeam,
    Refused,
    SetReady,
)
from snowcastle.rules.lanes.state import Kit, PlayerStats
from snowcastle.rules.refusal import refuse
from tests.rules.helpers import of
from tests.rules.lanes.scenes import STRIP, Scene


def teams_of(scene):
    return [player.team for player in scene.players]


def test_the_match_starts_ninety_seconds_after_the_first_join_whoever_comes_later():
    scene = Scene(2, 2, people=1)
    scene.play(60)
    scene.send(Join(1))
    assert queries.warm_up_left(scene.game) == pytest.approx(30, abs=0.1)
    scene.wait_for(MatchStarted)
    assert scene.state.now == pytest.approx(90, abs=0.02)
    assert scene.game.wave == 0


def test_it_starts_at_once_when_every_person_is_ready():
    scene = Scene(2, 2, people=2)
    scene.send(SetReady(0))
    scene.send(SetReady(0, ready=False), SetReady(1))
    assert scene.state.warming_up
    assert of(MatchStarted, scene.send(SetReady(0)))


def test_gear_is_free_to_try_on_dummies_that_stand_up_again():
    scene = Scene(people=1)
    scene.send(*[Buy(0, "items", "mittens")] * 3, Buy(0, "items", "rifle"))
    x, y = STRIP.dummies[0]
    scene.put(0, x, y + 50)
    events = scene.hold(0, throw=True) + scene.play(3.5)
    assert of(EnemyKilled, events)[0].id == of(EnemySpawned, events)[0].id
    assert (scene.hero().weapon, scene.hero().health, scene.players[0].gold) == ("rifle", 100, 0)


def test_nothing_from_the_warm_up_is_carried_into_the_match():
    scene = Scene(people=1)
    wares = ("rifle", "mittens", "armour", "ice_balls", "capsule", "mine")
    scene.send(*[Buy(0, "items", ware) for ware in wares], Buy(0, "tomes", "health"), LayMine(0))
    assert scene.why_not(Buy(0, "creeps", "gingerbread")) == "not_in_warm_up"
    scene.kill_hero(0)
    scene.send(SetReady(0))
    player, team, hero = scene.players[0], scene.teams[0], scene.hero()
    assert (player.kit, player.stats, player.gold) == (
        Kit("hand", "bare", "jumper"),
        PlayerStats(),
        150,
    )
    assert (hero.standing, hero.weapon, hero.max_health) == (True, "hand", 100)
    assert (team.mines, team.tomes, team.arena.enemies) == ([], {}, {})


def test_standing_on_a_mat_picks_its_team_and_walking_over_it_does_not():
    scene = Scene(3, 2, people=1)
    x, y = STRIP.mats[3][2]
    scene.put(0, x, y + 30)
    scene.hold(0, move_y=-1)
    scene.play(0.8)
    scene.hold(0)
    assert scene.players[0].team == 0
    scene.put(0, x, y)
    scene.play(1)
    assert scene.players[0].team == 2
    assert [len(team.arena.heroes) for team in scene.teams] == [2, 2, 2]
    assert scene.teams[2].arena.heroes[0].standing


def test_two_people_can_choose_the_same_team():
    scene = Scene(2, 2, people=2)
    scene.send(PickTeam(0, 1), PickTeam(1, 1), SetReady(0), SetReady(1))
    assert teams_of(scene) == [1, 1, 0, 0]


def test_a_full_team_says_so_once():
    scene = Scene(people=2)
    scene.send(PickTeam(1, 1))
    scene.put(0, *STRIP.mats[2][1])
    assert of(Refused, scene.play(3)) == [Refused(0, refuse("team_full", team=1))]


def test_people_who_pick_no_team_are_spread_among_the_teams():
    scene = Scene(3, 2, people=2)
    scene.send(Join(2))
    scene.send(*[SetReady(seat) for seat in range(3)])
    assert teams_of(scene)[:3] == [0, 1, 2]


def test_one_person_stepping_over_to_a_friend_is_enough_to_start_together():
    scene = Scene(2, 2, people=2)
    scene.send(PickTeam(0, 1))
    scene.send(SetReady(0), SetReady(1))
    assert teams_of(scene) == [1, 1, 0, 0]


def test_four_people_can_play_at_most():
    scene = Scene(4, 2, people=4)
    assert scene.game.refusal(Join(4)) == refuse("too_many_people", most=4)
    assert not of(Refused, scene.send(Leave(0), Join(4)))


def test_teams_are_fixed_once_the_match_begins():
    scene = Scene(people=1)
    scene.send(SetReady(0))
    assert scene.why_not(PickTeam(0, 1)) == "match_begun"
    scene.put(0, *STRIP.mats[2][1])
    scene.play(2)
    assert teams_of(scene) == [0, 1]

import pytest

from snowcastle.rules.arena.messages import Thrown
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.messages import (
    Buy,
    Cheer,
    Cheered,
    CreepArrived,
    IncomePaid,
    MatchWon,
    TeamKnockedOut,
)
from tests.rules.helpers import of
from tests.rules.lanes.scenes import STRIP, Scene


@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_hearth_has_four_thousand_health_a_member(size):
    assert Scene(2, size).teams[1].hearth.health == 8000 * size


def test_a_team_loses_when_enemies_destroy_its_hearth():
    scene = Scene()
    scene.enemy("papa_gnome", 0, 150, strength=20)
    scene.wait_for(MatchWon, 20)
    assert (scene.game.outcome, scene.game.report()) == ("won", {"winner": 2})
    assert scene.send(Buy(1, "creeps", "gingerbread")) == []


def test_the_last_team_standing_wins():
    scene = Scene(3, 1)
    assert of(TeamKnockedOut, scene.topple(0)) == [TeamKnockedOut(0)]
    scene.play(1)
    assert scene.game.outcome is None
    assert of(MatchWon, scene.topple(2)) == [MatchWon(1)]
    assert [team.number for team in queries.ranking(scene.game)] == [1, 2, 0]


@pytest.mark.parametrize("richer", [0, 1])
def test_if_the_last_hearths_fall_together_the_richer_team_wins(richer):
    scene = Scene()
    scene.buy(richer, "creeps", "gingerbread")
    assert of(MatchWon, scene.topple(0, 1)) == [MatchWon(richer)]


def test_a_dead_heat_favours_no_side():
    assert {of(MatchWon, Scene(seed=seed).topple(0, 1))[0].team for seed in range(8)} == {0, 1}


def test_a_knocked_out_team_sends_faces_and_earns_nothing():
    scene = Scene(3, 1)
    scene.buy(0, "creeps", "gingerbread", times=9)
    scene.buy(1, "creeps", "gingerbread", times=15)
    scene.skip_to(29.9)
    scene.play(3)
    scene.topple(0)
    scene.play(8)
    assert not scene.teams[0].arena.enemies
    living = sum(len(team.arena.enemies) for team in scene.teams)
    assert scene.state.schedule.enemies_left == living
    events = scene.next_wave()
    assert all(0 not in (each.team, each.sender) for each in of(CreepArrived, events))
    assert [each.team for each in of(IncomePaid, events)] == [1, 2]
    assert scene.why_not(Buy(0, "items", "mine")) == "knocked_out"


def test_knocked_out_people_cheer_and_lob_harmless_snowballs_over_the_water():
    scene = Scene(3, 1)
    scene.kill_hero(0)
    scene.topple(0)
    target = scene.target(-96, 100, team=1)
    scene.put(0, 120, 100)
    events = scene.send(Cheer(0)) + scene.hold(0, throw=True, aim_x=1) + scene.play(1.2)
    assert of(Cheered, events)
    assert of(Thrown, events)[0].weapon == "cheer"
    assert max(ball.x for ball in scene.teams[0].arena.snowballs.values()) > STRIP.width - 96
    assert target.health == target.max_health


def test_history_follows_income_army_and_hearth_to_the_end():
    scene = Scene()
    scene.buy(0, "creeps", "gingerbread", times=2)
    scene.teams[0].hearth.health = 2000
    scene.play(12)
    scene.topple(0)
    history = scene.teams[0].history
    assert [round(sample.seconds) for sample in history] == [0, 10, 12]
    assert [(sample.income, sample.army, sample.hearth) for sample in history] == [
        (60, 0, 1),
        (66, 40, 0.25),
        (66, 40, 0),
    ]
    assert scene.teams[1].history[-1].seconds == history[-1].seconds

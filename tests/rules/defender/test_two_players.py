import pytest

from snowcastle.rules.defender import ore
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import (
    BuildTower,
    Leave,
    PlacePiece,
    SetPlayers,
    StartWave,
    Undo,
    Veto,
)
from tests.rules.defender.scenes import CONTENT, SITE, STRAIGHT, Scene, before_siege

END = Hex(3, 0)


@pytest.fixture
def scene():
    scene = Scene()
    scene.do(SetPlayers(2))
    return scene


def test_each_player_undoes_their_own_purchase(scene):
    scene.do(BuildTower("arrow", SITE, 0, player=0), BuildTower("slow", SITE, 1, player=1))
    assert scene.do(Undo(0)) == 100
    assert [tower.kind for tower in scene.state.towers] == ["slow"]
    assert scene.refusal(Undo(0))


@pytest.mark.parametrize(
    "theirs", [BuildTower("arrow", END, 0, 1), PlacePiece("curve", Hex(4, 0), (0, 2), 1)]
)
def test_a_tile_that_the_other_has_built_on_stays(scene, theirs):
    scene.do(PlacePiece("straight", END, STRAIGHT, 0), theirs)
    assert "built on" in scene.refusal(Undo(0))
    scene.do(Undo(1), Undo(0))
    assert len(scene.state.tiles) == 3


def test_two_who_build_on_one_slot_at_once_pay_once(scene):
    before = scene.state.gold
    scene.step(BuildTower("arrow", SITE, 0, 0), BuildTower("cannon", SITE, 0, 1))
    assert before - scene.state.gold == 100


@pytest.mark.parametrize(
    ("answer", "at_once", "later"),
    [((), "build", "fight"), ((Veto(1),), "build", "build"), ((StartWave(1),), "fight", "fight")],
)
def test_the_other_has_three_seconds_to_object_or_agree(scene, answer, at_once, later):
    scene.do(StartWave(0))
    scene.run(2.9)
    scene.do(*answer)
    assert scene.state.phase == at_once
    scene.run(0.1)
    assert scene.state.phase == later


def test_asking_twice_is_not_agreement(scene):
    scene.do(Leave(1))
    assert "partner" in scene.refusal(Leave(1))


def test_a_player_left_alone_waits_for_nobody(scene):
    scene.do(Leave(1), SetPlayers(1))
    scene.run(4)
    assert scene.state.outcome is None
    scene.do(Leave(0))
    assert scene.state.outcome == "escaped"


def test_waiting_for_a_partner_does_not_cost_the_siege_bonus():
    scene = before_siege(3)
    scene.run(59)
    scene.do(SetPlayers(2), Leave(0))
    scene.run(3)
    assert scene.state.outcome == "escaped"
    assert ore.payout(CONTENT, scene.state)["gems"] == 3

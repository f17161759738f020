import pytest

from snowcastle.rules.coop.messages import JobUsed, SetJob
from tests.rules.coop.scenes import Scene
from tests.rules.helpers import lost, of


def working_as(job):
    scene = Scene()
    scene.send(SetJob(0, job))
    scene.hold_hearts()
    scene.put(0, 216, 0)
    return scene


@pytest.mark.parametrize("job", ["skater", "builder", "baker", "pet_keeper"])
def test_only_the_skater_slides_and_every_job_has_to_rest(job):
    scene = working_as(job)
    assert of(JobUsed, scene.tap(0, "slide"))
    assert (scene.game.hero(0).activity == "slide") == (job == "skater")
    scene.play(0.5)
    assert not of(JobUsed, scene.tap(0, "slide"))


def test_jobs_are_settled_by_the_first_wave():
    assert working_as("baker").code(SetJob(0, "builder")) == "job_is_settled"


def test_a_barricade_stands_ahead_for_a_while_and_leaves_nothing():
    scene = working_as("builder")
    scene.tap(0, "slide")
    assert set(scene.game.layout.stacks) == {(11, -1), (11, 0), (11, 1)}
    scene.smash(11, 0)
    scene.play(13)
    assert (scene.game.buildings(), scene.state.rubble) == ([], {})


def test_a_barricade_finds_a_breach_behind_the_builder_who_then_patches_it_fast():
    scene = working_as("builder")
    scene.courtyard((8, -3), (14, 3))
    scene.smash(8, 0)
    scene.tap(0, "slide")
    assert scene.game.arena.barriers[8, 0].kind == "barricade"
    scene.hold(0, use=True)
    scene.wait_for(lambda: not scene.state.rubble, 1)
    assert [piece.kind for piece in scene.game.layout.stacks[8, 0]] == ["wall"]


def test_a_biscuit_heals_a_hurt_partner():
    scene = working_as("baker")
    partner = scene.put(1, 100, 100)
    partner.health = 20
    scene.tap(0, "slide")
    assert (partner.health, scene.game.buildings()) == (60, [])


def test_otherwise_it_lures_enemies():
    scene = working_as("baker")
    man = scene.enemy("gingerbread", 330, 0)
    scene.tap(0, "slide")
    (biscuit,) = scene.game.buildings()
    scene.wait_for(lambda: lost(biscuit), 4)
    assert man.distance_to(biscuit) < 40


def test_the_pet_keeper_has_a_pet_only_while_that_is_their_job():
    scene = Scene()
    scene.send(SetJob(0, "pet_keeper"), SetJob(1, "pet_keeper"))
    assert [pet.owner for pet in scene.state.pets.values()] == [0, 1]
    scene.send(SetJob(0, "baker"))
    assert [pet.owner for pet in scene.state.pets.values()] == [1]


def test_pets_go_where_they_are_sent():
    scene = working_as("pet_keeper")
    (kitty,) = scene.state.pets.values()
    scene.dummy(-150, 0)
    pointed_at = scene.dummy(380, 0)
    scene.tap(0, "slide")
    scene.wait_for(lambda: kitty.distance_to(pointed_at) < 50, 4)


@pytest.mark.parametrize(("job", "skids"), [("skater", False), ("baker", True)])
def test_the_skater_never_skids_on_ice(job, skids):
    scene = Scene(map="lake")
    scene.send(SetJob(0, job))
    hero = scene.put(0, 380, 0)
    scene.hold(0, move_y=1)
    scene.play(1)
    scene.hold(0)
    scene.play(0.2)
    assert (hero.vy > 10) == skids
